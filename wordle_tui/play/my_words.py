"""What there is to say of a deck's progress: its counts, each word, and the weeks ahead."""

from collections import Counter
from datetime import date, timedelta
from math import ceil
from typing import NamedTuple

from wordle_tui.core.text import counted, fold, long_date, percent, relative_day
from wordle_tui.play.progress import Progress
from wordle_tui.store.errors import Unavailable
from wordle_tui.study.card import Card
from wordle_tui.study.reviews import Grade, Kind
from wordle_tui.study.schedule import State

RECENT_DAYS = 30
COMING_DAYS = 14
FURTHEST_DAYS = 300_000
"""Any more could run off the calendar."""


class MyWord(NamedTuple):
    card: Card
    state: State
    detail: str
    """`due in 3 days, missed on 2 days`"""


class Outlook(NamedTuple):
    recall: str
    due: dict[date, int]
    """For each coming day. Today has the overdue cards too."""
    finish: str


class MyWords:
    def __init__(self, progress: Progress) -> None:
        self.progress = progress

    def counts(self) -> dict[str, int]:
        """The keys of --stats --json."""
        progress = self.progress
        states = Counter(standing.state(progress.ask) for standing in progress.standings.values())
        return {
            "words": len(progress.cards),
            "new": progress.plan.unseen,
            "learning": states[State.LEARNING],
            "known": states[State.KNOWN],
            "due": progress.plan.left,
            "set_aside": states[State.SET_ASIDE],
        }

    @property
    def tally(self) -> str:
        """The counts in words."""
        counts = self.counts()
        states = [f"{counts[state]:,} {state}" for state in ("new", "learning", "known")]
        if counts["set_aside"]:
            states.append(f"{counts['set_aside']:,} set aside")
        return (
            f"{counted(counts['words'], 'word')}: {', '.join(states)}. {counts['due']:,} due today."
        )

    def word(self, card: Card) -> MyWord:
        standing, ask, today = self.progress.standing(card), self.progress.ask, self.progress.today
        details = []
        if due := standing.due(ask):
            details.append(f"due {relative_day(max(today, due), today)}")
        if misses := sum(memory.misses for memory in standing.memories(ask)):
            details.append(f"missed on {counted(misses, 'day')}")
        return MyWord(card, standing.state(ask), ", ".join(details))

    def search(self, text: str = "", without: Card | None = None) -> list[MyWord]:
        """Soonest due first. A search finds its own word, then other answers, then the rest."""
        progress, ask = self.progress, self.progress.ask
        spelling = progress.deck.words.spelling._replace(ignores_accents=True)

        def plain(text: str) -> str:
            return spelling.compared(spelling.fold(text))

        def place(card: Card) -> tuple[bool, date]:
            standing = progress.standing(card)
            return standing.is_set_aside, standing.due(ask) or date.max

        cards = sorted((card for card in progress.cards.values() if card != without), key=place)
        if wanted := plain(text.strip()):
            found = [card for card in cards if wanted in plain(" ".join((card.answer, *card.also)))]
            found.sort(key=lambda card: not plain(card.answer).startswith(wanted))
            found.sort(key=lambda card: fold(card.answer) != fold(text.strip()))
            found += [
                c
                for c in cards
                if wanted in plain(f"{c.question} {progress.standing(c).state(ask)}")
            ]
            cards = list(dict.fromkeys(found))
        return list(map(self.word, cards))

    def due_days(self) -> Counter[date]:
        progress, today = self.progress, self.progress.today
        days = (standing.due(progress.ask) for standing in progress.standings.values())
        return Counter(max(today, day) for day in days if day)

    def outlook(self) -> Outlook:
        due, today = self.due_days(), self.progress.today
        coming = (today + timedelta(days) for days in range(COMING_DAYS))
        return Outlook(self._recall(), {day: due[day] for day in coming}, self._finish())

    def _recall(self) -> str:
        """Only a card's first answer of a day shows whether it was remembered."""
        progress, recall = self.progress, f"Recall over the last {RECENT_DAYS} days"
        try:
            answers = progress.answers_since(progress.today - timedelta(RECENT_DAYS - 1))
        except Unavailable:
            return f"{recall}: the history cannot be read just now."
        grades: dict[tuple[str, date], Grade | None] = {}
        for card, review in answers:
            first = progress.standing(card).memory(review.way).first
            if review.day > first and review.kind is Kind.REVIEW:
                grades.setdefault((card.answer, review.day), review.grade)
        if not grades:
            return f"{recall}: no word has come back yet."
        share = sum(grade is not Grade.MISS for grade in grades.values()) / len(grades)
        return f"{recall}: {percent(share)} of {counted(len(grades), 'review')}."

    def _finish(self) -> str:
        """The pace is that of the last month, breaks and all, or on the first day the option's."""
        progress, today, unseen = self.progress, self.progress.today, self.progress.plan.unseen
        if not unseen:
            return "You have met every word."
        begun = filter(None, (each.memories(progress.ask) for each in progress.standings.values()))
        ages = [(today - min(memory.first for memory in memories)).days for memories in begun]
        days = min(RECENT_DAYS, max(ages, default=0))
        met = sum(0 < age <= days for age in ages)
        pace = met / days if days > 0 else progress.player.settings.new_words
        if exam := progress.exam:
            pace = progress.plan.pace_for(exam).new_words
        if not pace:
            return f"{counted(unseen, 'word')} to meet, but no new one has been met of late."
        last = today + timedelta(min(ceil((unseen + ages.count(0)) / pace) - 1, FURTHEST_DAYS))
        return (
            f"At {round(pace, 1):g} new a day, you will have met every word by {long_date(last)}."
        )
