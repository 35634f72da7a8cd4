"""A mode's statistics, as figures and as bars."""

import math

from textual.content import Content
from textual.geometry import Size
from textual.widget import Widget

from wordle_tui.core.record import Mode
from wordle_tui.core.stats import Stats
from wordle_tui.ui import text


class Figures(Widget):
    def __init__(self, stats: Stats, mode: Mode) -> None:
        super().__init__()
        self._stats, self._mode = stats, mode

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
            text.muted(" best"),
        )


class Distribution(Widget):
    """A bar for each result. `this_game` is one to mark: the attempts of a win, or 0 for a loss."""

    def __init__(self, stats: Stats, this_game: int | None = None) -> None:
        super().__init__()
        self._this_game = this_game
        self._results = dict(stats.distribution)
        if lost := stats.played - stats.won:
            self._results[0] = lost

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._results)

    def render(self) -> Content:
        most, digits = max(self._results.values()), len(str(max(self._results)))
        room = max(1, self.size.width - digits - len(f"  {most:,} ←"))
        lines = []
        for result, games in self._results.items():
            is_this = result == self._this_game
            is_lit = is_this or (result and self._this_game is None)
            colour = "$key" if not is_lit else "$correct" if result else "$error"
            bar = ("▇" * math.ceil(room * games / most), colour) if games else ("▏", "$faint")
            count = text.strong(f" {games:,} ←") if is_this else text.muted(f" {games:,}")
            lines.append(Content.assemble(text.muted(f"{result or 'X':>{digits}} "), bar, count))
        return Content("\n").join(lines)
