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
FEW = 8
"""So many other letters join the rows, because a fourth would cost the board its large tiles."""


@lru_cache(maxsize=4)
def key_rows(keyboard: str, letters: frozenset[str]) -> tuple[str, ...]:
    """The chosen keyboard if the list has Latin letters, and then the list's other letters."""
    others = "".join(sorted(letters - set(ascii_lowercase)))
    if not letters & set(ascii_lowercase):
        rows, others = _even_rows(others), ""
    else:
        rows = list(KEYBOARDS[keyboard])
    ends = min(reversed(range(len(rows))), key=lambda index: len(rows[index]))
    rows[ends] = ENTER + BACKSPACE + rows[ends]  # both count in its length; one moves last
    if len(others) > FEW:
        rows += _even_rows(others)
    else:
        for letter in others:
            rows[rows.index(min(rows, key=len))] += letter
    rows[ends] = rows[ends].replace(BACKSPACE, "") + BACKSPACE
    return tuple(rows)


def _even_rows(letters: str) -> list[str]:
    step = math.ceil(len(letters) / math.ceil(len(letters) / KEYS_TO_A_ROW))
    return [letters[start : start + step] for start in range(0, len(letters), step)]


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
