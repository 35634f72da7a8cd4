import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordle_tui import score
from wordle_tui.core.position import Position
from wordle_tui.core.row_text import MalformedRow, parse_rows
from wordle_tui.core.rules import Difficulty
from wordle_tui.core.solver_rows import SolverRows
from wordle_tui.core.spelling import AS_WRITTEN, Spelling

BLANK = SolverRows.of(Position(attempts=3))
TWO = BLANK.type("crane").move(1).turn(1).go_on().type("solar").turn(-1)


def written(rows):
    marked = (
        f"{word}:{''.join('-yg'[m.value] for m in marks)}" for word, marks in rows.position.scored
    )
    return [*marked, rows.row.letters]


def test_a_complete_row_is_gray_and_ready_to_be_marked():
    assert (written(BLANK.type("crane")), BLANK.type("crane").cursor) == (
        ["crane:-----", "_____"],
        (0, 0, 0),
    )
    assert written(TWO) == ["crane:-y---", "solar:g----", "_____"]


def test_marks_typed_after_a_guess_colour_it():
    assert written(BLANK.type("crane--gg-solar:bYx.g"))[:2] == ["crane:--gg-", "solar:-y--g"]
    assert written(BLANK.type("crane🟩🟨"))[0] == "crane:gy---"


def test_backspace_takes_back_the_colours_and_then_the_letters():
    rows = BLANK.type("crane--ggy")
    assert written(rows.backspace().backspace()) == ["crane:--g--", "_____"]
    for _ in range(6):
        rows = rows.backspace()
    assert written(rows) == ["cran_"]


@pytest.mark.parametrize(
    "text",
    [
        "crane:--gg- giant:g-gg-",
        "CRANE --gg-\r\nGIANT g-gg-\r\n",
        "crane--gg-, giantg-gg-",
        "crane ⬛⬛🟩🟩⬛\ngiant 🟩 ⬜\ufe0f 🟩 🟩 ⬛",
        "Wordle 1,234 3/6\n\n⬛⬛🟩🟩⬛ CRANE\n🟩⬛🟩🟩⬛ ||giant||",
    ],
)
def test_pasted_rows(text):
    assert written(BLANK.paste(text)) == ["crane:--gg-", "giant:g-gg-", "_____"]


def test_pasted_guesses_letters_and_marks():
    assert written(BLANK.paste("crane baggy").paste("🟩🟨"))[:2] == ["crane:-----", "baggy:gy---"]
    assert written(BLANK.paste("cra")) == ["cra__"]


@pytest.mark.parametrize(
    "text", ["crane:--gg", "planet", "Wordle 1,234 3/6", "aaaaa ccccc ddddd eeeee"]
)
def test_a_paste_that_is_not_rows_is_refused(text):
    with pytest.raises(MalformedRow, match=r"5 letters|more rows than attempts"):
        BLANK.paste(text)


def test_the_answer_is_the_last_guess_if_there_was_an_attempt_for_it():
    rows = BLANK.paste("crane solar")
    assert rows.games_of("MAJOR")[0].guesses == ("crane", "solar", "major")
    assert rows.games_of("crane")[0].guesses == ("crane",)
    assert rows.take("favor").games_of("major")[0].tally == "X/3"
    with pytest.raises(MalformedRow, match="5 letters"):
        rows.games_of("majors")


def test_the_answer_must_agree_with_the_colours_that_were_given():
    rows = BLANK.paste("slate crane:--gg-")
    assert rows.games_of("guano")[0].tally == "3/3"
    with pytest.raises(MalformedRow, match="row 2 other colours"):
        rows.games_of("major")


def test_a_game_that_breaks_the_rules_of_hard_was_not_played_on_hard():
    rows = SolverRows.of(Position(difficulty=Difficulty.HARD))
    assert rows.paste("crane ratio").games_of("party")[0].difficulty == "hard"
    assert rows.paste("crane moist").games_of("party")[0].difficulty == "normal"


def test_typing_on_begins_the_next_row_and_overwrites_nothing():
    assert written(BLANK.type("craneslate"))[:2] == ["crane:-----", "slate:-----"]
    assert written(BLANK.type("crane-ysla")) == ["crane:-y---", "sla__"]
    assert written(BLANK.type("crane").move(1).turn(1).type("sla")) == ["crane:-y---", "sla__"]
    assert written(BLANK.type("crane").move(1).type("lo")) == ["clone:-----", "_____"]


def test_any_row_can_be_mended_or_removed():
    assert written(TWO.move(-2).type("t").turn(1))[0] == "crate:-y--y"
    assert written(TWO.move(-1).remove()) == ["solar:g----", "_____"]
    assert written(TWO.go_on().remove()) == ["crane:-y---", "_____"]
    assert written(TWO.backspace()) == ["crane:-y---", "sola_"]


def test_the_cursor_passes_between_the_rows_and_the_one_being_typed():
    typing = TWO.go_on().type("ab")
    assert (typing.cursor, typing.move(-1).move(-1).move(-1).cursor) == (None, (1, 0, 4))
    assert written(typing.take("major"))[2:] == ["major:-----", "_____"]


