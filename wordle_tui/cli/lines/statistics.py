"""The statistics as lines."""

from collections.abc import Mapping, Sequence

from wordle_tui.core.record import Mode, Record
from wordle_tui.core.stats import Stats, missed_words
from wordle_tui.core.text import counted
from wordle_tui.words.lists import list_title

BAR_WIDTH = 30
LISTED = 10
"""The most recent games, and missed words, that are printed."""


def print_statistics(modes: Mapping[Mode, Stats], recent: Sequence[Record]) -> None:
    sections = [
        [mode.capitalize(), _totals(figures), *_bars(figures)] for mode, figures in modes.items()
    ]
    if recent:
        games = [
            f"{r.filed_under}  {r.game.tally}  {r.game.answer}  "
            f"{r.title}, {list_title(r.word_list)}"
            for r in recent[:LISTED]
        ]
        sections.append(["Recent games", *games])
    if missed := missed_words(recent):
        sections.append(["Missed words", ", ".join(missed[:LISTED])])
    print("\n\n".join("\n  ".join(section) for section in sections))


def say_statistics(modes: Mapping[Mode, Stats]) -> None:
    """For a screen reader, to which a bar is noise."""
    for mode, figures in modes.items():
        print(f"{mode.capitalize()}: {_totals(figures)}.")
        for attempts, wins in figures.distribution.items():
            if wins:
                print(f"{counted(wins, 'win')} in {counted(attempts, 'guess', 'guesses')}.")


def _totals(figures: Stats) -> str:
    return (
        f"Played {figures.played:,}, win rate {figures.win_percent}%, "
        f"current streak {figures.current_streak:,}, best streak {figures.best_streak:,}"
    )


def _bars(figures: Stats) -> list[str]:
    most = max(figures.distribution.values())
    return [
        f"{attempts:>2} " + f"{'█' * -(-BAR_WIDTH * wins // most)} {wins:,}".lstrip()
        for attempts, wins in figures.distribution.items()
        if most
    ]
