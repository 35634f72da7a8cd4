"""Knowing a deck and its cards again in the history, however the file was edited or moved."""

import os
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from zlib import crc32

from wordle_tui.core.spelling import WITHOUT_ACCENTS
from wordle_tui.store.reviews import Studied
from wordle_tui.study.answers import CardGame, Match
from wordle_tui.study.card import Card
from wordle_tui.study.reviews import NO_DECK
from wordle_tui.words.language import ENGLISH, language_of
from wordle_tui.words.lists import BUNDLED

SAME_DECK = {"gre-extended": "gre-words"}
"""A bundled list whose progress is kept under another's name."""

Cards = Mapping[str, Card]
"""A deck's cards, by their answers."""
Names = dict[tuple[str, str], Studied]
"""What the history has for one card, by each deck and answer that it was saved under."""


def deck_ids(word_list: str, columns: str, cards: Cards, studied: Iterable[Studied]) -> list[str]:
    """The ids that a deck's reviews have, first the one to give new reviews.

    There are several if it was begun on two machines.
    """
    if word_list in BUNDLED:
        return [SAME_DECK.get(word_list, word_list)]
    decks = defaultdict(list)
    for card in studied:
        if card.deck != NO_DECK and card.deck not in BUNDLED:
            decks[card.deck].append(card)
    known = sorted(deck for deck in decks if _is_same_deck(decks[deck], word_list, columns, cards))
    if known:
        return known
    # Not random, so that two windows on a new deck agree.
    text = repr([word_list, *((card.answer, card.question) for card in cards.values())])
    return [f"{crc32(text.encode()):08x}"]


def by_card(cards: Cards, decks: Collection[str], studied: Iterable[Studied]) -> dict[str, Names]:
    """What the history has for each answer of a deck, under whatever it was called then."""
    found: defaultdict[str, Names] = defaultdict(dict)
    words, edited = {}, []
    for old in studied:
        if old.deck == NO_DECK:
            words[old.answer] = old
        elif old.deck in decks and old.answer in cards:
            found[old.answer][old.deck, old.answer] = old
        elif old.deck in decks:
            edited.append(old)
    for card in cards.values() if words else ():
        if card.word in words:
            found[card.answer][NO_DECK, card.word] = words[card.word]
    for card, old in _successors(cards, edited):
        found[card.answer][old.deck, old.answer] = old
    return dict(found)


def _successors(cards: Cards, edited: Sequence[Studied]) -> Iterator[tuple[Card, Studied]]:
    """The cards that these have become, whose answers are no longer in the deck."""
    # Only those with the same question or last word are compared, since every pair would be slow.
    by_question, by_last_word = defaultdict(list), defaultdict(list)
    for old in edited:
        by_question[old.question].append(old)
        by_last_word[_last_word(old.answer)].append(old)
    for card in cards.values() if edited else ():
        for old in by_question[card.question] + by_last_word[_last_word(card.answer)]:
            if _are_alike(old.question, card.question) and _is_same_answer(old.answer, card):
                yield card, old


def _is_same_deck(studied: Sequence[Studied], word_list: str, columns: str, cards: Cards) -> bool:
    """The less that the file's path says, the more the cards have to."""
    answers = by_card(cards, [studied[0].deck], studied)
    shared = [(old.question, cards[a].question) for a in answers for old in answers[a].values()]
    share = len(shared) / min(len(studied), len(cards))
    has_questions = 3 * sum(_are_alike(*pair) for pair in shared) > len(shared)
    sources = {(old.word_list, old.columns) for old in studied}
    if (word_list, columns) in sources:
        return share >= 1 / 2 or has_questions
    if any(os.path.exists(path) for path, _ in sources):  # noqa: PTH110 - never raises
        return share >= 2 / 3 and has_questions  # a copy
    if share < 1 / 2 or has_questions:
        return share >= 1 / 2
    # Moved and reworded at once, unless it asks for the same words from another language.
    return len(shared) > 1 and all(map(_are_english, zip(*shared, strict=True)))


def _are_alike(one: str, other: str) -> bool:
    """Whether a question has most of the words of another."""
    if one == other:
        return True
    fewer, more = sorted((set(_words(one)), set(_words(other))), key=len)
    return 2 * len(fewer & more) > len(fewer)


def _are_english(questions: Iterable[str]) -> bool:
    words = {word for word in _words(" ".join(questions)) if len(word) > 2}
    return bool(words) and language_of(sorted(words)) is ENGLISH


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.lower())


def _last_word(text: str) -> str:
    return "".join(_words(text)[-1:])


def _is_same_answer(old: str, card: Card) -> bool:
    """Whether the answer was only corrected, or gained, lost or changed an article."""
    is_near = CardGame(card, WITHOUT_ACCENTS).match(old) is not Match.WRONG
    return is_near or _words(old)[1:] in map(_words, (card.answer, *card.nouns))
