"""Statistics, computed from finished games each time, so that no counter can drift."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from typing import NamedTuple

from wordle_tui.core.record import Mode, Record
from wordle_tui.core.rules import DEFAULT_ATTEMPTS

Outcome = tuple[int, date, date]
"""A finished game's result, the date that it is filed under, and the date it was begun."""


class Stats(NamedTuple):
    played: int
    won: int
    current_streak: int
    best_streak: int
    distribution: dict[int, int]
    """How many wins took each number of attempts."""

    @property
    def win_percent(self) -> int:
        """Rounded, but never up to 100 after a loss."""
        if self.won == self.played:
            return 100 if self.won else 0
        return min(99, round(100 * self.won / self.played))


def summarise(mode: Mode, newest_first: Sequence[Outcome], today: date) -> Stats:
    wins = Counter(result for result, _, _ in newest_first if result)
    current = current_streak(mode, newest_first, today)
    best = max(current, *_streaks(mode, newest_first, date.max))
    attempts = range(1, max([DEFAULT_ATTEMPTS, *wins]) + 1)
    return Stats(len(newest_first), wins.total(), current, best, {n: wins[n] for n in attempts})


def current_streak(mode: Mode, newest_first: Iterable[Outcome], today: date) -> int:
    return next(_streaks(mode, newest_first, today))


def _streaks(mode: Mode, newest_first: Iterable[Outcome], today: date) -> Iterator[int]:
    """The length of each run of wins, from the current one (which may be 0) back."""
    return _runs_of_dates(newest_first, today) if mode is Mode.DAILY else _runs(newest_first)


def _runs(newest_first: Iterable[Outcome]) -> Iterator[int]:
    run = 0
    for result, _, _ in newest_first:
        if result:
            run += 1
        else:
            yield run
            run = 0
    yield run


def _runs_of_dates(newest_first: Iterable[Outcome], today: date) -> Iterator[int]:
    """Dailies count once a date, on consecutive dates, and only if begun on their date."""
    run, later = 0, today
    for result, day, began in newest_first:
        # Today's daily can still be played, so only an earlier date can have been missed.
        if (min(later, today) - day).days > 1:
            yield run
            run = 0
        # A day's lead is a change of time zone. More was a wrong clock.
        if day != began or (day - today).days > 1:
            continue
        if not result:
            yield run
            run = 0
        elif not (run and day == later):
            run += 1
        later = day
    yield run


def missed_words(newest_first: Iterable[Record]) -> list[str]:
    """The words whose last game was lost, newest first."""
    results: dict[str, int | None] = {}
    for record in newest_first:
        results.setdefault(record.game.answer, record.result)
    return [word for word, result in results.items() if result == 0]
