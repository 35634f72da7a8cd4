"""Drawing tiles, for the board, the keyboard and the overlays alike."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain, repeat
from typing import NamedTuple

from rich.cells import cell_len
from rich.segment import Segment
from rich.style import Style
from textual.strip import Strip

from wordle_tui.core.marks import Mark
from wordle_tui.core.text import GAP, capitals
from wordle_tui.ui.palette import SYMBOLS, Palette, solid

# The corners and edges of a tile, in reading order. All are centred in their cells, so a
# filled tile covers exactly the square that an empty one outlines.
THIN, HEAVY, DOUBLE, FILLED = "┌─┐││└─┘", "┏━┓┃┃┗━┛", "╔═╗║║╚═╝", "▗▄▖▐▌▝▀▘"


class TileSize(NamedTuple):
    width: int
    height: int
    gap: int = 1
    """Columns between tiles."""
    row_gap: int = 0

    def span_of(self, columns: int, rows: int) -> tuple[int, int]:
        return (
            columns * (self.width + self.gap) - self.gap,
            rows * (self.height + self.row_gap) - self.row_gap,
        )


SMALL, TIGHT, MEDIUM = TileSize(3, 1), TileSize(3, 1, gap=0), TileSize(5, 3)


class Tile(NamedTuple):
    label: str
    style: Style
    frame: str = FILLED


def marked(letter: str, mark: Mark, palette: Palette) -> Tile:
    label, style = "" if letter == GAP else capitals(letter), palette.of(mark)
    if palette.symbols:
        label = (label or " ").join(SYMBOLS[mark])
    if style.bgcolor or style.reverse:
        return Tile(label, style)
    return Tile(label, style, DOUBLE if mark is Mark.WRONG_PLACE else THIN)


def marked_word(word: str, marks: Iterable[Mark], palette: Palette) -> tuple[Tile, ...]:
    """Gaps past the last mark are drawn as incorrect."""
    pairs = zip(word, chain(marks, repeat(Mark.INCORRECT)), strict=False)
    return tuple(marked(letter, mark, palette) for letter, mark in pairs)


def largest_fitting(largest: TileSize, columns: int, width: int) -> TileSize:
    """The size for one word in an overlay."""
    sizes = (size for size in (largest, SMALL, TIGHT) if size.span_of(columns, 1)[0] <= width)
    return next(sizes, TileSize(2, 1, gap=0))


@lru_cache(maxsize=64)
def draw_row(tiles: Sequence[Tile], size: TileSize, margin: int = 0) -> tuple[Strip, ...]:
    """The lines of tiles side by side, after a margin."""
    lines: list[list[Segment]] = [[] for _ in range(size.height)]
    for index, tile in enumerate(tiles):
        space = " " * (size.gap if index else margin)
        for line, segments in zip(lines, _draw(tile, size), strict=True):
            # Space in the style that follows it costs no escape code of its own.
            first = segments[0].style or Style()
            shows = first.bgcolor or first.reverse or first.underline
            line += [Segment(space, Style() if shows else first)] * bool(space) + segments
    return tuple(map(Strip, lines))


def _draw(tile: Tile, size: TileSize) -> list[list[Segment]]:
    if size.height == 1:
        return [[Segment(_centred(tile.label, size.width), tile.style)]]
    edge = solid(tile.style) if tile.frame == FILLED else tile.style
    inner, frame = size.width - 2, tile.frame
    middle = [
        [
            Segment(frame[3], edge),
            Segment(_centred(tile.label if y == size.height // 2 else "", inner), tile.style),
            Segment(frame[4], edge),
        ]
        for y in range(1, size.height - 1)
    ]
    top, bottom = (
        Segment(frame[at] + frame[at + 1] * inner + frame[at + 2], edge) for at in (0, 5)
    )
    return [[top], *middle, [bottom]]


def _centred(label: str, width: int) -> str:
    if cell_len(label) > width:  # a wide letter or a narrow tile leaves room for one symbol only
        label = label[:-1]
    spare = width - cell_len(label)
    return " " * (spare // 2) + label + " " * (spare - spare // 2)
