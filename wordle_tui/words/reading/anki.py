"""Anki's text export: its file headers, its HTML and its cloze sentences."""

import re
from collections.abc import Iterator
from html import unescape
from itertools import takewhile

from wordle_tui.words.reading.cells import CLOZE, bare
from wordle_tui.words.reading.labels import LABELS
from wordle_tui.words.reading.separators import DELIMITERS, delimited, separator_of
from wordle_tui.words.reading.table import SAMPLE, Entry, Form, Row, Table

SETTING = r"(?i)#(separator|html|columns|(?:guid|notetype|deck|tags) column):(.*)"
SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "space": " ", "pipe": "|", "colon": ":"}
NOT_NOTES, PADDING = ("#", "```"), DELIMITERS + " "
SOUND = r"\[sound:[^\[\]]*\]"
SIGN_OF_HTML = r"</(?:[biup]|div|span|li|font|em|strong)>|<br ?/?>|<img |&(?:nbsp|amp|quot|#\d+);"
BLOCK_TAG = r"(?i)</?(?:br|hr|div|p|li|[ou]l|t[dhr]|h\d|d[dt]|blockquote|img)\b[^<>]*>"
OTHER_TAG = r"(?is)<(style|script|rt)\b[^<]*</\1>|<!--[^<]*?-->|</?[a-z][^<>]*>|&#\d{9,}"
"""With the entities that are too long to be a character, on which `unescape` fails."""
MARKUP = re.compile(r"[<&\[]")
BLANK = "_____"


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
    return Table(plain(delimited(notes, separator), is_html), Form.FIELDS, header)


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


def has_html(lines: list[str]) -> bool:
    return re.search(f"{SIGN_OF_HTML}|{SOUND}", "\n".join(lines[:SAMPLE])) is not None


def plain(rows: Iterator[Row], is_html: bool) -> Iterator[Row]:
    """Cell by cell, so that an entity such as `&quot;` cannot move a cell's end."""
    for row in rows:
        yield [_plain(cell, is_html) for cell in row] if MARKUP.search("".join(row)) else row


def _plain(cell: str, is_html: bool) -> str:
    cell = re.sub(SOUND, " ", cell)
    return unescape(re.sub(OTHER_TAG, "", re.sub(BLOCK_TAG, " ", cell))) if is_html else cell


def with_clozes_opened(entries: Iterator[Entry]) -> Iterator[Entry]:
    """Each hidden word is an entry, whose meaning starts with its sentence around a blank."""
    for cell, meaning in entries:
        meaning, parts = CLOZE.sub(r"\1", meaning), CLOZE.split(cell)
        if len(parts) == 1:
            yield cell, meaning
        for hidden in dict.fromkeys(parts[1::2]):
            sentence = "".join(BLANK if part == hidden else part for part in parts)
            is_clue = any(map(str.isalpha, sentence))
            yield hidden, " — ".join(filter(str.strip, [sentence * is_clue, meaning]))
