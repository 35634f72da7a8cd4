"""What programs write: JSON, and text with Anki's headers or clozes."""

import json
import re
from collections.abc import Iterable
from itertools import compress, count, takewhile
from typing import Any

from wordle_tui.words.reading.cells import (
    CLOZE,
    LABELS,
    MEANING_LABELS,
    SURE_LABELS,
    bare,
    has_label,
)
from wordle_tui.words.reading.markup import has_html, without_markup
from wordle_tui.words.reading.table import (
    DELIMITERS,
    SAMPLE,
    Cells,
    Form,
    Table,
    delimited,
    separator_of,
)
from wordle_tui.words.report import ReadReport, WordListError

# JSON copied from elsewhere comes with a comment, a code fence or a variable's name.
JSON_COMMENT = r"[ \t]*+(?://|```).*+"
JSON_START = (
    rf"""(?:\s|{JSON_COMMENT})*+(?P<name>[\w ]++=\s*+)?[\[{{][\[{{\s]*+(?:["'\]}}]|null|\Z)"""
)
LIST_KEYS = (SURE_LABELS - {"term"}) | {"cards", "data", "list", "solutions"}
"""Keys that hold the list itself."""

ANKI_SETTING = r"(?i)#(separator|html|columns|(?:guid|notetype|deck|tags) column):(.*)"
ANKI_SEPARATORS = {
    "comma": ",",
    "semicolon": ";",
    "tab": "\t",
    "space": " ",
    "pipe": "|",
    "colon": ":",
}
NOT_NOTES, PADDING = ("#", "```"), DELIMITERS + " "


def json_table(text: str, report: ReadReport) -> Table | None:
    """None if the text does not start as JSON."""
    start = re.match(JSON_START, text)
    if not start:
        return None
    text = text.replace(start["name"] or "", "", 1)
    text = re.sub(f"(?m)^{JSON_COMMENT}", "", text).rstrip("; \t\r\n")
    try:
        value = json.loads(text if '"' in text else text.replace("'", '"'))
    except json.JSONDecodeError as error:
        raise WordListError(f"its JSON is broken on line {error.lineno}; mend it there") from None
    except (RecursionError, ValueError):
        raise WordListError("its JSON is no list of words; give an array of strings") from None
    while isinstance(value, dict) and (key := _list_key(value)) is not None:
        report.sources.append(f'key "{key[:30]}"')
        value = value[key]
    if isinstance(value, dict):
        return Table(map(_json_row, value.items()), Form.PAIRS, [])
    keys = list({key: 0 for item in value[:SAMPLE] if isinstance(item, dict) for key in item})
    if keys:
        records = (item if isinstance(item, dict) else {keys[0]: item} for item in value)
        return Table((_json_row(map(record.get, keys)) for record in records), Form.FIELDS, keys)
    rows = (_json_row(item) if isinstance(item, list) else [_json_cell(item)] for item in value)
    is_nested = any(isinstance(item, list) for item in value[:SAMPLE])
    return Table(rows, Form.GRID) if is_nested else Table(rows, Form.PAIRS, [])


def _list_key(value: dict[str, Any]) -> str | None:
    """The key that holds the list; None where the keys are themselves the words."""
    holders = {key: item for key, item in value.items() if isinstance(item, list | dict)}
    if len(holders) <= 3 and (named := [key for key in holders if has_label(key, LIST_KEYS)]):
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


def _json_row(values: Iterable[Any]) -> Cells:
    return list(map(_json_cell, values))


def _json_cell(value: Any) -> str:
    """Numbers, booleans and null are neither words nor meanings."""
    if isinstance(value, str):
        return value
    if isinstance(value, dict):
        value = [item for key, item in value.items() if has_label(key, MEANING_LABELS)]
    return "; ".join(x for x in value if isinstance(x, str)) if isinstance(value, list) else ""


def anki_table(lines: list[str]) -> Table | None:
    """None if the lines have neither Anki's headers nor a cloze."""
    top = takewhile(lambda line: line.startswith(NOT_NOTES), lines)
    settings = {
        found[1].lower(): found[2] for line in top if (found := re.match(ANKI_SETTING, line))
    }
    has_cloze = any(map(CLOZE.search, lines[:SAMPLE]))
    if not settings and not has_cloze:
        return None
    is_note = bytes(line.strip(PADDING) != "" and not line.startswith(NOT_NOTES) for line in lines)
    notes = list(compress(lines, is_note))
    sample = notes[:SAMPLE]
    separator = _anki_separator(settings.get("separator", ""), sample, has_cloze)
    header = _anki_header(settings, list(delimited(sample, separator)), separator)
    html = settings.get("html", "").lower()
    is_html = "true" in html if html else has_html(notes)
    rows = without_markup(delimited(notes, separator), is_html)
    return Table(rows, Form.FIELDS, header, numbers=compress(count(1), is_note))


def _anki_separator(setting: str, notes: list[str], has_cloze: bool) -> str:
    """The one that is named, unless a spreadsheet has since saved the notes with another."""
    named = ANKI_SEPARATORS.get(setting.strip(PADDING).lower(), setting[:1])
    if named in ANKI_SEPARATORS.values() and any(named in note for note in notes):
        return named
    found = separator_of(notes) or ""
    return found if found in ANKI_SEPARATORS.values() and not has_cloze else "\t"


def _anki_header(settings: dict[str, str], rows: list[Cells], separator: str) -> Cells | None:
    """Anki's own columns are named for what they hold, which keeps them from being played."""
    names = next(delimited([settings.get("columns", "")], separator))
    if not any(names) and rows and all(bare(cell) in LABELS for cell in rows[0]):
        return None
    own = {number.strip(PADDING): key.split()[0] for key, number in settings.items() if " " in key}
    names += [""] * (max(map(len, rows), default=0) - len(names))
    return [own.get(str(number), name) for number, name in enumerate(names, 1)]
