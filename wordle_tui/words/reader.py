"""From the bytes of a list, as people save it, to its playable words."""

from collections import Counter
from collections.abc import Iterable

from wordle_tui.core.rules import LENGTHS
from wordle_tui.core.text import printable
from wordle_tui.words.cells import FIELD_NAMES, bare
from wordle_tui.words.decoding import decode
from wordle_tui.words.errors import PLAINEST_FORMS, WordListError
from wordle_tui.words.json_lists import json_entries
from wordle_tui.words.lines import line_entries
from wordle_tui.words.table import Entry


def read(data: bytes) -> tuple[dict[str, str], Counter[str]]:
    """Each word with its meaning, and how many entries were skipped for each reason."""
    meanings: dict[str, str] = {}
    skipped: Counter[str] = Counter()
    names_repeated, example = 0, ""
    for cell, meaning in _entries(decode(data)):
        # Most cells are words already, and a million calls take a third of a second.
        word = cell if cell.isascii() and cell.isalpha() and cell.islower() else bare(cell)
        if not (word.isalpha() and len(word) in LENGTHS):
            skipped[_why_unplayable(word)] += bool(word)
            example = example or word
        elif word in meanings:
            skipped["repeated"] += 1
            names_repeated += word in FIELD_NAMES
            meanings[word] = meanings[word] or printable(meaning)
        else:
            meanings[word] = meaning and printable(meaning)
    # "Example" or "noun" under entry after entry is the name of a field, not a word to play.
    if 10 * names_repeated > len(meanings):
        for name in FIELD_NAMES & meanings.keys():
            skipped["naming a field"] += 1
            del meanings[name]
    if not meanings:
        only = f', only entries such as "{example[:30]}"' if example else ""
        raise WordListError(
            f"it has no word of {LENGTHS[0]} to {LENGTHS[-1]} letters{only}; {PLAINEST_FORMS}"
        )
    return meanings, +skipped


def _entries(text: str) -> Iterable[Entry]:
    if not text.strip():
        raise WordListError("it is empty; put one word on each line")
    entries = json_entries(text)
    return line_entries(text) if entries is None else entries


def _why_unplayable(word: str) -> str:
    if word.isalpha():
        return "too short" if len(word) < LENGTHS[0] else "too long"
    if len(word.split()) > 1:
        return "of several words"
    return "with digits" if any(map(str.isdigit, word)) else "with punctuation"
