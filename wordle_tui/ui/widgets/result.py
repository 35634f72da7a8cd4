"""The result of the game just played."""

from typing import NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.geometry import Size
from textual.reactive import var
from textual.widgets import Button

from wordle_tui.ui.bindings import QUIT, typed
from wordle_tui.ui.widgets.panel import Paragraphs

CRAMPED, ROOMY, TALLEST = 14, 22, 29
"""Rows."""


class ResultText(NamedTuple):
    title: str = ""
    paragraphs: tuple[Content, ...] = ()
    chart: Content | None = None
    """It follows them, if there is room."""
    next_game: str = ""
    wait: str = ""
    """When there will be another game of this mode."""


class Result(Vertical):
    """It stands over the panel and the keyboard. One serves every game, as Textual keeps old ones.

    Its buttons and keys are shortcuts to commands that the screen has anyway, so they name those.
    """

    BINDINGS = [
        Binding("escape", "screen.close_result", "board"),
        Binding("r", "screen.review", "review"),
        Binding("s", "screen.share", "share"),
        Binding("l", "screen.learn", "learn"),
        Binding("k", "screen.keep_options"),
        Binding("ctrl+k", "screen.challenge", "challenge"),
        Binding("ctrl+n", "screen.new_game", "new"),
        Binding("ctrl+s", "screen.statistics", "stats"),
        QUIT,
        Binding("right,tab", "app.focus_next"),
        Binding("left", "app.focus_previous"),
        Binding("up,pageup", "scroll_text(-2)"),
        Binding("down,pagedown", "scroll_text(2)"),
    ]

    room = var(Size(), init=False)
    text = var(ResultText(), init=False)

    def __init__(self) -> None:
        super().__init__(classes="box")
        self._paragraphs, self._next = Paragraphs(), Button(action="screen.go_on", compact=True)
        self._page = VerticalScroll(self._paragraphs, can_focus=False)
        self._opened = 0.0

    def compose(self) -> ComposeResult:
        yield self._page
        with Horizontal(classes="buttons"):
            yield self._next
            yield Button("Review", action="screen.review", compact=True)
            yield Button("Share", action="screen.share", compact=True)

    def take_the_keys(self) -> None:
        self._opened, self._page.scroll_y = events.Show().time, 0
        self.screen.set_focus(self._next)

    def on_key(self, event: events.Key) -> None:
        """It opens unasked, so keys that were typed for the board must not press its buttons."""
        if event.time < self._opened and (event.key == "enter" or typed(event)):
            event.stop()

    def watch_room(self, room: Size) -> None:
        self.styles.height = min(room.height, TALLEST)
        self.set_class(room.height < CRAMPED, "-cramped")
        self.set_class(room.height >= ROOMY, "-roomy")
        self.watch_text(self.text)

    def watch_text(self, text: ResultText) -> None:
        self.border_title, self.border_subtitle, self._next.label = (
            text.title,
            text.wait,
            text.next_game,
        )
        width, height = max(1, self.room.width - 5), min(self.room.height, TALLEST)
        height -= 3 if height < CRAMPED else 4 if height < ROOMY else 8  # the frame and the buttons
        spaced = Content("\n\n")
        layouts = [
            spaced.join(filter(None, (*text.paragraphs, text.chart))),
            spaced.join(text.paragraphs),
        ]
        if not self.has_class("-roomy"):
            layouts = [padded for each in layouts for padded in (Content("\n") + each, each)]
        fitting = (each for each in layouts if each.get_height({}, width) <= height)
        self._paragraphs.update(next(fitting, Content("\n").join(text.paragraphs)))

    def action_scroll_text(self, lines: int) -> None:
        self._page.scroll_relative(y=lines, animate=False)
