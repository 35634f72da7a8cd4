"""The meanings to choose from, when a word is shown and its meaning is asked."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator, Sequence
from hashlib import blake2b
from itertools import chain

from wordle_tui.study.card import Card
from wordle_tui.study.matching import Side, words_in

CHOICES = 4
NEIGHBOURS = 40
"""The wrong meanings come from about this near in the deck, where the words are about as hard."""
TELLING_WORD = 4
"""Two meanings that share a word of this many letters may be the same meaning."""


class Meanings:
    def __init__(self, cards: Sequence[Card]) -> None:
        self._cards = cards
        self._places = {card.answer: place for place, card in enumerate(cards)}
        self._by_part: defaultdict[str, list[int]] = defaultdict(list)
        for place, card in enumerate(cards):
            self._by_part[_part_of_speech(card)].append(place)

    @property
    def are_enough(self) -> bool:
        different = set()
        for card in self._cards:
            different.add(Side.of(card.question).rest)
            if len(different) == CHOICES:
                return True
        return False

    def choices(self, card: Card, salt: str) -> list[Card]:
        """The card among others whose meanings are not its own. Each salt gives another set."""
        chosen = [card]
        for differ in (_share_no_word, _are_no_synonyms):
            for other in self._others(card, salt):
                if len(chosen) == CHOICES:
                    break
                if _are_no_synonyms(card, other) and all(differ(other, each) for each in chosen):
                    chosen.append(other)
        return sorted(chosen, key=lambda each: _luck(f"order {salt}", each))

    def _others(self, card: Card, salt: str) -> Iterator[Card]:
        """The likeliest first: near ones of its part of speech, then far ones, then any."""
        places = self._by_part[_part_of_speech(card)]
        middle = bisect(places, self._places[card.answer])
        near = [self._cards[at] for at in places[max(0, middle - NEIGHBOURS) : middle + NEIGHBOURS]]
        near.sort(key=lambda other: _luck(f"{salt} {card.answer}", other))
        return chain(near, (self._cards[place] for place in places), self._cards)


def _luck(salt: str, card: Card) -> bytes:
    """A checksum would not do: with any salt, words of one length would keep much their order."""
    return blake2b(f"{salt} {card.answer}".encode(), digest_size=4).digest()


def _part_of_speech(card: Card) -> str:
    if card.part_of_speech:
        return card.part_of_speech
    if card.prefix == "to" or card.question.startswith("to "):
        return "v."
    return "n." if card.article else ""


def _are_no_synonyms(one: Card, other: Card) -> bool:
    """Whether they have no answer, synonym or sense in common."""
    return _names(one).isdisjoint(_names(other)) and _senses(one).isdisjoint(_senses(other))


def _share_no_word(one: Card, other: Card) -> bool:
    ours, theirs = (set(words_in(f"{card.answer} {card.question}")) for card in (one, other))
    is_clear = all(len(word) < TELLING_WORD for word in ours & theirs)
    return is_clear and _are_no_synonyms(one, other)


def _names(card: Card) -> set[str]:
    return {Side.of(word).rest for word in (card.answer, *card.also, *card.synonyms)}


def _senses(card: Card) -> set[str]:
    """`big, large (size)` has two, and a note in brackets is none."""
    senses = card.question.removeprefix(f"{card.part_of_speech} ").replace(";", ",").split(",")
    return {Side.of(sense.partition(" (")[0]).rest for sense in senses}
