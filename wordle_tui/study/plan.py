"""One day's study: which cards it holds, and which of them comes next."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date, timedelta
from itertools import islice, pairwise
from math import ceil
from typing import NamedTuple
from zlib import crc32

from wordle_tui.core.text import fold
from wordle_tui.study.card import Card
from wordle_tui.study.reviews import Ask
from wordle_tui.study.schedule import Standing, State

BACKLOG = 100
"""On a day with more cards due than this, new ones wait."""
OTHERS_BETWEEN = 3
"""Cards asked before a missed one returns, so that it is recalled, not echoed."""
RETURNS_IN_A_ROW = 2
"""Any more, and a few stubborn cards would keep the rest from being asked."""
LAST_WEEK = timedelta(7)
"""The time before an exam that is kept for reviews alone."""


class Pace(NamedTuple):
    new_words: int
    """How many a day."""
    can_wait: bool = True
    """Whether a backlog holds them back."""


class Plan:
    """The day's cards, by their answers. It is told of each change, so a large deck stays quick."""

    def __init__(
        self,
        order: Sequence[str],
        wanted: Sequence[str],
        standings: Mapping[str, Standing],
        ask: Ask,
        today: date,
    ) -> None:
        """New cards come in the `order` given, after those that the player has `wanted`."""
        self._order, self._wanted, self._ask, self._today = order, wanted, ask, today
        self._standings = dict(standings)
        self.got: set[str] = set()
        self.missed: set[str] = set()
        """Missed or taught today, and not got since."""
        self.begun: set[str] = set()
        """Met for the first time today."""
        self._due: dict[str, date] = {}
        for answer in scrambled(standings, str(today)):
            self._place(answer)
        self._due = dict(sorted(self._due.items(), key=lambda pair: pair[1]))
        self._unseen = self._find_unseen()

    def update(self, answer: str, standing: Standing) -> None:
        self._standings[answer] = standing
        for cards in (self.got, self.missed, self.begun):
            cards.discard(answer)
        self._due.pop(answer, None)
        self._place(answer)
        if standing.state(self._ask) is not State.NEW:
            self._unseen.pop(answer, None)
        elif answer not in self._unseen:
            self._unseen = self._find_unseen()

    @property
    def left(self) -> int:
        """The cards still due, without the new ones."""
        return len(self.missed) + len(self._due)

    @property
    def unseen(self) -> int:
        return len(self._unseen)

    def new(self, pace: Pace) -> list[str]:
        """Those still to come today. A word that the player asked for never has to wait."""
        allowed = 0 if self.is_held_back(pace) else pace.new_words - len(self.begun)
        wanted = sum(answer in self._unseen for answer in self._wanted)
        return list(islice(self._unseen, max(wanted, allowed)))

    def is_held_back(self, pace: Pace) -> bool:
        # Those already done count, or the new cards would only wait for the day's end.
        reviews = len(self.got) + self.left - len(self.begun)
        has_new = bool(self._unseen) and pace.new_words > len(self.begun)
        return pace.can_wait and has_new and reviews > BACKLOG

    def next_answer(
        self, pace: Pace, asked: Sequence[str], drill: Sequence[str] = ()
    ) -> str | None:
        """`asked` has each of today's answers so far. None ends the day."""
        last_asked = {answer: turn for turn, answer in enumerate(asked)}
        missed = sorted(self.missed, key=lambda answer: (last_asked.get(answer, -1), answer))
        rested = [answer for answer in missed if answer not in asked[-OTHERS_BETWEEN:]]
        latest = range(len(asked))[-RETURNS_IN_A_ROW:]
        if all(asked.index(asked[turn]) < turn for turn in latest) and not drill:
            rested = []
        return next(iter([*rested, *islice(self._due, 1), *self.new(pace), *drill, *missed]), None)

    def pace_for(self, exam: date) -> Pace:
        """That which meets every word a week before the date. In that week, by the day before."""
        days = (exam - LAST_WEEK - self._today).days + 1
        if days < 1:
            days = max(1, (exam - self._today).days)
        return Pace(ceil((self.unseen + len(self.begun)) / days), can_wait=False)

    def _place(self, answer: str) -> None:
        standing, today = self._standings[answer], self._today
        if (due := standing.due(self._ask)) is None:
            return
        memories = standing.memories(self._ask)
        if any(memory.last == today for memory in memories):
            (self.missed if due <= today else self.got).add(answer)
            if all(memory.first == today for memory in memories):
                self.begun.add(answer)
        elif due <= today:
            self._due[answer] = due

    def _find_unseen(self) -> dict[str, None]:
        standings, answers = self._standings, (*self._wanted, *self._order)
        met = {
            answer for answer in standings if standings[answer].state(self._ask) is not State.NEW
        }
        return dict.fromkeys(answer for answer in answers if answer not in met)


def teaching_order(cards: Sequence[Card], start: int = 0) -> list[str]:
    """The deck's own, unless that is alphabetical. The cards before `start` come last."""
    answers = [card.answer for card in cards]
    nouns = [card.answer.removeprefix(card.article).lstrip() for card in cards]
    if _is_alphabetical(nouns) or _is_alphabetical(answers):
        return scrambled(answers)
    return answers[start:] + answers[:start]


def scrambled(words: Iterable[str], salt: str = "") -> list[str]:
    """An order that looks random, and that editing the deck does not disturb."""
    return sorted(words, key=lambda word: crc32(f"{salt}{word}".encode()))


def _is_alphabetical(words: list[str]) -> bool:
    """Nearly, since each language and program has its own order."""
    rising = sum(one <= other for one, other in pairwise(map(fold, words)))
    return rising >= 0.9 * (len(words) - 1)
