"""Text for a friend: copied, and shown too, because a copy can fail without a word."""

from contextlib import suppress

from textual import work
from textual.app import ComposeResult, SuspendNotSupported
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from wordle_tui.core.marks import Mark
from wordle_tui.ui import clipboard, text
from wordle_tui.ui.dialogs.dialog import Box, Dialog
from wordle_tui.ui.widgets.bars import KeyHints
from wordle_tui.ui.widgets.tiles import ink_of

SENT = text.muted("Sent to the clipboard. If nothing pastes, ") + text.key_tip(
    "t", "shows the text alone, for you to select."
)


class ShareDialog(Dialog[None]):
    BINDINGS = [
        Binding("escape,enter,space", "dismiss", "close"),
        Binding("t", "text_alone", "text alone"),
    ]

    def __init__(self, heading: str, shared: str, squares: str) -> None:
        """`squares` are the marks in the text, from worst to best."""
        super().__init__()
        self._heading, self._squares = heading, squares
        self._shared, self._status = shared, Static(SENT)

    def compose(self) -> ComposeResult:
        with Box(self._heading):
            shown = Content(self._shared)
            # In the marks' colours, for a terminal that draws emoji as outlines.
            for mark, square in zip(Mark, self._squares, strict=True):
                shown = shown.highlight_regex(square, style=f"${ink_of(mark)}")
            yield VerticalScroll(Static(shown), self._status)
        yield KeyHints()

    def on_mount(self) -> None:
        self.app.copy_to_clipboard(self._shared)
        self._copy_with_the_system()

    def action_text_alone(self) -> None:
        """On the terminal's own screen, where the mouse selects and there is no frame to catch."""
        with suppress(SuspendNotSupported), self.app.suspend(), suppress(EOFError, OSError):
            print(f"\n{self._shared}\n", flush=True)
            input("Select the text above and copy it. Enter goes back to the game. ")

    @work(thread=True)
    def _copy_with_the_system(self) -> None:
        if clipboard.copy(self._shared):
            self.call_later(self._status.update, text.muted("Copied to the clipboard."))
