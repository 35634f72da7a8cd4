"""Statistics, computed from finished games each time, so that no counter can drift."""

from collections.abc import Iterable, Iterator, Mapping
from datetime import date
from typing import NamedTuple, Self

from wordle_tui.core.record import Record
from wordle_tui.core.rules import Difficulty, usual_attempts

Day = tuple[date, bool]
"""A date whose daily was played, and whether it was won on time."""


class Scope(NamedTuple):
    """Which puzzles are counted together. None stands for every list, or every length."""

    word_list: str | None = None
    length: int | None = None
    boards: int = 1


class Tally(NamedTuple):
    played: int = 0
    won: int = 0
    guesses: int = 0
    """Those of the wins."""

    @classmethod
    def of(cls, results: Iterable[tuple[int, int]]) -> Self:
        """From each result, which is the attempts of a win or 0, and how many games had it."""
        played = won = guesses = 0
        for result, games in results:
            played += games
            won += games if result else 0
            guesses += result * games
        return cls(played, won, guesses)

    @property
    def average(self) -> float | None:
        """The guesses in a win, or None if there is no win."""
        return self.guesses / self.won if self.won else None

    @property
    def win_percent(self) -> int:
        """Rounded, but never up to 100 after a loss."""
        if self.won == self.played:
            return 100 if self.won else 0
        return min(99, round(100 * self.won / self.played))


class Stats(NamedTuple):
    played: int
    won: int
    current_streak: int
    best_streak: int
    distribution: dict[int, int]
    """How many wins took each number of attempts."""

    @classmethod
    def of(cls, results: Mapping[int, int], boards: int, current: int, best: int) -> Self:
        """`results` is how many games had each. A win takes at least a guess for each board."""
        played, won, _ = Tally.of(results.items())
        attempts = range(boards, max([usual_attempts(boards), *results]) + 1)
        return cls(played, won, current, best, {n: results.get(n, 0) for n in attempts})

    @property
    def tally(self) -> Tally:
        return Tally.of(self.distribution.items())._replace(played=self.played)

    @property
    def win_percent(self) -> int:
        return self.tally.win_percent

    @property
    def average(self) -> float | None:
        return self.tally.average


class Breakdown(NamedTuple):
    """The same games, divided in three ways."""

    months: dict[date, Tally]
    """By the first day of the month in which they were played, oldest first."""
    difficulties: dict[Difficulty, Tally]
    openers: dict[str, Tally]
    """The first guesses played most often, the commonest first."""


def runs_of_dates(newest_first: Iterable[Day], today: date) -> Iterator[int]:
    """The length of each run of dates with a win, from the current one (which may be 0) back."""
    run, later = 0, today
    for day, is_won in newest_first:
        # A day's lead is a change of time zone. More was a wrong clock.
        if (day - today).days > 1:
            continue
        # Today's daily can still be played, so only an earlier date can have been missed.
        if not is_won or (min(later, today) - day).days > 1:
            yield run
            run = 0
        run += is_won
        later = day
    yield run


def missed_words(newest_first: Iterable[Record]) -> list[str]:
    """The words that were not found the last time that they were played, newest first."""
    found: dict[str, bool] = {}
    for record in newest_first:
        for game in record.games:
            found.setdefault(game.answer, game.won)
    return [word for word, is_found in found.items() if not is_found]
