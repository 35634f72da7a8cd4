"""The one place where the game speaks."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.geometry import Size
from textual.reactive import var
from textual.widgets import Static

from wordle_tui.ui.layout import PANEL


class Panel(VerticalScroll, can_focus=False):
    """Paragraphs that wrap. If they are long they close up, and only then scroll."""

    paragraphs: var[Sequence[Content]] = var((), init=False)
    room = var(Size(), init=False)

    def __init__(self) -> None:
        super().__init__()
        self._text = Static()
        self._text.auto_links = False  # what can be clicked keeps its own colours

    @property
    def is_framed(self) -> bool:
        return self.room.height >= PANEL.height

    def compose(self) -> ComposeResult:
        yield self._text

    def watch_room(self) -> None:
        self.set_class(self.is_framed, "-framed")
        self.styles.min_height = self.room.height
        self.watch_paragraphs()

    def watch_paragraphs(self) -> None:
        width, height = self.room - (4, 2)
        spaced = Content("\n\n").join(self.paragraphs)
        # Text that could never fit is not worth wrapping here, and scrolls more clearly spaced.
        is_long = len(spaced) > width * height
        if self.is_framed and (is_long or spaced.get_height({}, width) < height):
            self._text.update(Content("\n") + spaced)
        else:
            self._text.update(Content("\n").join(self.paragraphs))
        self.scroll_y = 0
