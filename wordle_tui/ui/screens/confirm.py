"""Asking before a game is given up."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Static

from wordle_tui.core.record import Mode
from wordle_tui.ui import text
from wordle_tui.ui.screens.dialog import CHOOSING, Dialog, buttons
from wordle_tui.ui.screens.table import TableScreen

COSTS = {
    Mode.DAILY: "It counts as a loss. To leave it for later, go to another tab.",
    Mode.PRACTICE: "It counts as a loss.",
}


class ConfirmGivingUp(Dialog[bool]):
    HEADING = "New game"
    BINDINGS = [
        Binding("escape,n", "dismiss(False)", "keep playing"),
        Binding("y", "dismiss(True)", "give up"),
        *CHOOSING,
    ]

    def __init__(self, table: TableScreen, mode: Mode) -> None:
        super().__init__(table)
        self._cost = COSTS.get(mode, "The word will be shown.")

    def content(self) -> ComposeResult:
        yield Static(text.strong("Give up this game?") + "\n" + text.muted(self._cost))
        yield buttons({"Keep playing": "dismiss(False)", "Give up": "dismiss(True)"})
