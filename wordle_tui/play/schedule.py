"""When a card is due again, by the FSRS scheduler. The only importer of `fsrs`."""

from collections.abc import Sequence
from datetime import UTC, date, datetime, time
from itertools import groupby

import fsrs

from wordle_tui.study.reviews import Grade, Kind, Memory, Review, graded, is_ahead, trusted

# No steps, because the day's own queue brings a miss back. No fuzz, or each replay would differ.
SCHEDULER = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


def replay(reviews: Sequence[Review], today: date) -> Memory:
    """Where a card stands, from all that has happened to it, given in any order."""
    answers = graded(reviews)
    choices = [review for review in reviews if review.kind in (Kind.SET_ASIDE, Kind.BRING_BACK)]
    choices.sort(key=lambda review: (review.updated, review.id))
    return _scheduled(trusted(answers, today))._replace(
        reviews=len(answers),
        is_set_aside=bool(choices) and choices[-1].kind is Kind.SET_ASIDE,
        ahead=tuple(review.id for review in answers if is_ahead(review.day, today)),
    )


def _scheduled(answers: list[Review]) -> Memory:
    """A day counts as its first answer, or as a miss if it had one: repeating proves little."""
    counted = [r for r in answers if r.kind is Kind.REVIEW or r.grade is Grade.MISS]
    memory, card = Memory(), fsrs.Card(card_id=0)  # without an id it sleeps for a millisecond
    for day, same_day in groupby(counted, key=lambda review: review.day):
        reviews = list(same_day)
        grades = [Grade(review.grade or 0) for review in reviews]
        grade = Grade.MISS if Grade.MISS in grades else grades[0]
        # One fixed hour makes the scheduler's 24-hour days the player's dates.
        noon = datetime.combine(day, time(12), UTC)
        card, _ = SCHEDULER.review_card(card, fsrs.Rating(grade), noon)
        due = day if grades[-1] is Grade.MISS else card.due.date()
        if reviews[0].kind is Kind.DRILL and memory.due > day:
            due = min(due, memory.due)  # even a miss can leave a long interval
        memory = Memory(
            first=counted[0].day,
            last=day,
            due=due,
            grade=grade,
            difficulty=card.difficulty or 0.0,
            misses=memory.misses + (grade is Grade.MISS and day != counted[0].day),
        )
    return memory
