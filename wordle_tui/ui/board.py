"""The tiles and the reveal, as one widget."""

import math
from typing import NamedTuple

from rich.style import Style
from textual.geometry import Offset
from textual.reactive import var
from textual.strip import Strip

from wordle_tui.core.game import Game
from wordle_tui.core.row import Row
from wordle_tui.core.text import GAP, capitals
from wordle_tui.ui.layout import SHAKE
from wordle_tui.ui.painted import Painted
from wordle_tui.ui.palette import Palette
from wordle_tui.ui.strips import BLANK, centre, span
from wordle_tui.ui.tiles import HEAVY, THIN, Tile, TileSize, draw_row, marked_word

FLIP_SECONDS = 0.45
SHAKE_SECONDS = 0.3
EDGE_ON = " " * 8
"""No frame: a tile half way through its flip."""


class BoardView(NamedTuple):
    game: Game
    row: Row | None
    """None once the game is over."""
    size: TileSize
    palette: Palette


class Board(Painted):
    """Animation here is decoration: the value shown is always the game as it now stands."""

    flipped = var(1.0)
    """The share of the last guess that has turned over."""
    shaken = var(1.0)
    """How far through its shake the row being typed is."""
    _view: BoardView | None = None

    def draw(self, view: BoardView) -> None:
        self._view = view
        self._paint()

    def flip(self) -> None:
        self._play("flipped", FLIP_SECONDS)

    def shake(self) -> None:
        self._play("shaken", SHAKE_SECONDS)

    def settle(self) -> None:
        """End any animation now."""
        for attribute in ("flipped", "shaken"):
            self.app.animator.force_stop_animation(self, attribute)

    def watch_flipped(self) -> None:
        self._paint()

    def watch_shaken(self) -> None:
        self._paint()

    def action_at(self, offset: Offset) -> str | None:
        """A tile of the row being typed takes the cursor; any other types its letter."""
        if self._view is None:
            return None
        game, _, size, _ = self._view
        place = (offset.x - SHAKE) // (size.width + size.gap)
        turn = offset.y // (size.height + size.row_gap)
        if turn == len(game.guesses) and 0 <= place < game.length:
            return f"move_to({place})"
        if turn < len(game.guesses) and 0 <= place < len(game.guesses[turn]):
            return f"type({game.guesses[turn][place]!r})"
        return None

    def _play(self, attribute: str, seconds: float) -> None:
        self.settle()
        setattr(self, attribute, 0.0)
        self.animate(attribute, 1.0, duration=seconds, easing="linear")

    def _paint(self) -> None:
        if self._view is None:
            return
        game, row, size, palette = self._view
        rows = [
            (marked_word(guess.ljust(game.length, GAP), reply, palette), 0)
            for guess, reply in game.scored
        ]
        if rows and self.flipped < 1:
            rows[-1] = (self._flipping(rows[-1][0], self._view), 0)
        if row is not None:
            rows.append(
                (_typed(row, size, palette), round(SHAKE * math.sin(self.shaken * 6 * math.pi)))
            )
        empty = (_unscored(GAP, size, palette),) * game.length
        rows += [(empty, 0)] * (game.attempts - len(rows))
        lines: list[Strip] = []
        for tiles, shift in rows:
            lines += [*draw_row(tiles, size, SHAKE + shift), *[BLANK] * size.row_gap]
        if game.difficulty.reveals:
            width = size.span_of(game.length, 1)[0] + 2 * SHAKE
            lines.append(centre(span(" ".join(capitals(game.reveal)), palette.found), width))
        self.show(lines, palette.screen)

    def _flipping(self, tiles: tuple[Tile, ...], view: BoardView) -> tuple[Tile, ...]:
        game, _, size, palette = view
        guess = game.guesses[-1].ljust(game.length, GAP)
        turning = self.flipped * game.length
        waiting = [_unscored(letter, size, palette) for letter in guess[int(turning) :]]
        if waiting and turning % 1 > 0.4:
            waiting[0] = Tile("━" * max(3, size.width - 2), palette.muted, EDGE_ON)
        return (*tiles[: int(turning)], *waiting)


def _unscored(letter: str, size: TileSize, palette: Palette) -> Tile:
    if size.height > 1:
        return (
            Tile("", palette.faint, THIN)
            if letter == GAP
            else Tile(capitals(letter), palette.strong, THIN)
        )
    if letter == GAP:
        return Tile("·", palette.bar + palette.muted)
    return Tile(capitals(letter), palette.bar + palette.strong)


def _typed(row: Row, size: TileSize, palette: Palette) -> tuple[Tile, ...]:
    tiles = [_unscored(letter, size, palette) for letter in row.letters]
    if row.cursor < len(tiles):
        label = capitals(row.letters[row.cursor])
        if size.height > 1:
            tiles[row.cursor] = Tile(label.strip(GAP), palette.accent, HEAVY)
        else:
            tiles[row.cursor] = Tile(
                label, palette.bar + palette.accent + Style(underline=label != GAP)
            )
    return tuple(tiles)
