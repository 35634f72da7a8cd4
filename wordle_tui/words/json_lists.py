"""From JSON to entries."""

import json
import re
from collections.abc import Iterable
from typing import Any

from wordle_tui.words.cells import (
    MEANING_LABELS,
    SURE_LABELS,
    has_label,
    is_word,
)
from wordle_tui.words.errors import WordListError
from wordle_tui.words.table import Entry, table_entries

# JSON copied from elsewhere comes with a comment, a code fence or a variable's name.
NOTE = r"[ \t]*+(?://|```).*+"
START = rf"""(?:{NOTE}|\s)*+(?P<name>[\w ]++=\s*+)?[\[{{][\[{{\s]*+(?:["'\]}}]|\Z)"""
WRAPPERS = (SURE_LABELS - {"term"}) | {"cards", "data", "list", "solutions"}
"""Keys that hold the list itself."""


def json_entries(text: str) -> Iterable[Entry] | None:
    """None if the text does not start as JSON."""
    start = re.match(START, text)
    if not start:
        return None
    text = re.sub(f"(?m)^{NOTE}", "", text.replace(start["name"] or "", "", 1)).rstrip("; \t\r\n")
    try:
        value = json.loads(text if '"' in text else text.replace("'", '"'))
    except json.JSONDecodeError as error:
        raise WordListError(f"its JSON is broken on line {error.lineno}; mend it there") from None
    except (RecursionError, ValueError):
        raise WordListError("its JSON is no list of words; give an array of strings") from None
    return _entries_of(value)


def _entries_of(value: Any) -> Iterable[Entry]:
    if isinstance(value, dict):
        if (wrapper := _wrapper(value)) is not None:
            return _entries_of(value[wrapper])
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


def _wrapper(value: dict[str, Any]) -> str | None:
    """The key that holds the list; None where the keys are themselves the words."""
    holders = {key: item for key, item in value.items() if isinstance(item, list | dict)}
    if len(holders) <= 3 and (named := [key for key in holders if has_label(key, WRAPPERS)]):
        return named[0]
    lists = {key: item for key, item in holders.items() if isinstance(item, list) and item}
    for key, items in lists.items():
        if len(lists) == 1 and all(isinstance(item, dict) for item in items):
            return key
        is_long = len(items) >= max(2, len(lists)) and len(value) < len(lists) + 4
        if is_long and all(isinstance(item, str) and is_word(item) for item in items):
            if len(value) == 1:
                return key
            raise WordListError(
                f'"{key[:40]}" may be a word with its meanings or the name of a list; '
                "give one array of words, or each meaning as one string"
            )
    return None


def _text_of(value: Any) -> str:
    """A JSON value as a cell. Numbers, booleans and null are neither words nor meanings."""
    if isinstance(value, dict):
        value = [item for key, item in value.items() if has_label(key, MEANING_LABELS)]
    if isinstance(value, list):
        return "; ".join(item for item in value if isinstance(item, str))
    return value if isinstance(value, str) else ""
