from datetime import date, datetime

import pytest

from wordle_tui.core.spelling import AS_WRITTEN
from wordle_tui.study.answers import CardGame
from wordle_tui.study.card import Card
from wordle_tui.study.dates import study_day
from wordle_tui.study.reviews import Grade, grade_of

SEE = Card("der See", "lake", article="der")


@pytest.mark.parametrize(
    ("guesses", "hints", "is_new", "expected"),
    [
        (["dersee"], (), True, Grade.EASY),
        (["dersee"], (), False, Grade.GOOD),
        (["derse", "dersee"], (), True, Grade.HARD),
        (["see"], (), False, Grade.HARD),
        (["diesee", "dersee"], (), False, Grade.MISS),
        (["etain", "see"], (), False, Grade.MISS),
        (["derse", "dersea", "dersee"], (), False, Grade.MISS),
        (["dersee"], (0,), True, Grade.MISS),
        (["derse"], (), False, Grade.MISS),
        ([], (), True, Grade.MISS),
    ],
)
def test_grades(guesses, hints, is_new, expected):
    assert grade_of(CardGame(SEE, AS_WRITTEN, tuple(guesses), hints), is_new) is expected


def test_the_day_turns_over_at_four():
    assert study_day(datetime(2026, 3, 14, 3, 59)) == date(2026, 3, 13)
    assert study_day(datetime(2026, 3, 14, 4, 0)) == date(2026, 3, 14)
