"""A board that guesses are typed on."""

from collections.abc import Callable

from textual import on
from textual.message import Message

from wordle_tui.core.row import Row
from wordle_tui.ui.widgets.board import Board


class GuessBoard(Board):
    """It keeps the row being typed, of which there is none once the game is over."""

    class Edited(Message):
        pass

    def edit(self, change: Callable[[Row], Row]) -> None:
        if self.row is not None:
            self.row = change(self.row)
            self.post_message(self.Edited())

    def type(self, letters: str) -> None:
        self.edit(lambda row: row.type(self.position.spelling.fold(letters)))

    def recall(self, steps: int) -> None:
        self.edit(lambda row: row.recall([guess for guess, _ in self.position.scored], steps))

    @on(Board.Clicked)
    def use_the_tile(self, clicked: Board.Clicked) -> None:
        """A tile of the row being typed takes the cursor, and an earlier one types its letter."""
        scored, place = self.position.scored, clicked.place
        if clicked.turn == len(scored):
            self.edit(lambda row: row.move_to(place))
        elif clicked.turn < len(scored):
            self.type(scored[clicked.turn][0][place : place + 1])
