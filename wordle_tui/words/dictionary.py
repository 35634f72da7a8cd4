"""The bundled English words that are legal as guesses."""

from functools import cache, lru_cache
from pathlib import Path

from wordle_tui.core.rules import LENGTHS

_PACKAGE = Path(__file__).parent.parent
# A wheel has dict/ inside the package; a checkout has it beside the package.
DICT = _PACKAGE / "dict" if (_PACKAGE / "dict").is_dir() else _PACKAGE.parent / "dict"


def in_dictionary(word: str) -> bool:
    return f"\n{word}\n" in _text(len(word))


@cache
def slurs() -> frozenset[str]:
    _comment, _, words = (DICT / "slurs").read_text("utf-8").partition("\n")
    return frozenset(words.split())


def veiled(word: str) -> str:
    """A word as it may be shown to someone who did not ask for it."""
    return word[0] + "*" * (len(word) - 1) if word in slurs() else word


def dictionary_words(length: int) -> list[str]:
    return _text(length).split()


@lru_cache(maxsize=1)
def _text(length: int) -> str:
    """One string, which searches fast enough and takes a tenth of a set's memory."""
    return "\n" + (DICT / "guesses" / str(length)).read_text("utf-8") if length in LENGTHS else ""
