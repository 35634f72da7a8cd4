"""A card from its question to its grade, and the day's cards."""

from datetime import timedelta

import pytest

from tests.examples import TODAY, history, review
from tests.play.student import all_right, answer, new_words, study, study_days, write_deck
from tests.store.files import locked
from wordle_tui import InvalidGuess, load_words
from wordle_tui.core.record import Mode
from wordle_tui.core.stats import Scope
from wordle_tui.play.cards import FitsToo, Stage
from wordle_tui.play.session import MovedOn
from wordle_tui.store import fallback
from wordle_tui.store.errors import Unavailable
from wordle_tui.study.reviews import Grade, Kind
from wordle_tui.study.schedule import State

GRE = sorted(load_words("gre-words"))


@pytest.fixture
def deck(tmp_path):
    cards = "peach=soft, fig=sweet, plum=purple, lime=sour, melon=large, mango=tropical"
    return write_deck(tmp_path / "deck.tsv", cards)


@pytest.fixture
def one_card(tmp_path):
    return write_deck(tmp_path / "one.tsv", "abate=to lessen")


def days_ago(days):
    return TODAY - timedelta(days)


def test_a_day_has_twenty_new_words_out_of_order_and_more_on_request():
    dealer = study()
    words = all_right(dealer)
    assert len(set(words)) == 20
    assert words != sorted(words)
    assert study().deal() is None
    dealer.add_new_words()
    assert len(new_words(dealer)) == 20
    assert history().outcomes.stats(Mode.PRACTICE, Scope(), TODAY).played == 0


def test_new_words_come_in_the_file_s_order_unless_it_is_alphabetical(deck, tmp_path):
    assert new_words(study(deck)) == "peach fig plum lime melon mango".split()
    nouns = ["der Apfel", "die Birne", "das Dach", "der Esel", "die Frau", "das Glas"]
    write_deck(deck, ", ".join(f"{noun}=thing {n}" for n, noun in enumerate(nouns)))
    assert new_words(study(deck)) != nouns
    assert set(new_words(study(deck))) == set(nouns)


def test_due_words_come_first_and_scrambled():
    history().merge(review(word, day=days_ago(2)) for word in GRE[:12])
    dealer = study()
    asked = [answer(dealer) for _ in range(12)]
    assert asked != sorted(asked) == GRE[:12]


def test_a_new_word_is_taught_and_never_called_a_miss(deck):
    dealer = study(deck)
    for _ in range(2):
        session = dealer.deal()
        assert session.card.answer == "peach"
        session.enter("pear")
        session.show()
        assert (session.stage, session.heading, session.is_miss) == (
            Stage.LESSON,
            "A new word",
            False,
        )
        with pytest.raises(InvalidGuess, match="as it is shown"):
            session.enter("peech")
        session.enter("peach")
        assert session.is_done
        assert "miss" not in " ".join([session.verdict, session.last_time]).lower()
        [answer(dealer) for _ in range(2 if dealer.progress.plan.got else 3)]
    session = dealer.deal()
    session.enter("peach")
    assert session.verdict == "Good. It is due again tomorrow."
    assert not any("Missed" in line for line in dealer.summary())
    assert dealer.words.word(session.card).detail == "due tomorrow"


def test_a_win_that_the_marks_led_to_is_a_miss_and_gets_the_lesson(one_card):
    answer(study(one_card))
    dealer = study(one_card, days=30)
    session = dealer.deal()
    session.enter("abatement")
    assert session.stage is Stage.ASKING
    session.enter("abate")
    assert (session.stage, session.is_miss) == (Stage.LESSON, True)
    answer(dealer)
    assert dealer.words.word(session.card).detail == "due in 2 days, missed on 1 day"


def test_another_word_that_fits_costs_nothing(tmp_path):
    cards = "iniciar=to begin, empezar=To begin, inicial=first"
    session = study(write_deck(tmp_path / "deck.tsv", cards)).deal()
    with pytest.raises(FitsToo):
        session.enter("empezar")
    assert session.rows == []
    session.enter("iniciar")
    assert session.verdict.startswith("Easy")


def test_the_last_attempt_ends_the_question(one_card):
    session = study(one_card, "--attempts", 2).deal()
    session.enter("zzz")
    session.enter("zzz")
    assert (session.stage, session.attempts_left) == (Stage.LESSON, 0)


