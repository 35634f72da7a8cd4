"""The on-screen keyboard, as one widget."""

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache
from string import ascii_lowercase

from textual.geometry import Offset
from textual.strip import Strip

from wordle_tui.core.marks import Mark
from wordle_tui.core.text import capitals
from wordle_tui.settings import KEYBOARDS
from wordle_tui.ui.painted import Painted
from wordle_tui.ui.palette import Palette
from wordle_tui.ui.strips import BLANK
from wordle_tui.ui.tiles import FILLED, THIN, Tile, TileSize, draw_row, marked

ENTER, BACKSPACE = "↵", "←"
ACTIONS = {ENTER: "submit", BACKSPACE: "edit('backspace')"}
KEYS_TO_A_ROW = 11


@lru_cache(maxsize=4)
def key_rows(keyboard: str, letters: frozenset[str]) -> tuple[str, ...]:
    """The chosen keyboard if the list has Latin letters, and then the list's other letters."""
    rows = list(KEYBOARDS[keyboard]) if letters & set(ascii_lowercase) else []
    main_rows = len(rows)
    if others := "".join(sorted(letters - set(ascii_lowercase))):
        step = math.ceil(len(others) / math.ceil(len(others) / KEYS_TO_A_ROW))
        rows += [others[start : start + step] for start in range(0, len(others), step)]
    shortest = min(reversed(range(main_rows or len(rows))), key=lambda index: len(rows[index]))
    rows[shortest] = ENTER + rows[shortest] + BACKSPACE
    return tuple(rows)


class Keyboard(Painted):
    _rows: Sequence[str] = ()
    _key = TileSize(1, 1)

    def draw(
        self, rows: Sequence[str], marks: Mapping[str, Mark], size: TileSize, palette: Palette
    ) -> None:
        self._rows, self._key = rows, size
        lines: list[Strip] = []
        for row in rows:
            keys = tuple(_key(letter, marks.get(letter), palette) for letter in row)
            lines += [*draw_row(keys, size, self._margin(row)), *[BLANK] * size.row_gap]
        self.show(lines, palette.screen)

    def action_at(self, offset: Offset) -> str | None:
        row = self._rows[
            min(offset.y // (self._key.height + self._key.row_gap), len(self._rows) - 1)
        ]
        index = (offset.x - self._margin(row)) // (self._key.width + self._key.gap)
        if not 0 <= index < len(row):
            return None
        return ACTIONS.get(row[index], f"type({row[index]!r})")

    def _margin(self, row: str) -> int:
        return (max(map(len, self._rows)) - len(row)) * (self._key.width + self._key.gap) // 2


def _key(letter: str, mark: Mark | None, palette: Palette) -> Tile:
    if mark is None:
        return Tile(capitals(letter), palette.key, FILLED if palette.key.bgcolor else THIN)
    key = marked(letter, mark, palette)
    return key._replace(style=palette.spent_key) if mark is Mark.INCORRECT else key
