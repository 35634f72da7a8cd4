"""The guess distribution as bars."""

import math

from textual.strip import Strip

from wordle_tui.core.stats import Stats
from wordle_tui.ui.palette import Palette, solid
from wordle_tui.ui.strips import join, span


def distribution(
    stats: Stats, width: int, palette: Palette, this_game: int | None = None, empty_too: bool = True
) -> list[Strip]:
    """A bar for each result. `this_game` is one to mark: the attempts of a win, or 0 for a loss."""
    results = {n: games for n, games in stats.distribution.items() if games or empty_too}
    if lost := stats.played - stats.won:
        results[0] = lost
    most = max(results.values(), default=0)
    room = max(1, width - len(f"12  {most:,} ←"))
    lines = []
    for result, games in results.items():
        is_this = result == this_game
        lit = palette.correct if result else palette.wrong_place
        ink = solid(lit if is_this or (result and this_game is None) else palette.key)
        bar = "▇" * math.ceil(room * games / most) if games else "▏"
        count = span(f" {games:,}{' ←' * is_this}", palette.strong if is_this else palette.muted)
        lines.append(join(span(f"{result or 'X':>2} "), span(bar, ink), count))
    return lines
