import pytest

from tests.examples import played
from wordle_tui.coach.progress import unwatched
from wordle_tui.coach.review import Review, review


@pytest.fixture
def reviewed(list_of):
    words = list_of("aqx bqx cqx dqx abc")
    return lambda *game, **rules: review(words, played(*game, **rules), unwatched)


def test_skill_and_luck_follow_their_formulas(reviewed):
    whole = reviewed("dqx", "aqx", "abc", "dqx", difficulty="normal")
    first, second, third = whole.steps
    # aqx splits the five 1, 3, 1: 1.371 bits and a 0.2 chance, against abc's 2.322 and 0.2.
    assert (first.before, first.after, first.choice, first.skill) == (5, 3, "abc", 62)
    # No reply would have left more, and three of five as many.
    assert (first.luck, first.remaining) == (30, ["bqx", "cqx", "dqx"])
    assert (second.before, second.after, second.skill, second.luck) == (3, 1, 99, 50)
    assert (third.skill, third.luck, third.remaining) == (99, 50, [])
    assert (whole.skill, whole.luck, whole.coach_guesses) == (87, 43, 2)


def test_a_guess_that_can_tell_nothing_has_no_skill(reviewed):
    assert reviewed("dqx", "zz").steps[0].skill == 0


def test_a_guess_with_a_gap_is_reviewed_with_its_reveal(reviewed):
    (step,) = reviewed("dqx", "q_d").steps
    assert (step.before, step.after, step.remaining) == (5, 1, ["dqx"])


def test_a_game_with_no_guesses_has_no_scores(reviewed):
    assert reviewed("abc") == Review([], None, None, coach_guesses=1)


def test_the_coach_plays_on_past_the_last_attempt(reviewed):
    assert reviewed("dqx", attempts=1, difficulty="normal").coach_guesses == 4


def test_a_word_that_nobody_knows_is_counted_but_never_chosen(reviewed):
    whole = reviewed("zzz", "zzy", "zzz")
    first, second = whole.steps
    assert (first.before, first.remaining, first.choice) == (6, ["zzz"], "abc")
    assert (second.before, second.after, second.choice) == (1, 1, None)
    assert (whole.skill, whole.coach_guesses) == (first.skill, None)


def test_an_answer_outside_the_list_is_among_the_words_left(common):
    game = played("guano", "crane", "giant", "guano", difficulty="normal")
    whole = review(common, game, unwatched)
    first, second, third = whole.steps
    assert len(first.remaining) == first.after == 77
    assert second.remaining == ["gland", "guano", "glans", "guana", "guans"]
    assert (third.before, third.choice, third.remaining) == (5, "gland", [])
    # Both guesses tell gland from guano, but gland was the likelier to win.
    assert third.skill == 61
    assert whole.coach_guesses == 3


def test_progress_rises_and_can_stop_the_work(common):
    told = []

    def progress(done):
        told.append(done)
        if done > 0.4:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        review(common, played("major", "fuzzy", "major"), progress)
    assert told == sorted(told)
    assert len(set(told)) > 3
