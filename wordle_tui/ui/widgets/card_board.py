"""Study's board: only the rows in use, in the shape of the card's answer."""

from collections.abc import Sequence
from typing import NamedTuple

from textual import events, on
from textual.reactive import var

from wordle_tui.core.text import GAP
from wordle_tui.study.answers import Slot, Slots
from wordle_tui.ui.layout import card_tile
from wordle_tui.ui.widgets.grid import TileGrid, TileRow
from wordle_tui.ui.widgets.tiles import (
    BOARD_INKS,
    NO_FRAME,
    UNDERLINED,
    Tile,
    has_large_letters,
    marked,
    unscored,
    with_cursor,
)

SPACE = Slot(" ", is_asked=False)


class CardRows(NamedTuple):
    guesses: Sequence[Slots] = ()
    typing: Slots = ()
    cursor: int = 0
    """How many letters stand before it."""
    reveal: Slots = ()


class CardBoard(TileGrid):
    COMPONENT_CLASSES = BOARD_INKS

    rows = var(CardRows(), init=False)
    symbols = var(False, init=False)

    def on_mount(self) -> None:
        for name in ("rows", "symbols"):
            self.watch(self, name, self._update, init=False)

    @on(events.Resize)
    def _update(self) -> None:
        guesses, typing, cursor, reveal = self.rows
        slots = [slot for row in (*guesses, typing, reveal) for slot in row]
        is_large = not self.symbols and has_large_letters(s.text for s in slots if s.is_asked)
        longest = max(1, *map(len, (*guesses, typing, reveal)))
        size = self.tile_size = card_tile(longest, self.size, is_large)
        asked = [place for place, slot in enumerate(typing) if slot.is_asked]
        typed = [self._tile(slot) for slot in typing]
        for place in asked[cursor : cursor + 1]:
            typed[place] = with_cursor(typing[place].text, size)
        rows = [[self._tile(slot) for slot in guess] for guess in guesses]
        lines = [line for row in (*rows, typed) for line in self._wrapped(row, longest)]
        below = self._wrapped([self._revealed(slot) for slot in reveal], longest)
        # The earliest guesses give way first, and the row being typed never does.
        room = max(1, (self.size.height + size.row_gap) // (size.height + size.row_gap))
        if len(self._wrapped(typed, longest)) + len(below) <= room:
            lines += below
        self.show(lines[-room:])

    def _wrapped(self, tiles: list[Tile], longest: int) -> list[TileRow]:
        """All are padded alike, so that the columns line up."""
        size = self.tile_size
        width = max(1, min(longest, (self.size.width + size.gap) // (size.width + size.gap)))
        padded = tiles + [self._tile(SPACE)] * (-len(tiles) % width)
        return [TileRow(tuple(padded[at : at + width])) for at in range(0, len(padded), width)]

    def _tile(self, slot: Slot) -> Tile:
        if not slot.is_asked:
            return Tile(slot.text.strip(), "pencil", NO_FRAME, "pencil")
        if slot.mark is None:
            return unscored(slot.text, self.tile_size)
        return marked(slot.text, slot.mark, self.symbols)

    def _revealed(self, slot: Slot) -> Tile:
        if not slot.is_asked:
            return self._tile(slot)
        ink = "found" if slot.text else "outline"
        return Tile(slot.text or GAP * (self.tile_size.height == 1), ink, UNDERLINED, ink)
