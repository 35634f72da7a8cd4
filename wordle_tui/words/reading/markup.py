"""The text of a cell that is HTML."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from html.parser import HTMLParser

from wordle_tui.words.reading.cells import BREAK
from wordle_tui.words.reading.table import SAMPLE, Cells

SOUND = r"\[(?:sound:|/?anki:)[^\[\]]*\]"
"""A recording, or the tags around text for Anki to speak."""
MAY_BE_MARKUP = re.compile(r"[<&\[]")
BLOCKS = frozenset("br hr div p li ol ul tr td th dd dt blockquote h1 h2 h3 h4 h5 h6".split())
UNSEEN = frozenset(("style", "script", "rt", "rp"))
LONGEST_CELL = 20_000
"""Nobody reads more, and the parser can take minutes over a long run of broken tags."""


class _Text(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.parts: list[str] = []
        self.has_markup = False
        """Whether there is a tag that closes, a break or a picture, and not just a `<`."""
        self._is_unseen = False
        with suppress(AssertionError, ValueError):  # a broken `<![`, or an entity of endless digits
            self.feed(html[:LONGEST_CELL])
            self.close()

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.has_markup |= tag in ("br", "img")
        self._is_unseen = tag in UNSEEN
        self.parts.append("\n" if tag in BLOCKS else " " if tag == "img" else "")

    def handle_endtag(self, tag: str) -> None:
        self.has_markup, self._is_unseen = True, False
        self.parts.append("\n" if tag in BLOCKS else "")

    def handle_data(self, data: str) -> None:
        if not self._is_unseen:
            self.parts.append(data.replace("\n", " "))


def text_in(html: str) -> str:
    """With a `BREAK` between its lines, and without its sounds and pictures."""
    html = re.sub(SOUND, " ", html) if "[" in html else html
    text = "".join(_Text(html).parts) if "<" in html or "&" in html else html
    return BREAK.join(filter(None, (" ".join(line.split()) for line in text.splitlines())))


def has_html(lines: list[str]) -> bool:
    text = "\n".join(lines[:SAMPLE])
    has_entity_or_sound = re.search(rf"&(?:nbsp|amp|quot|#\d+);|{SOUND}", text) is not None
    return has_entity_or_sound or any(_Text(x).has_markup for x in lines[:SAMPLE] if "<" in x)


def without_markup(rows: Iterable[Cells], is_html: bool) -> Iterator[Cells]:
    """Cell by cell, so that an entity such as `&quot;` cannot move a cell's end."""
    for row in rows:
        if not MAY_BE_MARKUP.search("".join(row)):
            yield row
        else:
            yield [text_in(cell) if is_html else re.sub(SOUND, " ", cell) for cell in row]
