"""The widget under everything on the screen."""

from collections.abc import Sequence
from itertools import zip_longest

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Offset, Region
from textual.strip import Strip
from textual.widget import Widget

from wordle_tui.ui.strips import BLANK, PLAIN


class Painted(Widget):
    """Shows the lines that it is handed, and repaints no more of them than has changed."""

    _lines: Sequence[Strip] = ()
    _ground = PLAIN

    def place(self, region: Region | None) -> None:
        """Move to that part of the screen, or hide."""
        self.display = region is not None
        if region is not None:
            self.styles.offset = region.offset
            self.styles.width, self.styles.height = region.size

    def show(self, lines: Sequence[Strip], ground: Style) -> None:
        """`ground` gives the colours wherever the lines have none."""
        if ground != self._ground:
            self.refresh()
        elif changes := [
            Region(0, y, _changed_width(old, new), 1)
            for y, (old, new) in enumerate(zip_longest(self._lines, lines, fillvalue=BLANK))
            if old is not new and old != new
        ]:
            self.refresh(*changes)
        self._lines, self._ground = lines, ground

    def action_at(self, offset: Offset) -> str | None:
        """What a click there does."""
        if 0 <= offset.y < len(self._lines) and offset.x >= 0:
            for segment in self._lines[offset.y].crop(offset.x, offset.x + 1):
                return segment.style.meta.get("action") if segment.style else None
        return None

    def on_unmount(self) -> None:
        # Textual keeps the drawn lines of its last 1,024 widgets, 40 MB in all. This drops them.
        self.refresh()

    def render_line(self, y: int) -> Strip:
        line = self._lines[y] if y < len(self._lines) else BLANK
        return line.adjust_cell_length(self.size.width).apply_style(self._ground).simplify()


def _changed_width(old: Strip, new: Strip) -> int:
    """How far from the left the lines differ. Textual always repaints from a widget's left edge."""
    width = max(old.cell_length, new.cell_length)
    if old.cell_length == new.cell_length:
        pairs: zip[tuple[Segment, Segment]] = zip(reversed(old), reversed(new), strict=False)
        for was, now in pairs:
            if was != now:
                break
            width -= now.cell_length
    return width
