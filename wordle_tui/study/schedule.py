"""Where a card stands, and when it is due again by the FSRS scheduler."""

from collections.abc import Sequence
from datetime import UTC, date, datetime, time, timedelta
from enum import StrEnum
from typing import NamedTuple, Self

from wordle_tui.study.dates import Calendar, is_ahead
from wordle_tui.study.reviews import ANSWERS, Ask, Grade, Kind, Review, Way, graded

KNOWN_DAYS = 7
"""A card that can wait this long is known."""
A_DAY = timedelta(1)


class State(StrEnum):
    NEW = "new"
    LEARNING = "learning"
    KNOWN = "known"
    SET_ASIDE = "set aside"


class Strength(NamedTuple):
    """What FSRS makes of a card after one day's answers."""

    day: date = date.min
    due: date = date.min
    stability: float = 0.0
    difficulty: float = 0.0

    def after(self, day: date, grade: Grade) -> "Strength":
        import fsrs  # late: a start that finds every card in the cache has no need of it

        # No steps, because the day's plan brings a miss back. No fuzz, or each replay would differ.
        scheduler = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
        card = fsrs.Card(card_id=0)  # without an id it sleeps for a millisecond
        if self.stability:
            card.state, card.step, card.last_review = fsrs.State.Review, None, _noon(self.day)
            card.stability, card.difficulty = self.stability, self.difficulty
        card, _ = scheduler.review_card(card, fsrs.Rating(grade), _noon(day))
        return Strength(day, card.due.date(), card.stability or 0.0, card.difficulty or 0.0)


class Memory(NamedTuple):
    """How well a card is known, in one way of asking it."""

    answers: int = 0
    first: date = date.min
    due: date = date.min
    """After a miss, the day of the miss: the card is due until it is got."""
    grade: Grade = Grade.MISS
    """What the last day counted as."""
    misses: int = 0
    """The days on which it was missed. Not knowing it on the first is no miss."""
    strength: Strength = Strength()
    before: Strength = Strength()
    """Its strength as the last day began."""

    @property
    def last(self) -> date:
        return self.strength.day

    @property
    def is_known(self) -> bool:
        return (self.due - self.last).days >= KNOWN_DAYS and self.grade > Grade.MISS

    def after(self, answer: Review) -> Self:
        """A day counts as its first answer, or as a miss if it had one: repeating proves little."""
        day, grade = max(answer.day, self.last), answer.grade or Grade.MISS
        is_miss, is_same_day = grade is Grade.MISS, day == self.last
        counted = self._replace(answers=self.answers + 1)
        if answer.kind is Kind.DRILL and not is_miss:
            return counted
        if is_same_day and not (is_miss and self.grade is not Grade.MISS):
            return counted._replace(due=day if is_miss else self.strength.due)
        before = self.before if is_same_day else self.strength
        strength = before.after(day, grade)
        if answer.kind is Kind.DRILL and not is_same_day and self.due > day:
            # Even a miss can leave a long interval, and a drill must never put a card off.
            strength = strength._replace(due=min(strength.due, self.due))
        first = self.first if self.strength.stability else day
        return counted._replace(
            first=first,
            due=day if is_miss else strength.due,
            grade=grade,
            misses=self.misses + 1 if is_miss and day != first else self.misses,
            strength=strength,
            before=before,
        )


class Standing(NamedTuple):
    """Where a card stands. It follows from the card's reviews."""

    word: Memory = Memory()
    meaning: Memory = Memory()
    is_set_aside: bool = False

    @property
    def answers(self) -> int:
        return self.word.answers + self.meaning.answers

    def memory(self, way: Way) -> Memory:
        return self.word if way is Way.WORD else self.meaning

    def memories(self, ask: Ask) -> list[Memory]:
        """Those of the ways that are asked for and have been begun."""
        asked = (self.word, self.meaning) if ask is Ask.BOTH else (self.memory(Way(ask)),)
        return [memory for memory in asked if memory.answers]

    def state(self, ask: Ask) -> State:
        if self.is_set_aside:
            return State.SET_ASIDE
        if not (begun := self.memories(ask)):
            return State.NEW
        known = sum(memory.is_known for memory in begun)
        return State.KNOWN if known == (2 if ask is Ask.BOTH else 1) else State.LEARNING

    def way_on(self, ask: Ask, today: date) -> Way:
        """How the card is asked. With both, a new word is recognised before it is spelt."""
        if ask is not Ask.BOTH:
            return Way(ask)
        ways = Way.MEANING, Way.WORD
        return min(ways, key=lambda way: (self.memory(way).last != today, self._turn(way)))

    def due(self, ask: Ask) -> date | None:
        """None for a card that is new or set aside."""
        if self.is_set_aside or not self.memories(ask):
            return None
        return min(map(self._turn, Way)) if ask is Ask.BOTH else self.memory(Way(ask)).due

    def after(self, review: Review) -> Self:
        if review.kind in ANSWERS and review.over:
            memory = self.memory(review.way).after(review)
            return (
                self._replace(word=memory)
                if review.way is Way.WORD
                else self._replace(meaning=memory)
            )
        if review.kind in (Kind.SET_ASIDE, Kind.BRING_BACK):
            return self._replace(is_set_aside=review.kind is Kind.SET_ASIDE)
        return type(self)() if review.kind is Kind.RESET else self

    def _turn(self, way: Way) -> date:
        """When one of the two ways is due. It is never on a day when the other was asked."""
        own, other = (self.word, self.meaning) if way is Way.WORD else (self.meaning, self.word)
        if not own.answers and other.grade is Grade.MISS:  # it waits until the other is got
            return date.max
        return own.due if own.last >= other.last else max(own.due, other.last + A_DAY)


NEW = Standing()


def replay(reviews: Sequence[Review], calendar: Calendar) -> Standing:
    """Where a card stands, from all that has happened to it, given in any order."""
    since = max((review.updated for review in reviews if review.kind is Kind.RESET), default=None)
    current = [review for review in reviews if since is None or review.updated > since]
    answers = sorted(calendar.dated(graded(current)), key=lambda answer: answer.day)
    memories = {Way.WORD: Memory(), Way.MEANING: Memory()}
    for answer in answers:
        memory = memories[answer.way]
        if is_ahead(answer.day, calendar.today):  # it does not count yet, but the card is not new
            memories[answer.way] = memory._replace(answers=memory.answers + 1)
        else:
            memories[answer.way] = memory.after(answer)
    choices = [review for review in current if review.kind in (Kind.SET_ASIDE, Kind.BRING_BACK)]
    last_choice = max(choices, key=lambda review: (review.updated, review.id), default=None)
    standing = Standing(memories[Way.WORD], memories[Way.MEANING])
    return standing.after(last_choice) if last_choice else standing


def _noon(day: date) -> datetime:
    """One fixed hour makes the scheduler's 24-hour days the player's dates."""
    return datetime.combine(day, time(12), UTC)
