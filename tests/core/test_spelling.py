import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.examples import played
from wordle_tui import InvalidGuess, Mark, score
from wordle_tui.core.spelling import AS_WRITTEN, Spelling

LOOSE, TURKISH = Spelling(ignores_accents=True), Spelling(turkish=True)


@pytest.mark.parametrize(("guess", "answer"), [("σοφια", "λογος"), ("מלכה", "שלום")])
def test_a_final_form_is_the_same_letter(guess, answer):
    assert score(guess, answer)[0] is Mark.WRONG_PLACE
    assert played(answer, guess).reveal.endswith(answer[-1])


def test_a_win_is_spelt_as_the_answer_is():
    assert played("λογος", "λογοσ").guesses == ("λογος",)
    assert played("limón", "LIMON", spelling=LOOSE).guesses == ("limón",)
    assert not played("limón", "limon").won


def test_ignored_accents_are_ignored_by_marks_reveal_keys_and_rules():
    game = played("limón", "colón", spelling=LOOSE, difficulty="hard")
    assert game.reveal == "l__ón"
    assert game.position.best_marks["o"] is Mark.CORRECT
    assert game.guess("salon").guesses[-1] == "salon"


@pytest.mark.parametrize("letter", "ñйが한ßø")
def test_some_letters_are_never_taken_for_accented(letter):
    assert LOOSE.compared(letter) == letter


def test_turkish_has_two_letters_i():
    assert TURKISH.fold("KAPI İNCİR I\u0307") == "kapı incir i"
    assert TURKISH.capitals("kapı incir") == "KAPI İNCİR"
    assert Spelling(True, True).compared("kâğıt") == "kağıt"
    with pytest.raises(InvalidGuess, match="1st letter must be İ"):
        played("incir", "ipucu", "ırmak", spelling=TURKISH, difficulty="hard")


@given(st.text(st.characters(categories=["Ll", "Lo"])), st.booleans(), st.booleans())
def test_each_letter_keeps_one_tile(word, ignores_accents, turkish):
    spelling = Spelling(ignores_accents, turkish)
    assert len(spelling.compared(word)) == len(spelling.capitals(word)) == len(word)


def test_capitals():
    assert AS_WRITTEN.capitals("größe λογος") == "GRÖßE ΛΟΓΟΣ"
