"""The one place where the game speaks."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.reactive import var
from textual.widgets import Static


class Panel(VerticalScroll, can_focus=False):
    """Paragraphs that wrap, and scroll if they must."""

    paragraphs: var[Sequence[Content]] = var((), init=False)
    roomy = var(True, init=False, toggle_class="-roomy")
    """Whether there is room for a frame, and for empty lines."""

    def __init__(self) -> None:
        super().__init__(classes="-roomy")
        self._text = Static()
        self._text.auto_links = False  # what can be clicked keeps its own colours

    def compose(self) -> ComposeResult:
        yield self._text

    def watch_paragraphs(self) -> None:
        self._text.update(Content("\n\n" if self.roomy else "\n").join(self.paragraphs))
        self.scroll_y = 0

    def watch_roomy(self) -> None:
        self.watch_paragraphs()
