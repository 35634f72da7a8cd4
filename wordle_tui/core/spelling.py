"""Which characters are one letter, in a list's language and under the rule for accents."""

import re
import unicodedata
from functools import cache
from typing import NamedTuple

from wordle_tui.core.text import fold

FINAL_FORMS = dict(zip("ςךםןףץ", "σכמנפצ", strict=True))
"""Greek and Hebrew letters that take another shape at the end of a word."""
OWN_LETTERS = "ñйїў"
"""These look accented, but no one who writes them would leave the accent out."""
OWN_TURKISH_LETTERS = "çğöşü"
NOT_ASKED = "[\u0300-\u036f\u0591-\u05c7\u0640\u064b-\u065f\u0670\u200c\u200d]"
"""Accents and stress marks that stand alone, Hebrew and Arabic vowel points, and joiners."""
STROKED = str.maketrans("łøđı", "lodi")
"""Letters that Unicode does not take apart, and the plain ones that they look like."""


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


def unaccented(text: str) -> str:
    """In lower case, and without any accent. Other marks, such as Japanese voicing, stay."""
    text = fold(text)
    if text.isascii():
        return text
    letters = re.sub(NOT_ASKED, "", unicodedata.normalize("NFD", text))
    return unicodedata.normalize("NFC", letters).translate(STROKED)


@cache
def _compared(letter: str, spelling: Spelling) -> str:
    own = OWN_LETTERS + (OWN_TURKISH_LETTERS if spelling.turkish else "")
    if spelling.ignores_accents and letter not in own and ord(letter) not in STROKED:
        letter = plain if len(plain := unaccented(letter)) == 1 else letter
    return letter if spelling.final_forms_differ else FINAL_FORMS.get(letter, letter)
