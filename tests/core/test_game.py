from dataclasses import FrozenInstanceError

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.examples import played, words
from wordle_tui import Difficulty, Game, InvalidGuess, Mark, score


def refusal(game, word):
    try:
        game.guess(word)
    except InvalidGuess as error:
        return str(error)
    return None


def test_the_reveal_accumulates():
    assert played("major").reveal == "_____"
    assert played("major", "arise").reveal == "_a__r"
    assert played("major", "arise", "niece").reveal == "_a__r"
    assert played("geese", "eight").reveal == "gee_e"


def test_a_guess_gives_a_new_game():
    game = Game("major")
    assert game.guess(" ARISE ").guesses == ("arise",)
    assert game.guesses == ()
    with pytest.raises(FrozenInstanceError):
        game.answer = "minor"


def test_outcomes():
    won, lost = played("major", "arise", "major", attempts=2), played("major", "arise", attempts=1)
    assert (won.won, won.over, lost.won, lost.over) == (True, True, False, True)
    assert not played("major", "arise").over
    assert refusal(won, "major") == refusal(lost, "major") == "The game is over"


@pytest.mark.parametrize("arguments", [("",), ("ma jor",), ("major", 0), ("major", 6, "brutal")])
def test_an_impossible_game_is_an_error(arguments):
    with pytest.raises(ValueError, match=r"letters|attempt|Difficulty"):
        Game(*arguments)


def test_easy_takes_any_letters_even_too_few():
    game = played("major", "malor", "car", "_a_o_", legal_guesses={"crane"})
    assert game.guesses == ("malor", "car", "_a_o")


@pytest.mark.parametrize("difficulty", Difficulty)
@pytest.mark.parametrize(
    ("word", "why"),
    [
        ("", "Type a word first"),
        ("_____", "Type a word first"),
        ("maj0r", "Use letters only"),
        ("ma or", "Use letters only"),
        ("markdown", "Too many letters"),
    ],
)
def test_no_difficulty_takes(difficulty, word, why):
    assert refusal(Game("major", difficulty=difficulty), word) == why


def test_normal_takes_legal_words_and_the_answer():
    game = Game("zzzzz", difficulty=Difficulty.NORMAL, legal_guesses={"crane"})
    assert refusal(game, "car") == refusal(game, "cr_ne") == "Not enough letters"
    assert refusal(game, "malor") == "Not in the word list"
    assert game.guess("crane").guess("zzzzz").won
    assert refusal(Game("major", difficulty=Difficulty.NORMAL), "malor") is None


@pytest.mark.parametrize(
    ("answer", "first", "second", "hard", "ultra"),
    [
        ("crane", "brick", "cabin", "2nd letter must be R", "2nd letter must be R"),
        ("crane", "about", "shine", "Guess must contain A", "Guess must contain A"),
        ("cynic", "cecum", "candy", "Guess must contain 2 Cs", "Guess must contain 2 Cs"),
        ("crane", "about", "aloft", None, "Guess cannot contain O"),
        ("crane", "about", "alike", None, "1st letter cannot be A"),
        ("those", "geese", "tense", None, "Guess can have only 1 E"),
        ("abbey", "bobby", "bxbxy", None, "1st letter cannot be B"),
    ],
)
def test_hard_and_ultra_name_the_rule(answer, first, second, hard, ultra):
    assert refusal(played(answer, first, difficulty=Difficulty.HARD), second) == hard
    assert refusal(played(answer, first, difficulty=Difficulty.ULTRA), second) == ultra


@given(words(4), words(4), words(4))
def test_ultra_takes_exactly_the_words_that_could_be_the_answer(answer, first, second):
    game = played(answer, first, difficulty=Difficulty.ULTRA)
    fits = score(first, second) == score(first, answer) and not game.over
    assert (refusal(game, second) is None) == fits


@given(words(5), st.lists(words(5), max_size=5), st.sampled_from(Difficulty))
def test_nothing_shown_goes_back_and_the_answer_is_always_taken(answer, guesses, difficulty):
    game = Game(answer, difficulty=difficulty)
    for guess in guesses:
        if refusal(game, guess) is None:
            before, game = game, game.guess(guess)
            assert all(
                game.position.best_marks[c].value >= m.value
                for c, m in before.position.best_marks.items()
            )
            assert all(
                was in ("_", now) for was, now in zip(before.reveal, game.reveal, strict=True)
            )
    assert game.won or game.guess(answer).won


def test_a_key_shows_its_best_mark():
    marks = played("those", "geese", "enter").position.best_marks
    assert (marks["e"], marks["t"], marks["g"]) == (Mark.CORRECT, Mark.WRONG_PLACE, Mark.INCORRECT)


def test_a_dotted_capital_stays_one_letter():
    assert Game("İzmir").answer == "izmir"
