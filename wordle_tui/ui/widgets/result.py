"""How games have gone: a mode's figures, and the result of the game just played."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.geometry import Size
from textual.reactive import var
from textual.widget import Widget
from textual.widgets import Button, Static

from wordle_tui.core.record import Mode
from wordle_tui.core.stats import Stats
from wordle_tui.ui import text
from wordle_tui.ui.bindings import QUIT, typed
from wordle_tui.ui.widgets.panel import Paragraphs

LINES_ABOVE_BARS = 3


class Figures(Widget):
    def __init__(self, stats: Stats, mode: Mode, this_game: int | None = None) -> None:
        """`this_game` is a result to mark: the attempts of a win, or 0 for a loss."""
        super().__init__()
        self._stats, self._mode, self._this_game = stats, mode, this_game
        self._results = dict(stats.distribution)
        if lost := stats.played - stats.won:
            self._results[0] = lost

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return LINES_ABOVE_BARS + len(self._results)

    def render(self) -> Content:
        stats = self._stats
        return Content.assemble(
            text.strong(f"{stats.played:,}"),
            text.muted(" played   "),
            text.strong(f"{stats.win_percent}%"),
            text.muted(" won\n"),
            text.strong(f"{stats.current_streak:,}"),
            text.muted(f" {self._mode} streak   "),
            text.strong(f"{stats.best_streak:,}"),
            text.muted(" best\n\n"),
            Content("\n").join(map(self._bar, self._results)),
        )

    def _bar(self, result: int) -> Content:
        games, most = self._results[result], max(self._results.values())
        label = f"{result or 'X':>{len(str(max(self._results)))}} "
        room = max(1, self.size.width - len(f"{label} {most:,} ←"))
        is_this = result == self._this_game
        is_lit = is_this or (result and self._this_game is None)
        colour = "$key" if not is_lit else "$correct" if result else "$error"
        bar = ("▇" * math.ceil(room * games / most), colour) if games else ("▏", "$faint")
        count = text.strong(f" {games:,} ←") if is_this else text.muted(f" {games:,}")
        return Content.assemble(text.muted(label), bar, count)


CRAMPED, ROOMY, TALLEST = 14, 22, 29
"""Rows."""


class Offers(NamedTuple):
    next_game: str = ""
    wait: str = ""
    """When there will be another game of this mode."""
    unsaved: str = ""
    """The options that flags have set, which the player may keep."""


class Result(Vertical):
    """It stands over the panel and the keyboard.

    Its buttons and keys are shortcuts to commands that the screen has anyway, so they name those.
    """

    BINDINGS = [
        Binding("escape", "screen.close_result", "board"),
        Binding("r", "screen.review", "review"),
        Binding("s", "screen.share", "share"),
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
    offers = var(Offers(), init=False)

    def __init__(self, title: str, paragraphs: Sequence[Content], figures: Figures | None) -> None:
        super().__init__(classes="box")
        self.border_title = title
        self._paragraphs, self._figures = paragraphs, figures
        self._keep = Paragraphs(classes="-hidden")
        self._next = Button(action="screen.new_game", compact=True)

    def compose(self) -> ComposeResult:
        with VerticalScroll(can_focus=False):
            yield Static(Content("\n").join(self._paragraphs))
            yield self._keep
            if self._figures:
                yield self._figures
        with Horizontal(classes="buttons"):
            yield self._next
            yield Button("Review", action="screen.review", compact=True)
            yield Button("Share", action="screen.share", compact=True)

    def on_mount(self, event: events.Mount) -> None:
        self._opened = event.time
        self.screen.set_focus(self._next)

    def on_key(self, event: events.Key) -> None:
        """It opens unasked, so keys that were typed for the board must not press its buttons."""
        if event.time < self._opened and (event.key == "enter" or typed(event)):
            event.stop()

    def watch_room(self, room: Size) -> None:
        self.styles.height = min(room.height, TALLEST)
        self.set_class(room.height < CRAMPED, "-cramped")
        self.set_class(room.height >= ROOMY, "-roomy")

    def watch_offers(self, offers: Offers) -> None:
        self._next.label, self.border_subtitle = offers.next_game, offers.wait
        keep = text.key_tip("k", f"makes {offers.unsaved} the default.")
        self._keep.update(text.clickable(keep, "screen.keep_options"))
        self._keep.set_class(not offers.unsaved, "-hidden")

    def action_scroll_text(self, lines: int) -> None:
        self.query_one(VerticalScroll).scroll_relative(y=lines, animate=False)
