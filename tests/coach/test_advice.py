from collections import Counter

import pytest

from tests.examples import played, record
from wordle_tui.coach.advice import hint, review
from wordle_tui.words.lists import WordList, open_list

# No English, so that the list's own words are the only guesses.
WORDS = WordList("made up", dict.fromkeys(["aqx", "bqx", "cqx", "dqx", "abc"], ""), Counter())


def quietly(_):
    pass


def test_a_hint_counts_and_then_suggests():
    game = record("aqx", game=played("aqx", difficulty="normal"))
    assert hint(WORDS, game, quietly) == "5 answers are still possible. Ask again for more"
    assert hint(WORDS, game._replace(hints=(0,)), quietly) == "Try ABC"
    assert (
        hint(WORDS, record("aqx", "abc", hints=(0, 0)), quietly)
        == "1 answer is still possible. Ask again for more"
    )


def test_skill_and_luck_follow_their_formulas():
    first, second, third = review(
        WORDS, played("dqx", "aqx", "abc", "dqx", difficulty="normal"), quietly
    )
    # aqx splits the five 1, 3, 1: 1.371 bits and a 0.2 chance, against abc's 2.322 and 0.2.
    assert (first.before, first.after, first.choice, first.skill) == (5, 3, "abc", 62)
    # No reply would have left more, and three of five as many.
    assert (first.luck, first.remaining) == (30, ["bqx", "cqx", "dqx"])
    assert (second.before, second.after, second.skill) == (3, 1, 99)
    assert (third.skill, third.luck, third.remaining) == (99, 50, [])


def test_a_guess_that_can_tell_nothing_has_no_skill():
    assert review(WORDS, played("dqx", "zz"), quietly)[0].skill == 0


def test_a_word_that_nobody_knows_is_reviewed_without_scores():
    assert review(WORDS, played("zzz", "zzy", "zzz"), quietly)[1].choice is None


def test_progress_rises_and_can_stop_the_work():
    told = []

    def progress(done):
        told.append(done)
        if done > 0.4:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        review(open_list("common-words"), played("major", "fuzzy", "major", attempts=7), progress)
    assert told == sorted(told)
    assert len(set(told)) > 3
