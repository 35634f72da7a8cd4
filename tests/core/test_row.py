import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordle_tui.core.row import Row

BLANK = Row.blank(5)
CRANE = BLANK.type("crane")


@pytest.mark.parametrize(
    ("row", "letters"),
    [
        (BLANK.type("CrAnEs"), "crane"),
        (BLANK.type("c a1_!"), "c_a__"),
        (BLANK.type("cranes").backspace(), "cran_"),
        (BLANK.backspace().type("a"), "a____"),
        (CRANE.left().left().type("z"), "craze"),
        (CRANE.left().left().backspace(), "cr_ne"),
        (CRANE.move_to(0).right().delete(), "c_ane"),
        (CRANE.delete(), "crane"),
        (CRANE.clear().type("s"), "s____"),
        (BLANK.type("cr").move_to(0).end().type("y"), "cry__"),
        (BLANK.type("sen").type("\u0303").type("or"), "señor"),
        (BLANK.type("abbee").type("\u0301"), "abbeé"),
        (BLANK.type("abbeee").type("\u0301"), "abbee"),
        (BLANK.type("q").type("\u0301"), "q____"),
    ],
)
def test_edits(row, letters):
    assert row.letters == letters


def test_recall_walks_the_guesses_and_returns_to_the_draft():
    row, seen = BLANK.type("ma"), []
    for steps in (1, 1, 1, -1, -1, -1):
        row = row.recall(["arise", "car"], steps)
        seen.append(row.letters)
    assert seen == ["car__", "arise", "arise", "car__", "ma___", "ma___"]


EDITS = st.sampled_from([Row.backspace, Row.delete, Row.clear, Row.left, Row.right, Row.end])


@given(st.lists(EDITS | st.text(max_size=3)))
def test_a_row_always_has_one_letter_or_gap_to_a_tile(edits):
    row = BLANK
    for edit in edits:
        row = row.type(edit) if isinstance(edit, str) else edit(row)
        assert len(row.letters) == 5
        assert all(letter.isalpha() or letter == "_" for letter in row.letters)
