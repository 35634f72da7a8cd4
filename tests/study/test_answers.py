import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordle_tui.core.marks import Mark
from wordle_tui.core.spelling import AS_WRITTEN, WITHOUT_ACCENTS, Spelling
from wordle_tui.study.answers import CardGame, Match
from wordle_tui.study.card import Card

HAUS = Card("das Haus", "house", article="das", word="haus")


def game(card, *guesses, spelling=AS_WRITTEN, hints=()):
    return CardGame(Card(card, "") if isinstance(card, str) else card, spelling, guesses, hints)


def drawn(row):
    return "|".join(slot.text or "_" for slot in row)


@pytest.mark.parametrize(
    ("card", "typed"),
    [
        ("ir", "IR"),
        ("darse cuenta", "darsecuenta"),
        ("darse cuenta", " darse  cuenta"),
        ("¿cuándo?", "cuándo"),
        ("¿cuándo?", "¿cua\u0301ndo?"),
        ("catch-22", "catch"),
        ("aujourd’hui", "aujourd'hui"),
        ("молоко\u0301", "молоко"),
        ("молоко", "молоко\u0301"),
        ("שָׁלוֹם", "שלום"),
        ("كِتَاب", "كتاب"),
        ("می\u200cروم", "میروم"),
        ("水", "水"),
        ("コーヒー", "ｺｰﾋｰ"),
        ("किताब", "किताब"),
        ("λόγος", "ΛΌΓΟΣ"),
        (Card("rápido", "", also=("veloz",)), "veloz"),
        (HAUS, "dashaus"),
    ],
)
def test_what_is_right(card, typed):
    assert game(card).match(typed) is Match.RIGHT


@pytest.mark.parametrize(
    ("answer", "typed"),
    [("müde", "mude"), ("Füße", "fusse"), ("łódka", "lodka"), ("té", "te"), ("øl", "ol")],
)
def test_a_letter_without_its_accent_is_right_or_a_slip(answer, typed):
    assert game(answer, spelling=WITHOUT_ACCENTS).match(typed) is Match.RIGHT
    assert game(answer).match(typed) is Match.SLIP


@pytest.mark.parametrize("spelling", [AS_WRITTEN, WITHOUT_ACCENTS])
@pytest.mark.parametrize(
    ("answer", "typed"),
    [
        ("müde", "muede"),
        ("Öl", "OEL"),
        ("die Größe", "die groesse"),
        ("die Größe", "die grösse"),
        ("cœur", "coeur"),
        ("blåbær", "blaabaer"),
        ("péng you", "peng2 you"),
        ("péngyou", "peng2you5"),
        ("xiè xie", "xie4xie"),
        ("gǒu", "gou3"),
        ("liù", "liu4"),
        ("nǚ'ér", "nv3 er2"),
        ("lǜ", "lü4"),
        ("Zhōngguó", "ZHONG1GUO2"),
        ("テレビ", "てれび"),
        ("消しゴム", "消しごむ"),
    ],
)
def test_the_usual_spelling_on_a_keyboard_without_the_letter_is_right(answer, typed, spelling):
    board = game(answer, spelling=spelling)
    assert all(map(board.takes, typed))
    assert board.match(typed) is board.match("".join(board.letters(typed))) is Match.RIGHT


@pytest.mark.parametrize("answer", ["está", "über", "árbol", "pan"])
def test_a_digit_is_typing_only_in_pinyin(answer):
    assert not game(answer).takes("2")


@pytest.mark.parametrize(
    ("card", "typed", "match"),
    [
        ("abate", "abote", Match.SLIP),
        ("abate", "abte", Match.SLIP),
        ("abate", "abated", Match.SLIP),
        ("abate", "baate", Match.SLIP),
        ("abate", "abaet", Match.SLIP),
        ("abate", "ataeb", Match.WRONG),
        ("abate", "atabe", Match.WRONG),
        ("abate", "abatement", Match.WRONG),
        ("pan", "pantalones", Match.WRONG),
        ("gato", "pato", Match.WRONG),
        ("año", "ano", Match.SLIP),
        ("Masse", "maße", Match.SLIP),
        ("Feuer", "feür", Match.WRONG),
        ("fröhlich", "froelich", Match.SLIP),
        ("mǎi", "mai4", Match.SLIP),
        ("mǎi", "mai", Match.SLIP),
        ("काम", "कम", Match.WRONG),
        ("がき", "かき", Match.WRONG),
        (HAUS, "Haus", Match.NO_ARTICLE),
        (HAUS, "die Haus", Match.WRONG),
        (Card("l'eau", "", article="l'"), "eau", Match.NO_ARTICLE),
        (Card("el coche", "", ("el carro",), article="el"), "carro", Match.NO_ARTICLE),
        (Card("sich freuen", "", word="freuen"), "freuen", Match.NO_ARTICLE),
        (Card("水", "water", word="water"), "water", Match.WRONG),
    ],
)
def test_slips_and_misses(card, typed, match):
    assert game(card).match(typed) is match


def test_typing_keeps_the_answer_s_shape_and_is_never_cut():
    assert drawn(game("¿qué tal?").typing("que t")) == "¿|Q|U|E| |T|_|_|?"
    assert drawn(game("pan").typing("panes")) == "P|A|N|E|S"
    assert drawn(game("किताब").typing("किता")) == "कि|ता|_"


def test_a_longer_guess_has_a_mark_for_every_letter():
    (row,) = game("pan", "plan").rows
    assert [slot.mark for slot in row] == [Mark.CORRECT, Mark.INCORRECT] + [Mark.WRONG_PLACE] * 2


def test_a_winning_row_shows_the_answer_as_written():
    (row,) = game("Straße", "strasse", spelling=WITHOUT_ACCENTS).rows
    assert (drawn(row), {slot.mark for slot in row}) == ("S|T|R|A|ß|E", {Mark.CORRECT})
    assert drawn(game("вода\u0301", "вода").rows[0]) == "В|О|Д|А\u0301"


@pytest.mark.parametrize(
    ("guesses", "hints", "reveal"),
    [
        ([], (0, 0), "LA_____"),
        (["lax"], (1,), "LAC____"),
        (["lax"], (0,), "LA_____"),
        (["oil"], (0, 1, 1), "LACO_I_"),
        (["laconi"], (1, 1), "LACONIC"),
    ],
)
def test_each_hint_gave_one_letter_that_was_hidden_then(guesses, hints, reveal):
    assert drawn(game("laconic", *guesses, hints=hints).reveal) == "|".join(reveal)


@given(st.text(max_size=8), st.text(max_size=12), st.builds(Spelling, st.booleans(), st.booleans()))
def test_any_answer_is_won_by_its_own_letters_and_marks_any_guess(rest, typed, spelling):
    board = game(f"a{rest}", spelling=spelling)
    guesses = ["".join(board.letters(text)) for text in (f"b{typed}", f"a{rest}")]
    played = game(board.card, *guesses, spelling=spelling)
    assert played.won
    assert sum(bool(slot.mark) for slot in played.rows[0]) == len(board.letters(guesses[0]))
