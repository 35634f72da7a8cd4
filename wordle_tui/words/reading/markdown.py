"""From Markdown notes to a table: the cards that are there, with the other lines reported."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from markdown_it import MarkdownIt

from wordle_tui.words.reading.cells import EXTRA, bare, in_brackets, is_word
from wordle_tui.words.reading.columns import is_header
from wordle_tui.words.reading.lines import unmarked
from wordle_tui.words.reading.markup import text_in
from wordle_tui.words.reading.roles import card_columns, columns_of, has_form_of, play_columns
from wordle_tui.words.reading.table import GLOSS, SAMPLE, Cells, Form, Table, are_bracketed
from wordle_tui.words.report import ReadReport, Reason, UsedColumns, WordListError

MOST_CHARACTERS = 2**20
"""The parser takes a few seconds over this much."""
STRESSED_START = re.compile(r"<(strong|em|code)>(.+?)</\1>(.*)")
"""In the parser's HTML: `**word** meaning`."""


class Line(NamedTuple):
    number: int
    html: str
    depth: int
    """0 for a heading, 1 in a paragraph, and from 2 in a list."""

    @property
    def text(self) -> str:
        return unmarked(unmarked(f"- {text_in(self.html)}").removeprefix("- "))  # and a tick box


Rows = dict[int, Cells]
"""By the line that each is on."""


class Notes:
    def __init__(self, text: str) -> None:
        if len(text) > MOST_CHARACTERS:
            raise WordListError("as Markdown it is over 1 MB; split it, or save it as CSV")
        self.lines: list[Line] = []
        self.tables: list[Rows] = []
        parser = MarkdownIt("commonmark").enable(["table", "strikethrough"]).disable("code")
        depth, inside, row = 1, "", []
        for token in parser.parse(text.replace("\u00a0", " ")):
            first = token.map[0] + 1 if token.map else 0
            depth += token.nesting if token.type.endswith(("list_open", "list_close")) else 0
            if token.type == "table_open":
                self.tables.append({})
            elif token.type == "tr_open":
                row = self.tables[-1][first] = []
            elif token.type in ("inline", "html_block", "fence"):
                html = (
                    parser.renderer.render(token.children or [], parser.options, {})
                    or token.content
                )
                if inside in ("th", "td"):
                    row.append(text_in(html))
                else:
                    level = 0 if inside.startswith("h") and token.type == "inline" else depth
                    lines = enumerate(html.split("\n"), first + (token.type == "fence"))
                    self.lines += [Line(*line, level) for line in lines if line[1].strip()]
            inside = token.tag if token.nesting == 1 else ""

    def plain_lines(self) -> list[str]:
        """The lines where they were, as they would be typed without Markdown."""
        plain = [""] * max((line.number for line in self.lines), default=0)
        for line in self.lines:
            start = {0: "# ", 1: ""}.get(line.depth, "  " * (line.depth - 2) + "- ")
            plain[line.number - 1] = start + line.text
        return plain

    def table(self, report: ReadReport) -> Table | None:
        """None, if the notes have neither a table nor several lines that are cards."""
        loose, cards = self._cards_in_lines()
        if not self.tables and 2 * sum(len(row) > 1 for row in cards.values()) < max(4, len(cards)):
            return None
        parts = [_headed(table) for table in self.tables]
        header, rows = max(parts, key=lambda part: len(part[1]), default=([], {}))
        width = max(map(len, [header, *rows.values()]))
        own = _roles(header, rows) if rows else UsedColumns(1, 2, 3)
        places = [number - 1 if number else width + role for role, number in enumerate(own)]
        places.append(max(width, *places) + 1)
        lined_up = dict(rows)
        for other_header, other in parts:
            if other is not rows:
                is_alike = list(map(bare, other_header)) == list(map(bare, header)) and header
                lined_up |= (
                    other if is_alike else _moved(other, _roles(other_header, other), places)
                )
        lined_up |= _moved(cards, (1, 2, 3, 4), places)
        report.header = header
        for line in loose:
            report.leave_out(line.number, line.text, Reason.NO_QUESTION)
        filled = {at for row in lined_up.values() for at, cell in enumerate(row) if cell}
        if places[-1] in filled:
            header = [*header, *[""] * (places[-1] - len(header)), EXTRA]
        numbers = sorted(lined_up)
        sides = UsedColumns(*(place + 1 if place in filled else None for place in places[:3]))
        return Table(
            *(map(lined_up.__getitem__, numbers), Form.FIELDS if rows else Form.PAIRS),
            header=header or (None if rows else []),
            numbers=numbers,
            has_border=True,
            sides=sides,
        )

    def _cards_in_lines(self) -> tuple[list[Line], Rows]:
        """The lines that are none, and for the others an answer, question, example and note."""
        lines = [line for line in self.lines if line.depth and any(map(str.isalnum, line.text))]
        prefers_brackets = are_bracketed([line.text for line in lines[:SAMPLE]])
        loose: list[Line] = []
        cards: Rows = {}
        parent = None
        for line in lines:
            card = cards.get(parent.number) if parent and line.depth > parent.depth else None
            sides = _sides(line, prefers_brackets)
            if card and card[1:] and not card[2] and has_form_of(card[0], line.text) and not sides:
                card[2] = line.text
            elif sides or (is_word(line.text) and not (card and card[1:]) and not self.tables):
                cards[line.number], parent = sides or [line.text], line
            else:
                loose.append(line)
        return loose, cards


def _sides(line: Line, prefers_brackets: bool) -> Cells | None:
    text, bracketed = line.text, in_brackets(line.text)
    word, *meaning = (side.strip(" -–—>") for side in re.split(GLOSS, text, maxsplit=1))
    if bracketed and (prefers_brackets or not meaning):
        return [*bracketed[:2], "", bracketed[2]]
    if not meaning and (stressed := STRESSED_START.fullmatch(line.html.strip())):
        word, meaning = text_in(stressed[2]), [text_in(stressed[3])]
    is_link = "://" in text
    return [word, meaning[0], "", ""] if word and any(meaning) and not is_link else None


def _headed(table: Rows) -> tuple[Cells, Rows]:
    """Markdown has no table without a header, so people put their first entry there too."""
    (_, first), *below = table.items()
    has_capitals = not any(cell[:1].islower() for cell in first)
    if has_capitals or is_header(first, [row for _, row in below]):
        return first, dict(below)
    return [], table


def _roles(header: Cells, rows: Rows) -> UsedColumns:
    columns = columns_of(header, list(rows.values())[:SAMPLE])
    return card_columns(columns, play_columns(columns))


def _moved(
    rows: Rows, numbers: tuple[int | None, ...], places: list[int]
) -> Iterator[tuple[int, Cells]]:
    """Each row, with the cells of those numbers in those places."""
    for line, row in rows.items():
        cells = {
            at: row[n - 1]
            for at, n in zip(places, numbers, strict=False)
            if n and any(row[n - 1 : n])
        }
        yield line, [cells.get(at, "") for at in range(max(cells, default=-1) + 1)]
