import pytest

from wordle_tui import score
from wordle_tui.coach.rows import MalformedRow, parse_rows
from wordle_tui.core.spelling import AS_WRITTEN, Spelling


@pytest.mark.parametrize(
    "row",
    [
        "solar:-y-yg",
        "SOLAR:BYXYG",
        " solar  .ybyg\n",
        "solar : - y x y g",
        "solar:⬛🟨⬛🟨🟩",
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