def test_punctuation_is_typing_only_where_the_answer_has_some(tmp_path):
    dealer = study(write_deck(tmp_path / "deck.tsv", "¿cuándo?=when, darse cuenta=to realize"))
    assert all(map(dealer.deal().game.takes, "?1¿ñ "))
    assert "á" in dealer.deal().alphabet
    answer(dealer)
    assert list(map(dealer.deal().game.takes, "?1ñ ")) == [False, False, True, True]


def test_the_keys_of_a_large_script_include_the_answer_s(tmp_path):
    cards = ", ".join(f"{chr(0x6C34 - n)}=thing {n}" for n in range(200))
    session = study(write_deck(tmp_path / "deck.tsv", cards)).deal()
    assert len(session.alphabet) == 48
    assert "水" in session.alphabet


def test_a_missed_word_returns_after_three_others_until_it_is_got():
    dealer = study()
    words = [answer(dealer, right=turn not in (0, 4)) for turn in range(14)]
    assert [turn for turn, word in enumerate(words) if word == words[0]] == [0, 4, 8]
    assert dealer.done_of == (12, 20)


def test_words_that_are_never_got_keep_no_other_from_being_asked(deck):
    dealer = study(deck)
    assert len({answer(dealer, right=False) for _ in range(12)}) == 6


def test_a_hint_survives_a_restart_and_makes_a_miss(one_card):
    answer(study(one_card))
    assert study(one_card, days=9).deal().hint() == "Letter 1 is A"
    session = study(one_card, days=9).deal()
    assert [slot.text for slot in session.game.reveal] == ["A", "", "", "", ""]
    session.enter("abate")
    assert session.verdict == "A miss, with a hint. It will come back shortly."


def test_i_was_right_counts_as_right_for_good(one_card):
    answer(study(one_card))
    session = study(one_card, days=8).deal()
    session.show()
    session.overrule()
    assert (session.verdict, session.can_overrule) == ("Good. It is due again in 39 days.", False)
    assert study(one_card, days=8).words.word(session.card).detail == "due in 39 days"


def test_a_word_set_aside_is_not_asked_until_it_is_brought_back(deck):
    session = study(deck).deal()
    session.enter("pear")
    session.set_aside()
    dealer = study(deck)
    assert "peach" not in all_right(dealer)
    counts = {"words": 6, "new": 0, "learning": 0, "known": 5, "due": 0, "set_aside": 1}
    assert dealer.words.counts() == counts
    assert [entry.card for entry in dealer.words.search("aside")] == [session.card]
    dealer.progress.mark(session.card, Kind.BRING_BACK)
    assert dealer.deal().card == session.card


@pytest.mark.parametrize(("days", "advice"), [(7, ""), (8, "Missed on 8 days.")])
def test_a_stubborn_word_may_be_set_aside(days, advice):
    history().merge(review("abate", Grade.MISS, days_ago(1 + ago)) for ago in range(days))
    session = study().deal()
    session.show()
    assert session.advice.partition(" You")[0] == advice


def test_new_words_wait_all_day_for_a_backlog_unless_they_are_asked_for():
    history().merge(review(word, day=days_ago(9)) for word in GRE[:100])
    assert len(new_words(study())) == 20
    history().merge([review(GRE[100], day=days_ago(9))])
    dealer = study()
    answer(dealer)
    assert (dealer.progress.plan.left, new_words(dealer)) == (100, [])
    assert "New words wait, since over 100 were due today." in dealer.summary()
    dealer.add_new_words()
    assert len(new_words(dealer)) == 20


@pytest.mark.parametrize("right", [True, False])
def test_a_drill_never_puts_a_word_off(one_card, right):
    answer(study(one_card))
    answer(study(one_card, days=8))
    dealer = study(one_card, days=46)
    dealer.drill_hardest()
    assert dealer.drill_left == 1
    answer(dealer, right)
    all_right(dealer)
    assert (dealer.progress.standings["abate"].word.due, dealer.drill_left) == (
        TODAY + timedelta(47),
        0,
    )


def test_a_drill_asks_the_hardest_first(deck):
    dealer = study(deck)
    answer(dealer)
    hardest = answer(dealer, right=False)
    all_right(dealer)
    dealer.drill_hardest()
    drilled = all_right(dealer)
    assert (drilled[0], len(drilled)) == (hardest, 6)


