"""What a regular player has to do today: their dailies, and the words that are due."""

from collections.abc import Sequence
from datetime import date, timedelta
from pathlib import Path
from typing import NamedTuple

from wordle_tui.core.record import Mode, Puzzle, daily_id
from wordle_tui.core.rules import ANY_LENGTH, DEFAULT_LENGTH
from wordle_tui.core.stats import Scope
from wordle_tui.play.player import Player
from wordle_tui.play.settings import Tab
from wordle_tui.words.lists import BUNDLED, DEFAULT_LIST, list_title

OF_LATE = timedelta(days=7)


class Task(NamedTuple):
    title: str
    """`Spanish`, `English, 4 boards`, `GRE words`."""
    status: str
    """`3/6`, `begun`, `streak 4`, `7 due`, or nothing."""
    is_done: bool
    puzzle: Puzzle | None
    """Whose daily it is. None is study."""

    @property
    def short_title(self) -> str:
        return self.title.rpartition(", ")[2] if self.puzzle else "Study"

    @property
    def name(self) -> str:
        return f"{self.title} daily" if self.puzzle else f"Study {self.title}"


def tasks(player: Player) -> list[Task]:
    """Each daily played of late, with the finished ones first, and then study if any is due."""
    from wordle_tui.play.progress import due_count  # late: a game starts without study's code

    dailies = [_daily(player, puzzle) for puzzle in _played_of_late(player) if _is_there(puzzle)]
    found = sorted(dailies, key=lambda task: not task.is_done)
    if due := due_count(player):
        found.append(Task(list_title(player.settings.study_list), f"{due:,} due", False, None))
    return found


def next_task(among: Sequence[Task]) -> Task | None:
    return next((task for task in among if not task.is_done), None)


def first_tab(player: Player) -> Tab | None:
    """The one last used, except that a daily player begins each day on the new daily."""
    tab = player.settings.tab
    if tab is Tab.DAILY or player.history.has_played_on(player.today):
        return tab
    habits = _played_of_late(player)
    is_waiting = habits and player.puzzle in habits and not _daily(player, player.puzzle).is_done
    return Tab.DAILY if is_waiting else tab


def puzzle_title(puzzle: Puzzle) -> str:
    name, length, boards = puzzle
    parts = ["English" if name == DEFAULT_LIST else list_title(name)]
    if length != DEFAULT_LENGTH:
        parts.append("any length" if length == ANY_LENGTH else f"{length} letters")
    if boards > 1:
        parts.append(f"{boards} boards")
    return ", ".join(parts)


def _played_of_late(player: Player) -> list[Puzzle]:
    first = max(player.today, date.min + OF_LATE) - OF_LATE
    return player.history.daily_puzzles(first, player.today)


def _is_there(puzzle: Puzzle) -> bool:
    return puzzle.word_list in BUNDLED or Path(puzzle.word_list).is_file()


def _daily(player: Player, puzzle: Puzzle) -> Task:
    record, title = player.history.find(daily_id(puzzle, player.today)), puzzle_title(puzzle)
    if record and record.over:
        return Task(title, record.tally, True, puzzle)
    if record and record.under_way:
        return Task(title, "begun", False, puzzle)
    streak = player.history.outcomes.streak(Mode.DAILY, Scope(*puzzle), player.today)
    return Task(title, f"streak {streak:,}" if streak else "", False, puzzle)
