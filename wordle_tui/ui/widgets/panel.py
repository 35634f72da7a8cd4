"""The one place where the game speaks."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.containers import VerticalScroll
from textual.content import Content
from textual.geometry import Size
from textual.reactive import var
from textual.widgets import Static

from wordle_tui.ui import text
from wordle_tui.ui.layout import PANEL


class PanelText(NamedTuple):
    title: str = ""
    news: Sequence[Content] = ()
    """What has just happened. It may take rows from a board that stands above."""
    body: Sequence[Content] = ()
    """What holds for now, and so comes after the news and any notice."""
    brief: Sequence[Content] | None = None
    """The body for a panel too small for a frame, and so for its title and footnote."""
    footnote: str = ""
    must_be_seen: bool = False
    """Whether the body too may take rows from the board."""
    is_bare: bool = False
    """Whether to leave out the frame, even where there is room for it."""


class Paragraphs(Static):
    def on_mount(self) -> None:
        self.auto_links = False  # what can be clicked keeps its own colours


class Panel(VerticalScroll, can_focus=False):
    """Paragraphs that wrap. If they are long they close up, and only then scroll."""

    text = var(PanelText(), init=False)
    notices: var[tuple[str, ...]] = var((), init=False)
    room = var(Size(), init=False)
    board_rows = var(0, init=False)
    """How many more rows the board can spare."""

    def __init__(self, fills_its_room: bool = True) -> None:
        self._fills_its_room = fills_its_room
        self._paragraphs = Paragraphs()
        super().__init__(self._paragraphs)

    def on_mount(self) -> None:
        for name in ("text", "notices", "room", "board_rows"):
            self.watch(self, name, self._update, init=False)

    def add_notices(self, notices: Sequence[str]) -> None:
        self.notices = tuple(dict.fromkeys((*self.notices, *notices)))

    def turn_page(self, pages: int) -> None:
        self.scroll_relative(y=pages * max(1, self.size.height - 1), animate=False)

    def _update(self) -> None:
        title, news, body, brief, footnote, must_be_seen, is_bare = self.text
        is_framed = self.room.height >= PANEL.height and not is_bare
        if not is_framed and brief is not None:
            body = brief
        most = self.room.height + self.board_rows * bool(news or self.notices or must_be_seen)
        self.set_class(is_framed, "-framed")
        self.styles.min_height = self.room.height if self._fills_its_room else 0
        self.styles.max_height = most
        self.set_class(most == 0, "-hidden")
        if (title, footnote) != (self.border_title, self.border_subtitle or ""):
            self.border_title, self.border_subtitle = title, footnote
        paragraphs = [*news, *map(text.muted, self.notices), *body]
        self._paragraphs.update(self._joined(paragraphs, is_framed))
        self.scroll_y = 0

    def _joined(self, paragraphs: Sequence[Content], is_framed: bool) -> Content:
        width, height = self.room - (4, 2)
        spaced = Content("\n\n").join(paragraphs)
        # Text that could never fit is not worth wrapping here, and scrolls more clearly spaced.
        spare = 1 if len(spaced) > width * height else height - spaced.get_height({}, width)
        if is_framed and self._fills_its_room and spare > 0:
            return Content("\n") + spaced
        if is_framed and not self._fills_its_room and spare >= 0:
            return Content.assemble("\n", spaced, "\n") if spare > 1 else spaced
        return Content("\n").join(paragraphs)