def test_nothing_follows_the_last_attempt_or_a_win():
    won = BLANK.type("crane")
    for _ in range(5):
        won = won.turn(-1).move(1)
    for rows in (won, TWO.take("major")):
        assert written(rows.go_on().type("guano")) == written(rows)
        assert rows.go_on().move(1).move(-1).cursor == (len(rows.position.scored) - 1, 0, 4)
        assert rows.take("lemon") == rows


EDITS = [
    ("type", "abc"),
    ("type", "a 1"),
    ("type", "ggggg"),
    ("take", "major"),
    ("turn", -1),
    ("move", 1),
    ("move", -1),
]
EDITS += [("select", 7), ("go_on",), ("backspace",), ("remove",)]


@given(st.lists(st.sampled_from(EDITS), max_size=40), st.sampled_from([1, 2]))
def test_no_edits_break_it(edits, boards):
    rows = BLANK._replace(boards=boards)
    for name, *arguments in edits:
        rows = getattr(rows, name)(*arguments)
        assert rows.position.attempts_left >= 0
        if rows.cursor:
            assert rows.cursor[0] < len(rows.position.scored)
        else:
            assert rows.has_room or rows.row.empty


def test_on_several_boards_the_colours_go_from_one_open_board_to_the_next():
    rows = SolverRows.of(Position(attempts=7), boards=2).type("craneggggg-yy--solar-y-yg")
    assert rows == SolverRows.of(Position(attempts=7), boards=2).paste(
        "crane:ggggg/-yy-- solar:-y-yg"
    )
    assert [len(position.scored) for position in rows.positions] == [1, 2]
    assert rows.take("major").cursor == (2, 1, 0)
    assert [game.tally for game in rows.games_of("major")] == ["1/7", "3/7"]
    with pytest.raises(MalformedRow, match="marks for 3 boards; give those of 1 open board"):
        rows.read("major:ggggg/ggggg/ggggg")


def test_a_row_that_is_read_is_blamed_by_its_own_number():
    with pytest.raises(MalformedRow, match='row 3, "major:gg"'):
        TWO.read("major:gg")


def test_reading_a_guess_again_mends_its_marks():
    assert written(TWO.read("crane:-yy--"))[:2] == ["crane:-yy--", "solar:g----"]


def test_the_game_ends_at_its_all_green_row_wherever_that_stands():
    rows = BLANK.read("crane:-yy--").read("major:ggggg")
    assert rows.games[0].guesses == rows.read("solar:-y-yg").games[0].guesses == ("crane", "major")
    assert rows.read("solar:g----").games is None


@pytest.mark.parametrize(
    "row",
    [
        "solar:-y-yg",
        "SOLAR:BYXYG",
        "solar-y-yg",
        " solar  .ybyg\n",
        "solar : - y x y g",
        "solar:⬛🟨⬛🟨🟩",
        "⬛🟨⬛🟨🟩 SOLAR",
        "⬛🟨⬛🟨🟩solar",
        "-y-yg solar",
        "solar ⬜\ufe0f🟨⬜\ufe0f🟨🟩",
        "solar:⬛\ufe0e🟦⬛🟦🟧",
    ],
)
def test_the_ways_to_write_a_row(row):
    assert parse_rows([row], AS_WRITTEN) == (("solar", score("solar", "major")),)


def test_a_guess_is_folded_by_the_spelling():
    assert parse_rows(["ILIK:----"], Spelling(turkish=True))[0][0] == "ılık"
    assert parse_rows(["CAFE\u0301:----"], AS_WRITTEN)[0][0] == "café"


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("solar", '"solar": it needs a guess and its marks; write it like crane:-yy--'),
        (":-----", '":-----": it needs a guess and its marks; write it like crane:-yy--'),
        ("s0lar:-----", '"s0lar:-----": the guess is not all letters; write it like crane:-yy--'),
        ("so:--", '"so:--": the guess has 2 letters; give 3 to 12'),
        ("sole:----", '"sole:----": it has 4 letters and row 1 has 5; give rows of one length'),
        ("solar:-y-y", '"solar:-y-y": it has 5 letters and 4 marks; give one mark to a letter'),
        ("solar:r", "\"solar:r\": 'r' is not a mark; use g for green, y for yellow, - for gray"),
    ],
)
def test_a_malformed_row_is_named_with_its_cause_and_remedy(row, message):
    with pytest.raises(MalformedRow) as caught:
        parse_rows(["crane:-yy--", row], AS_WRITTEN)
    assert str(caught.value) == f"row 2, {message}"


@pytest.mark.parametrize("row", ["solar:\x1b[2J\n--", "a" * 10_000 + ":-", "solar:\udcff"])
def test_the_message_is_one_short_harmless_line(row):
    with pytest.raises(ValueError, match="row 1") as caught:
        parse_rows([row], AS_WRITTEN)
    assert str(caught.value).isprintable()
    assert len(str(caught.value)) < 140
