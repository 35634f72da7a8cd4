"""Where each card of the studied deck stands."""

import os
from collections import Counter
from collections.abc import Iterable, Mapping, Set
from contextlib import suppress
from datetime import date, timedelta
from functools import cache
from importlib.util import find_spec
from math import ceil
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from wordle_tui.core.text import counted, fold, percent, relative_day
from wordle_tui.play.player import Player
from wordle_tui.play.recognition import Names, by_card, deck_ids
from wordle_tui.store.errors import Unavailable
from wordle_tui.store.reviews import Studied
from wordle_tui.study.card import Card
from wordle_tui.study.reviews import Grade, Kind, Memory, Review, State, graded, is_ahead, study_day
from wordle_tui.words.report import WordListError

RECENT_DAYS = 30
COMING_DAYS = 14
SCHEDULING = ("fsrs", "wordle_tui.study.reviews", "wordle_tui.play.schedule")
"""The code that decides where a card stands."""
NEW = Memory()


class Entry(NamedTuple):
    card: Card
    state: State
    detail: str
    """`due in 3 days, missed on 2 days`"""


class Outlook(NamedTuple):
    recall: str
    due: dict[date, int]
    """For each coming day. Today has the overdue cards too."""
    finish: str


class StudyProgress:
    def __init__(self, player: Player) -> None:
        """Raises `WordListError` if there is no deck, or `Unavailable` if there is no history."""
        self.player = player
        self.deck = deck = player.options.deck
        self.name = deck.words.name
        self.cards = {card.answer: card for card in deck.cards}
        self.memories: dict[str, Memory] = {}
        """Those of the cards that have reviews, by answer, as of the last `refresh`."""
        self._columns = deck.choice or ""
        self._decks: list[str] = []
        self._studied: dict[str, Names] = {}
        """What the history has for each answer."""
        self._newest = 0.0
        self._loaded_on = self.today
        if not self._load():  # every card would seem new
            raise Unavailable(player.history.problem)

    @property
    def today(self) -> date:
        return study_day(self.player.clock())

    @property
    def is_begun(self) -> bool:
        """Whether the deck has reviews of its own, and not just games of format 2."""
        return any(deck in self._decks for names in self._studied.values() for deck, _ in names)

    def memory(self, card: Card) -> Memory:
        return self.memories.get(card.answer, NEW)

    def refresh(self) -> None:
        """Take in the reviews made since, here or in another window."""
        if self.today != self._loaded_on:
            self._load()
        history = self.player.history
        recent = history.studied(self._newest)
        if history.is_blind:
            return
        changed = {}
        for answer, olds in by_card(self.cards, self._decks, recent).items():
            before = self._studied.get(answer, {})
            if (after := before | olds) != before:
                changed[answer] = after
        if self._replay(changed):
            self._studied |= changed
            self._newest = max([self._newest, *(old.updated for old in recent)])

    def _load(self) -> bool:
        """Whether the history could be read. Only cards that the cache lacks are replayed."""
        history, today = self.player.history, self.today
        cached, studied = history.cached(self.name, _maker()), history.studied()
        if history.is_blind:
            return False
        self._decks = self._decks or deck_ids(self.name, self._columns, self.cards, studied)
        found, stale = by_card(self.cards, self._decks, studied), {}
        for answer, olds in found.items():
            stamp, memory = cached.get(answer, (0, NEW))
            if stamp == _stamp(olds) and not is_ahead(memory.last, today):
                self.memories[answer] = memory
            else:
                stale[answer] = olds
        if not self._replay(stale, gone=cached.keys() - found.keys()):
            return False
        self._studied, self._loaded_on = found, today
        self._newest = max((old.updated for old in studied), default=0.0)
        return True

    def _replay(self, stale: Mapping[str, Names], gone: Set[str] = frozenset()) -> bool:
        """Whether the history could be read. The cards that are `gone` leave the cache."""
        if not (stale or gone):
            return True
        from wordle_tui.play.schedule import replay  # late: it loads fsrs

        history = self.player.history
        reviews = history.reviews_of({answer: olds.values() for answer, olds in stale.items()})
        if history.is_blind:
            return False
        made = {answer: replay(reviews[answer], self.today) for answer in stale}
        self.memories |= made
        # A card with reviews from the future changes as the days go by.
        passing = {answer for answer in made if made[answer].ahead}
        lasting = {a: (_stamp(stale[a]), made[a]) for a in made.keys() - passing}
        history.keep_cached(self.name, _maker(), lasting, gone | passing)
        return True

    def review(self, card: Card, kind: Kind = Kind.REVIEW) -> Review:
        """A new review of a card, not yet saved."""
        return Review(os.urandom(12).hex(), kind, self._decks[0], card.answer, self.today)

    def save(self, card: Card, review: Review) -> Review:
        """Returns the review as it is saved, which another window may have changed."""
        player, memory = self.player, self.memory(card)
        saved = player.history.save_review(
            review._replace(
                deck=self._decks[0],
                answer=card.answer,
                day=self.today,
                question=card.question,
                word_list=self.name,
                columns=self._columns,
                ahead=memory.ahead,
                updated=player.timestamp,
            )
        )
        player.options.change("study_list", self.name)
        if saved.over:
            self.refresh()
        if player.history.is_blind:
            self.memories[card.answer] = memory.roughly_after(saved)
        return saved

    def set_aside(self, card: Card) -> None:
        self.save(card, self.review(card, Kind.SET_ASIDE))

    def bring_back(self, card: Card) -> None:
        self.save(card, self.review(card, Kind.BRING_BACK))

    def of_this_deck(self, reviews: Iterable[Review]) -> list[tuple[Card, Review]]:
        """Each review that counts here, with its card."""
        reviews = list(reviews)
        named = {(r.deck, r.answer): Studied(r.deck, r.answer, 0, r.question) for r in reviews}
        found = by_card(self.cards, self._decks, named.values())
        cards = {name: self.cards[answer] for answer, names in found.items() for name in names}
        return [(cards[r.deck, r.answer], r) for r in reviews if (r.deck, r.answer) in cards]

    def answers_since(self, day: date) -> list[tuple[Card, Review]]:
        """In the order in which they were given."""
        return self.of_this_deck(graded(self.player.history.reviews_between(day, self.today)))

    def counts(self) -> dict[str, int]:
        """The keys of --stats --json, in which a card set aside is also known."""
        today, memories = self.today, self.memories.values()
        states = Counter(memory.state for memory in memories)
        return {
            "words": len(self.cards),
            "new": len(self.cards) - len(memories) + states[State.NEW],
            "learning": states[State.LEARNING],
            "known": states[State.KNOWN] + states[State.SET_ASIDE],
            "due": sum(memory.is_due(today) for memory in memories),
            "set_aside": states[State.SET_ASIDE],
        }

    @property
    def tally(self) -> str:
        """The counts in words."""
        counts = self.counts()
        states = ", ".join(f"{counts[state]:,} {state}" for state in ("new", "learning", "known"))
        tally = f"{counted(counts['words'], 'word')}: {states}. {counts['due']:,} due today."
        aside = counts["set_aside"]
        return f"{tally} {aside:,} of the known set aside." if aside else tally

    def entry(self, card: Card) -> Entry:
        memory, today = self.memory(card), self.today
        due = f"due {relative_day(max(today, memory.due), today)}" * memory.is_scheduled
        missed = f"missed on {counted(memory.misses, 'day')}" * bool(memory.misses)
        return Entry(card, memory.state, ", ".join(filter(None, (due, missed))))

    def entries(self, search: str = "", without: Card | None = None) -> list[Entry]:
        """Soonest due first. A search finds its own word, then other answers, then the rest."""
        spelling = self.deck.words.spelling._replace(ignores_accents=True)

        def plain(text: str) -> str:
            return spelling.compared(spelling.fold(text))

        def place(card: Card) -> tuple[bool, bool, date]:
            memory = self.memory(card)
            return memory.is_set_aside, not memory.reviews, memory.due

        cards = sorted((card for card in self.cards.values() if card != without), key=place)
        if wanted := plain(search.strip()):
            found = [card for card in cards if wanted in plain(" ".join((card.answer, *card.also)))]
            found.sort(key=lambda card: not plain(card.answer).startswith(wanted))
            found.sort(key=lambda card: fold(card.answer) != fold(search.strip()))
            found += [c for c in cards if wanted in plain(f"{c.question} {self.memory(c).state}")]
            cards = list(dict.fromkeys(found))
        return [self.entry(card) for card in cards]

    def due_days(self) -> Counter[date]:
        today, memories = self.today, self.memories.values()
        return Counter(max(today, memory.due) for memory in memories if memory.is_scheduled)

    def outlook(self) -> Outlook:
        due, today = self.due_days(), self.today
        coming = (today + timedelta(days) for days in range(COMING_DAYS))
        return Outlook(self._recall(), {day: due[day] for day in coming}, self._finish())

    def _recall(self) -> str:
        """Only a card's first answer of a day shows whether it was remembered."""
        grades: dict[tuple[str, date], Grade | None] = {}
        for card, review in self.answers_since(self.today - timedelta(RECENT_DAYS - 1)):
            if review.day > self.memory(card).first and review.kind is Kind.REVIEW:
                grades.setdefault((card.answer, review.day), review.grade)
        recall = f"Recall over the last {RECENT_DAYS} days"
        if not grades:
            return f"{recall}: no word has come back yet."
        share = sum(grade is not Grade.MISS for grade in grades.values()) / len(grades)
        return f"{recall}: {percent(share)} of {counted(len(grades), 'review')}."

    def _finish(self) -> str:
        """The pace is that of the last month, breaks and all, or on the first day the option's."""
        today, unseen = self.today, self.counts()["new"]
        if not unseen:
            return "You have met every word."
        ages = [(today - memory.first).days for memory in self.memories.values() if memory.reviews]
        days = min(RECENT_DAYS, max(ages, default=0))
        met = sum(0 < age <= days for age in ages)
        pace = met / days if days > 0 else self.player.settings.new_words
        if not pace:
            return f"{counted(unseen, 'word')} to meet, but no new one has been met of late."
        last = today + timedelta(min(ceil((unseen + ages.count(0)) / pace) - 1, 300_000))
        return (
            f"At {round(pace, 1):g} new a day, you will have met every word "
            f"by {last.day} {last:%B %Y}."
        )


def due_count(player: Player) -> int:
    """The cards due in the list last studied, from the cache alone, so that no deck is read."""
    cached = player.history.cached(player.settings.study_list, _maker())
    today = study_day(player.clock())
    return sum(memory.is_due(today) for _, memory in cached.values())


def _stamp(names: Names) -> int:
    return sum(old.stamp for old in names.values())


def has_no_count(player: Player) -> bool:
    """Whether cards were studied and yet none is cached, as after an upgrade or a first import."""
    history = player.history
    return not history.cached(player.settings.study_list, _maker()) and bool(history.studied())


def fill_cache(player: Player) -> None:
    """It is slow, and shares nothing with the player, so that it can run in a thread."""
    with suppress(WordListError, Unavailable):
        StudyProgress(Player({"study_list": player.settings.study_list}, player.clock))


@cache
def _maker() -> int:
    """A number that changes with the code in `SCHEDULING`, found without loading it."""
    specs = filter(None, map(find_spec, SCHEDULING))
    files = [Path(spec.origin or "") for spec in specs]
    files += sorted(files[0].parent.glob("*.py"))
    return crc32(b"".join(map(Path.read_bytes, files)))
