"""The share text: copied, and shown too, because a copy can fail without a word."""

from textual import work
from textual.strip import Strip

from wordle_tui.core.marks import Mark
from wordle_tui.session import Session, share
from wordle_tui.ui import clipboard
from wordle_tui.ui.overlays.overlay import Overlay
from wordle_tui.ui.palette import solid
from wordle_tui.ui.strips import BLANK, indent, join, paragraph, span, wrap


class ShareOverlay(Overlay):
    WIDTH = 72
    heading = "Share"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._text = share(session.record, session.settings)
        self._status = "Sent to the clipboard. If nothing pastes, Shift+drag to select it."

    def on_mount(self) -> None:
        self.app.copy_to_clipboard(self._text)
        self._copy_with_the_system()

    @work(thread=True)
    def _copy_with_the_system(self) -> None:
        if clipboard.copy(self._text):
            self._status = "Copied to the clipboard."
            self.call_later(self.draw)

    def body(self, width: int) -> list[Strip]:
        lines = [line for text in self._text.splitlines() for line in self._lines_of(text, width)]
        margin = (width - max(line.cell_length for line in lines)) // 2
        status = paragraph(self._status, width, self.palette.muted)
        return [*self.air, *(indent(line, margin) for line in lines), BLANK, *status]

    def _lines_of(self, text: str, width: int) -> list[Strip]:
        squares = self.session.settings.theme.squares
        if not text:
            return self.air
        if text[0] not in squares:
            return wrap(text, width)
        # In the marks' colours, for a terminal that draws emoji as outlines.
        inks = {squares[mark.value]: solid(self.palette.of(mark)) for mark in Mark}
        return [join(*(span(square, inks[square]) for square in text))]
