"""How well known each English word is, from the grades that dict/build.py takes from SCOWL."""

from collections.abc import Iterable

import numpy as np

from wordle_tui.coach.scorer import Array
from wordle_tui.core.rules import LENGTHS
from wordle_tui.words.lists import DICT

WELL_KNOWN_SIZE = 50
"""SCOWL's sizes grow with rarity. Words up to this one make equally good answers."""
OBSCURE_SIZE = 80
"""The size of an English word that has no grade."""
HALVING = 5
"""Each so much more size halves a word's appeal: its chance of being picked as an answer."""
UNSUITED = 25
"""Few games pick a plural, a past tense or a slur, so it counts as this much more size."""

GRADE = np.dtype([("size", np.uint8), ("appeal", float), ("everyday", bool)])
"""An everyday word may be suggested just for what it would tell."""


class Familiarity:
    """The grades of words of one length. In another language, all pass for well known."""

    def __init__(self, length: int, english: bool) -> None:
        size = OBSCURE_SIZE if english else WELL_KNOWN_SIZE
        grades = [_grade(size, suited=True, everyday=not english)]
        self._numbers: dict[str, int] = {}
        if english and length in LENGTHS:
            for line in (DICT / "familiarity" / str(length)).read_text("utf-8").splitlines():
                figure, suited, everyday, *words = line.split()
                self._numbers |= dict.fromkeys(words, len(grades))
                grades.append(_grade(int(figure), suited == "suited", everyday == "everyday"))
        self._grades = np.array(grades, GRADE)

    def grades(self, words: Iterable[str]) -> Array:
        return self._grades.take([self._numbers.get(word, 0) for word in words])


def _grade(size: int, suited: bool, everyday: bool) -> tuple[int, float, bool]:
    rarity = max(0, size - WELL_KNOWN_SIZE) + (0 if suited else UNSUITED)
    return size, 0.5 ** (rarity / HALVING), everyday
