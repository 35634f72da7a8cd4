"""What one tile or key looks like, at each size."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from rich.cells import cell_len
from rich.color import Color
from rich.segment import Segment
from rich.style import Style
from textual.geometry import Size

from wordle_tui.core.marks import Mark
from wordle_tui.core.text import GAP
from wordle_tui.streams import can_show
from wordle_tui.ui.widgets.font import GLYPHS, large

# The corners and edges of a tile, in reading order. All are centred in their cells, so a
# filled tile covers exactly the square that an empty one outlines.
THIN, HEAVY, DOUBLE, NO_FRAME = "┌─┐││└─┘", "┏━┓┃┃┗━┛", "╔═╗║║╚═╝", " " * 8
FILLED, HOPPING = "▗▄▖▐▌▝▀▘", "▐█▌▐▌   "
UNDERLINED = "      ▔ "
BOARD_INKS = {
    f"tile--{ink}" for ink in "empty typed cursor outline pencil letter pen lit found".split()
}
SYMBOLS = {Mark.CORRECT: "[]", Mark.WRONG_PLACE: "()", Mark.INCORRECT: "--"}
SIGNS = {Mark.CORRECT: "●", Mark.WRONG_PLACE: "○", Mark.INCORRECT: "-", None: " "}
"""The same in one column, for the marks under a key."""
STRIP = 4

Inks = Callable[[str], Style]
"""The style that the style sheet gives each kind of tile. "ground" is what lies round them."""


class TileSize(NamedTuple):
    width: int
    height: int
    gap: int = 0
    row_gap: int = 0
    inset: bool = False
    """Whether the sides stop half a cell short, which parts tiles that have no gap."""
    is_large: bool = False
    """Whether its letters are drawn in blocks."""

    @property
    def reveal_height(self) -> int:
        """A line of letters, and under any but the smallest tiles a rule."""
        return self.row_gap + min(2, self.height)

    @property
    def is_packed(self) -> bool:
        """Whether the rows touch."""
        return self.height == 1 and not self.row_gap

    def span(self, columns: int, rows: int) -> Size:
        return Size(
            columns * (self.width + self.gap) - self.gap,
            rows * (self.height + self.row_gap) - self.row_gap,
        )


class Tile(NamedTuple):
    label: str
    ink: str
    frame: str = FILLED
    edge: str = ""
    """The ink of a frame that is drawn in lines."""
    strip: tuple[Mark | None, ...] = ()
    """Under a key, its mark on each board."""


def ink_of(mark: Mark) -> str:
    return mark.spoken.replace(" ", "-")


def marked(capital: str, mark: Mark, symbols: bool) -> Tile:
    label = (capital or " ").join(SYMBOLS[mark]) if symbols else capital
    return Tile(label, ink_of(mark))


def unscored(capital: str, size: TileSize) -> Tile:
    """A typed letter, or with none an empty tile."""
    if capital:
        # One style for frame and letter, since each change of style costs bytes at every key.
        ink = "letter" if size.height == 3 or size.is_packed else "typed"
        return Tile(capital, ink, THIN, "letter")
    if size.height == 3:
        return Tile("", "outline", THIN, "outline")
    if size.is_packed:
        return Tile("·", "pencil")
    return Tile("·" if size.height == 1 else "", "empty", THIN, "outline")


def with_cursor(capital: str, size: TileSize) -> Tile:
    if size.height == 3:
        return Tile(capital, "pen", HEAVY, "pen")
    return Tile(capital or GAP, "cursor", HEAVY if capital else THIN)


def has_large_letters(capitals: Iterable[str]) -> bool:
    return set(capitals) - {""} <= GLYPHS.keys() and can_show("▀")


def centred(label: str, width: int) -> str:
    if cell_len(label) > width:  # a wide letter or a narrow tile leaves room for one symbol only
        label = label[:-1] if cell_len(label[:-1]) <= width else label[1:-1]
    spare = width - cell_len(label)
    return " " * (spare // 2) + label + " " * (spare - spare // 2)


def draw(tile: Tile, size: TileSize, inks: Inks) -> list[list[Segment]]:
    """The tile's lines."""
    style, ground = inks(tile.ink), inks("ground")
    is_filled = style.bgcolor != ground.bgcolor or style.reverse
    solid = ground + Style(color=style.bgcolor)
    if tile.strip:
        return [[Segment(centred(tile.label, size.width), style)], *_strip(tile, size, inks)]
    if size.height == 1 and is_filled:
        return [_flat(tile, size, style, ground)]
    if size.height == 1:
        return [[Segment(centred(_pointed_at(tile), size.width), style)]]
    if size.is_large and (is_filled or tile.label):
        return _large(tile, size, style)
    frame, edge = tile.frame, inks(tile.edge) if tile.edge else solid
    if not (is_filled or tile.edge):  # no colour to fill it with
        frame, edge = DOUBLE if tile.ink == ink_of(Mark.WRONG_PLACE) else THIN, style
    if frame == FILLED and not size.inset:
        face = Segment(centred(tile.label, size.width), style)
        return [[Segment("▄" * size.width, edge)], [face], [Segment("▀" * size.width, edge)]]
    inner = size.width - 2
    if cell_len(tile.label) > inner:  # a key's symbols take the place of its frame
        blank = [Segment(" " * size.width, ground)]
        return [blank, [Segment(centred(tile.label, size.width), style)], blank]
    top, bottom = (frame[at] + frame[at + 1] * inner + frame[at + 2] for at in (0, 5))
    face = Segment(centred(tile.label, inner), style)
    middle = [Segment(frame[3], edge), face, Segment(frame[4], edge)]
    return [[Segment(top, edge)], *[middle] * (size.height - 2), [Segment(bottom, edge)]]


