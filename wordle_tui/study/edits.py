"""Which cards of a file are edits of cards that were studied. An edit changes one side."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from heapq import nsmallest
from typing import NamedTuple
from zlib import crc32

from wordle_tui.core.spelling import unaccented
from wordle_tui.study.answers import is_one_edit
from wordle_tui.study.card import Card, Name
from wordle_tui.study.matching import Owners, Side, words_in
from wordle_tui.study.reviews import Kind, Review, Trace

SAMPLE = 64
"""The cards by which the history remembers what else a file held."""
MANY = 3
"""Fewer matches than this with an unrelated deck are chance, as `coin` is French and English."""
LEAST_FOR_A_SLIP = 4
"""In a shorter answer, another letter makes another word."""

Samples = Mapping[str, Sequence[int]]
"""The sample of each version of a file, by the id that its reviews have."""


class Edit(NamedTuple):
    was: Name
    card: Card


class Edits(NamedTuple):
    sure: list[Edit]
    unsure: list[Edit]
    """Only the player can say whether these are the same cards."""


class File:
    """A file's cards as they are today."""

    def __init__(self, path: str, columns: str, cards: Sequence[Card]) -> None:
        self.path, self.columns, self.cards = path, columns, cards
        self.checksums = set(map(_checksum, cards))
        self.sample = tuple(nsmallest(SAMPLE, self.checksums))
        """The smallest checksums are a fair sample, and mostly the same ones after an edit."""
        self.id = f"{crc32(repr(self.sample).encode()):08x}"


def find_edits(
    file: File,
    owners: Owners,
    traces: Sequence[Trace],
    samples: Samples,
    decisions: Iterable[Review],
) -> Edits:
    """Pair each studied card that the file lacks with the one card that it could have become."""
    finder = _Finder(file, owners, traces, samples)
    declined = {(d.was, owners.owner(d.card)) for d in decisions if d.kind is Kind.APART}
    sure: dict[Name, Card] = {}
    doubtful: defaultdict[str, dict[Trace, Card]] = defaultdict(dict)
    for old in finder.departed:
        if card := finder.read_anew(old):
            sure[old.name] = card
        elif (card := finder.edit_of(old)) and (old.name, card) not in declined:
            if finder.is_mostly_as_it_was(old, card):
                sure[old.name] = card
            else:
                doubtful[old.word_list][old] = card
    unsure = {
        old.name: card
        for word_list, pairs in doubtful.items()
        if finder.is_worth_asking(word_list, len(pairs))
        for old, card in pairs.items()
        if old.name not in sure
    }
    return Edits([Edit(*pair) for pair in sure.items()], [Edit(*pair) for pair in unsure.items()])


