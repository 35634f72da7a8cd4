"""Small pieces for building lines. Text given to them is never read as markup."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment
from rich.style import Style
from textual.content import Content
from textual.strip import Strip

PLAIN = Style()
BLANK = Strip([], 0)


def span(text: str, style: Style = PLAIN, action: str = "") -> Strip:
    """Text in one style. A click on it runs the action."""
    return Strip([Segment(text, style + clickable(action) if action else style)])


def join(*pieces: Strip, gap: int = 0) -> Strip:
    spaced = [part for piece in pieces for part in (span(" " * gap), piece)]
    return Strip.join(spaced[1:] if gap else pieces)


def indent(line: Strip, columns: int) -> Strip:
    return join(span(" " * columns), line) if columns > 0 else line


def centre(line: Strip, width: int) -> Strip:
    return indent(line, (width - line.cell_length) // 2)


def spread(left: Strip, right: Strip, width: int) -> Strip:
    """One piece at each end of the line."""
    return join(left, indent(right, width - left.cell_length - right.cell_length))


def shorten(text: str, width: int) -> str:
    return text if cell_len(text) <= width else set_cell_size(text, max(0, width - 1)) + "…"


def wrap(text: str, width: int, style: Style = PLAIN, most: int | None = None) -> list[Strip]:
    """The text in lines; if there are more than `most`, the last ends in an ellipsis."""
    lines = [line.plain.rstrip() for line in Content(text).wrap(max(2, width))] if text else []
    if most and len(lines) > most:
        lines[most - 1 :] = [shorten(" ".join(lines[most - 1 :]), width)]
    return [span(line, style) for line in lines]


def paragraph(text: str, width: int, style: Style = PLAIN, most: int | None = None) -> list[Strip]:
    """Wrapped and centred."""
    return [centre(line, width) for line in wrap(text, width, style, most)]


def flow(pieces: Iterable[Strip], width: int, gap: int) -> list[Strip]:
    """As many whole pieces to a line as fit."""
    lines: list[Strip] = []
    for piece in pieces:
        if lines and lines[-1].cell_length + gap + piece.cell_length <= width:
            lines[-1] = join(lines[-1], piece, gap=gap)
        else:
            lines.append(piece)
    return lines


def side_by_side(left: Sequence[Strip], right: Sequence[Strip], column: int) -> list[Strip]:
    """Two blocks, the second starting at `column`."""
    rows = max(len(left), len(right))
    padded = ([*block, *[BLANK] * (rows - len(block))] for block in (left, right))
    return [join(a, indent(b, column - a.cell_length)) for a, b in zip(*padded, strict=True)]


def meter(share: float, width: int, full: Style, empty: Style) -> Strip:
    filled = round(share * width)
    return join(span("━" * filled, full), span("─" * (width - filled), empty))


@lru_cache(maxsize=512)
def clickable(action: str) -> Style:
    return Style(meta={"action": action})
