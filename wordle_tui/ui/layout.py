"""How large the tiles and keys can be. CSS places them, but cannot see the board's shape."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import groupby, product
from typing import NamedTuple

from textual.geometry import Size

from wordle_tui.ui.widgets.tiles import STRIP, TileSize

TILES = (
    TileSize(9, 4, gap=2, row_gap=1, is_large=True),
    TileSize(9, 4, gap=1, row_gap=1, is_large=True),
    TileSize(5, 3, gap=1, inset=True),
    TileSize(5, 3, inset=True),
    TileSize(3, 1, gap=1, row_gap=1),
    TileSize(3, 1, row_gap=1, inset=True),
    TileSize(3, 1, gap=1),
    TileSize(3, 1, inset=True),
)
KEYS = (
    TileSize(7, 3, gap=1),
    TileSize(5, 3, gap=1),
    TileSize(3, 3, gap=1),
    TileSize(3, 3, inset=True),
    TileSize(3, 1, gap=1, row_gap=1),
    TileSize(3, 1, row_gap=1, inset=True),
    TileSize(3, 1, gap=1),
    TileSize(3, 1, inset=True),
)
"""Both from the most to the least generous."""
FILLED_KEY, PLAIN_KEY = TileSize(3, 1, gap=1, row_gap=1), KEYS[-1]
"""Study's keys: on one line, or in rows that touch."""
CARD_KEYS = {TileSize(5, 3, gap=1): 22, FILLED_KEY: 7, PLAIN_KEY: 3}
"""Each with the rows that the board must have to spare, or the keys would dwarf it."""
SLIMMEST = TileSize(2, 1, inset=True)
"""For a word that fits no other way."""
BARS = 2
"""Rows taken by the header and the key hints."""
SMALLEST = Size(24, 9)
PANEL = Size(30, 7)
"""The least that a panel in a frame needs."""
AIR = 3
"""Columns for the two edges of the screen, and between the board and the panel."""
BARE_PANEL = 3
"""The rows that one without a frame needs, before a keyboard is worth its own."""
LEAST_BOARD, LEAST_RESULT, TALLEST_PANEL = 3, 6, 23
"""Rows. Only a panel with no keyboard, the solver's, has enough to say to be taller."""
SIDE_WIDTH, LARGE_SIDE_WIDTH, SIDE_HEIGHT = 39, 47, 20
"""The least that the panel and the keyboard like to have."""
BETWEEN_BOARDS = (4, 2)
LEAST_OF_SEVERAL = 4
"""The rows for a title, the last guess, the row being typed and what is known."""
CARD_PANEL, MARGINS = 8, 3
"""The rows that a lesson likes to have, and those of study's margins and the day's bar."""
ROOMY, WIDEST_CARD = 22, 76
"""The rows from which study has margins, and the columns of its question."""


class Shape(NamedTuple):
    """What there is to fit."""

    length: int
    attempts: int
    key_rows: Sequence[str]
    has_font: bool
    boards: int = 1
    symbols: bool = False

    @property
    def has_large_letters(self) -> bool:
        return self.has_font and not self.symbols


class Layout(NamedTuple):
    beside: bool
    """Whether the panel and the keyboard stand beside the board, or under it."""
    tile: TileSize
    key: TileSize | None
    board: Size
    panel: Size
    """Under the board it may grow, and the board then shows only the rows nearest the cursor."""
    side_height: int
    """The rows for the panel and the keyboard together, or for a result in their place."""
    columns: int = 1
    """How many boards stand side by side."""
    each_height: int = 0
    """The rows of each, if there are boards under them too."""

    @property
    def spare_rows(self) -> int:
        """Those that the board can give up to a growing panel."""
        return 0 if self.beside else max(0, self.board.height - LEAST_BOARD)


def is_within(size: Size, room: Size) -> bool:
    return size.width <= room.width and size.height <= room.height


def smallest_size(shape: Shape) -> Size:
    return Size(max(SMALLEST.width, SLIMMEST.width * shape.length), SMALLEST.height)


@lru_cache(maxsize=8)
def arrange(shape: Shape, screen: Size) -> Layout | None:
    """The most generous layout that fits, if any does."""
    if not is_within(smallest_size(shape), screen):
        return None
    room = Size(screen.width, screen.height - BARS)
    return next(_layouts(shape, room) if shape.boards == 1 else _layouts_of_several(shape, room))


