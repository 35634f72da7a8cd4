"""The board: a position, the row being typed, and the reveal."""

import math
from dataclasses import dataclass
from itertools import zip_longest

from rich.segment import Segment
from textual import events
from textual.content import Content
from textual.message import Message
from textual.reactive import reactive, var
from textual.strip import Strip

from wordle_tui.core.knowledge import Knowledge
from wordle_tui.core.marks import Mark, Reply
from wordle_tui.core.position import Position
from wordle_tui.core.row import Row
from wordle_tui.core.text import GAP
from wordle_tui.ui.widgets.grid import TileGrid, TileRow
from wordle_tui.ui.widgets.tiles import (
    BOARD_INKS,
    HEAVY,
    HOPPING,
    NO_FRAME,
    Tile,
    centred,
    marked,
    unscored,
    with_cursor,
)

FLIP_SECONDS, SHAKE_SECONDS, CHEER_SECONDS = 0.45, 0.3, 0.6
MOTIONS = ("flipped", "shaken", "cheered")


class Board(TileGrid):
    """Animation here is decoration: the position shown is always the game as it now stands."""

    COMPONENT_CLASSES = BOARD_INKS

    position = reactive(Position(), init=False)
    row: var[Row | None] = var(None, init=False)
    selected: var[tuple[int, int] | None] = var(None, init=False)
    """A marked tile that has the cursor."""
    has_cursor = var(True, init=False)
    """Whether the row being typed has it."""
    symbols = var(False, init=False)
    number = var(0, init=False)
    """From 1, if it is one of several."""
    scrolled = var(0, init=False)
    """How many rows back from the latest it has been scrolled."""
    flipped = var(1.0, init=False)
    shaken = var(1.0, init=False)
    cheered = var(1.0, init=False)
    """How far each animation has got."""

    _shown_title: Content | None = None

    @dataclass
    class Clicked(Message):
        turn: int
        board: int
        place: int

    def on_mount(self) -> None:
        for name in (
            "position",
            "row",
            "selected",
            "has_cursor",
            "symbols",
            "scrolled",
            "tile_size",
            *MOTIONS,
        ):
            self.watch(self, name, self._update, init=False)
        self._update()

    def on_resize(self) -> None:
        self._update()

    def on_click(self, event: events.Click) -> None:
        if found := self.tile_at(event.offset):
            self.post_message(
                self.Clicked(self._window.start + found[0], max(0, self.number - 1), found[1])
            )

    def flip(self) -> None:
        """Turn the last guess over, and cheer if it won."""
        self._play("flipped", FLIP_SECONDS)
        if self.position.won:
            self.cheered = 0.0
            self.animate("cheered", 1.0, duration=FLIP_SECONDS + CHEER_SECONDS, easing="linear")

    def shake(self) -> None:
        self._play("shaken", SHAKE_SECONDS)

    def settle(self) -> None:
        """End any animation now."""
        for motion in MOTIONS:
            self.app.animator.force_stop_animation(self, motion)

    def render_line(self, y: int) -> Strip:
        size, reveal = self.tile_size, self._summary
        line = y - len(self._window) * (size.height + size.row_gap)
        if reveal is None or line not in (0, 1):
            return super().render_line(y)
        rule = "▔" * (size.width - 2 * size.inset)
        return self.line_of(
            [
                [
                    Segment(
                        centred(rule if line else self._in_reveal(letter), size.width),
                        self.ink("outline" if letter == GAP and size.height > 1 else "found"),
                    )
                ]
                for letter in reveal
            ]
        )

    @property
    def _summary(self) -> str | None:
        """The line under the board: the reveal or, if rows are out of sight, what is in place."""
        if self.number and self.position.won:
            return None
        if self.position.reveal is None and self._is_cut:
            return Knowledge.of(self.position).in_place
        return self.position.reveal

    @property
    def _is_cut(self) -> bool:
        """One board has the panel to say what its hidden rows have shown."""
        return bool(self.number) and len(self._window) < self.position.attempts

    @property
    def rows_above(self) -> int:
        return self._window.start

    def _title(self) -> Content:
        position = self.position
        if position.won:
            return Content.styled(f"✓ in {len(position.scored)}", "bold $success")
        loose = "".join(each.letter for each in Knowledge.of(position).somewhere)
        if not (loose and self._is_cut):
            return Content(f"Board {self.number}")
        return Content.assemble(
            f"{self.number} has ", (position.spelling.capitals(loose), "bold $wrong-place")
        )

    def _in_reveal(self, letter: str) -> str:
        has_rule = self.tile_size.height > 1
        return "" if letter == GAP and has_rule else self.position.spelling.capitals(letter)

    @property
    def _window(self) -> range:
        """The turns that there is room for: all, or those up to the cursor."""
        size, position = self.tile_size, self.position
        room = position.attempts  # until it has been laid out
        if self.size.height:
            room = max(1, (self.size.height - 1) // (size.height + size.row_gap))
        turn = self.selected[0] if self.selected else len(position.scored) - (self.row is None)
        first = max(0, min(turn + 1, position.attempts) - room - self.scrolled)
        return range(first, min(first + room, position.attempts))

    def _play(self, motion: str, seconds: float) -> None:
        self.settle()
        setattr(self, motion, 0.0)
        self.animate(motion, 1.0, duration=seconds, easing="linear")

    def _update(self) -> None:
        position = self.position
        rows = [TileRow(self._scored(turn, *row)) for turn, row in enumerate(position.scored)]
        if self.row is not None:
            rows.append(TileRow(self._typed(self.row), round(math.sin(self.shaken * 6 * math.pi))))
        if not (self.number and position.won):
            rows += [TileRow((unscored("", self.tile_size),) * position.length)] * position.attempts
        self.show(rows[self._window.start : self._window.stop])
        if self.number and (title := self._title()) != self._shown_title:
            self.border_title = self._shown_title = title

    def _scored(self, turn: int, guess: str, reply: Reply) -> tuple[Tile, ...]:
        tiles, length = [], self.position.length
        for place, (letter, mark) in enumerate(zip_longest(guess.ljust(length, GAP), reply)):
            tile = marked(self._capital(letter), mark or Mark.INCORRECT, self.symbols)
            if self.selected == (turn, place):
                tile = tile._replace(frame=HEAVY, edge="pen")
            elif turn == len(self.position.scored) - 1:
                tile = self._animated(tile, letter, place)
            tiles.append(tile)
        return tuple(tiles)

    def _animated(self, tile: Tile, letter: str, place: int) -> Tile:
        length = self.position.length
        turned = self.flipped * length - place
        if turned <= 0.4:
            return unscored(self._capital(letter), self.tile_size)
        if turned < 1:
            return Tile("━" * max(2, self.tile_size.width - 2), "pencil", NO_FRAME, "pencil")
        # The cheer is a wave, two tiles wide, that starts when the last tile has turned.
        seconds = self.cheered * (FLIP_SECONDS + CHEER_SECONDS) - FLIP_SECONDS
        if 0 < seconds / CHEER_SECONDS * (length + 2) - place < 2:
            return tile._replace(ink="lit", frame=HOPPING)
        return tile

    def _typed(self, row: Row) -> tuple[Tile, ...]:
        cursor = row.cursor if self.has_cursor else None
        return tuple(
            (with_cursor if place == cursor else unscored)(self._capital(letter), self.tile_size)
            for place, letter in enumerate(row.letters)
        )

    def _capital(self, letter: str) -> str:
        return self.position.spelling.capitals(letter).strip(GAP)
