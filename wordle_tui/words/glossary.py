"""The meanings that come with the game, for English words that a list leaves bare."""

from collections.abc import Iterable, Set
from functools import lru_cache
from pathlib import Path

from wordle_tui.core.spelling import WITHOUT_ACCENTS
from wordle_tui.words.lists import DICT, WordList

PREFERRED = (DICT / "gre-words", DICT / "meanings" / "model-written")
WORDNET = DICT / "meanings" / "wordnet"
"""One file for each length of word, so that a look-up reads little."""


@lru_cache(maxsize=1)  # the panel asks for the same word each time it is drawn
def define(word: str) -> str:
    """The bundled meaning of a lower-case word, or an empty string."""
    return _definitions([word]).get(word, "")


def meaning_of(word: str, words: WordList) -> str:
    """The list's own meaning, or else the bundled one if the list is English."""
    return words.entries.get(word) or (define(word) if words.is_english else "")


def studied(words: WordList) -> dict[str, str]:
    """Every word of the list that has a `meaning_of`, with that meaning, in the list's order."""
    bare = [word for word, own in words.entries.items() if not own]
    bundled = _definitions(bare) if bare and words.is_english else {}
    return {
        word: meaning
        for word, own in words.entries.items()
        if (meaning := own or bundled.get(word))
    }


def _definitions(words: Iterable[str]) -> dict[str, str]:
    """Each word that the glossary has, with the meaning from the first file to have it."""
    # The rule for accents keeps ñ, but English writes jalapeño both ways.
    plain = {word: WITHOUT_ACCENTS.compared(word).replace("ñ", "n") for word in words}
    missing = set(plain.values())
    by_length = (WORDNET / str(length) for length in set(map(len, missing)))
    found: dict[str, str] = {}
    for path in (*PREFERRED, *filter(Path.exists, by_length)):
        meanings = _read(path, missing)
        found |= meanings
        missing.difference_update(meanings)
    return {word: found[spelling] for word, spelling in plain.items() if spelling in found}


def _read(path: Path, wanted: Set[str]) -> dict[str, str]:
    """Line by line and never cached, so that the glossary takes up no memory."""
    meanings = {}
    with path.open(encoding="utf-8") as lines:
        for line in lines:
            word, _, meaning = line.partition("\t")
            if word in wanted:
                meanings[word] = meaning.rstrip()
    return meanings
