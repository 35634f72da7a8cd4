from functools import cache

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.examples import words
from wordle_tui import Difficulty, score
from wordle_tui.coach import matrix as matrices
from wordle_tui.coach.matrix import HEAVIEST, ReplyMatrix
from wordle_tui.coach.scorer import reply_code
from wordle_tui.coach.search import Search, Traps, promising
from wordle_tui.coach.work import Budget, unwatched

weighted = st.dictionaries(words(4), st.integers(1, HEAVIEST), min_size=3, max_size=6)


def matrix_of(weights, probes=(), difficulty=Difficulty.NORMAL):
    answers = sorted(weights, key=weights.get, reverse=True)
    budget = Budget(10**9, unwatched)
    return answers, ReplyMatrix(
        [*answers, *probes], [weights[a] for a in answers], difficulty, budget
    )


def groups(guess, answers):
    found = {}
    for answer in answers:
        found.setdefault(score(guess, answer), []).append(answer)
    return [tuple(group) for group in found.values()]


@given(weighted)
def test_both_ways_of_counting_give_each_group_s_likeliest(weights):
    answers, _ = matrix_of(weights)
    codes = np.array([[reply_code(score(g, a)) for g in answers] for a in answers])
    heaviest_first = np.array([weights[answer] for answer in answers], np.uint8)
    expected = [sum(weights[group[0]] for group in groups(g, answers)) for g in answers]
    assert matrices._likeliest_by_pairs(codes, heaviest_first).tolist() == expected
    assert matrices._likeliest_by_sorting(codes, heaviest_first).tolist() == expected


@settings(max_examples=60)
@given(weighted)
def test_with_weights_the_best_guess_is_the_exhaustive_optimum(weights):
    answers, matrix = matrix_of(weights)

    @cache
    def cost(guess, left):
        rest = [group for group in groups(guess, left) if group != (guess,)]
        return sum(map(weights.get, left)) + sum(map(optimum, rest))

    def optimum(left):
        return min(cost(g, left) for g in answers if g in left or len(groups(g, left)) > 1)

    options = promising(matrix, matrix.answers, matrix.guesses, attempts=7, most=6)
    (best,) = Search(matrix).best(options, attempts=7, breadth=6, count=1)
    expected = cost(answers[best], tuple(answers)) / sum(weights.values())
    assert Search(matrix).forecast(best, attempts=7) == (expected, 0)
    assert cost(answers[best], tuple(answers)) == optimum(tuple(answers))


def test_a_guess_that_locks_in_too_many_words_is_a_trap():
    ight = dict.fromkeys(["fight", "light", "might", "night", "sight"], 1)
    _, matrix = matrix_of(ight, ["films"], Difficulty.HARD)
    fight, films = 0, 5
    assert not Traps(matrix).avoided_by(fight, attempts=4)
    assert Traps(matrix).avoided_by(fight, attempts=5)
    assert Traps(matrix).avoided_by(films, attempts=2)


def test_a_forecast_counts_a_lost_game_as_one_guess_more_than_the_attempts():
    _, matrix = matrix_of(dict.fromkeys(["fight", "light", "might", "night"], 1), ["films"])
    fight, films = 0, 4
    assert Search(matrix).forecast(fight, attempts=2) == ((1 + 2 + 3 + 3) / 4, 0.5)
    assert Search(matrix).forecast(films, attempts=2) == (2, 0)
    assert Search(matrix).forecast(fight, attempts=1) == (1.75, 0.75)


def test_on_ultra_the_guesses_still_legal_are_those_that_fit():
    answers, matrix = matrix_of(
        dict.fromkeys(["abc", "bca", "bbb", "ddd", "cad"], 1), [], Difficulty.ULTRA
    )
    for guess in range(len(answers)):
        for group in matrix.split(matrix.answers, guess):
            assert tuple(matrix.still_legal(matrix.guesses, guess, group)) == group
