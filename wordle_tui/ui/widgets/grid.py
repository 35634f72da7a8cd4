"""Rows of tiles as one widget, which repaints only the tiles that change."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from rich.color import ColorSystem
from rich.segment import Segment
from rich.style import Style
from textual.geometry import Offset, Region
from textual.reactive import reactive
from textual.strip import Strip
from textual.widget import Widget

from wordle_tui.ui.widgets.tiles import Tile, TileSize, draw


class TileRow(NamedTuple):
    tiles: tuple[Tile, ...]
    shift: int = 0
    """Columns to the right of the centre."""


class TileGrid(Widget):
    """A widget for each tile would add a tenth of a second to the start."""

    COMPONENT_CLASSES = {"tile--correct", "tile--wrong-place", "tile--incorrect"}

    tile_size = reactive(TileSize(1, 1))

    def __init__(self) -> None:
        self._inks: dict[str, Style] = {}
        self._drawn: dict[tuple[Tile, TileSize], list[list[Segment]]] = {}
        self._rows: Sequence[TileRow] = ()
        super().__init__()

    def show(self, rows: Sequence[TileRow]) -> None:
        before, self._rows = self._rows, rows
        for index, (old, new) in enumerate(zip_longest(before, rows, fillvalue=TileRow(()))):
            if (len(old.tiles), old.shift) != (len(new.tiles), new.shift):
                self.refresh(Region(0, self._top(index), self.size.width, self.tile_size.height))
                continue
            changed = [x for x, tile in enumerate(new.tiles) if tile != old.tiles[x]]
            if changed:  # as one region, since Textual writes a line from its start for each
                self.refresh(
                    self._region(index, changed[0]).union(self._region(index, changed[-1]))
                )

    def tile_at(self, offset: Offset) -> tuple[int, int] | None:
        """The row and the place of the tile there, if any."""
        for index, row in enumerate(self._rows):
            for place in range(len(row.tiles)):
                if self._region(index, place).grow((0, self.tile_size.gap, 0, 0)).contains(*offset):
                    return index, place
        return None

    def ink(self, name: str) -> Style:
        if name not in self._inks:
            style = self.rich_style
            if name != "ground":
                style = self.get_component_rich_style(f"tile--{name}")
            # The same colours by their 256-colour codes, which are half as long on a slow link.
            fore, back = (
                c and c.downgrade(ColorSystem.EIGHT_BIT) for c in (style.color, style.bgcolor)
            )
            self._inks[name] = style + Style(color=fore, bgcolor=back)
        return self._inks[name]

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._inks.clear()
        self._drawn.clear()

    def render_line(self, y: int) -> Strip:
        size = self.tile_size
        index, line = divmod(y, size.height + size.row_gap)
        if index >= len(self._rows) or line >= size.height:
            return Strip.blank(self.size.width, self.ink("ground"))
        row = self._rows[index]
        return self.line_of([self._lines(tile)[line] for tile in row.tiles], row.shift)

    def line_of(self, pieces: Sequence[list[Segment]], shift: int = 0) -> Strip:
        """One line of each tile in a row, side by side."""
        ground, segments = self.ink("ground"), []
        for place, piece in enumerate(pieces):
            space = self.tile_size.gap if place else self._left(len(pieces), shift)
            # Space in the style that follows it costs no escape code of its own.
            style = piece[0].style or ground
            is_unseen = style.bgcolor == ground.bgcolor and not (style.reverse or style.underline)
            segments += [Segment(" " * space, style if is_unseen else ground), *piece]
        return Strip(segments).simplify().adjust_cell_length(self.size.width, ground)

    def _lines(self, tile: Tile) -> list[list[Segment]]:
        key = tile, self.tile_size
        if key not in self._drawn:
            self._drawn[key] = draw(tile, self.tile_size, self.ink)
        return self._drawn[key]

    def _left(self, tiles: int, shift: int) -> int:
        return max(0, (self.size.width - self.tile_size.span(tiles, 1).width) // 2 + shift)

    def _top(self, index: int) -> int:
        return index * (self.tile_size.height + self.tile_size.row_gap)

    def _region(self, index: int, place: int) -> Region:
        size, (tiles, shift) = self.tile_size, self._rows[index]
        x = self._left(len(tiles), shift) + place * (size.width + size.gap)
        return Region(x, self._top(index), size.width, size.height)
