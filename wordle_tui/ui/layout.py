"""Where everything goes, for any size of terminal and of board."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from textual.geometry import Region, Size

from wordle_tui.ui.tiles import MEDIUM, SMALL, TIGHT, TileSize

# From the most to the least generous, each with the spare rows that it needs around it.
TILES = {
    TileSize(9, 5): 2,
    MEDIUM: 0,
    TileSize(5, 3, gap=0): 0,
    TileSize(3, 1, row_gap=1): 1,
    SMALL: 0,
    TIGHT: 0,
}
KEYS = {TileSize(7, 3, gap=0): 5, TileSize(5, 1, row_gap=1): 2, SMALL: 0, TIGHT: 0}
BARS = 2
"""Rows taken by the header and the key hints."""
SHAKE = 1
"""Columns on each side of the board for a row to shake into."""
SIDE_MESSAGE = 20
"""The narrowest margin in which a message can stand beside the board."""
NARROWEST = 24


class Shape(NamedTuple):
    """What there is to fit."""

    length: int
    attempts: int
    reveals: bool
    key_rows: Sequence[str]


class Layout(NamedTuple):
    tile: TileSize
    key: TileSize
    board: Region
    """With the reveal, on its last line."""
    keyboard: Region | None
    message: Region | None
    """None where messages must borrow the line of the key hints."""


def smallest_size(shape: Shape) -> Size:
    width, height = TIGHT.span_of(shape.length, shape.attempts)
    return Size(max(NARROWEST, width + 2 * SHAKE), height + shape.reveals + BARS)


@lru_cache(maxsize=8)
def arrange(shape: Shape, screen: Size) -> Layout | None:
    """The most generous layout that fits. The keyboard goes last, and then there is none."""
    if screen.width < NARROWEST:
        return None
    for key_rows, tile, key in product((shape.key_rows, ()), TILES, KEYS):
        width, height = tile.span_of(shape.length, shape.attempts)
        board = Size(width + 2 * SHAKE, height + shape.reveals * (1 + tile.row_gap))
        keys = Size(*key.span_of(max(map(len, key_rows)), len(key_rows))) if key_rows else Size()
        spare = screen.height - BARS - board.height - keys.height
        wide_enough = max(board.width, keys.width) <= screen.width
        in_proportion = key.width <= tile.width and key.height < max(2, tile.height)
        if wide_enough and in_proportion and spare >= max(TILES[tile], KEYS[key]):
            return Layout(tile, key, *_stack(board, keys, spare, screen.width))
    return None


def _stack(
    board: Size, keys: Size, spare: int, width: int
) -> tuple[Region, Region | None, Region | None]:
    message_rows = min(spare, 2 if spare < 8 else 3)
    top = 1 + (spare - message_rows) // 2
    placed = Region((width - board.width) // 2, top, *board)
    keyboard = Region((width - keys.width) // 2, placed.bottom + message_rows, *keys)
    margin = width - placed.right - 1
    message = None
    if message_rows:
        message = Region(0, placed.bottom, width, message_rows)
    elif margin >= SIDE_MESSAGE:
        message = Region(placed.right + 1, top, margin, board.height)
    return placed, keyboard if keys.height else None, message
