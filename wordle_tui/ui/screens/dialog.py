"""A titled box over the game."""

from dataclasses import replace
from typing import ClassVar, TypeVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Button

from wordle_tui.ui.bindings import CLOSE
from wordle_tui.ui.screens.table import TableScreen
from wordle_tui.ui.widgets.bars import KeyHints

T = TypeVar("T")

CHOOSING = [
    Binding("right,down", "app.focus_next", "choose", key_display="←→"),
    Binding("left,up", "app.focus_previous"),
]


class Dialog(ModalScreen[T]):
    CSS_PATH = "dialogs.tcss"
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (60, "-medium"), (110, "-wide")]
    VERTICAL_BREAKPOINTS = [(0, "-short"), (20, "-level"), (36, "-tall")]
    BINDINGS = [CLOSE]
    HEADING: ClassVar[str] = ""

    def __init__(self, table: TableScreen, heading: str = "") -> None:
        super().__init__()
        self.table, self.player = table, table.player
        self.box = Vertical(id="box")
        self.box.border_title = Content(heading or self.HEADING)

    def content(self) -> ComposeResult:
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        with self.box:
            yield from self.content()
        yield KeyHints()

    def on_screen_suspend(self) -> None:
        """Textual keeps the lines of a thousand closed widgets, unless they are out of date."""
        self.refresh().query("*").refresh()


def buttons(actions: dict[str, str]) -> Horizontal:
    """A row of buttons, from each label to its action on the dialog."""
    row = (
        Button(label, action=f"screen.{action}", compact=True) for label, action in actions.items()
    )
    return Horizontal(*row, id="buttons")


def handing_back(*commands: Binding) -> list[Binding]:
    """The same keys in a dialog: each closes it, and hands its action to the screen below."""
    return [replace(each, action=f"dismiss({each.action!r})") for each in commands]
