"""The top line: a tab for each mode, and what is being played."""

from collections.abc import Sequence
from dataclasses import dataclass

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.message import Message
from textual.reactive import reactive
from textual.widget import Widget
from textual.widgets import Static, Tab, Tabs


class Details(Widget):
    """The first of several wordings that fits."""

    wordings: reactive[Sequence[Content]] = reactive(())

    def render(self) -> Content:
        return next(
            (text for text in self.wordings if text.cell_length <= self.size.width), Content()
        )


class Header(Horizontal):
    @dataclass
    class Chosen(Message):
        mode: str

    def __init__(self, modes: Sequence[str], own: str) -> None:
        super().__init__()
        self._modes, self._own = modes, own
        self.details = Details()

    def compose(self) -> ComposeResult:
        yield Static("WORDLE", id="logo")
        tabs = Tabs(*(Tab(mode.capitalize(), id=mode) for mode in self._modes), active=self._own)
        tabs.can_focus = False
        yield tabs
        yield self.details

    def on_tabs_tab_activated(self, event: Tabs.TabActivated) -> None:
        if event.tab.id and event.tab.id != self._own:
            event.tabs.active = self._own  # each mode has a screen, and so a header, of its own
            self.post_message(self.Chosen(event.tab.id))
