"""From JSON to rows."""

import json
import re
from typing import Any

from wordle_tui.words.reading.cells import bare
from wordle_tui.words.reading.labels import MEANING_LABELS, SURE_LABELS, has_label
from wordle_tui.words.reading.table import SAMPLE, Form, Table
from wordle_tui.words.report import ReadReport, WordListError

# JSON copied from elsewhere comes with a comment, a code fence or a variable's name.
NOTE = r"[ \t]*+(?://|```).*+"
START = rf"""(?:\s|{NOTE})*+(?P<name>[\w ]++=\s*+)?[\[{{][\[{{\s]*+(?:["'\]}}]|null|\Z)"""
WRAPPERS = (SURE_LABELS - {"term"}) | {"cards", "data", "list", "solutions"}
"""Keys that hold the list itself."""


def json_table(text: str, report: ReadReport) -> Table | None:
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
    while isinstance(value, dict) and (key := _wrapper(value)) is not None:
        report.sources.append(f'key "{key[:30]}"')
        value = value[key]
    if isinstance(value, dict):
        return Table(([word, _cell(meaning)] for word, meaning in value.items()), Form.PAIRS, [])
    keys = list({key: 0 for item in value[:SAMPLE] if isinstance(item, dict) for key in item})
    if keys:
        records = (item if isinstance(item, dict) else {keys[0]: item} for item in value)
        return Table(
            ([_cell(item.get(key)) for key in keys] for item in records), Form.FIELDS, keys
        )
    rows = (list(map(_cell, item)) if isinstance(item, list) else [_cell(item)] for item in value)
    is_nested = any(isinstance(item, list) for item in value[:SAMPLE])
    return Table(rows, Form.GRID) if is_nested else Table(rows, Form.PAIRS, [])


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
        if is_long and all(isinstance(item, str) and bare(item).isalpha() for item in items):
            if len(value) == 1:
                return key
            raise WordListError(
                f'"{key[:40]}" may be a word with its meanings or the name of a list; '
                "give one array of words, or each meaning as one string"
            )
    return None


def _cell(value: Any) -> str:
    """Numbers, booleans and null are neither words nor meanings."""
    if isinstance(value, str):
        return value
    if isinstance(value, dict):
        value = [item for key, item in value.items() if has_label(key, MEANING_LABELS)]
    return "; ".join(x for x in value if isinstance(x, str)) if isinstance(value, list) else ""
