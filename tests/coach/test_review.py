from functools import reduce

import pytest

from tests.examples import played
from wordle_tui.coach.review import review
from wordle_tui.coach.solver import solution
from wordle_tui.coach.work import unwatched
from wordle_tui.core.boards import play
from wordle_tui.core.game import Game
from wordle_tui.core.spelling import AS_WRITTEN


@pytest.fixture
def reviewed(list_of):
    words = list_of("aqx bqx cqx dqx abc")
    return lambda *game, **rules: review(words, (played(*game, **rules),), unwatched)


def verdict(words, *game, turn=-1, **rules):
    game = played(*game, **{"difficulty": "normal", **rules})
    return review(words, (game,), unwatched).steps[turn].verdict(game.spelling)


def test_skill_and_luck_follow_their_formulas(reviewed):
    whole = reviewed("dqx", "aqx", "abc", "dqx", difficulty="normal")
    first, second, third = whole.steps
    assert (len(first.before.likely), first.after.likely) == (5, ["bqx", "cqx", "dqx"])
    # aqx splits the five 1, 3, 1: 1.371 bits and a 0.2 chance, against abc's 2.322 and 0.2.
    # No reply would have left more, and three of five as many.
    assert (first.judged.chosen.word, first.judged.skill, first.judged.luck) == ("abc", 62, 30)
    assert (second.judged.skill, second.judged.luck) == (99, 50)
    assert (third.forced, third.judged) == (True, None)
    assert (whole.skill, whole.luck, whole.coach_guesses) == (80, 40, ("abc", "dqx"))


def test_both_guesses_have_their_figures(reviewed):
    played, chosen = reviewed("dqx", "aqx", difficulty="normal").steps[0].judged.guesses
    assert played == ("aqx", 2.4, 0, 0.2, [["bqx", "cqx", "dqx"], ["aqx"], ["abc"]])
    assert (chosen.guesses, chosen.win_chance, len(chosen.groups)) == (1.8, 0.2, 5)


def test_missing_the_last_word_left_is_not_forced(reviewed):
    assert reviewed("dqx", "abc", "aqx", difficulty="normal").steps[1].judged.skill == 0


def test_the_sentence_gives_the_reason(list_of):
    words = list_of("aqx bqx cqx dqx abc")
    assert verdict(words, "dqx", "abc") == "ABC was the coach's choice too."
    assert (
        verdict(words, "dqx", "aqx") == "AQX could not tell BQX from CQX or DQX; ABC splits them."
    )
    assert verdict(words, "dqx", "zzz") == "ABC splits them into 5 groups, and ZZZ into only 1."
    assert verdict(words, "dqx", "abz", "dqx") == "DQX was as good as the coach's CQX."
    assert verdict(words, "dqx", "abz", "czz") == (
        "CQX was likelier to be right at once: 50%, against 0% for CZZ."
    )
    assert verdict(words, "dqx", "aqx", "bqx", attempts=3) == (
        "ABC was less likely to lose the game: 0%, against 33% for BQX."
    )
    assert verdict(words, "dqx", "abc", "dqx").startswith("DQX was forced")


def test_a_guess_that_walks_into_a_trap_is_told_the_risk(common):
    game = played("watch", "crane", "batch", difficulty="hard")
    step = review(common, (game,), unwatched, elsewhere=True).steps[1]
    assert "less likely to lose the game" in step.verdict(game.spelling)


def test_a_guess_that_can_tell_nothing_has_no_skill(reviewed):
    assert reviewed("dqx", "zz").skill == 0


def test_a_guess_with_a_gap_is_reviewed_with_its_reveal(reviewed):
    assert reviewed("dqx", "q_d").steps[0].after.likely == ["dqx"]


def test_a_game_with_no_guesses_has_no_scores(reviewed):
    whole = reviewed("abc")
    assert (whole.steps, whole.skill, whole.coach_guesses) == ([], None, ("abc",))


def test_the_coach_plays_on_past_the_last_attempt(reviewed):
    assert len(reviewed("dqx", attempts=1, difficulty="normal").coach_guesses) > 1


def test_a_word_that_nobody_knows_is_counted_but_never_chosen(reviewed):
    whole = reviewed("zzz", "zzy", "zzz")
    first, second = whole.steps
    assert (first.before.unlikely, first.after.likely) == (["zzz"], ["zzz"])
    assert (first.judged.chosen.word, second.comparison) == ("abc", None)
    assert (whole.skill, whole.coach_game) == (first.judged.skill, None)


@pytest.mark.parametrize("elsewhere", [False, True])
@pytest.mark.parametrize("answer", ["plant", "guano"])
def test_the_words_left_are_the_solver_s_likely_words(common, answer, elsewhere):
    game = played(answer, "crane", "giant", "gland", difficulty="normal")
    for turn, step in enumerate(review(common, (game,), unwatched, elsewhere=elsewhere).steps, 1):
        found = solution(common, [game.after(turn).position], unwatched)
        assert step.after.likely == found.boards[0].likely
        assert answer in step.after.likely + step.after.unlikely


def test_following_the_solver_is_the_coach_s_choice(common):
    game = played("major", "crane", difficulty="normal")
    best = solution(common, [game.position], unwatched).suggestions[0]
    chosen = (
        review(common, (game.guess(best.word),), unwatched, elsewhere=True).steps[1].judged.chosen
    )
    assert (chosen.word, round(chosen.guesses, 4)) == (best.word, best.expected_guesses)


def test_progress_rises_and_can_stop_the_work(common):
    told = []

    def progress(done):
        told.append(done)
        if done > 0.4:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        review(common, (played("major", "fuzzy", "major"),), progress)
    assert told == sorted(told)
    assert len(set(told)) > 3


def test_the_verdict_names_the_guess_that_cost_most(reviewed):
    whole = reviewed("dqx", "aqx", "abc", "dqx", difficulty="normal")
    assert (
        whole.verdict(AS_WRITTEN)
        == "Skill 80, luck 40. The coach would have tried ABC instead of AQX."
    )


def test_the_verdict_does_not_scold_a_guess_that_won(reviewed):
    verdict = reviewed("aqx", "aqx", difficulty="normal").verdict(AS_WRITTEN)
    assert verdict.endswith("AQX won, where the coach would have tried ABC first.")


def test_several_boards_are_reviewed_together(list_of):
    games = reduce(play, ["abc", "dqx", "aqx"], tuple(Game(w, 7, "normal") for w in ("aqx", "dqx")))
    whole = review(list_of("aqx bqx cqx dqx abc"), games, unwatched)
    assert [[board.number for board in step.boards] for step in whole.steps] == [
        [1, 2],
        [1, 2],
        [1],
    ]
    assert [step.forced for step in whole.steps] == [False, True, True]
    assert (whole.skill, len(whole.coach_guesses)) == (99, 3)