def _layouts(shape: Shape, room: Size) -> Iterator[Layout]:
    boards = {
        tile: tile.span(shape.length, shape.attempts)
        for tile in TILES
        if (shape.has_large_letters or not tile.is_large)
        and tile.span(shape.length, 1).width <= room.width
    } or {SLIMMEST: SLIMMEST.span(shape.length, shape.attempts)}
    for key_rows in (shape.key_rows, ()):  # the keyboard goes only if no tile leaves room for it
        for _, group in groupby(boards, key=lambda tile: (tile.height, tile.row_gap)):
            tiles = list(group)  # alike but for their gaps, which go before the keys shrink
            keyboards = _keyboards(key_rows, tiles[0])
            for place, keys, tile in product((_beside, _under), keyboards, tiles):
                width, height = boards[tile]
                board = Size(width, min(room.height, height + tile.reveal_height))
                has_reveal = height + tile.row_gap < room.height
                if has_reveal and (layout := place(tile, *keys, board, room)):
                    yield layout
    tile = next(tile for tile in boards if tile.is_packed)
    height = min(room.height, shape.attempts + 1)
    board, panel = Size(room.width, height), Size(room.width, room.height - height)
    yield Layout(False, tile, None, board, panel, max(LEAST_RESULT, panel.height))


def _layouts_of_several(shape: Shape, room: Size) -> Iterator[Layout]:
    """Whole boards if they fit. Otherwise each shows its latest rows, and then the keys go."""
    tiles = [tile for tile in TILES if shape.has_large_letters or not tile.is_large]
    counts = [count for count in (STRIP, 2, 1) if count <= shape.boards]

    def placed(
        tile: TileSize, columns: int, each: int, key_rows: Sequence[str]
    ) -> Iterator[Layout]:
        places: tuple[Callable[..., Layout | None], ...] = _beside, partial(_under, least_panel=1)
        for place, keys, gap in product(places, _keys_with_strips(key_rows, shape), BETWEEN_BOARDS):
            width = columns * (tile.span(shape.length, 1).width + gap + tile.gap)
            boards = Size(width, each * (shape.boards // columns))
            if is_within(boards, room) and (layout := place(tile, *keys, boards, room)):
                result = max(layout.side_height, min(shape.boards + LEAST_RESULT, room.height - 4))
                yield layout._replace(side_height=result, columns=columns, each_height=each)

    def whole(tile: TileSize) -> int:
        return 1 + tile.span(1, shape.attempts).height + tile.reveal_height

    for tile, columns in product(tiles, counts):
        yield from placed(tile, columns, whole(tile), shape.key_rows)
    heights = range(whole(SLIMMEST), LEAST_OF_SEVERAL - 1, -1)
    for key_rows in (shape.key_rows, ()) if room.height + BARS >= ROOMY else [()]:
        for each, tile, columns in product(heights, (TILES[-1], SLIMMEST), counts):
            yield from placed(tile, columns, each, key_rows)
    columns = next((n for n in counts if n * (SLIMMEST.width * shape.length + 2) < room.width), 1)
    boards, panel = Size(room.width, room.height - 1), Size(room.width, 1)
    yield Layout(False, SLIMMEST, None, boards, panel, room.height - 2, columns, LEAST_OF_SEVERAL)


def _keys_with_strips(rows: Sequence[str], shape: Shape) -> Iterator[tuple[TileSize | None, Size]]:
    """As `_keyboards`. Under its letter, each key has its mark on every board."""
    if not rows:
        yield None, Size()
        return
    height = 3 if shape.symbols and shape.boards > STRIP else 2
    for width, gap in ((STRIP, 2), (STRIP, 1), (min(STRIP, shape.boards + 1), 1)):
        key = TileSize(width, height, gap, row_gap=0 if shape.symbols else 1)
        span = key.span(max(map(len, rows)), len(rows))
        yield key, span.with_height(span.height + key.row_gap)


def _keyboards(rows: Sequence[str], tile: TileSize) -> Iterator[tuple[TileSize | None, Size]]:
    """Each size of key that does not dwarf the tiles, with the room that the keyboard takes."""
    if not rows:
        yield None, Size()
        return
    for key in KEYS:
        if key.height <= tile.height and key.width <= max(3, tile.width - 4):
            width, height = key.span(max(map(len, rows)), len(rows))
            yield key, Size(width, height + key.row_gap)


def _beside(
    tile: TileSize, key: TileSize | None, keys: Size, board: Size, room: Size
) -> Layout | None:
    spare = room.width - board.width
    air = (
        AIR if tile.gap > (1 if tile.is_large else 0) else 0
    )  # without it, tiles with less gap look better
    width = min(spare - air, max(keys.width, LARGE_SIDE_WIDTH if tile.is_large else SIDE_WIDTH))
    # Level with the rows of tiles, at the top and at the bottom.
    height = min(room.height, max(board.height - tile.reveal_height, SIDE_HEIGHT))
    if key and room.height >= TALLEST_PANEL + keys.height + SIDE_HEIGHT // 2:
        height = max(height, TALLEST_PANEL + keys.height)  # room for the statistics too
    if width < max(PANEL.width, keys.width) or height - keys.height < PANEL.height:
        return None
    # The board's widget takes most of what is left, which makes the gap between the two.
    margins = min(4 * tile.height, (spare - width + 1) * 2 // 3)
    board = Size(board.width + margins, board.height)
    return Layout(
        True,
        tile,
        key,
        board,
        Size(width, min(height - keys.height, TALLEST_PANEL) if key else height),
        height,
    )


def _under(
    tile: TileSize,
    key: TileSize | None,
    keys: Size,
    board: Size,
    room: Size,
    least_panel: int = BARE_PANEL,
) -> Layout | None:
    spare = room.height - board.height - keys.height
    # Large tiles are not worth a cramped panel.
    if keys.width > room.width or spare < (least_panel if tile.height == 1 else PANEL.height - 2):
        return None
    width = min(room.width, max(board.width, keys.width, 2 * PANEL.width))
    height = min(spare, PANEL.height + 2) if keys.height else spare
    side = max(LEAST_RESULT, min(room.height - board.height, SIDE_HEIGHT))
    return Layout(False, tile, key, Size(width, board.height), Size(width, height), side)


class CardLayout(NamedTuple):
    """Study's screen: the panel, a line, the board, the keyboard and the day's bar."""

    panel: Size
    spare_rows: int
    """How many more the panel may take."""
    key: TileSize
    key_rows: tuple[str, ...]
    is_roomy: bool
    """Whether there is room for margins and for the day's bar."""


def arrange_card(
    screen: Size, keyboard: tuple[str, ...], letters: Sequence[str], below: int
) -> CardLayout:
    """Where the `keyboard` does not fit, only the `letters` beyond A to Z have keys.

    `below` is the least number of rows for the board or the choices.
    """
    is_roomy, width = screen.height >= ROOMY, min(screen.width, WIDEST_CARD)
    room = screen.height - BARS - (MARGINS if is_roomy else 0) - below
    key, rows = _card_keys(Size(width, room - CARD_PANEL), keyboard, letters)
    most = max(1, room - (key.span(1, len(rows)).height if rows else 0))
    usual = CARD_PANEL + (2 if most >= 2 * CARD_PANEL - 2 else 0)
    height = min(most, usual if below else TALLEST_PANEL)
    return CardLayout(Size(width, height), most - height, key, rows, is_roomy)


def _card_keys(
    room: Size, keyboard: tuple[str, ...], letters: Sequence[str]
) -> tuple[TileSize, tuple[str, ...]]:
    for key in CARD_KEYS if keyboard else ():
        board = 0, CARD_KEYS[key]
        if is_within(key.span(max(map(len, keyboard)), len(keyboard)) + board, room):
            return key, keyboard
    key = FILLED_KEY if FILLED_KEY.span(len(letters), 1).width <= room.width else PLAIN_KEY
    step = max(1, (room.width + key.gap) // (key.width + key.gap))
    return key, tuple("".join(letters[at : at + step]) for at in range(0, len(letters), step))


def card_tile(length: int, room: Size, large_letters: bool) -> TileSize:
    """The most generous that leaves room for a guess, the row being typed and the reveal."""
    sizes = (tile for tile in TILES if large_letters or not tile.is_large)
    # Large letters want a tile's width of air.
    fitting = (t for t in sizes if is_within(t.span(length + 1 if t.is_large else length, 3), room))
    return next(fitting, TILES[-1] if TILES[-1].width * length <= room.width else SLIMMEST)
