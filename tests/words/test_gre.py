"""The two GRE lists: their meanings, examples and synonyms."""

import re

import pytest

from wordle_tui import load_words
from wordle_tui.words.clue import BLANK, masked
from wordle_tui.words.deck import open_deck
from wordle_tui.words.glossary import define
from wordle_tui.words.language import DICT


@pytest.fixture(scope="module")
def cards():
    return {card.answer: card for card in open_deck("gre-extended").cards}


def test_the_extended_list_has_each_word_once(cards):
    assert len((DICT / "gre-extended").read_text("utf-8").splitlines()) - 1 == len(cards) >= 2500
    assert all(re.fullmatch("[a-z]{3,16}", word) for word in cards)


def test_it_has_all_of_the_short_list_s_cards(cards):
    short = open_deck("gre-words").cards
    assert {card.answer: card.question for card in short} == load_words("gre-words")
    assert [card for card in short if cards[card.answer] != card] == []


def test_meanings_are_short_all_different_and_do_not_use_the_word(cards):
    assert len({card.question for card in cards.values()}) == len(cards)
    for word, card in cards.items():
        assert re.fullmatch(r"(n|v|adj|adv|prep|conj)\. .{3,70}", card.question)
        assert not re.search(rf"\b{word}", card.question)


def test_every_example_is_a_sentence_with_its_word(cards):
    for word, card in cards.items():
        assert re.fullmatch(r"\"?[A-Z].{20,140}[.?!]\"?", card.example)
        # Masking them all takes seconds, and the word as it is spelled is sure to be found.
        assert re.search(rf"(?i)\b{word}\b", card.example) or BLANK in masked(card.example, card)


def test_synonyms_are_linked_both_ways_sense_by_sense(cards):
    assert all(card.answer not in card.synonyms for card in cards.values())
    for one, other in [("irate", "livid"), ("banal", "hackneyed"), ("abate", "diminish")]:
        assert other in cards[one].synonyms
        assert one in cards[other].synonyms
    assert "subtle" in cards["insidious"].synonyms
    assert "dour" not in cards["dogged"].synonyms  # its card means gloomy
    links = [(c, cards[s]) for c in cards.values() for s in c.synonyms if s in cards]
    one_way = [(a, b) for a, b in links if a.answer not in b.synonyms]
    assert len(one_way) < len(links) / 20


def test_words_too_long_to_play_are_still_studied(cards):
    played = load_words("gre-extended")
    assert played.keys() == {word for word in cards if len(word) <= 12} != cards.keys()


def test_a_bare_list_of_exam_words_gets_their_cards(cards, tmp_path):
    words = ["exacting", "check", "laconic", "circumlocution"]
    (tmp_path / "mine").write_text("\n".join(words), "utf-8")
    studied = open_deck(str(tmp_path / "mine")).cards
    assert [card[:6] for card in studied] == [cards[word][:6] for word in words]


def test_a_bare_list_of_everyday_words_gets_their_everyday_senses(cards, tmp_path):
    words = "check exacting dog cat tree sun red cup hat".split()
    (tmp_path / "mine").write_text("\n".join(words), "utf-8")
    check, exacting, *_ = open_deck(str(tmp_path / "mine")).cards
    assert (check.question, check.example) == (define("check"), "")
    assert exacting.question == cards["exacting"].question
