from hypothesis import given
from hypothesis import strategies as st

from wordle_tui.core.position import Position
from wordle_tui.core.sheet import Sheet

BLANK = Sheet.blank(Position(attempts=3))
TWO = BLANK.type("crane").move(1).turn(1).go_on().type("solar").turn(-1)


def rows(sheet):
    marked = (
        f"{word}:{''.join('-yg'[m.value] for m in marks)}" for word, marks in sheet.position.scored
    )
    return [*marked, sheet.row.letters]


def test_a_complete_row_is_gray_and_ready_to_be_marked():
    assert (rows(BLANK.type("crane")), BLANK.type("crane").cursor) == (
        ["crane:-----", "_____"],
        (0, 0),
    )
    assert rows(TWO) == ["crane:-y---", "solar:g----", "_____"]


def test_any_row_can_be_mended_or_removed():
    assert rows(TWO.move(-2).type("t").turn(1))[0] == "crate:-y--y"
    assert rows(TWO.move(-1).remove()) == ["solar:g----", "_____"]
    assert rows(TWO.go_on().remove()) == ["crane:-y---", "_____"]
    assert rows(TWO.backspace()) == ["crane:-y---", "sola_"]


def test_the_cursor_passes_between_the_rows_and_the_one_being_typed():
    typing = TWO.go_on().type("ab")
    assert (typing.cursor, typing.move(-1).move(-1).move(-1).cursor) == (None, (1, 4))
    assert rows(typing.take("major"))[2:] == ["major:-----", "_____"]


def test_nothing_follows_the_last_attempt_or_a_win():
    won = BLANK.type("crane")
    for _ in range(5):
        won = won.turn(-1).move(1)
    for sheet in (won, TWO.take("major")):
        assert sheet.go_on().cursor is not None
        assert sheet.take("lemon") == sheet


EDITS = [
    ("type", "abc"),
    ("type", "a 1"),
    ("take", "major"),
    ("turn", -1),
    ("move", 1),
    ("move", -1),
]
EDITS += [("select", 7), ("go_on",), ("backspace",), ("remove",)]


@given(st.lists(st.sampled_from(EDITS), max_size=40))
def test_no_edits_break_it(edits):
    sheet = BLANK
    for name, *arguments in edits:
        sheet = getattr(sheet, name)(*arguments)
        assert sheet.position.attempts_left >= 0
        assert sheet.cursor[0] < len(sheet.position.scored) if sheet.cursor else sheet.has_room
