"""How to play, study or solve."""

import math
from collections.abc import Sequence

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget
from textual.widgets import Static

from wordle_tui.ui import text
from wordle_tui.ui.bindings import key_label
from wordle_tui.ui.dialogs.dialog import Box, Dialog
from wordle_tui.ui.widgets.bars import KeyHints

KEY_WIDTH, COLUMN_WIDTH = 6, 24


class Columns(Widget):
    """Short lines in as many columns as fit."""

    def __init__(self, lines: list[Content]) -> None:
        super().__init__()
        self._lines = [line + " " * (COLUMN_WIDTH - line.cell_length) for line in lines]

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return self._rows(width)

    def render(self) -> Content:
        rows = self._rows(self.size.width)
        return Content("\n").join(
            Content().join(self._lines[y::rows]).rstrip() for y in range(rows)
        )

    def _rows(self, width: int) -> int:
        return math.ceil(len(self._lines) / max(1, width // COLUMN_WIDTH))


class HelpDialog(Dialog[None]):
    BINDINGS = [Binding("escape,question_mark,enter,space", "dismiss", "close")]

    def __init__(self, paragraphs: Sequence[Content], bindings: Sequence[Binding]) -> None:
        super().__init__()
        self._paragraphs = paragraphs
        self._keys = [
            Content.assemble(
                (key_label(binding).ljust(KEY_WIDTH), "bold $primary"),
                (binding.tooltip or binding.description.capitalize()),
            )
            for binding in bindings
        ]

    def compose(self) -> ComposeResult:
        with Box("How to play"), VerticalScroll():
            yield Static(Content("\n\n").join(self._paragraphs))
            yield Columns([*self._keys, text.muted("^ is Ctrl.")])
        yield KeyHints()
