"""Asking before a game is given up."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.widgets import Button, Static

from wordle_tui.ui import text
from wordle_tui.ui.dialogs.dialog import Box, Dialog
from wordle_tui.ui.widgets.bars import KeyHints


class GiveUpDialog(Dialog[bool]):
    BINDINGS = [
        Binding("escape,n", "dismiss(False)", "keep playing"),
        Binding("y", "dismiss(True)", "give up"),
        Binding("right,down", "app.focus_next", "choose", key_display="←→"),
        Binding("left,up", "app.focus_previous"),
    ]

    def __init__(self, cost: str) -> None:
        super().__init__()
        self._cost = cost

    def compose(self) -> ComposeResult:
        with Box("New game"):
            yield Static(text.strong("Give up this game?") + "\n" + text.muted(self._cost))
            with Horizontal(classes="buttons"):
                yield Button("Keep playing", action="screen.dismiss(False)", compact=True)
                yield Button("Give up", action="screen.dismiss(True)", compact=True)
        yield KeyHints()