def test_two_windows_share_the_day(deck):
    first, second = study(deck), study(deck)
    first.deal().enter("peech")
    one, other = first.deal(), second.deal()
    one.enter("peach")
    with pytest.raises(MovedOn):
        other.show()
    assert other.is_done
    assert len({"peach", answer(second), *all_right(first)}) == 6


def test_a_locked_file_makes_no_known_word_new(deck, monkeypatch):
    monkeypatch.setattr(fallback, "PATIENCE", 0.001)
    monkeypatch.setattr(fallback, "IMPATIENCE", 0.001)
    all_right(study(deck))
    dealer = study(deck, days=8)
    with locked():
        with pytest.raises(Unavailable, match="locked"):
            study(deck, days=8)
        answer(dealer, right=False)
        assert (dealer.deal().last_time, new_words(dealer)) == ("Got 8 days ago", [])
        assert len(all_right(dealer)) == 6
    dealer.player.history.close()
    counts = study(deck, days=8).words.counts()
    assert (counts["known"], counts["learning"], counts["due"]) == (5, 1, 0)


def test_my_words_are_searched_without_giving_the_answer_away(deck):
    dealer = study(deck)
    answer(dealer)
    entries = dealer.words.search
    assert entries()[0][1:] == (State.KNOWN, "due in 8 days")
    assert [entry.card.answer for entry in entries("M")][:2] == ["melon", "mango"]
    assert entries("sweet", without=dealer.deal().card) == []


def test_the_page_of_progress():
    history().merge(review(word, day=days_ago(10)) for word in GRE[:40])
    history().merge(review(word, day=days_ago(1)) for word in GRE[:3])
    history().merge(review(GRE[3], grade, days_ago(1)) for grade in (Grade.MISS, Grade.GOOD))
    recall, due, finish = study().words.outlook()
    assert recall == "Recall over the last 30 days: 75% of 4 reviews."
    assert (len(due), due[TODAY] + due[TODAY + timedelta(1)]) == (14, 37)
    assert finish == "At 4 new a day, you will have met every word by 10 October 2026."


def test_the_end_of_gre_words_points_to_the_longer_list():
    history().merge(review(word) for word in GRE)
    assert any("GRE extended" in line for line in study().summary())


def test_the_two_gre_lists_share_progress_and_no_other_list_does():
    history().merge([review("abate")])
    assert list(study("gre-extended").progress.standings) == ["abate"]
    assert study("spanish").progress.standings == {}


def test_a_stale_window_cannot_spoil_an_answer_that_another_has_given(deck):
    first, second = study(deck), study(deck)
    stale = second.deal()
    first.deal().enter("peech")
    answer(first)
    with pytest.raises(MovedOn, match="answered in another window"):
        stale.show()
    assert second.deal().card.answer == "fig"
    assert study(deck).progress.standings["peach"].word.grade is Grade.HARD


def test_a_guess_left_in_one_window_does_not_undo_a_right_answer_in_another(deck):
    first, second = study(deck), study(deck)
    left, finished = first.deal(), second.deal()
    left.enter("zzz")
    finished.enter("peach")
    assert first.deal().card.answer == study(deck).deal().card.answer == "fig"


def test_a_word_can_be_made_new_again(deck):
    all_right(study(deck))
    dealer = study(deck, days=1)
    dealer.progress.mark(dealer.progress.cards["plum"], Kind.RESET)
    assert new_words(dealer) == new_words(study(deck, days=1)) == ["plum"]
    assert dealer.deal().is_unseen


def test_the_day_s_figures_tell_learned_from_already_known(deck):
    dealer = study(deck)
    answer(dealer, right=False)
    all_right(dealer)
    assert dealer.tally == "Today you learned 1 new word, already knew 5 and reviewed 0."
    dealer = study(deck, days=30)
    missed = answer(dealer, right=False)
    all_right(dealer)
    assert dealer.figures == {"learned": 0, "already known": 0, "reviewed": 6}
    assert dealer.summary()[0] == f"Missed at first: {missed}."


def test_every_due_word_is_asked_on_its_day_or_after_a_break():
    history().remember("new_words", 5)  # the benchmark has the full twenty, for 42 days
    seen = set()
    for due, asked, counts in study_days([*range(8), *range(13, 17)]):
        assert len(set(asked) - seen) == 5
        assert set(asked) & seen == due
        assert counts["due"] == 0
        seen |= set(asked)
