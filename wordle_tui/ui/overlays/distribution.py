"""The guess distribution as bars."""

import math

from textual.strip import Strip

from wordle_tui.core.stats import Stats
from wordle_tui.ui.palette import Palette, solid
from wordle_tui.ui.strips import join, span


def distribution(
    stats: Stats, width: int, palette: Palette, this_game: int | None = None
) -> list[Strip]:
    most = max(stats.distribution.values())
    room = max(1, width - len(f"12  {most:,} ←"))
    lines = []
    for attempts, wins in stats.distribution.items():
        is_this = attempts == this_game
        bar = "▇" * math.ceil(room * wins / most) if wins else "▏"
        count = span(f" {wins:,}{' ←' * is_this}", palette.found if is_this else palette.muted)
        ink = solid(palette.correct if is_this or this_game is None else palette.key)
        lines.append(join(span(f"{attempts:>2} "), span(bar, ink), count))
    return lines
