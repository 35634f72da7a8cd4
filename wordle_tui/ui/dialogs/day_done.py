"""The end of a day's study."""

from enum import Enum

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.widgets import Button, Static

from wordle_tui.play.progress import StudyProgress
from wordle_tui.ui import text
from wordle_tui.ui.dialogs.dialog import CLOSE, Box, Dialog
from wordle_tui.ui.widgets.bars import KeyHints


class Extra(Enum):
    MORE = "More words"
    DRILL = "Drill hardest"


class DayDoneDialog(Dialog[Extra]):
    AUTO_FOCUS = "Button"
    BINDINGS = [CLOSE, Binding("right", "app.focus_next"), Binding("left", "app.focus_previous")]

    def __init__(self, standing: StudyProgress) -> None:
        super().__init__()
        self._standing = standing

    def compose(self) -> ComposeResult:
        standing = self._standing
        with Box("Done for today"):
            with VerticalScroll(can_focus=False):
                yield from (Static(Content(sentence)) for sentence in standing.summary())
                yield Static(text.muted(standing.tally))
            with Horizontal(classes="buttons"):
                if len(standing.cards) < len(standing.meanings):
                    yield Button(Extra.MORE.value, compact=True)
                if standing.cards:
                    yield Button(Extra.DRILL.value, compact=True)
        yield KeyHints()

    @on(Button.Pressed)
    def return_choice(self, pressed: Button.Pressed) -> None:
        self.dismiss(Extra(str(pressed.button.label)))
