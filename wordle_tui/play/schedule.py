"""When a word is due again, by the FSRS scheduler. The only importer of `fsrs`."""

from collections.abc import Sequence
from datetime import UTC, date, datetime, time
from itertools import accumulate

import fsrs

from wordle_tui.core.record import Record
from wordle_tui.core.study import Grade, Memory, grade

# No steps, because the day's own queue brings a miss back. No fuzz, or each replay would differ.
SCHEDULER = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
LAST_DAY = date(9000, 1, 1)
"""Beyond this, an interval could run off the calendar."""


def replay(games: Sequence[Record]) -> Memory:
    """A word's card, from its finished study games in the order in which they were played."""
    grades = _by_day(games)
    memory = fsrs.Card(card_id=0)  # without an id it sleeps for a millisecond
    for day, days_grade in grades.items():
        # One fixed hour makes the scheduler's 24-hour days the player's dates.
        noon = datetime.combine(min(day, LAST_DAY), time(12), UTC)
        memory, _ = SCHEDULER.review_card(memory, fsrs.Rating(days_grade), noon)
    assert memory.difficulty is not None
    first, last = min(grades), max(grades)
    due = last if grade(games[-1], is_new=False) is Grade.MISS else memory.due.date()
    return Memory(
        games[0].game.answer, len(games), first, last, due, grades[last], memory.difficulty
    )


def _by_day(games: Sequence[Record]) -> dict[date, Grade]:
    """A day counts as its first game, or as a miss if it had one: repeating proves little."""
    # No game was played after a later one, whatever the clock said at the time.
    days = list(accumulate((game.filed_under for game in reversed(games)), min))[::-1]
    grades: dict[date, Grade] = {}
    for day, game in zip(days, games, strict=True):
        earned = grade(game, is_new=not grades)
        if day not in grades or earned is Grade.MISS:
            grades[day] = earned
    return grades
