"""The end of a game: a box that stands over the panel and the keyboard."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.geometry import Size
from textual.reactive import var
from textual.widget import Widget
from textual.widgets import Button, Static

from wordle_tui.ui.bindings import QUIT
from wordle_tui.ui.widgets.figures import Figures

CRAMPED, ROOMY = 14, 22
"""Rows."""


class Result(Vertical):
    """Its buttons and keys run the screen's actions."""

    BINDINGS = [
        Binding("escape", "screen.close_result", "board"),
        Binding("r", "screen.review", "review"),
        Binding("s", "screen.share", "share"),
        Binding("ctrl+n", "screen.new_game", "new"),
        Binding("ctrl+s", "screen.statistics", "stats"),
        QUIT,
        Binding("right,tab", "app.focus_next"),
        Binding("left", "app.focus_previous"),
        Binding("up,pageup", "scroll_text(-2)"),
        Binding("down,pagedown", "scroll_text(2)"),
    ]

    room = var(Size(), init=False)

    def __init__(
        self, title: str, paragraphs: Sequence[Content], figures: Figures | None, next_game: str
    ) -> None:
        super().__init__(classes="box")
        self.border_title = title
        self._parts: list[Widget] = [*map(Static, paragraphs), *filter(None, [figures])]
        self._next_game = next_game

    def compose(self) -> ComposeResult:
        yield VerticalScroll(*self._parts, can_focus=False)
        with Horizontal(classes="buttons"):
            yield Button(self._next_game, action="screen.new_game", compact=True)
            yield Button("Review", action="screen.review", compact=True)
            yield Button("Share", action="screen.share", compact=True)

    def on_mount(self) -> None:
        self.screen.set_focus(self.query_one(Button))

    def watch_room(self, room: Size) -> None:
        self.styles.height = room.height
        self.set_class(room.height < CRAMPED, "-cramped")
        self.set_class(room.height >= ROOMY, "-roomy")

    def action_scroll_text(self, lines: int) -> None:
        self.query_one(VerticalScroll).scroll_relative(y=lines, animate=False)
