"""The meanings to choose from, and the check of a student's level."""

import random
from collections import Counter

import pytest

from wordle_tui.study import level
from wordle_tui.study.card import Card
from wordle_tui.study.choices import Meanings
from wordle_tui.words.deck import open_deck


@pytest.mark.parametrize("name", ["gre-words", "spanish"])
def test_the_wrong_meanings_are_of_the_same_kind_and_never_a_synonym_s(name):
    cards = open_deck(name).cards
    meanings, places = Meanings(cards), Counter()
    for card in [card for card in cards if card.part_of_speech in ("n.", "v.", "adj.")][::8]:
        choices = meanings.choices(card, "salt")
        places[choices.index(card)] += 1
        assert len({each.question for each in choices}) == 4
        assert {each.part_of_speech for each in choices} == {card.part_of_speech}
        for other in set(choices) - {card}:
            assert other.answer not in (*card.synonyms, *card.also)
            assert card.answer not in (*other.synonyms, *other.also)
    assert min(places[place] for place in range(4)) > places.total() / 8


def test_a_card_that_shares_a_sense_is_never_offered():
    senses = ["big, large", "large (size)", "small", "red", "wet"]
    cards = [Card(f"word {letter}", sense) for letter, sense in zip("vwxyz", senses, strict=True)]
    assert set(Meanings(cards).choices(cards[0], "")) == {cards[0], *cards[2:]}


def test_four_different_meanings_are_needed():
    cards = [Card(word, word[0]) for word in ("ab", "bc", "cd", "ce", "df")]
    assert [Meanings(cards[:size]).are_enough for size in (4, 5)] == [False, True]


def checked(knows, chance, cards=2400):
    """A student who knows about the first cards, slips now and then, and guesses half the rest."""
    answers = {}
    while (place := level.next_place(answers, cards)) is not None:
        is_known = knows and place < knows + chance.gauss(0, 80)
        answers[place] = chance.random() < (0.95 if is_known else 0.5 / 4)
    assert len(answers) <= 30
    return level.level_from(answers, cards)


@pytest.mark.parametrize("knows", [0, 300, 1200])
def test_the_check_lands_near_what_a_student_knows(knows):
    chance = random.Random(knows)
    assert sum(abs(checked(knows, chance) - knows) <= 200 for _ in range(10)) >= 9
