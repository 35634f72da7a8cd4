"""Study's rules: what a game was worth, where a word stands, and which word comes next."""

from collections.abc import Collection, Iterable, Sequence
from datetime import date
from enum import IntEnum, StrEnum
from itertools import islice
from typing import NamedTuple, Self

from wordle_tui.core.record import Record
from wordle_tui.core.text import GAP

KNOWN_DAYS = 7
"""A word that can wait this long is known."""
OTHERS_BETWEEN = 3
"""Words asked before a missed one returns, so that it is recalled, not echoed."""
RETURNS_IN_A_ROW = 2
"""Any more, and a few stubborn words would keep the rest from being asked."""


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


def grade(record: Record, is_new: bool) -> Grade:
    """Marks can lead anyone to the word, so a late win is a miss too."""
    if record.hints or record.result not in (1, 2):
        return Grade.MISS
    if record.result == 2:
        return Grade.HARD
    return Grade.EASY if is_new else Grade.GOOD


def reveal_with_hints(record: Record) -> str:
    """Each hint gave the first letter that was hidden when it was taken."""
    game = record.game
    given = set[int]()
    for guesses_made in record.hints:
        then = game.after(guesses_made).reveal
        hidden = (place for place, letter in enumerate(then) if letter == GAP)
        given.update(islice((place for place in hidden if place not in given), 1))
    return "".join(
        game.answer[place] if place in given else letter for place, letter in enumerate(game.reveal)
    )


class Memory(NamedTuple):
    """Where one word stands. It follows from the word's finished study games."""

    word: str
    games: int
    first: date
    last: date
    due: date
    """After a miss, the day of the miss: the word is due until it is got."""
    grade: Grade
    """What the last day counted as, which is a miss if any of its games was."""
    difficulty: float

    @property
    def state(self) -> State:
        waits = (self.due - self.last).days
        return State.KNOWN if waits >= KNOWN_DAYS and self.grade > Grade.MISS else State.LEARNING

    def is_due(self, today: date) -> bool:
        # A day's lead is a change of time zone. More was a wrong clock, which must hide no word.
        return self.due <= today or (self.last - today).days > 1


class Day(NamedTuple):
    """One day's words."""

    got: list[Memory]
    missed: list[str]
    """Missed today, and not got since."""
    due: list[str]
    """The longest overdue first."""
    new: list[str]

    @classmethod
    def of(cls, today: date, cards: Collection[Memory], unseen: Iterable[str], quota: int) -> Self:
        due = sorted((card for card in cards if card.is_due(today)), key=lambda card: card.due)
        begun = sum(card.first == today for card in cards)
        return cls(
            got=[card for card in cards if card.last == today and not card.is_due(today)],
            missed=[card.word for card in due if card.last == today],
            due=[card.word for card in due if card.last != today],
            new=list(islice(unseen, max(0, quota - begun))),
        )

    @property
    def total(self) -> int:
        return len(self.got) + len(self.missed) + len(self.due) + len(self.new)

    def next_word(self, asked: Sequence[str], drill: Sequence[str] = ()) -> str | None:
        """`asked` is the word of each of today's games so far. None ends the day."""
        last_asked = {word: turn for turn, word in enumerate(asked)}
        waiting = sorted(self.missed, key=lambda word: last_asked.get(word, -1))
        rested = [word for word in waiting if word not in asked[-OTHERS_BETWEEN:]]
        latest = range(len(asked))[-RETURNS_IN_A_ROW:]
        if all(asked.index(asked[turn]) < turn for turn in latest) and not drill:
            rested = []
        return next(iter([*rested, *self.due, *self.new, *drill, *waiting]), None)