class _Finder:
    def __init__(self, file: File, owners: Owners, traces: Sequence[Trace], samples: Samples):
        self._file, self._owners, self._samples = file, owners, samples
        self._traces = [trace for trace in traces if owners.is_in_language(trace.name)]
        self._own: defaultdict[str, list[Trace]] = defaultdict(list)
        """The traces that each answer has already."""
        self._in_common: dict[str, tuple[int, int]] = {}
        self.departed: list[Trace] = []
        for trace in self._traces:
            if card := owners.owner(trace.name):
                self._own[card.answer].append(trace)
            else:
                self.departed.append(trace)

    def edit_of(self, old: Trace) -> Card | None:
        """The one card that is this one with its question reworded, or its answer corrected."""
        name = old.name
        if not name.question:
            return None
        reworded = [c for c in self._owners.with_answer(name.answer) if _is_reworded(name, c)]
        same_question = self._by_question.get(Side.of(name.question).rest, [])
        corrected = [card for card in same_question if _is_corrected(name.answer, card.answer)]
        found = {card for card in (*reworded, *corrected) if not self._is_another(old, card)}
        return found.pop() if len(found) == 1 else None

    def read_anew(self, old: Trace) -> Card | None:
        """The card that an earlier release read as this one. Their reviews have no sample."""
        name, is_here = old.name, old.word_list == self._file.path
        if old.deck in self._samples or name.origin:
            return None
        if not name.question:  # release 1.1.0 saved only the word
            is_free = is_here or len(self._owners.later_names(name)) == 1
            return self._by_word.get(name.answer) if is_free else None
        is_same_file = is_here and old.columns == self._file.columns
        card = self.edit_of(old)
        if card and any(trace.deck == old.deck for trace in self._own[card.answer]):
            return card
        if card and is_same_file and card.answer == name.answer and _is_from_the_glossary(card):
            return card
        sharing = {c for word in words_in(name.answer) for c in self._by_answer_word.get(word, ())}
        found = [c for c in sharing if _is_in_row(name, c) and not self._is_another(old, c)]
        return found[0] if len(found) == 1 and (is_same_file or card in found) else None

    def is_mostly_as_it_was(self, old: Trace, card: Card) -> bool:
        """Whether most of the other cards are the same, of the old file or the new."""
        sample = self._sample_of(old.deck)
        if not (old.deck and sample):  # a bundled list is never edited
            return False
        limit = max(sample) if len(sample) == SAMPLE and old.deck in self._samples else 2**32
        if old.deck not in self._in_common:
            comparable = {checksum for checksum in self._file.checksums if checksum <= limit}
            edited = {_checksum(trace.name) for own in self._own.values() for trace in own}
            self._in_common[old.deck] = len((comparable | edited) & sample), len(comparable)
        shared, now = self._in_common[old.deck]
        others_then = len(sample - {_checksum(old.name)})
        others_now = now - 1 if _checksum(card) <= limit else now
        if fewest := min(others_then, others_now):
            return 2 * shared > fewest
        return old.word_list == self._file.path

    def is_worth_asking(self, word_list: str, pairs: int) -> bool:
        """Whether the list is this file, or has a card in common with it, or many pairs."""
        studied = [trace for trace in self._traces if trace.word_list == word_list]
        are_many = pairs >= max(MANY, min(len(studied), len(self._file.cards)) // 4)
        decks = {trace.deck for trace in studied} & self._in_common.keys()
        shares_a_card = any(self._in_common[deck][0] for deck in decks)
        return word_list == self._file.path or shares_a_card or are_many

    def _is_another(self, old: Trace, card: Card) -> bool:
        """Whether the card stood beside the old one, or its source says that it is another."""
        if old.name.origin.startswith("anki/") and card.origin.startswith("anki/"):
            return True
        if card.answer == old.name.answer:  # a deck never has an answer twice
            return False
        if _checksum(card) in self._samples.get(old.deck, ()) and not _is_same(old.name, card):
            return True
        return any(
            own.word_list == old.word_list
            and own.first < old.last
            and old.name not in self._owners.later_names(own.name)  # an edit can be undone
            for own in self._own[card.answer]
        )

    def _sample_of(self, deck: str) -> set[int]:
        return set(self._samples.get(deck) or self._studied_in.get(deck, ()))

    @cached_property
    def _studied_in(self) -> dict[str, list[int]]:
        """What stands in for the sample that an earlier release did not take."""
        found = defaultdict(list)
        for trace in self._traces:
            found[trace.deck].append(_checksum(trace.name))
        return found

    @cached_property
    def _by_question(self) -> dict[str, list[Card]]:
        found = defaultdict(list)
        for card in self._file.cards:
            found[Side.of(card.question).rest].append(card)
        return found

    @cached_property
    def _by_answer_word(self) -> dict[str, list[Card]]:
        found = defaultdict(list)
        for card in self._file.cards:
            for word in words_in(card.answer)[bool(Side.of(card.answer).article) :]:
                found[word].append(card)
        return found

    @cached_property
    def _by_word(self) -> dict[str, Card]:
        return {card.word: card for card in reversed(self._file.cards)}


def _checksum(card: Card | Name) -> int:
    return crc32(f"{Side.of(card.answer).rest}\t{Side.of(card.question).rest}".encode())


def _is_same(name: Name, card: Card) -> bool:
    """Whether only an article tells them apart, which a checksum does not see."""
    return _checksum(name) == _checksum(card)


def _is_reworded(old: Name, card: Card) -> bool:
    """If a capital or an article has changed too, the question must keep one of its words."""
    if old.answer == card.answer:
        return True
    old_words, new_words = (_content(question) for question in (old.question, card.question))
    is_same_answer = Side.of(old.answer).is_same(Side.of(card.answer))
    return is_same_answer and not old_words.isdisjoint(new_words)


def _content(text: str) -> set[str]:
    return set(words_in(text)[bool(Side.of(text).article) :])


def _is_corrected(old: str, new: str) -> bool:
    """Whether the two differ by a slip, by their articles, or by one word added or dropped."""
    before, after = (unaccented(Side.of(answer).rest) for answer in (old, new))
    if before == after:
        return True
    if max(len(before), len(after)) >= LEAST_FOR_A_SLIP and is_one_edit(before, after):
        return True
    fewer, more = sorted((words_in(old), words_in(new)), key=len)
    return any(more[:place] + more[place + 1 :] == fewer for place in range(len(more)))


def _is_from_the_glossary(card: Card) -> bool:
    return not _content(card.question) <= set(words_in(card.row))


def _is_in_row(old: Name, card: Card) -> bool:
    """Whether both of the old sides are in the card's row, and the same way round."""
    old_answer, answer = set(words_in(old.answer)), set(words_in(card.answer))
    is_in_row = {*old_answer, *words_in(old.question)} <= set(words_in(card.row))
    return is_in_row and (old_answer <= answer or answer <= old_answer)
