"""Statistics, computed from finished games each time, so that no counter can drift."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from typing import NamedTuple

from wordle_tui.core.rules import DEFAULT_ATTEMPTS

Outcome = tuple[int, date | None, date | None]
"""A finished game's result, and for a daily its date and the date it was begun."""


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


def summarise(newest_first: Sequence[Outcome], today: date) -> Stats:
    wins = Counter(result for result, _, _ in newest_first if result)
    runs = list(streaks(newest_first, today))
    attempts = range(1, max([DEFAULT_ATTEMPTS, *wins]) + 1)
    return Stats(
        len(newest_first), wins.total(), runs[0], max(runs), {n: wins[n] for n in attempts}
    )


def streaks(newest_first: Iterable[Outcome], today: date) -> Iterator[int]:
    """The length of each run of wins, from the current one (which may be 0) back.

    Dailies count once a date, on consecutive dates, and only if begun on their date.
    """
    run, later = 0, today
    for result, day, began in newest_first:
        if day != began:
            continue
        if not result or (day and (later - day).days > 1):
            yield run
            run = 0
        if result and not (run and day == later):
            run += 1
        later = day or later
    yield run
