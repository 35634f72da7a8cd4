"""From the bytes of a list, as people save it, to its playable words."""

import json
import re
from collections import Counter
from collections.abc import Iterable
from typing import Any

from wordle_tui.core.rules import LENGTHS
from wordle_tui.core.text import printable
from wordle_tui.words.cells import MEANING_LABELS, WORD_LABELS, bare, has_label
from wordle_tui.words.decoding import decode
from wordle_tui.words.errors import WordListError
from wordle_tui.words.lines import line_entries
from wordle_tui.words.table import Entry, table_entries

AROUND_JSON = r"[ \t]*+(?://|```).*+"
"""A comment or a code fence, which JSON pasted from elsewhere often has."""
JSON_START = rf'(?:{AROUND_JSON}|\s)*+[\[{{][\[{{\s]*+(?:["\]}}]|\Z)'


def read(data: bytes) -> tuple[dict[str, str], Counter[str]]:
    """Each word with its meaning, and how many entries were skipped for each reason."""
    meanings: dict[str, str] = {}
    skipped: Counter[str] = Counter()
    for cell, meaning in _entries(decode(data)):
        # Most cells are words already, and a million calls take a third of a second.
        word = cell if cell.isascii() and cell.isalpha() and cell.islower() else bare(cell)
        if not (word.isalpha() and len(word) in LENGTHS):
            skipped[_why_unplayable(word)] += bool(word)
        elif word in meanings:
            skipped["repeated"] += 1
            meanings[word] = meanings[word] or printable(meaning)
        else:
            meanings[word] = meaning and printable(meaning)
    if not meanings:
        raise WordListError(
            f"it has no word of {LENGTHS[0]} to {LENGTHS[-1]} letters; put one on each line"
        )
    return meanings, +skipped


def _entries(text: str) -> Iterable[Entry]:
    if not text.strip():
        raise WordListError("it is empty; put one word on each line")
    if re.match(JSON_START, text):
        return _json_entries(re.sub(f"(?m)^{AROUND_JSON}", "", text))
    return line_entries(text)


def _why_unplayable(word: str) -> str:
    if word.isalpha():
        return "too short" if len(word) < LENGTHS[0] else "too long"
    if len(word.split()) > 1:
        return "of several words"
    return "with digits" if any(map(str.isdigit, word)) else "with punctuation"


def _json_entries(text: str) -> Iterable[Entry]:
    try:
        value = json.loads(text)
    except json.JSONDecodeError as error:
        raise WordListError(f"its JSON is broken on line {error.lineno}; mend it there") from None
    except (RecursionError, ValueError):
        raise WordListError("its JSON is no list of words; give an array of strings") from None
    return _entries_of(value)


def _entries_of(value: Any) -> Iterable[Entry]:
    if isinstance(value, dict):
        lists = {key: item for key, item in value.items() if isinstance(item, list | dict)}
        wrapped = [key for key in lists if has_label(key, WORD_LABELS | {"data", "list"})]
        if wrapped and len(lists) <= 3:
            return _entries_of(lists[wrapped[0]])
        return ((word, _text_of(meaning)) for word, meaning in value.items())
    if value and all(isinstance(item, dict) for item in value):
        keys = list(dict.fromkeys(key for item in value[:100] for key in item))
        rows = [[_text_of(item.get(key)) for key in keys] for item in value]
        if len(keys) == 1:
            return ((row[0], "") for row in rows)
        return table_entries(rows, paired=True, header=keys)
    if value and all(isinstance(item, list) for item in value):
        return table_entries((list(map(_text_of, item)) for item in value), paired=True)
    return ((_text_of(item), "") for item in value)


def _text_of(value: Any) -> str:
    """A JSON value as a cell. Numbers, booleans and null are neither words nor meanings."""
    if isinstance(value, dict):
        value = [item for key, item in value.items() if has_label(key, MEANING_LABELS)]
    if isinstance(value, list):
        return "; ".join(item for item in value if isinstance(item, str))
    return value if isinstance(value, str) else ""
