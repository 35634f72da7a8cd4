"""The boards of a game, side by side. They share the row being typed. One is the plain case."""

from collections.abc import Callable, Sequence

from textual import events, on
from textual.geometry import Size
from textual.message import Message
from textual.reactive import var
from textual.widget import Widget

from wordle_tui.core.position import Position
from wordle_tui.core.row import Row
from wordle_tui.core.solver_rows import Cursor
from wordle_tui.ui.layout import Layout
from wordle_tui.ui.widgets.board import Board


class Boards(Widget):
    row: var[Row | None] = var(None, init=False)
    """None once the game is over."""
    selected: var[Cursor | None] = var(None, init=False)

    def __init__(self) -> None:
        self._boards = [Board()]
        super().__init__(*self._boards)
        self._positions: Sequence[Position] = (Position(),)

    @property
    def _open(self) -> list[Board]:
        return [board for board in self._boards if not board.position.won]

    @property
    def _latest(self) -> list[Board]:
        """Those that took the last guess."""
        turns = max(len(position.scored) for position in self._positions)
        return [board for board in self._boards if len(board.position.scored) == turns]

    def show(self, positions: Sequence[Position], symbols: bool) -> None:
        count, self._positions = len(positions), positions
        if count != len(self._boards):
            self.remove_children()
            self._boards = [Board() for _ in positions]
            self.mount_all(self._boards)
        self.set_class(count > 1, "-several")
        for number, (board, position) in enumerate(zip(self._boards, positions, strict=True), 1):
            board.number, board.symbols = number if count > 1 else 0, symbols
            board.position = position
        self.watch_row()
        self.watch_selected()

    def fit(self, layout: Layout) -> None:
        styles, grid = self.styles, Size(layout.columns, len(self._boards) // layout.columns)
        styles.width, styles.max_height = layout.board
        styles.grid_size_columns = grid.width
        styles.grid_rows = str(layout.each_height) if grid.height > 1 else "1fr"
        for board in self._boards:
            board.tile_size = layout.tile

    def watch_row(self) -> None:
        for board in self._boards:
            board.row, board.scrolled = None if board.position.won else self.row, 0

    def watch_selected(self) -> None:
        for index, board in enumerate(self._boards):
            at = self.selected
            board.selected = (at.turn, at.place) if at and at.board == index else None
            board.has_cursor = at is None
            if board.selected and self.max_scroll_y:
                board.scroll_visible(animate=False)

    def scroll_rows(self, steps: int) -> bool:
        """Go through any boards that are out of sight, and then back through the earlier rows."""
        back = self._boards[0].scrolled
        if steps < 0 and self.scroll_y == 0 and any(board.rows_above for board in self._boards):
            back += 1
        elif steps > 0 and back:
            back -= 1
        elif 0 <= self.scroll_y + steps <= self.max_scroll_y:
            self.scroll_relative(y=steps * self._boards[0].outer_size.height, animate=False)
        else:
            return False
        for board in self._boards:
            board.scrolled = back
        return True

    @on(events.MouseScrollUp)
    @on(events.MouseScrollDown)
    def follow_the_wheel(self, event: events.MouseEvent) -> None:
        event.prevent_default()
        self.scroll_rows(-1 if isinstance(event, events.MouseScrollUp) else 1)

    def flip(self) -> None:
        for board in self._latest:
            board.flip()

    def shake(self) -> None:
        for board in self._open:
            board.shake()

    def settle(self) -> None:
        for board in self._boards:
            if board.is_mounted:
                board.settle()


class GuessBoards(Boards):
    """They keep the row being typed."""

    class Edited(Message):
        pass

    @property
    def _guesses(self) -> list[str]:
        return [guess for guess, _ in self._latest[0].position.scored]

    def edit(self, change: Callable[[Row], Row]) -> None:
        if self.row is not None:
            self.row = change(self.row)
            self.post_message(self.Edited())

    def type(self, letters: str) -> None:
        self.edit(lambda row: row.type(self._positions[0].spelling.fold(letters)))

    def recall(self, steps: int) -> None:
        self.edit(lambda row: row.recall(self._guesses, steps))

    @on(Board.Clicked)
    def use_the_tile(self, clicked: Board.Clicked) -> None:
        """A tile of the row being typed takes the cursor, and an earlier one types its letter."""
        guesses, place = self._guesses, clicked.place
        if clicked.turn == len(guesses):
            self.edit(lambda row: row.move_to(place))
        elif clicked.turn < len(guesses):
            self.type(guesses[clicked.turn][place : place + 1])
