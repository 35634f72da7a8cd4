"""What dialogs are made of."""

from typing import TypeVar

from textual import events
from textual.binding import Binding
from textual.containers import Vertical
from textual.content import Content
from textual.screen import ModalScreen
from textual.widgets import Input, OptionList

T = TypeVar("T")

CLOSE = Binding("escape", "dismiss", "close")


class Dialog(ModalScreen[T]):
    """It composes a `Box` and then `KeyHints`. Closing it with no choice returns None."""

    CSS_PATH = "dialogs.tcss"
    HORIZONTAL_BREAKPOINTS = [(0, "-tiny"), (20, "-narrow"), (60, "-medium"), (110, "-wide")]
    VERTICAL_BREAKPOINTS = [(0, "-short"), (20, "-level"), (36, "-tall")]

    def on_screen_suspend(self) -> None:
        """Textual keeps the lines of a thousand closed widgets, unless they are out of date."""
        self.refresh().query("*").refresh()


class Box(Vertical):
    def __init__(self, title: str = "") -> None:
        super().__init__(id="box", classes="box")
        self.border_title = Content(title)


class Choices(OptionList):
    def __init__(self, *lines: Content) -> None:
        super().__init__(*lines, compact=True)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Textual's paging raises `KeyError` in a list that has no room, as in a tiny terminal."""
        return not action.startswith("page_") or bool(self.scrollable_content_region.area)


class Steppers(Choices):
    """Lines with a `text.stepper`. A click steps on, or back if it is on the left arrow."""

    clicked_steps = 1

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self.clicked_steps = event.style.meta.get("steps", 1)


class Field(Input):
    def __init__(
        self, value: str = "", placeholder: str = "", select_on_focus: bool = True
    ) -> None:
        super().__init__(value, placeholder, select_on_focus=select_on_focus, compact=True)
        self.cursor_blink = False  # an idle game writes nothing

    def validate_value(self, value: str) -> str:
        """Textual would send a typed or pasted U+202E on to the terminal, which obeys it."""
        return "".join(filter(str.isprintable, value))
