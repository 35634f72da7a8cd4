"""The statistics and the recent games, in sentences that read well aloud."""

from collections.abc import Iterator, Mapping, Sequence

from wordle_tui.core.record import Mode, Record
from wordle_tui.core.stats import Scope, Tally, missed_words
from wordle_tui.core.text import counted
from wordle_tui.play.statistics import Statistics, scope_title
from wordle_tui.words.lists import list_title

LISTED = 10
"""The most recent games, and missed words, that are printed."""
MONTHS, OPENERS = 12, 5


def print_report(scope: Scope, modes: Mapping[Mode, Statistics], recent: Sequence[Record]) -> None:
    sections = [_section(mode, scope, each) for mode, each in modes.items()]
    if recent:
        sections.append("\n  ".join(["Recent games", *map(game_line, recent[:LISTED])]))
    if missed := missed_words(recent):
        sections.append(f"Missed words\n  {', '.join(missed[:LISTED])}")
    print(*sections, sep="\n\n")


def print_statistics(scope: Scope, modes: Mapping[Mode, Statistics]) -> None:
    for mode, each in modes.items():
        print(_section(mode, scope, each))


def game_line(record: Record) -> str:
    return (
        f"{record.filed_under}  {record.tally}  {' '.join(record.answers)}  "
        f"{record.title}, {list_title(record.word_list)}"
    )


def _section(mode: Mode, scope: Scope, statistics: Statistics) -> str:
    heading = mode.capitalize() + ("" if scope == Scope() else f", {scope_title(scope)}")
    return "\n  ".join([heading, *_lines(statistics)])


def _lines(statistics: Statistics) -> Iterator[str]:
    stats, (months, difficulties, openers) = statistics
    yield (
        f"Played {stats.played:,}, win rate {stats.win_percent}%, "
        f"current streak {stats.current_streak:,}, best streak {stats.best_streak:,}"
    )
    if stats.won:
        yield f"Average guesses in a win: {stats.average:.1f}"
        wins = (f"{count:,} in {guesses}" for guesses, count in stats.distribution.items() if count)
        yield f"Wins by guesses: {', '.join(wins)}"
    trend = [f"{each.average:.1f} in {month:%B %Y}" for month, each in months.items() if each.won]
    if len(trend) > 1:
        yield f"Average by month: {', '.join(trend[-MONTHS:])}"
    for level, tally in difficulties.items():
        yield f"On {level}: {_tally(tally)}"
    for word, tally in list(openers.items())[:OPENERS]:
        yield f"Opening with {word}: {_tally(tally)}"


def _tally(tally: Tally) -> str:
    average = f", average {tally.average:.1f}" if tally.won else ""
    return f"{counted(tally.played, 'game')}, {tally.win_percent}% won{average}"
