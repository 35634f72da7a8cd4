"""What the history holds of study: each answer with its grade, and each choice of the player's."""

from collections.abc import Iterable
from datetime import date
from enum import IntEnum, StrEnum
from typing import NamedTuple

from wordle_tui.study.answers import CardGame, Match
from wordle_tui.study.card import Name

NO_CARD = Name("", "")


class Grade(IntEnum):
    """In the order, and with the numbers, of the scheduler's ratings."""

    MISS = 1
    HARD = 2
    GOOD = 3
    EASY = 4


class Way(StrEnum):
    """What is asked for: the word, typed, or its meaning, chosen."""

    WORD = "word"
    MEANING = "meaning"


class Ask(StrEnum):
    """The ways in which a deck is studied."""

    WORD = "word"
    MEANING = "meaning"
    BOTH = "both"


class Kind(StrEnum):
    REVIEW = "review"
    DRILL = "drill"
    """A card asked before it was due."""
    OVERRULE = "overrule"
    """The player's "I was right", which gives an earlier review this one's grade."""
    SET_ASIDE = "set aside"
    BRING_BACK = "bring back"
    RESET = "reset"
    """The card is new again."""
    LINK = "link"
    """The card is an edit of another, and has that one's reviews."""
    APART = "apart"
    """The player says that the card is not an edit of another."""
    LEARN = "learn"
    """The card is to be the next new one."""
    START = "start"
    """A course's new words start at the card."""
    WRONG_DATE = "wrong date"
    """The player says that a wrong clock gave this day to the reviews that have it so far."""


ANSWERS = (Kind.REVIEW, Kind.DRILL)
DECISIONS = (Kind.LINK, Kind.APART, Kind.LEARN, Kind.START, Kind.WRONG_DATE)
"""The kinds that bear on more than one card's schedule."""


class Review(NamedTuple):
    """One thing that happened in study. Once it is over, it never changes."""

    id: str
    kind: Kind
    card: Name
    day: date
    grade: Grade | None = None
    guesses: tuple[str, ...] = ()
    hints: tuple[int, ...] = ()
    way: Way = Way.WORD
    word_list: str = ""
    columns: str = ""
    deck: str = ""
    """An id for the cards that the file had at the time."""
    sample: tuple[int, ...] = ()
    """Checksums of some of those cards. Only the first review with that id carries them."""
    was: Name | None = None
    """The other card of a link."""
    updated: float = 0.0
    """When it last changed, in seconds since 1970. The store keeps these in the order of play."""

    @property
    def over(self) -> bool:
        return self.grade is not None or self.kind not in ANSWERS

    @property
    def overrule_id(self) -> str:
        return f"{self.id}/overrule"

    def carries_on(self, saved: "Review") -> bool:
        """Whether this copy has every step of one that is unfinished."""
        has_guesses = self.guesses[: len(saved.guesses)] == saved.guesses
        return not saved.over and has_guesses and len(self.hints) >= len(saved.hints)


class Trace(NamedTuple):
    """A summary of the reviews that one list has made under one name."""

    name: Name
    word_list: str
    columns: str
    deck: str
    """This and the columns are those of the last review."""
    first: float
    last: float
    stamp: int
    """It changes whenever the reviews do."""


def further(one: Review, other: Review) -> Review:
    """The copy of a review that a merge keeps, whichever of them was there first."""
    return max(one, other, key=lambda r: (r.over, len(r.guesses + r.hints), -r.updated, str(r)))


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


def graded(reviews: Iterable[Review]) -> list[Review]:
    """The answers that have a grade, with any "I was right" applied, in the order given."""
    in_order = sorted(reviews, key=lambda review: (review.updated, review.id))
    overruled = {review.id: review.grade for review in in_order if review.kind is Kind.OVERRULE}
    return [
        review._replace(grade=overruled.get(review.overrule_id, review.grade))
        for review in in_order
        if review.kind in ANSWERS and review.over
    ]
