"""The studied deck with its history: where each card stands, and saving what happens to it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date
from functools import cached_property
from hashlib import blake2b

from wordle_tui.core.text import fold
from wordle_tui.play.player import Player, new_id
from wordle_tui.store.errors import Unavailable
from wordle_tui.store.study import Overview
from wordle_tui.study.card import Card, Name
from wordle_tui.study.choices import Meanings
from wordle_tui.study.dates import Calendar, calendar_of, study_day
from wordle_tui.study.edits import Edit, File, find_edits
from wordle_tui.study.matching import Owners
from wordle_tui.study.plan import Plan, teaching_order
from wordle_tui.study.reviews import ANSWERS, DECISIONS, NO_CARD, Ask, Kind, Review, Trace, graded
from wordle_tui.study.schedule import NEW, Standing
from wordle_tui.words.glossary import cards_for
from wordle_tui.words.lists import BUNDLED
from wordle_tui.words.report import WordListError


class Progress:
    cards: dict[str, Card]
    """By their answers: the deck's, and those of the words that the player has asked to learn."""
    standings: dict[str, Standing]
    """Those of the cards that have reviews."""
    calendar: Calendar
    plan: Plan
    start: int | None
    """The place in a course at which the player has chosen to start, if they have."""
    unsure: list[Edit]
    """The cards that may be edits of ones that were studied."""

    def __init__(self, player: Player) -> None:
        """Raises `WordListError` if there is no deck, or `Unavailable` if there is no history."""
        self.player, self._history = player, player.history.study
        self.deck = deck = player.options.deck
        self.name, self.ask = deck.words.name, player.options.ask
        if self.ask is not Ask.WORD and not Meanings(deck.cards).are_enough:
            self.ask = Ask.WORD
        self._columns = deck.choice or ""
        self._file = None if self.name in BUNDLED else File(self.name, self._columns, deck.cards)
        self._newest = 0.0
        """When the last review that has been taken in was saved."""
        self._earliest = date.min
        """Today is no earlier, since the player has said that the clock is behind."""
        self._load()

    @property
    def today(self) -> date:
        return max(study_day(self.player.clock()), self._earliest)

    @property
    def exam(self) -> date | None:
        """The date by which to be ready, until it has passed."""
        exam = self.player.options.exam
        return exam if exam and exam >= self.today else None

    def standing(self, card: Card) -> Standing:
        return self.standings.get(card.answer, NEW)

    @property
    def asked(self) -> list[str]:
        """The card of each of today's answers, in order."""
        return list(self._answered.values())

    @property
    def unfinished(self) -> list[tuple[Card, Review]]:
        """The cards that have a guess or a hint but no grade, the latest first."""
        return [(self.cards[answer], review) for answer, review in reversed(self._begun.items())]

    @cached_property
    def meanings(self) -> Meanings:
        return Meanings(list(self.cards.values()))

    @cached_property
    def by_question(self) -> dict[str, list[Card]]:
        found = defaultdict(list)
        for card in self.cards.values():
            found[fold(card.question)].append(card)
        return found

    @cached_property
    def characters(self) -> str:
        """Each one that the answers have, once."""
        return " ".join(set("".join(self.cards)))

    def answers_since(self, day: date) -> list[tuple[Card, Review]]:
        """In the order in which they were given. Raises `Unavailable`."""
        return self._with_cards(graded(self._history.graded_between(day, self.today)))

    # Reading

    def refresh(self) -> None:
        """Take in what has been saved since, here or in another window, if it can be read."""
        with suppress(Unavailable):
            self._catch_up()

    def _catch_up(self) -> None:
        recent, traces = self._history.news(self._newest)
        if self.today != self.calendar.today or any(each.kind in DECISIONS for each in recent):
            self._load()
            return
        changed = {
            answer: self._traces.get(answer, {}) | own
            for answer, own in _by_card(self._owners, traces).items()
        }
        for answer, standing in self._standings_of(changed, self.calendar).items():
            self._set(answer, standing)
        self._traces |= changed
        self._note(self._with_cards(recent))
        self._newest = max([self._newest, *(review.updated for review in recent)])

    def _load(self) -> None:
        """Nothing changes unless all of it can be read."""
        overview, today = self._history.overview(), self.today
        self._samples = set(overview.samples)
        overview, unsure = self._follow_edits(overview)
        owners, wanted = self._with_wanted_words(overview.decisions)
        traces = _by_card(owners, overview.traces)
        calendar = calendar_of(overview.sittings, overview.decisions, today)
        standings = self._standings_of(traces, calendar)
        answers = self._history.graded_between(today, today)

        self._owners, self._traces, self._newest = owners, traces, overview.newest
        self.cards = {card.answer: card for card in owners.cards}
        vars(self).pop("meanings", None)
        self.standings, self.calendar, self.unsure = standings, calendar, unsure
        self.start = self._start_in(overview.decisions)
        order = teaching_order(self.deck.cards, self.start or 0)
        self.plan = Plan(order, wanted, standings, self.ask, today)
        self._answered: dict[str, str] = {}
        self._begun: dict[str, Review] = {}
        self._note(self._with_cards(graded(answers)))
        for card, review in self._with_cards(overview.unfinished):
            if review.updated >= max(trace.last for trace in traces[card.answer].values()):
                self._begun[card.answer] = review

    def _follow_edits(self, overview: Overview) -> tuple[Overview, list[Edit]]:
        """Link the cards that are surely edits. Returns the history then, and the doubtful ones."""
        if not self._file:
            return overview, []
        owners = Owners(self.deck.cards, self._language, overview.decisions)
        sure, unsure = find_edits(
            self._file, owners, overview.traces, overview.samples, overview.decisions
        )
        if not sure:
            return overview, unsure
        self._commit([self._pair(edit, Kind.LINK) for edit in sure])
        return self._history.overview(), unsure

    def _with_wanted_words(self, decisions: Sequence[Review]) -> tuple[Owners, list[str]]:
        """A bundled deck takes in the words of its language that the player has asked to learn."""
        cards = list(self.deck.cards)
        asked = [each for each in reversed(decisions) if each.kind is Kind.LEARN]
        if self._file:
            words = [each.guesses[0] for each in asked if each.word_list == self.name]
            by_word = {card.word: card.answer for card in cards} if words else {}
            wanted = [by_word[word] for word in words if word in by_word]
        else:
            asked = [each for each in asked if each.card.language == self._language]
            answers = {card.answer for card in cards}
            lacking = [each.guesses[0] for each in asked if each.card.answer not in answers]
            added = {card.answer: card for card in cards_for(lacking, self.deck.language).values()}
            cards += [card for answer, card in added.items() if answer not in answers]
            wanted = [each.card.answer for each in asked if each.card.answer in {*answers, *added}]
        return Owners(cards, self._language, decisions), list(dict.fromkeys(wanted))

    def _start_in(self, decisions: Sequence[Review]) -> int | None:
        starts = [d for d in decisions if d.kind is Kind.START and d.word_list == self.name]
        first = self._owners.owner(starts[-1].card) if starts else None
        return self.deck.cards.index(first) if first in self.deck.cards else None

    def _standings_of(self, traces: "ByCard", calendar: Calendar) -> dict[str, Standing]:
        cards = {answer: own.values() for answer, own in traces.items()}
        return self._history.standings(self.name, cards, calendar) if cards else {}

    def _with_cards(self, reviews: Iterable[Review]) -> list[tuple[Card, Review]]:
        return [(card, review) for review in reviews if (card := self._owners.owner(review.card))]

    def _set(self, answer: str, standing: Standing) -> None:
        self.standings[answer] = standing
        self.plan.update(answer, standing)

    def _note(self, reviews: Iterable[tuple[Card, Review]]) -> None:
        for card, review in reviews:
            self._begun.pop(card.answer, None)
            if not review.over:
                self._begun[card.answer] = review
            elif review.kind in ANSWERS and review.day == self.calendar.today:
                self._answered[review.id] = card.answer

    # Saving

    def review(self, card: Card, kind: Kind = Kind.REVIEW) -> Review:
        """A new review of a card, not yet saved."""
        return Review(new_id(), kind, card.name(self._language), self.today)

    def save(self, card: Card, review: Review, after: Standing | None = None) -> Review:
        """Returns the review as it is saved, which another window may have changed.

        `after` is where it leaves the card, if that is not simply one step on from now.
        """
        (saved,) = self._commit([review._replace(card=card.name(self._language), day=self.today)])
        self.player.options.change("study_list", self.name)
        try:
            self._catch_up()
        except Unavailable:  # the file is locked, and the day goes on from what is known
            self._set(card.answer, after or self.standing(card).after(saved))
            self._note([(card, saved)])
        return saved

    def mark(self, card: Card, kind: Kind) -> None:
        """Set a card aside, bring it back, make it new, or start the course at it."""
        self.save(card, self.review(card, kind))

    def settle_edits(self, are_the_same: bool) -> None:
        self._commit(
            [self._pair(e, Kind.LINK if are_the_same else Kind.APART) for e in self.unsure]
        )
        self.unsure = []
        self.refresh()

    def settle_date(self, is_today_right: bool) -> None:
        """Say which is wrong: the days that were studied after today, or the clock."""
        ahead, self.calendar = self.calendar.ahead, self.calendar._replace(ahead=())
        if is_today_right:
            self._commit([Review(new_id(), Kind.WRONG_DATE, NO_CARD, day) for day in ahead])
        else:
            self._earliest = max(ahead)
        self.refresh()

    @property
    def _language(self) -> str:
        return self.deck.language.name

    def _pair(self, edit: Edit, kind: Kind) -> Review:
        """Its id follows from the pair, so two windows or machines save the same one."""
        name = edit.card.name(self._language)
        digest = blake2b(repr((kind.value, edit.was, name)).encode(), digest_size=12).hexdigest()
        return Review(digest, kind, name, self.today, was=edit.was)

    def _commit(self, reviews: Sequence[Review]) -> list[Review]:
        deck, now = self._file.id if self._file else "", self.player.timestamp
        first, *rest = (
            review._replace(word_list=self.name, columns=self._columns, deck=deck, updated=now)
            for review in reviews
        )
        if self._file and deck not in self._samples:
            first = first._replace(sample=self._file.sample)
            self._samples.add(deck)
        return self._history.save([first, *rest])


ByCard = dict[str, dict[tuple[Name, str], Trace]]
"""For each answer, the trace of each name and list that its card was studied under."""


def _by_card(owners: Owners, traces: Iterable[Trace]) -> ByCard:
    found: ByCard = defaultdict(dict)
    for trace in traces:
        if card := owners.owner(trace.name):
            found[card.answer][trace.name, trace.word_list] = trace
    return dict(found)


def due_count(player: Player) -> int:
    """The cards due in the deck last studied. It reads the deck only if something has changed."""
    history = player.history.study
    deck = player.options.decks.fingerprint(player.settings.study_list)
    with suppress(WordListError, Unavailable):
        count, key = history.due_count(f"{study_day(player.clock())} {deck}")
        if count is None:
            count = Progress(player).plan.left
            history.keep_due_count(key, count)
        return count
    return 0
