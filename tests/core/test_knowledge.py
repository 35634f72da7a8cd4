from hypothesis import given
from hypothesis import strategies as st

from tests.examples import played, words
from wordle_tui.core.knowledge import Knowledge


def known(answer, *guesses):
    return Knowledge.of(played(answer, *guesses).position)


def test_letters_in_place_and_somewhere():
    knowledge = known("noise", "crane", "sinus")
    assert knowledge.in_place == "____e"
    assert {each.letter: each.not_there for each in knowledge.somewhere} == {
        "n": "not 3rd or 4th",
        "s": "not 1st or 5th",
        "i": "not 2nd",
    }


def test_repeats():
    def repeats(*game):
        return {each.letter: each.how_many for each in known(*game).found if each.how_many}

    assert repeats("those", "geese") == {"e": "only once"}
    assert repeats("theme", "elder") == {"e": "at least twice"}
    assert repeats("theme", "geese") == {"e": "exactly twice"}
    assert repeats("theme", "steal", "crane") == {"e": "at least twice"}


def test_a_letter_that_has_been_placed_is_no_longer_somewhere():
    assert known("major", "arise", "mazzr").somewhere == []


@given(words(5), st.lists(words(5), max_size=4, unique=True))
def test_all_that_is_said_is_true_of_the_answer(answer, guesses):
    knowledge = known(answer, *(guess for guess in guesses if guess != answer))
    assert all(ours in ("_", its) for ours, its in zip(knowledge.in_place, answer, strict=True))
    for letter, copies, is_exact, unplaced, ruled_out in knowledge.found:
        assert answer.count(letter) == copies if is_exact else answer.count(letter) >= copies
        assert all(answer[place] != letter for place in ruled_out)
        assert ruled_out or not unplaced
