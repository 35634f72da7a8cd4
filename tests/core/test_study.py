import pytest

from tests.examples import studied
from wordle_tui.core.study import Grade, grade, reveal_with_hints


@pytest.mark.parametrize(
    ("guesses", "fields", "is_new", "expected"),
    [
        (["abate"], {}, True, Grade.EASY),
        (["abate"], {}, False, Grade.GOOD),
        (["abide", "abate"], {}, True, Grade.HARD),
        (["abcde", "fghij", "abate"], {}, False, Grade.MISS),
        (["abate"], {"hints": (0,)}, True, Grade.MISS),
        ([], {"gave_up": True}, True, Grade.MISS),
        (["zzzzz"] * 6, {}, False, Grade.MISS),
    ],
)
def test_grades(guesses, fields, is_new, expected):
    assert grade(studied("abate", *guesses, **fields), is_new) is expected


@pytest.mark.parametrize(
    ("guesses", "hints", "reveal"),
    [
        ([], (0, 0), "la_____"),
        (["lax"], (1,), "lac____"),
        (["lax"], (0,), "la_____"),
        (["oil"], (0, 1, 1), "laco_i_"),
        (["laconi"], (1, 1), "laconic"),
    ],
)
def test_each_hint_gave_one_letter_that_was_hidden_then(guesses, hints, reveal):
    assert reveal_with_hints(studied("laconic", *guesses, hints=hints)) == reveal
