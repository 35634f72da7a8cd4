"""The on-screen keyboard."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from textual import events
from textual.geometry import Offset
from textual.message import Message
from textual.reactive import var

from wordle_tui.core.marks import Mark
from wordle_tui.core.position import Position
from wordle_tui.ui.widgets.grid import TileGrid, TileRow
from wordle_tui.ui.widgets.tiles import FILLED, NO_FRAME, Tile, marked


class Keyboard(TileGrid):
    COMPONENT_CLASSES = {"tile--key", "tile--letter", "tile--hover", "tile--spent"}

    rows: var[tuple[str, ...]] = var((), init=False)
    positions: var[tuple[Position, ...]] = var((Position(),), init=False)
    symbols = var(False, init=False)
    hovered: var[str | None] = var(None, init=False)

    @dataclass
    class Pressed(Message):
        key: str

    def on_mount(self) -> None:
        for name in ("rows", "positions", "symbols", "hovered", "tile_size"):
            self.watch(self, name, self._update, init=False)
        self._update()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self.hovered = self._key_at(event.offset)

    def on_leave(self) -> None:
        self.hovered = None

    def on_click(self, event: events.Click) -> None:
        if key := self._key_at(event.offset):
            self.post_message(self.Pressed(key))

    def _key_at(self, offset: Offset) -> str | None:
        found = self.tile_at(offset)
        return self.rows[found[0]][found[1]] if found else None

    def _update(self) -> None:
        marks = [{} if each.won else each.best_marks for each in self.positions]
        key = (
            partial(self._key_for_boards, marks)
            if marks[1:]
            else partial(self._key, self.positions[0].best_marks)
        )
        self.show([TileRow(tuple(self._hovered(k, key(k)) for k in row)) for row in self.rows])

    def _hovered(self, key: str, tile: Tile) -> Tile:
        return tile._replace(ink="hover") if key == self.hovered else tile

    def _key(self, marks: Mapping[str, Mark], key: str) -> Tile:
        capital = self.positions[0].spelling.capitals(key)
        if key in marks:
            tile = marked(capital, marks[key], self.symbols)
            return tile._replace(ink="spent") if marks[key] is Mark.INCORRECT else tile
        # Filled keys with no gap between their rows would fuse into a slab.
        return Tile(capital, "letter" if self.tile_size.is_packed else "key")

    def _key_for_boards(self, boards: Sequence[Mapping[str, Mark]], key: str) -> Tile:
        """It has a strip of its marks on the open boards, unless none of those has the letter."""
        capital, strip = self.positions[0].spelling.capitals(key), tuple(b.get(key) for b in boards)
        frame = NO_FRAME if self.symbols else FILLED
        if set(strip) - {None} == {Mark.INCORRECT} and not self.symbols:
            return Tile(capital, "spent", frame, strip=(None,) * len(strip))
        return Tile(capital, "key", frame, strip=strip)
