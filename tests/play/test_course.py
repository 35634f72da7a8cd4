"""Asking for the meaning, starting at a level, being ready by a date, and learning played words."""

from datetime import timedelta

import pytest

from tests.examples import TODAY, begin, history
from tests.play.student import all_right, answer, new_words, respond, study, write_deck
from wordle_tui.play.learning import learn
from wordle_tui.store.database import data_file
from wordle_tui.study.reviews import Ask, Grade
from wordle_tui.words.lists import open_list

FRUIT = "peach=soft, fig=sweet, plum=purple, lime=sour, melon=large"


@pytest.fixture
def deck(tmp_path):
    return write_deck(tmp_path / "deck.tsv", FRUIT)


def test_each_way_has_its_own_schedule_and_a_choice_is_never_easy(deck):
    dealer = study(deck, "--ask", "meaning")
    assert len(all_right(dealer)) == 5
    assert {each.meaning.grade for each in dealer.progress.standings.values()} == {Grade.GOOD}
    assert (study(deck).progress.ask, study("gre-words").progress.ask) == (Ask.MEANING, Ask.WORD)
    assert len(new_words(study(deck, "--ask", "word"))) == 5


def test_a_wrong_choice_comes_back_with_other_keys(deck):
    dealer, keys = study(deck, "--ask", "meaning"), set()
    for _ in range(30):
        session = dealer.deal()
        wrong = next(choice for choice in session.choices if not choice.is_right)
        if session.card.answer == "peach":
            keys |= {choice.key for choice in session.choices if choice.is_right}
        session.enter(wrong.key.upper())
        assert session.can_overrule
    assert len(keys) > 1


def test_with_both_a_word_is_recognised_first_and_asked_one_way_a_day(deck):
    ways = []
    for day in range(12):
        dealer, today = study(deck, "--ask", "both", days=day), {}
        while session := dealer.deal():
            is_first = session.card.answer not in today
            today.setdefault(session.card.answer, set()).add(bool(session.choices))
            respond(session, right=not (is_first and day in (0, 4)))
        assert all(len(each) == 1 for each in today.values())
        ways += today.get("peach", ())
    assert ways[:3] == [True, True, False]


def test_a_deck_too_small_for_choices_says_so(tmp_path):
    dealer = study(write_deck(tmp_path / "few.tsv", "fig=sweet, lime=sour"), "--ask", "meaning")
    assert "4 different meanings" in dealer.remarks()[0]
    assert dealer.deal().choices == []


def test_the_check_sets_where_new_words_start_and_marks_nothing_as_known():
    dealer = study("french")
    order = [card.answer for card in dealer.deck.cards]
    (question,) = dealer.questions()
    list(question.answers.values())[1]()
    while (session := dealer.deal()).choices:
        respond(session, right=order.index(session.card.answer) < 800)
    dealer = study("french")
    assert abs(order.index(new_words(dealer)[0]) - 800) < 100
    assert (dealer.questions(), dealer.words.counts()["new"]) == ([], len(order))


def test_a_date_sets_the_pace_and_adjusts_it_after_a_break(tmp_path):
    cards = ", ".join(f"w{a}{b}=thing {a} {b}" for a in "xcvbn" for b in "qwertyui")
    deck = write_deck(tmp_path / "deck.tsv", cards)
    study(deck).player.options.change("by", TODAY + timedelta(16))
    paces = []
    for day in (0, 1, 6, 7, 8, 9):
        dealer = study(deck, days=day)
        paces.append(dealer.new_words)
        all_right(dealer)
    assert (paces, dealer.has_more_words) == ([4, 4, 8, 8, 8, 8], False)
    assert (dealer.countdown, study(deck, days=17).countdown) == ("exam in 7 days", "")


@pytest.mark.parametrize(
    ("name", "word"), [("spanish", "abeja"), ("german", "essen"), ("common-words", "whale")]
)
def test_a_played_word_is_the_next_new_card_even_after_the_day_s_last(name, word):
    deck = "gre-words" if name == "common-words" else name
    history().remember("new_words", 0)
    player = begin()[0]
    assert "will be your next new word" in learn(player, word, open_list(name))
    saved = history().everything()
    data_file().unlink()
    history().merge(saved)
    history().remember("new_words", 0)
    assert answer(study(deck)).lower().endswith(word)
    assert study(deck).deal() is None
    assert learn(player, word, open_list(name)).endswith("among your words already.")


def test_a_word_of_the_player_s_own_list_comes_first_in_that_deck(deck):
    player = begin(deck)[0]
    assert learn(player, "melon", player.options.open(str(deck))).endswith("study deck.tsv.")
    assert new_words(study(deck))[:2] == ["melon", "peach"]
