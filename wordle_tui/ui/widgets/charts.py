"""The parts of the statistics: the main figures, two charts and a table. Each fits its width."""

import math
from collections.abc import Mapping, Sequence
from datetime import date

from textual.content import Content

from wordle_tui.core.stats import Stats, Tally
from wordle_tui.ui import text

EIGHTHS = " ▁▂▃▄▅▆▇█"
NO_FIGURE = "-"
NARROWEST_MONTH, WIDEST_MONTH = 4, 7
LEAST_SPREAD = 1.0
"""Guesses between the chart's foot and its top, so that a small change looks small."""


def headline(stats: Stats, width: int) -> Content:
    figures = {
        "played": f"{stats.played:,}",
        "won": f"{stats.win_percent}%",
        "average": _average(stats.tally),
        "streak": f"{stats.current_streak:,}",
        "best": f"{stats.best_streak:,}",
    }
    widths = [max(len(name), len(figure)) for name, figure in figures.items()]
    gap = " " * max(1, (width - sum(widths)) // len(widths))
    over, under = (gap.join(map(str.ljust, line, widths)) for line in (figures.values(), figures))
    return Content.assemble(text.strong(over), "\n", text.muted(under))


def distribution(stats: Stats, width: int, this_game: int | None = None) -> Content:
    """A bar for each number of guesses that a win took, and one for the losses.

    `this_game` is a result to mark: the attempts of a win, or 0 for a loss.
    """
    games = {str(guesses): wins for guesses, wins in stats.distribution.items()}
    games["X"] = stats.played - stats.won
    most, label_width = max(games.values()), max(map(len, games))
    room = max(
        1, width - label_width - len(f"  {most:,}" if this_game is None else f"  {most:,} ←")
    )

    def bar(label: str, count: int) -> Content:
        is_this = this_game is not None and label == str(this_game or "X")
        is_lit = is_this or (this_game is None and count == most and label != "X")
        colour = "$key" if not is_lit else "$error" if label == "X" else "$correct"
        drawn = ("▇" * math.ceil(room * count / most), colour) if count else ("▏", "$faint")
        return Content.assemble(
            text.muted(f"{label:>{label_width}} "), drawn, f" {count:,}", " ←" if is_this else ""
        )

    return Content("\n").join([text.muted("Guesses"), *map(bar, games, games.values())])


def trend(months: Mapping[date, Tally], width: int, height: int) -> Content:
    """A column for each of the last months with a win, under its average and over its name."""
    with_wins = [(month, each.average) for month, each in months.items() if each.average]
    shown = dict(with_wins[-max(1, (width + 1) // NARROWEST_MONTH) :])
    heading = text.muted("Guesses in a win, by month")
    if not shown:
        return heading + "\nNo win yet."
    step = max(NARROWEST_MONTH, min(WIDEST_MONTH, (width + 1) // len(shown)))
    top = max(shown.values())
    foot = min(top - LEAST_SPREAD, *shown.values())
    rows = height - 3  # less the heading, the months and the years
    columns = [
        _column(average, (average - foot) / (top - foot), step - 1, rows)
        for average in shown.values()
    ]
    names = "".join(f"{month:%b}".center(step - 1) + " " for month in shown)
    lines = (Content(" ").join(line) for line in zip(*columns, strict=True))
    return Content("\n").join([heading, *lines, text.muted(f"{names}\n{_years([*shown], step)}")])


def _column(average: float, share: float, width: int, rows: int) -> list[Content]:
    """From the top down. Even the lowest is half a row high, and the highest leaves a row free."""
    eighths = 4 + round(share * (8 * (rows - 1) - 4))
    blocks = [EIGHTHS[min(8, left)] * width for left in range(eighths, 0, -8)]
    figure = f"{average:.1f}" if average < 9.95 or width > 3 else f"{average:.0f}"
    upwards = [
        *(Content.styled(each, "$primary") for each in blocks),
        Content(figure.center(width)),
    ]
    return [Content(" " * width)] * (rows - len(upwards)) + upwards[::-1]


def _years(months: Sequence[date], step: int) -> str:
    """Each year under its first month, where the year before has left room."""
    line = ""
    for place, month in enumerate(months):
        if not place or month.year != months[place - 1].year:
            is_crowded = len(line) >= place * step
            line = line[:-4] if is_crowded else line
            line = line.ljust(place * step) + str(month.year)
    return line


def table(heading: str, tallies: Mapping[str, Tally], width: int) -> Content:
    names = [Content(name) for name in (heading, *tallies)]
    figures = [
        ("games", "won", "average"),
        *((f"{t.played:,}", f"{t.win_percent}%", _average(t)) for t in tallies.values()),
    ]
    widths = [max(map(len, column)) for column in zip(*figures, strict=True)]
    name_width = max(name.cell_length for name in names)
    gap = " " * max(1, min(5, (width - name_width - sum(widths)) // len(widths)))
    lines = [
        name.pad_right(name_width - name.cell_length) + gap + gap.join(map(str.rjust, row, widths))
        for name, row in zip(names, figures, strict=True)
    ]
    return Content("\n").join([lines[0].stylize("$muted"), *lines[1:]])


def _average(tally: Tally) -> str:
    return f"{tally.average:.1f}" if tally.won else NO_FIGURE
