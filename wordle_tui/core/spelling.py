"""Which characters are one letter, in a list's language and under the rule for accents."""

import unicodedata
from functools import cache
from typing import NamedTuple

from wordle_tui.core.text import fold

FINAL_FORMS = dict(zip("ςךםןףץ", "σכמנפצ", strict=True))
"""Greek and Hebrew letters that take another shape at the end of a word."""
OWN_LETTERS = "ñйїў"
"""These look accented, but no one who writes them would leave the accent out."""
OWN_TURKISH_LETTERS = "çğöşü"


class Spelling(NamedTuple):
    ignores_accents: bool = False
    turkish: bool = False
    """Whether I goes with ı, and İ with i."""
    final_forms_differ: bool = False
    """Whether σ and ς are two letters, as they were for games of release 1.0.0."""

    def fold(self, text: str) -> str:
        """What was typed or read, as the game keeps it: in lower case, accents and all."""
        if self.turkish:
            text = unicodedata.normalize("NFC", text).replace("I", "ı")
        return fold(text)

    def compared(self, word: str) -> str:
        """A folded word as the scorer sees it, one character for each of its own."""
        return word if word.isascii() else "".join(_compared(letter, self) for letter in word)

    def capitals(self, word: str) -> str:
        """The word in capitals, less those that would become other letters, as ß becomes SS."""
        if self.turkish:
            word = word.replace("i", "İ").replace("ı", "I")
        if not self.final_forms_differ:
            word = word.replace("ς", "σ")
        return "".join(c.upper() if c.upper().lower() == c else c for c in word)


AS_WRITTEN = Spelling()
WITHOUT_ACCENTS = Spelling(ignores_accents=True)


@cache
def _compared(letter: str, spelling: Spelling) -> str:
    own = OWN_LETTERS + OWN_TURKISH_LETTERS * spelling.turkish
    if spelling.ignores_accents and letter not in own:
        base, *accents = list(unicodedata.normalize("NFD", letter))
        # Other marks, such as Japanese voicing, make other letters.
        if all("\u0300" <= accent <= "\u036f" for accent in accents):
            letter = base
    return letter if spelling.final_forms_differ else FINAL_FORMS.get(letter, letter)
