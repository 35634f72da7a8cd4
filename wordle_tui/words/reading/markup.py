"""What flash cards have besides text: HTML, sounds and cloze deletions."""

import re
from collections.abc import Iterator
from html import unescape

from wordle_tui.words.reading.cells import CLOZE
from wordle_tui.words.reading.table import SAMPLE, Entry, Row

SOUND = r"\[sound:[^\[\]]*\]"
SIGN_OF_HTML = r"</(?:[biup]|div|span|li|font|em|strong)>|<br ?/?>|<img |&(?:nbsp|amp|quot|#\d+);"
BLOCK_TAG = r"(?i)</?(?:br|hr|div|p|li|[ou]l|t[dhr]|h\d|d[dt]|blockquote|img)\b[^<>]*>"
OTHER_TAG = r"(?is)<(style|script|rt)\b[^<]*</\1>|<!--[^<]*?-->|</?[a-z][^<>]*>|&#\d{9,}"
"""With the entities that are too long to be a character, on which `unescape` fails."""
MARKUP = re.compile(r"[<&\[]")
BLANK = "_____"


def has_html(lines: list[str]) -> bool:
    return re.search(f"{SIGN_OF_HTML}|{SOUND}", "\n".join(lines[:SAMPLE])) is not None


def without_markup(rows: Iterator[Row], is_html: bool) -> Iterator[Row]:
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
            clues = [sentence, meaning] if any(map(str.isalpha, sentence)) else [meaning]
            yield hidden, " — ".join(filter(str.strip, clues))
