"""The meanings that come with the game, for the words that a list leaves bare."""

from collections.abc import Iterable, Set
from functools import lru_cache
from pathlib import Path

from wordle_tui.core.spelling import WITHOUT_ACCENTS
from wordle_tui.words.language import ENGLISH, Language
from wordle_tui.words.word_list import WordList


@lru_cache(maxsize=1)  # the panel asks for the same word each time it is drawn
def define(word: str, language: Language = ENGLISH) -> str:
    """The bundled meaning of a lower-case word, or an empty string."""
    return _definitions([word], language).get(word, "")


def meaning_of(word: str, words: WordList) -> str:
    """The list's own meaning, or else the bundled one in the list's language."""
    return words.entries.get(word) or define(word, words.language)


def studied(words: WordList) -> dict[str, str]:
    """Every word of the list that has a `meaning_of`, with that meaning, in the list's order."""
    bare = [word for word, own in words.entries.items() if not own]
    bundled = _definitions(bare, words.language) if bare else {}
    return {
        word: meaning
        for word, own in words.entries.items()
        if (meaning := own or bundled.get(word))
    }


def _definitions(words: Iterable[str], language: Language) -> dict[str, str]:
    """Each word that the glossary has, with the meaning from the first file to have it."""
    if not language.folder:
        return {}
    # The rule for accents keeps ñ, but English writes jalapeño both ways.
    plain = {word: WITHOUT_ACCENTS.compared(word).replace("ñ", "n") for word in words}
    missing = set(plain.values())
    lengths = set(map(len, missing))
    files = dict.fromkeys(file.format(length=n) for file in language.meanings for n in lengths)
    found: dict[str, str] = {}
    for path in filter(Path.exists, (language.folder / file for file in files)):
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
