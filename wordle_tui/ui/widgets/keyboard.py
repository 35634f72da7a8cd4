"""The on-screen keyboard."""

from dataclasses import dataclass

from textual import events
from textual.geometry import Offset
from textual.message import Message
from textual.reactive import var

from wordle_tui.core.marks import Mark
from wordle_tui.core.position import Position
from wordle_tui.ui.widgets.grid import TileGrid, TileRow
from wordle_tui.ui.widgets.tiles import Tile, marked


class Keyboard(TileGrid):
    COMPONENT_CLASSES = {"tile--key", "tile--letter", "tile--hover"}

    rows: var[tuple[str, ...]] = var((), init=False)
    position = var(Position(), init=False)
    symbols = var(False, init=False)
    hovered: var[str | None] = var(None, init=False)

    @dataclass
    class Pressed(Message):
        key: str

    def on_mount(self) -> None:
        for name in ("rows", "position", "symbols", "hovered", "tile_size"):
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
        marks = self.position.best_marks
        self.show([TileRow(tuple(self._key(k, marks.get(k)) for k in row)) for row in self.rows])

    def _key(self, key: str, mark: Mark | None) -> Tile:
        capital = self.position.spelling.capitals(key)
        if mark is None:  # filled keys with no gap between their rows would fuse into a slab
            tile = Tile(capital, "letter" if self.tile_size.is_packed else "key")
        else:
            tile = marked(capital, mark, self.symbols)
        return tile._replace(ink="hover") if key == self.hovered else tile
