"""The statistics that the screen and the reports both give, and what they are called."""

from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from wordle_tui.core.record import COUNTED, Mode, Puzzle, Record
from wordle_tui.core.rules import ANY_LENGTH, DEFAULT_LENGTH
from wordle_tui.core.stats import Breakdown, Scope, Stats, Tally
from wordle_tui.store.outcomes import Outcomes
from wordle_tui.words.lists import list_title

RECENT = 50


class Statistics(NamedTuple):
    """Of one mode, in one scope."""

    stats: Stats
    breakdown: Breakdown

    def as_json(self) -> dict[str, object]:
        months, difficulties, openers = self.breakdown
        return self.stats._asdict() | {
            "average": _rounded(self.stats.tally),
            "months": {f"{month:%Y-%m}": _as_json(each) for month, each in months.items()},
            "difficulties": {level: _as_json(each) for level, each in difficulties.items()},
            "openers": {word: _as_json(each) for word, each in openers.items()},
        }


def statistics(outcomes: Outcomes, mode: Mode, scope: Scope, today: date) -> Statistics:
    return Statistics(outcomes.stats(mode, scope, today), outcomes.breakdown(mode, scope))


def recent_games(outcomes: Outcomes, scope: Scope, modes: Sequence[Mode] = COUNTED) -> list[Record]:
    """Newest first."""
    games = [record for mode in modes for record in outcomes.recent(mode, scope, RECENT)]
    return sorted(games, key=lambda record: record.updated, reverse=True)[:RECENT]


def scopes_from(outcomes: Outcomes, first: Puzzle) -> list[Scope]:
    """That puzzle, every other that has been played, and all lists together if there are two."""
    scopes = [Scope(*puzzle) for puzzle in dict.fromkeys([first, *outcomes.puzzles()])]
    return [*scopes, Scope()] if sum(scope.boards == 1 for scope in scopes) > 1 else scopes


def scope_title(scope: Scope | Puzzle) -> str:
    """`Spanish, 6 letters, 4 boards`. The usual length and a single board go without saying."""
    parts = ["every list" if scope.word_list is None else list_title(scope.word_list)]
    if scope.length not in (None, DEFAULT_LENGTH):
        parts.append("any length" if scope.length == ANY_LENGTH else f"{scope.length} letters")
    if scope.boards > 1:
        parts.append(f"{scope.boards} boards")
    return ", ".join(parts)


def _as_json(tally: Tally) -> dict[str, object]:
    return {"played": tally.played, "won": tally.won, "average": _rounded(tally)}


def _rounded(tally: Tally) -> float | None:
    return tally.average and round(tally.average, 2)
