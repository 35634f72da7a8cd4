"""A mode's statistics: the figures, and a bar for each result."""

import math

from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from wordle_tui.core.record import Mode
from wordle_tui.core.stats import Stats
from wordle_tui.ui import text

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
