"""Study's rules: what an answer was worth, where a card stands, and which card comes next."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, datetime, timedelta
from enum import IntEnum, StrEnum
from itertools import islice
from typing import NamedTuple, Self

from wordle_tui.core.record import Record
from wordle_tui.study.answers import CardGame, Match

DAY_STARTS = timedelta(hours=4)
"""So that a late night belongs to the day before."""
LAST_DAY = date(9000, 1, 1)
"""Beyond this, an interval could run off the calendar."""
KNOWN_DAYS = 7
"""A card that can wait this long is known."""
BACKLOG = 100
"""On a day with more cards due than this, new ones wait."""
OTHERS_BETWEEN = 3
"""Cards asked before a missed one returns, so that it is recalled, not echoed."""
RETURNS_IN_A_ROW = 2
"""Any more, and a few stubborn cards would keep the rest from being asked."""
NO_DECK = ""
"""The deck of a game saved in format 2, which counts for its word in every deck."""
HALF_A_YEAR = 180


class Grade(IntEnum):
    """In the order, and with the numbers, of the scheduler's ratings."""

    MISS = 1
    HARD = 2
    GOOD = 3
    EASY = 4


class State(StrEnum):
    NEW = "new"
    LEARNING = "learning"
    KNOWN = "known"
    SET_ASIDE = "set aside"


class Kind(StrEnum):
    REVIEW = "review"
    DRILL = "drill"
    """A card asked before it was due."""
    OVERRULE = "overrule"
    """The player's "I was right", which gives an earlier review this one's grade."""
    SET_ASIDE = "set aside"
    BRING_BACK = "bring back"


ASKING = (Kind.REVIEW, Kind.DRILL)


class Review(NamedTuple):
    """One thing that happened to a card. Once it is over, it never changes."""

    id: str
    kind: Kind
    deck: str
    answer: str
    day: date
    grade: Grade | None = None
    guesses: tuple[str, ...] = ()
    hints: tuple[int, ...] = ()
    question: str = ""
    """This, the list and its columns are how the deck is known again."""
    word_list: str = ""
    columns: str = ""
    ahead: tuple[str, ...] = ()
    """The ids of the card's reviews that were made before this one, and yet are dated after it."""
    updated: float = 0.0
    """As a record's."""

    @property
    def over(self) -> bool:
        return self.grade is not None or self.kind not in ASKING

    @property
    def overrule_id(self) -> str:
        return f"{self.id}/overrule"

    def carries_on(self, saved: "Review") -> bool:
        """Whether this copy has every step of one that is unfinished."""
        has_guesses = self.guesses[: len(saved.guesses)] == saved.guesses
        return not saved.over and has_guesses and len(self.hints) >= len(saved.hints)


def further(one: Review, other: Review) -> Review:
    """The copy of a review that a merge keeps, whichever of them was there first."""
    return max(one, other, key=lambda r: (r.over, len(r.guesses + r.hints), -r.updated, str(r)))


def study_day(now: datetime) -> date:
    return min((max(now.replace(tzinfo=None), datetime(2, 1, 1)) - DAY_STARTS).date(), LAST_DAY)


def is_ahead(day: date, today: date) -> bool:
    """A day's lead is a change of time zone. More was a wrong clock."""
    return (day - today).days > 1


def grade_of(game: CardGame, is_new: bool) -> Grade:
    """Marks can lead anyone to the word, so a win after anything but a slip is a miss too."""
    if game.hints or not game.won:
        return Grade.MISS
    match [game.match(guess) for guess in game.guesses]:
        case [Match.RIGHT]:
            return Grade.EASY if is_new else Grade.GOOD
        case [Match.NO_ARTICLE] | [Match.SLIP, _]:
            return Grade.HARD
    return Grade.MISS


def from_format_2(games: Iterable[Record]) -> list[Review]:
    """Study games, in the order of play, as reviews with the grades that they had then."""
    by_word: defaultdict[str, list[Review]] = defaultdict(list)
    for record in games:
        game, day, earlier = record.game, record.filed_under, by_word[record.game.answer]
        grades: dict[int | None, Grade] = {1: Grade.GOOD if earlier else Grade.EASY, 2: Grade.HARD}
        grade = Grade.MISS if record.hints else grades.get(record.result, Grade.MISS)
        # An import mixes the order of two machines' games, so only a long way back is evidence.
        ahead = tuple(review.id for review in earlier if (review.day - day).days > HALF_A_YEAR)
        earlier.append(
            Review(
                *(record.id, Kind.REVIEW, NO_DECK, game.answer, day),
                *(grade if record.over else None, game.guesses, record.hints),
                ahead=ahead,
                updated=record.updated,
            )
        )
    return [review for reviews in by_word.values() for review in reviews]


