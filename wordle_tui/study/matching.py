"""Which reviews are a card's: the same question and answer are the same card, in any file."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

from wordle_tui.core.text import fold
from wordle_tui.study.card import ARTICLES, Card, Name, Sides
from wordle_tui.study.reviews import Kind, Review

# What stands between spaces and punctuation. \w would break a word at each of its vowel signs.
WORD = re.compile(r"[^\s!-/:-@\[-`{-¿\u2000-\u206f\u3000-\u3004\u3008-\u301f\uff01-\uff0f\uff1f]+")


class Side(NamedTuple):
    """A question or an answer without its capitals and punctuation."""

    article: str
    rest: str

    @classmethod
    def of(cls, text: str) -> "Side":
        first, *others = words_in(text) or [text]
        has_article = others and (first in ARTICLES or first == "to")
        return cls(first, "".join(others)) if has_article else cls("", "".join([first, *others]))

    def is_same(self, other: "Side") -> bool:
        """An article may be missing, but two different ones make two cards."""
        are_two = self.article and other.article and self.article != other.article
        return self.rest == other.rest and not are_two


def words_in(text: str) -> list[str]:
    return WORD.findall(fold(text))


class Owners:
    """Finds the card of a deck, if any, to which a name in the history belongs."""

    def __init__(self, cards: Sequence[Card], language: str, decisions: Iterable[Review] = ()):
        self.cards, self.language = cards, language
        self._by_origin = {card.origin: card for card in cards if card.origin}
        self._by_answer = {card.answer: card for card in cards}
        self._became: defaultdict[Name, list[Name]] = defaultdict(list)
        for link in decisions:
            if link.kind is Kind.LINK and link.was:
                self._became[link.was].append(link.card)

    def owner(self, name: Name) -> Card | None:
        """The card with that name, or else the one that it has become by its edits."""
        return next(filter(None, map(self._named, self.later_names(name))), None)

    def later_names(self, name: Name) -> list[Name]:
        """The name itself, and then those that links lead to, the nearest first."""
        names = [name]
        for earlier in names:  # the list grows as it is read
            names += [later for later in self._became.get(earlier, ()) if later not in names]
        return names

    def is_in_language(self, name: Name) -> bool:
        return not (name.language and self.language) or name.language == self.language

    def with_answer(self, answer: str) -> list[Card]:
        """The cards whose answer differs at most in its capitals, punctuation and article."""
        return self._by_plain_answer.get(Side.of(answer).rest, [])

    def _named(self, name: Name) -> Card | None:
        if not self.is_in_language(name):
            return None
        if name.origin in self._by_origin:
            return self._by_origin[name.origin]
        card = self._by_answer.get(name.answer)
        if card and name.question == card.question:
            return card
        answer, question = Side.of(name.answer), Side.of(name.question)
        alike = [
            card
            for card in self.with_answer(name.answer)
            for sides in (Sides(card.answer, card.question), *card.joined)
            if answer.is_same(Side.of(sides.answer)) and question.is_same(Side.of(sides.question))
        ]
        if card in alike:  # the deck may have both `Essen` and `essen`
            return card
        return alike[0] if len(set(alike)) == 1 else None

    @cached_property
    def _by_plain_answer(self) -> dict[str, list[Card]]:
        found = defaultdict(list)
        for card in self.cards:
            found[Side.of(card.answer).rest].append(card)
        return found
