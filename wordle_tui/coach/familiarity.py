"""How well known each English word is, from the grades that dict/build.py takes from SCOWL."""

from typing import NamedTuple

from wordle_tui.core.rules import LENGTHS
from wordle_tui.words.lists import DICT

WELL_KNOWN_SIZE = 50
"""SCOWL's sizes grow with rarity. Words up to this one are equally good answers."""
HALVING = 5
"""Each so much more size halves a word's chance of being picked as an answer."""
UNSUITED = 25
"""Few games pick a plural, a past tense or a slur, so it counts as this much more size."""


class Familiarity(NamedTuple):
    size: int
    suited: bool
    """Whether it is the kind of word that makes an answer."""
    everyday: bool
    """Whether it may be suggested just for what it would tell."""

    @property
    def appeal(self) -> float:
        """Its chance of being picked as an answer, against that of a well-known word."""
        rarity = max(0, self.size - WELL_KNOWN_SIZE) + (0 if self.suited else UNSUITED)
        return float(0.5 ** (rarity / HALVING))


OBSCURE = Familiarity(80, suited=True, everyday=False)
"""An English word with no grade."""
UNGRADED = Familiarity(WELL_KNOWN_SIZE, suited=True, everyday=True)
"""A word of another language, where nothing tells the rare from the common."""


def english_familiarity(length: int) -> dict[str, Familiarity]:
    graded: dict[str, Familiarity] = {}
    if length in LENGTHS:
        for line in (DICT / "familiarity" / str(length)).read_text("utf-8").splitlines():
            size, suited, everyday, *words = line.split()
            grade = Familiarity(int(size), suited == "suited", everyday == "everyday")
            graded |= dict.fromkeys(words, grade)
    return graded
