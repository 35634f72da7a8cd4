"""Typing guesses at a hidden answer, which play and study have in common."""

from collections.abc import Callable

from textual.binding import Binding
from textual.content import Content
from textual.reactive import var

from wordle_tui.core.game import InvalidGuess
from wordle_tui.core.position import Position
from wordle_tui.core.row import Row
from wordle_tui.core.text import GAP
from wordle_tui.play.session import MovedOn, Session
from wordle_tui.ui import text
from wordle_tui.ui.key_rows import BACKSPACE, ENTER
from wordle_tui.ui.screens.table import Seat, TableScreen
from wordle_tui.ui.widgets.board import Board
from wordle_tui.ui.widgets.keyboard import Keyboard

EDITING = [
    Binding("enter,shift+enter", "submit", "Play the row", show=False),
    Binding("backspace,shift+backspace,ctrl+h", "edit('backspace')"),
    Binding("delete", "edit('delete')"),
    Binding("left", "edit('left')", "Move the cursor", show=False, key_display="← →"),
    Binding("right", "edit('right')"),
    Binding("home", "edit('home')"),
    Binding("end", "edit('end')"),
    Binding("up", "recall(1)", "Recall a guess", show=False, key_display="↑ ↓"),
    Binding("down", "recall(-1)"),
]


class GuessingScreen(TableScreen):
    row: var[Row | None] = var(None, init=False)
    """The row being typed. There is none once the game is over."""

    def __init__(self, seat: Seat) -> None:
        super().__init__(seat)
        self.session: Session | None = None
        self.hint = ""
        """It stays until the next guess, whatever else there is to say."""
        self.refusal = ""
        """It goes with the next edit."""
        self._queried: Row | None = None
        """The row that a second Enter will play."""

    @property
    def position(self) -> Position:
        if self.session is None:
            return Position()
        position = self.session.position
        return position._replace(reveal=self.session.game.answer) if self.is_over else position

    @property
    def letters(self) -> frozenset[str]:
        return self.session.letters if self.session else frozenset("a")

    @property
    def is_over(self) -> bool:
        return self.session is None or self.session.record.over

    @property
    def messages(self) -> list[Content]:
        return [line for line in (text.warning(self.refusal), Content(self.hint)) if line]

    def watch_row(self, row: Row | None) -> None:
        self.board.row = row

    def stepped(self) -> None:
        """The game has changed, by a guess or otherwise."""
        self.hint = ""
        if self.is_over:
            self.row = None
        self.show()

    def take_up(self, session: Session | None) -> None:
        self.session, self.refusal, self._queried = session, "", None
        self.board.settle()
        self.row = Row.blank(self.position.length)
        self.stepped()

    def attempt(self, step: Callable[[], None]) -> bool:
        """Take a step of the session. False if another window got there first."""
        try:
            step()
        except MovedOn as news:
            row = self.row
            self.take_up(self.session)
            if row and self.row and len(row.letters) == self.position.length:
                self.row = row
            self._refuse(str(news))
            return False
        return True

    def type(self, letters: str) -> None:
        self._change_row(lambda row: row.type(self.board.position.spelling.fold(letters)))

    def action_edit(self, edit: str) -> None:
        self._change_row(lambda row: getattr(row, edit)())

    def action_clear(self) -> None:
        self._change_row(Row.clear)

    def action_recall(self, steps: int) -> None:
        guesses = [guess for guess, _ in self.position.scored]
        self._change_row(lambda row: row.recall(guesses, steps))

    def action_submit(self) -> None:
        session, row = self.session, self.row
        if not (session and row and self.arranged):  # no attempt is spent unseen
            return
        try:
            if row != self._queried and (doubt := _doubt(session, row)):
                self._queried = row
                raise InvalidGuess(f"{doubt}. Enter again to play it.")
            if not self.attempt(lambda: session.guess(row.letters)):
                return
        except InvalidGuess as refusal:
            self._refuse(str(refusal))
            return
        self.row, self.refusal, self._queried, self.notices = row.clear(), "", None, []
        self.stepped()
        if self.player.settings.animation:
            self.board.flip()

    def on_board_clicked(self, event: Board.Clicked) -> None:
        """A tile of the row being typed takes the cursor, and an earlier one types its letter."""
        scored = self.position.scored
        if event.turn == len(scored):
            self._change_row(lambda row: row.move_to(event.place))
        elif event.turn < len(scored):
            self.type(scored[event.turn][0][event.place : event.place + 1])

    def on_keyboard_pressed(self, event: Keyboard.Pressed) -> None:
        if event.key == ENTER:
            self.app.call_later(self.run_command, "go_on" if self.is_over else "submit")
        elif event.key == BACKSPACE:
            self.action_edit("backspace")
        else:
            self.type(event.key)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("submit", "clear", "hint", "show_me"):
            return not self.is_over
        return self.is_over if action in ("go_on", "review", "share") else True

    def _change_row(self, change: Callable[[Row], Row]) -> None:
        if self.row is not None:
            self.row = change(self.row)
            if self.refusal:
                self.refusal, self._queried = "", None
                self.speak()

    def _refuse(self, reason: str) -> None:
        self.refusal = reason
        self.speak()
        if self.player.settings.animation:
            self.board.shake()


def _doubt(session: Session, row: Row) -> str | None:
    """Why a guess that the rules allow may not be what the player meant."""
    session.check(row.letters)
    compared = session.game.spelling.compared
    if compared(row.letters.rstrip(GAP)) in map(compared, session.game.guesses):
        return "You have tried that already"
    return None if row.complete else "Not enough letters"
