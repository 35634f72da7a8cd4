import pytest
from hypothesis import given

from tests.examples import words
from wordle_tui import Mark, score


@pytest.mark.parametrize(
    ("answer", "guess", "expected"),
    [
        ("those", "geese", "---GG"),
        ("dread", "added", "YY-YG"),
        ("mania", "india", "-Y-GG"),
        ("float", "balsa", "-YY--"),
        ("major", "car", "-GY"),
        ("major", "m_j", "G-G"),
        ("major", "MAJOR", "GGGGG"),
        ("señor", "sen\u0303or", "GGGGG"),
        ("señor", "senor", "GG-GG"),
    ],
)
def test_examples(answer, guess, expected):
    assert "".join("-YG"[mark.value] for mark in score(guess, answer)) == expected


def test_a_guess_longer_than_the_answer_is_an_error():
    with pytest.raises(ValueError, match="longer"):
        score("markdown", "major")


@given(words(6), words(6))
def test_greens_are_exactly_the_letters_in_place(guess, answer):
    greens = [mark is Mark.CORRECT for mark in score(guess, answer)]
    assert greens == [ours == theirs for ours, theirs in zip(guess, answer, strict=True)]


@given(words(6), words(6))
def test_a_letter_is_found_as_often_as_both_words_have_it_and_from_the_left(guess, answer):
    for letter in set(guess):
        marks = [m for c, m in zip(guess, score(guess, answer), strict=True) if c == letter]
        found = len(marks) - marks.count(Mark.INCORRECT)
        assert found == min(guess.count(letter), answer.count(letter))
        misplaced = [mark.value for mark in marks if mark is not Mark.CORRECT]
        assert misplaced == sorted(misplaced, reverse=True)