def _strip(tile: Tile, size: TileSize, inks: Inks) -> list[list[Segment]]:
    """The marks, placed as their boards are. A row of four is half a line, or as signs a line."""
    rows = [tile.strip[at : at + STRIP] for at in range(0, len(tile.strip), STRIP)]
    ground = inks("ground")
    if tile.frame == NO_FRAME:
        signs = (
            "".join(SIGNS[mark].center(size.width // len(row)) for mark in row) for row in rows
        )
        return [[Segment(line.center(size.width), ground)] for line in signs]

    unmarked = tile.ink if set(tile.strip) == {None} else "spent"

    def colour(mark: Mark | None) -> Color | None:
        return inks(unmarked if mark is None else ink_of(mark)).bgcolor

    def colours(row: tuple[Mark | None, ...]) -> list[Color | None]:
        spread = [colour(mark) for mark in row for _ in range(size.width // len(row))]
        spread[1:1] = [inks(tile.ink).bgcolor] * (size.width - len(spread))
        return spread

    upper, lower = colours(rows[0]), colours(rows[1]) if rows[1:] else [ground.bgcolor] * size.width
    return [
        [
            Segment("▀", Style(color=top, bgcolor=foot))
            for top, foot in zip(upper, lower, strict=True)
        ]
    ]


def _flat(tile: Tile, size: TileSize, style: Style, ground: Style) -> list[Segment]:
    """A tile of one line. With no gap between the rows, an underline rules them off."""
    label, ruled = _pointed_at(tile), Style(underline=size.is_packed)
    if cell_len(label) > 1 or style.reverse:
        return [Segment(centred(label, size.width), style + ruled)]
    if size.inset:
        solid = ground + Style(color=style.bgcolor)
        sides = [Segment(side, solid) for side in "▐▌"]
    else:
        sides = [Segment(" ", style + ruled + Style(color=ground.bgcolor))] * 2
    return [*sides[: size.width - 2], Segment(label or " ", style + ruled), sides[1]]


def _pointed_at(tile: Tile) -> str:
    """The label, between pointers if the cursor is on a tile too flat for a frame."""
    if tile.frame != HEAVY:
        return tile.label
    return f"›{tile.label[1:]}" if len(tile.label) > 1 else f"›{tile.label}‹"


def _large(tile: Tile, size: TileSize, style: Style) -> list[list[Segment]]:
    if tile.label in GLYPHS:
        lines = [line.center(size.width) for line in large(tile.label)]
    else:
        lines = [
            centred(tile.label * (y == size.height // 2), size.width) for y in range(size.height)
        ]
    if tile.frame == HEAVY:
        lines = [f"▌{line[1:-1]}▐" for line in lines]
    return [[Segment(line, style)] for line in lines]