def graded(reviews: Sequence[Review]) -> list[Review]:
    """The answers that have a grade, with any "I was right" applied, by day and then by time."""
    overruled = {review.id: review.grade for review in reviews if review.kind is Kind.OVERRULE}
    return [
        review._replace(grade=overruled.get(review.overrule_id, review.grade))
        for review in sorted(reviews, key=lambda review: (review.day, review.updated, review.id))
        if review.kind in ASKING and review.over
    ]


def trusted(reviews: Sequence[Review], today: date) -> list[Review]:
    """One card's reviews, less those that a wrong clock dated.

    Where the days run backwards, the clock was either ahead before or behind afterwards, and the
    side with fewer days is taken for the wrong one. A draw keeps both, unless the card's first
    day is in question: the gap after a false first day would pass for a feat of memory.
    """
    days = {review.id: review.day for review in reviews if not is_ahead(review.day, today)}
    wrong = {review.id for review in reviews} - days.keys()
    first = min((review.day for review in reviews if not review.ahead), default=date.max)
    for review in reviews:
        if review.id in days and (ahead := days.keys() & review.ahead):
            ours = len({other.day for other in reviews if not ahead.isdisjoint(other.ahead)})
            theirs = len({days[other] for other in ahead})
            if ours > theirs:
                wrong |= ahead
            elif ours < theirs or review.day < first:
                wrong.add(review.id)
    return [review for review in reviews if review.id not in wrong]


class Memory(NamedTuple):
    """Where one card stands. It follows from the card's reviews."""

    reviews: int = 0
    first: date = date.min
    last: date = date.min
    due: date = date.min
    """After a miss, the day of the miss: the card is due until it is got."""
    grade: Grade = Grade.MISS
    """What the last day counted as, which is a miss if any of its answers was."""
    difficulty: float = 0.0
    misses: int = 0
    """The days on which it was missed. Not knowing it on the first is no miss."""
    is_set_aside: bool = False
    ahead: tuple[str, ...] = ()
    """The ids of the reviews that do not count yet, since they are dated after tomorrow."""

    @property
    def state(self) -> State:
        if self.is_set_aside:
            return State.SET_ASIDE
        if not self.reviews:
            return State.NEW
        waits = (self.due - self.last).days
        return State.KNOWN if waits >= KNOWN_DAYS and self.grade > Grade.MISS else State.LEARNING

    @property
    def is_scheduled(self) -> bool:
        return bool(self.reviews) and not self.is_set_aside

    def is_due(self, today: date) -> bool:
        return self.due <= today and self.is_scheduled

    def roughly_after(self, review: Review) -> Self:
        """Enough to go on with the day, while the card's other reviews cannot be read."""
        if review.kind in (Kind.SET_ASIDE, Kind.BRING_BACK):
            return self._replace(is_set_aside=review.kind is Kind.SET_ASIDE)
        if review.grade is None:
            return self
        day = review.day
        due = day if review.grade is Grade.MISS else max(self.due, day + timedelta(1))
        first = self.first if self.reviews else day
        return self._replace(
            reviews=self.reviews + 1, first=first, last=day, due=due, grade=review.grade
        )


class Day(NamedTuple):
    """One day's cards, by their answers."""

    got: list[str]
    missed: list[str]
    """Missed or taught today, and not got since."""
    due: list[str]
    new: list[str]
    waiting: bool
    """Whether a backlog holds the new cards back."""

    @classmethod
    def of(
        cls,
        today: date,
        scheduled: Mapping[str, Memory],
        unseen: Iterable[str],
        quota: int,
        asked_for_more: bool,
    ) -> Self:
        """The due cards and the unseen ones are asked in the order given."""
        played = {answer: memory for answer, memory in scheduled.items() if memory.last == today}
        due = [answer for answer, memory in scheduled.items() if memory.last < today >= memory.due]
        begun = sum(memory.first == today for memory in played.values())
        new = list(islice(unseen, max(0, quota - begun)))
        # Those already done count, or the new cards would only wait for the day's end.
        waiting = bool(new) and len(due) + len(played) - begun > BACKLOG and not asked_for_more
        return cls(
            got=[answer for answer, memory in played.items() if memory.due > today],
            missed=[answer for answer, memory in played.items() if memory.due <= today],
            due=due,
            new=[] if waiting else new,
            waiting=waiting,
        )

    @property
    def left(self) -> int:
        return len(self.missed) + len(self.due)

    @property
    def total(self) -> int:
        return len(self.got) + self.left + len(self.new)

    def next_answer(self, asked: Sequence[str], drill: Sequence[str] = ()) -> str | None:
        """`asked` has each of today's reviews so far. None ends the day."""
        last_asked = {answer: turn for turn, answer in enumerate(asked)}
        missed = sorted(self.missed, key=lambda answer: last_asked.get(answer, -1))
        rested = [answer for answer in missed if answer not in asked[-OTHERS_BETWEEN:]]
        latest = range(len(asked))[-RETURNS_IN_A_ROW:]
        if all(asked.index(asked[turn]) < turn for turn in latest) and not drill:
            rested = []
        return next(iter([*rested, *self.due, *self.new, *drill, *missed]), None)
