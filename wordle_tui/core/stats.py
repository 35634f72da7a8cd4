"""Statistics, computed from finished games each time, so that no counter can drift."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from typing import NamedTuple, Self

from wordle_tui.core.record import Mode, Record
from wordle_tui.core.rules import DEFAULT_ATTEMPTS, Difficulty

Day = tuple[date, bool]
"""A date whose daily was played on time, and whether it was won."""


class Scope(NamedTuple):
    """Which games are counted together. None stands for every list, or every length."""

    mode: Mode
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
        attempts = range(boards, max([boards + DEFAULT_ATTEMPTS - 1, *results]) + 1)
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
    """The words whose last game was lost, newest first."""
    results: dict[str, int | None] = {}
    for record in newest_first:
        results.setdefault(record.game.answer, record.result)
    return [word for word, result in results.items() if result == 0]


Outcome = tuple[int, date, date]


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
