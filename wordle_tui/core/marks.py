"""Scoring a guess."""

from enum import Enum

from wordle_tui.core.spelling import AS_WRITTEN
from wordle_tui.core.text import fold


class Mark(Enum):
    """What a guess learns about one letter. A better mark has a higher value."""

    INCORRECT = 0
    WRONG_PLACE = 1
    CORRECT = 2

    @property
    def spoken(self) -> str:
        return self.name.lower().replace("_", " ")


Reply = tuple[Mark, ...]


def score(guess: str, answer: str) -> Reply:
    """A mark for each letter of the guess, which may be shorter than the answer.

    Greens come first, then yellows from the left while the answer has copies left.
    """
    return score_as_given(AS_WRITTEN.compared(fold(guess)), AS_WRITTEN.compared(fold(answer)))


def score_as_given(guess: str, answer: str) -> Reply:
    """The same, where a spelling has already decided which letters are alike."""
    if len(guess) > len(answer):
        raise ValueError("the guess is longer than the answer")
    unmatched = [
        letter for place, letter in enumerate(answer) if guess[place : place + 1] != letter
    ]
    marks = []
    for letter, wanted in zip(guess, answer, strict=False):
        if letter == wanted:
            marks.append(Mark.CORRECT)
        elif letter in unmatched:
            unmatched.remove(letter)
            marks.append(Mark.WRONG_PLACE)
        else:
            marks.append(Mark.INCORRECT)
    return tuple(marks)
