"""A game with what the history needs to know about it."""

from collections import Counter
from datetime import date
from enum import StrEnum
from typing import NamedTuple

from wordle_tui.core.boards import Games, longest
from wordle_tui.core.game import Game


class Mode(StrEnum):
    DAILY = "daily"
    PRACTICE = "practice"
    SET_WORD = "set word"
    """A word that someone chose. Such a game is never saved."""


COUNTED = (Mode.DAILY, Mode.PRACTICE)
"""The modes that are saved, and have numbers and statistics."""


class Puzzle(NamedTuple):
    """What has a daily, a streak and statistics of its own."""

    word_list: str
    length: int
    boards: int = 1


class Record(NamedTuple):
    id: str
    mode: Mode
    games: Games
    word_list: str
    """A bundled list's name, or a file's absolute path."""
    length: int
    """The length asked for, which may be `ANY_LENGTH`."""
    began: date
    number: int = 0
    """The daily's number or the practice seed."""
    day: date | None = None
    """The daily's date."""
    lap: int = 0
    """Which pass through the list a practice game belongs to, from 1."""
    hints: tuple[int, ...] = ()
    """For each hint taken, how many guesses had been made."""
    gave_up: bool = False
    updated: float = 0.0
    """When it last changed, in seconds since 1970. The store keeps these in the order of play."""

    @property
    def game(self) -> Game:
        """The only board, or of several the one whose guesses and ending are the whole game's."""
        return longest(self.games)

    @property
    def answers(self) -> tuple[str, ...]:
        return tuple(game.answer for game in self.games)

    @property
    def boards(self) -> int:
        return len(self.games)

    @property
    def puzzle(self) -> Puzzle:
        return Puzzle(self.word_list, self.length, self.boards)

    @property
    def over(self) -> bool:
        return self.gave_up or self.game.over

    @property
    def under_way(self) -> bool:
        return bool(self.game.guesses) and not self.over

    @property
    def result(self) -> int | None:
        """The attempts a win took, 0 for a loss, None while unfinished."""
        if self.game.won:
            return len(self.game.guesses)
        return 0 if self.over else None

    @property
    def tally(self) -> str:
        return self.game.tally

    @property
    def title(self) -> str:
        return f"{self.mode} #{self.number}" if self.mode in COUNTED else self.mode

    @property
    def filed_under(self) -> date:
        """A daily's own date, however late it was played."""
        return self.day or self.began

    @property
    def hints_here(self) -> int:
        """The hints taken since the last guess."""
        return self.hints.count(len(self.game.guesses))


def daily_id(puzzle: Puzzle, day: date) -> str:
    """The same in every window and at every difficulty, so a daily is played once."""
    boards = f"x{puzzle.boards}" if puzzle.boards > 1 else ""
    return f"{day}/{puzzle.length}{boards}/{puzzle.word_list}"


def covers(ours: Record, theirs: Record) -> bool:
    """Whether one copy of a game makes another needless: it has gone further, or has finished."""
    return (ours.over and not theirs.over) or _follows(ours, theirs)


def reconcile(saved: Record, other: Record) -> Record:
    """Which of two machines' copies of a game to keep. Finished wins over unfinished."""
    if other.over and not saved.over and not _follows(other, saved):
        return other._replace(updated=max(saved.updated, other.updated))
    return carry_on(saved, other)


def carry_on(saved: Record, new: Record) -> Record:
    """The game after a move, which counts only if it carries on from what is saved."""
    if saved.over or not _follows(new, saved):
        return saved
    hints = tuple(sorted((Counter(saved.hints) | Counter(new.hints)).elements()))
    if _follows(saved, new) and len(hints) == len(saved.hints):
        return saved
    return new._replace(hints=hints, updated=max(saved.updated, new.updated))


def _follows(later: Record, earlier: Record) -> bool:
    """Whether one copy of a game has every guess of another, and its ending if it has one."""
    if earlier.over:
        return (later.games, later.over) == (earlier.games, True)
    made = len(earlier.game.guesses)
    # The rules can be changed until the first guess.
    return not made or tuple(game.after(made) for game in later.games) == earlier.games
