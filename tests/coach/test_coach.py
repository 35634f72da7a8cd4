from dataclasses import replace
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordle_tui.coach
from tests.benchmarks.coach import Player, total
from tests.examples import played, words
from wordle_tui import Difficulty, Game, load_words, score
from wordle_tui.coach import Coach, strategy
from wordle_tui.words.lists import DICT

COMMON = [word for word in load_words("common-words") if len(word) == 5]
DICTIONARY = (DICT / "guesses/5").read_text().split()
IGHT = ["fight", "light", "might", "night", "sight"]


def play_all(answers, guesses, difficulty):
    return Player(Coach(answers, guesses).suggest).play_all(answers, difficulty)


@given(
    st.lists(words(4), min_size=1, max_size=30),
    st.lists(st.text("abcd", min_size=1, max_size=4), max_size=3),
)
def test_candidates_are_the_words_that_would_have_shown_the_same(answers, guesses):
    def shown(answer):
        game = Game(answer, guesses=tuple(guesses))
        return game.scored, game.reveal

    expected = sorted({word for word in answers if shown(word) == shown(answers[0])})
    assert Coach(answers, []).candidates(Game(answers[0], guesses=tuple(guesses))) == expected


def test_the_reveal_counts_only_where_it_is_shown():
    coach = Coach(["major", "rainy", "crane"], [])
    assert coach.candidates(played("major", "xxxra", difficulty="normal")) == [
        "crane",
        "major",
        "rainy",
    ]
    assert coach.candidates(played("major", "xxxra")) == ["major"]


def test_advice_depends_on_the_position_and_not_on_the_answer_or_on_earlier_questions():
    used = Coach(COMMON, DICTIONARY)
    used.suggest(played("major", "slate", difficulty="hard"))
    game = played("major", "slate", difficulty="normal")
    twin = played(used.candidates(game)[0], "slate", difficulty="normal")
    assert twin.answer != game.answer
    assert used.suggest(game) == Coach(COMMON[::-1], DICTIONARY[::-1]).suggest(twin)


def test_a_probe_is_suggested_only_where_it_is_legal_and_there_is_time():
    coach = Coach(IGHT, ["films", "tight"])
    assert coach.suggest(played("night", "tight", difficulty="normal")) == "films"
    assert coach.suggest(played("night", "tight", difficulty="hard")) in IGHT
    assert coach.suggest(played("night", "tight", difficulty="normal", attempts=2)) in IGHT


def test_with_two_attempts_left_a_sure_win_beats_a_gamble():
    coach = Coach(IGHT[:3], ["films"])
    assert coach.suggest(Game("light", 2, Difficulty.NORMAL)) == "films"
    assert coach.suggest(Game("light", 3, Difficulty.NORMAL)) in IGHT


def test_on_a_small_list_the_total_is_the_exhaustive_optimum():
    answers = tuple(word for word in COMMON if word.endswith("er") and word[1] == "o")[:18]

    @cache
    def optimum(left):
        totals = []
        for guess in answers:
            groups = {}
            for answer in left:
                groups.setdefault(score(guess, answer), []).append(answer)
            if len(groups) > 1 or guess in left:
                totals.append(sum(optimum(tuple(g)) for g in groups.values() if g != [guess]))
        return len(left) + min(totals)

    assert total(play_all(answers, [], Difficulty.NORMAL)) == optimum(answers)


@pytest.mark.parametrize("difficulty", Difficulty)
def test_following_the_coach_is_legal_and_wins(difficulty):
    results = play_all(COMMON[::16], DICTIONARY, difficulty)
    assert results.total() == len(COMMON[::16])
    assert set(results) <= {1, 2, 3, 4, 5}


def test_a_narrowed_search_still_wins(monkeypatch):
    monkeypatch.setattr(strategy, "MOST_ANSWERS", 40)
    monkeypatch.setattr(strategy, "MOST_LETTERS", 500)
    assert set(play_all(COMMON[::10], DICTIONARY, Difficulty.HARD)) <= {1, 2, 3, 4, 5}


def test_an_answer_from_outside_the_list():
    coach = Coach(["crane"], ["salet"])
    game = played("salet", "sales")
    assert (coach.candidates(game), coach.suggest(game)) == ([], "salet")
    with pytest.raises(ValueError, match="no known word"):
        coach.suggest(played("zzzzz", "zzzzy"))
    with pytest.raises(ValueError, match="over"):
        coach.suggest(game.guess("salet"))


def test_a_suggestion_is_one_of_the_game_s_legal_guesses():
    coach = Coach(IGHT, ["films", "flims", "tight"])
    game = played("night", "tight", difficulty="normal")
    assert coach.suggest(game) == "films"
    assert coach.suggest(replace(game, legal_guesses={"flims", *IGHT})) == "flims"
    assert coach.suggest(replace(game, legal_guesses={"might"})) == "might"
    assert coach.suggest(replace(game, legal_guesses={"tight"})) == "tight"
    assert coach.suggest(game) == "films"
    with pytest.raises(ValueError, match="legal guesses"):
        coach.suggest(replace(game, legal_guesses={"zzzzz"}))


def test_answers_that_are_not_legal_guesses_are_narrowed_to_one():
    coach = Coach(IGHT[:2], ["films"])
    game = played("light", difficulty="normal", legal_guesses={"films"})
    assert coach.suggest(game) == "films"
    assert coach.suggest(game.guess("films")) == "light"


def test_the_library_s_coach_uses_rare_words_too():
    assert Coach(IGHT, ["flism"]).suggest(Game("night", 6, Difficulty.NORMAL)) == "flism"


def test_the_package_exports_two_names():
    assert wordle_tui.coach.__all__ == ["Coach", "solve"]
