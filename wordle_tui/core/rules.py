"""The difficulties, and what each demands of the next guess."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from wordle_tui.core.marks import Mark, Reply
from wordle_tui.core.spelling import Spelling
from wordle_tui.core.text import ordinal

LENGTHS = range(3, 13)
STUDY_LENGTHS = range(3, 17)
"""Longer words are only studied, so that no seed or date gives another word."""
ANY_LENGTH = 0
"""In place of a length: draw from the whole list."""
BOARDS = (1, 2, 4, 8)
ATTEMPTS = range(1, 13)
"""On one board. Challenge codes depend on it."""
DEFAULT_LENGTH = 5
DEFAULT_ATTEMPTS = 6


def usual_attempts(boards: int) -> int:
    """Each board after the first adds an attempt."""
    return DEFAULT_ATTEMPTS + boards - 1


def allowed_attempts(boards: int) -> range:
    """With fewer attempts than boards, a game could not be won."""
    return range(boards, ATTEMPTS.stop + boards - 1)


class Difficulty(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"
    ULTRA = "ultra"

    @property
    def reveals(self) -> bool:
        """Whether the player is shown the reveal."""
        return self is Difficulty.EASY

    @property
    def needs_words(self) -> bool:
        """Whether a guess must be a whole, legal word."""
        return self is not Difficulty.EASY

    @property
    def limits_guesses(self) -> bool:
        """Whether a reply limits the guesses that may follow it."""
        return self in (Difficulty.HARD, Difficulty.ULTRA)

    def on_boards(self, boards: int) -> "Difficulty":
        """What it plays as. No guess could meet the demands of several boards at once."""
        return Difficulty.NORMAL if boards > 1 and self.limits_guesses else self

    def caveat(self, boards: int) -> str:
        """A sentence, if it cannot be played on so many boards."""
        if self.on_boards(boards) is self:
            return ""
        return f"{self.capitalize()} is for one board, so {boards} boards play as normal."

    @property
    def warning(self) -> str:
        """What a player should hear before a first game is locked to it."""
        return "Easy shows more than the original does." if self.reveals else ""

    @property
    def summary(self) -> str:
        return {
            Difficulty.EASY: "any letters, and those you find are revealed in place.",
            Difficulty.NORMAL: "the original game, with real words only.",
            Difficulty.HARD: "every letter found must be used.",
            Difficulty.ULTRA: "every guess must fit every mark.",
        }[self]


class Place(NamedTuple):
    """A demand that a letter stands, or does not stand, in one place."""

    letter: str
    place: int
    wanted: bool

    def refusal(self, word: str, spelling: Spelling) -> str | None:
        if (word[self.place] == self.letter) == self.wanted:
            return None
        verb = "must" if self.wanted else "cannot"
        return f"{ordinal(self.place + 1)} letter {verb} be {spelling.capitals(self.letter)}"


class Copies(NamedTuple):
    """A demand that a letter appears between `least` and `most` times."""

    letter: str
    least: int
    most: int

    def refusal(self, word: str, spelling: Spelling) -> str | None:
        letter, copies = spelling.capitals(self.letter), word.count(self.letter)
        if self.least <= copies <= self.most:
            return None
        if self.most == 0:
            return f"Guess cannot contain {letter}"
        if copies > self.most:
            return f"Guess can have only {self.most} {letter}{'s' if self.most > 1 else ''}"
        return f"Guess must contain {f'{self.least} {letter}s' if self.least > 1 else letter}"


def demands(guess: str, reply: Reply, difficulty: Difficulty) -> Iterator[Place | Copies]:
    """What one scored guess demands of every later one, the most telling first."""
    if not difficulty.limits_guesses:
        return
    ultra = difficulty is Difficulty.ULTRA
    scored = list(zip(guess, reply, strict=True))
    for place, (letter, mark) in enumerate(scored):
        if mark is Mark.CORRECT:
            yield Place(letter, place, wanted=True)
    for letter in dict.fromkeys(guess):
        grays = scored.count((letter, Mark.INCORRECT))
        found = guess.count(letter) - grays
        if ultra and grays:
            yield Copies(letter, found, found)
        elif found:
            yield Copies(letter, found, len(guess))
    for place, (letter, mark) in enumerate(scored):
        if ultra and mark is not Mark.CORRECT:
            yield Place(letter, place, wanted=False)
