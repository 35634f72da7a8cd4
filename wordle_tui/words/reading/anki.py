"""Anki's text export, whose first lines say how to read the rest."""

import re
from itertools import takewhile

from wordle_tui.words.reading.cells import CLOZE, bare
from wordle_tui.words.reading.labels import LABELS
from wordle_tui.words.reading.markup import has_html, without_markup
from wordle_tui.words.reading.separators import DELIMITERS, delimited, separator_of
from wordle_tui.words.reading.table import SAMPLE, Form, Row, Table

SETTING = r"(?i)#(separator|html|columns|(?:guid|notetype|deck|tags) column):(.*)"
SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "space": " ", "pipe": "|", "colon": ":"}
NOT_NOTES, PADDING = ("#", "```"), DELIMITERS + " "


def anki_table(lines: list[str]) -> Table | None:
    """None if the lines have neither Anki's headers nor a cloze."""
    top = takewhile(lambda line: line.startswith(NOT_NOTES), lines)
    settings = {found[1].lower(): found[2] for line in top if (found := re.match(SETTING, line))}
    has_cloze = any(map(CLOZE.search, lines[:SAMPLE]))
    if not settings and not has_cloze:
        return None
    notes = [line for line in lines if line.strip(PADDING) and not line.startswith(NOT_NOTES)]
    sample = notes[:SAMPLE]
    separator = _separator(settings.get("separator", ""), sample, has_cloze)
    header = _header(settings, list(delimited(sample, separator)), separator)
    html = settings.get("html", "").lower()
    is_html = "true" in html if html else has_html(notes)
    return Table(without_markup(delimited(notes, separator), is_html), Form.FIELDS, header)


def _separator(setting: str, notes: list[str], has_cloze: bool) -> str:
    """The one that is named, unless a spreadsheet has since saved the notes with another."""
    named = SEPARATORS.get(setting.strip(PADDING).lower(), setting[:1])
    if named in SEPARATORS.values() and any(named in note for note in notes):
        return named
    found = separator_of(notes) or ""
    return found if found in SEPARATORS.values() and not has_cloze else "\t"


def _header(settings: dict[str, str], rows: list[Row], separator: str) -> Row | None:
    """Anki's own columns are named for what they hold, which keeps them from being played."""
    names = next(delimited([settings.get("columns", "")], separator))
    if not any(names) and rows and all(bare(cell) in LABELS for cell in rows[0]):
        return None
    own = {number.strip(PADDING): key.split()[0] for key, number in settings.items() if " " in key}
    names += [""] * (max(map(len, rows), default=0) - len(names))
    return [own.get(str(number), name) for number, name in enumerate(names, 1)]
