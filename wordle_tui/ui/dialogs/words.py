"""Every word that fits, for the solver and the review."""

from collections.abc import Mapping, Sequence

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.widgets import Static

from wordle_tui.ui import text
from wordle_tui.ui.dialogs.dialog import Box, Dialog
from wordle_tui.ui.widgets.bars import KeyHints


class WordsDialog(Dialog[None]):
    BINDINGS = [Binding("escape,enter", "dismiss", "close")]

    def __init__(self, title: str, lists: Mapping[str, Sequence[str]]) -> None:
        super().__init__()
        self._title, self._lists = title, lists

    def compose(self) -> ComposeResult:
        with Box(self._title), VerticalScroll():
            yield from map(Static, text.word_lists(self._lists))
        yield KeyHints()
