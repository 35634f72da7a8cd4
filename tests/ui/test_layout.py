from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from textual.geometry import Size

from wordle_tui.core.rules import ATTEMPTS, BOARDS, LENGTHS, STUDY_LENGTHS
from wordle_tui.play.settings import KEYBOARDS
from wordle_tui.ui.key_rows import key_rows
from wordle_tui.ui.layout import Shape, arrange, smallest_size
from wordle_tui.ui.widgets.font import GLYPHS, large


def keys(letters, keyboard="QWERTY"):
    return key_rows(keyboard, frozenset(letters))


QWERTY = keys("a")
SHAPES = st.builds(
    Shape,
    st.sampled_from(STUDY_LENGTHS),
    st.sampled_from(ATTEMPTS),
    st.sampled_from([QWERTY, keys("книга"), ()]),
    st.booleans(),
    st.sampled_from(BOARDS),
    st.booleans(),
)


@settings(max_examples=500)
@given(SHAPES, st.integers(1, 250), st.integers(1, 70))
def test_from_the_smallest_size_up_everything_fits(shape, width, height):
    layout, needed = arrange(shape, Size(width, height)), smallest_size(shape)
    assert (layout is not None) == (width >= needed.width and height >= needed.height)
    if not layout:
        return
    rows, board, panel = shape.key_rows, layout.board, layout.panel
    keyboard = layout.key.span(max(map(len, rows)), len(rows)) if layout.key else Size()
    side = panel.height + keyboard.height
    assert keyboard.width <= panel.width
    assert layout.tile.span(shape.length, 1).width <= board.width
    if layout.beside:
        assert board.width + panel.width <= width
        assert max(board.height, side, layout.side_height) <= height - 2
    else:
        assert max(board.width, panel.width) <= width
        assert board.height + side <= height - 2


def test_every_board_is_whole_at_40x15_and_has_a_keyboard_at_80x24():
    for length, attempts in product(LENGTHS, ATTEMPTS):
        shape = Shape(length, attempts, QWERTY, True)
        assert arrange(shape, Size(40, 15)).board.height > attempts
        assert arrange(shape, Size(80, 24)).key


@pytest.mark.parametrize(("boards", "size"), [(2, (80, 24)), (4, (80, 24)), (2, (40, 15))])
def test_several_boards_are_whole_with_a_title_and_a_reveal(boards, size):
    layout = arrange(Shape(5, boards + 5, QWERTY, True, boards), Size(*size))
    assert layout.each_height >= boards + 5 + 2
    assert bool(layout.key) == (size == (80, 24))


def test_tiles_and_letters_grow_with_the_terminal_up_to_a_point():
    sizes = ((40, 15), (80, 24), (120, 40), (200, 55))
    layouts = [arrange(Shape(5, 6, QWERTY, True), Size(*size)) for size in sizes]
    assert [(each.beside, each.tile.height, each.tile.is_large) for each in layouts] == [
        (False, 1, False),
        (True, 3, False),
        (True, 4, True),
        (True, 4, True),
    ]


@pytest.mark.parametrize("size", [(120, 40), (160, 48), (200, 55), (250, 70)])
def test_on_a_large_screen_the_keys_and_the_panel_keep_up_with_the_board(size):
    layout = arrange(Shape(5, 6, QWERTY, True), Size(*size))
    assert layout.key.width > layout.tile.width / 2
    assert layout.side_height >= layout.tile.span(5, 6).height


def test_no_two_large_letters_are_alike():
    assert len({large(letter) for letter in GLYPHS}) == len(GLYPHS)
    assert {(len(rows), *set(map(len, rows))) for rows in GLYPHS.values()} == {(6, 5)}


@pytest.mark.parametrize("keyboard", sorted(KEYBOARDS.keys() - {"Turkish"}))
def test_each_keyboard_has_every_letter_once_in_ten_columns(keyboard):
    rows = keys("abc", keyboard)
    assert sorted("".join(rows)) == sorted("abcdefghijklmnopqrstuvwxyz↵←")
    assert max(map(len, rows)) == 10


@pytest.mark.parametrize("keyboard", sorted(KEYBOARDS.keys() - {"Turkish"}))
def test_a_few_more_letters_fit_three_rows_of_any_keyboard(keyboard):
    rows = keys("aáéíñóúü", keyboard)
    assert (len(rows), len(set("".join(rows)))) == (3, 26 + 7 + 2)
    assert max(map(len, rows)) == 12


def test_a_list_s_letters_sit_where_its_own_keyboard_has_them():
    assert keys("señor")[1] == "asdfghjklñ"
    assert keys("größeäü", "QWERTZ")[:2] == ("qwertzuiopüß", "asdfghjklöä")
    assert keys("kapı", "Turkish")[0] == "qwertyuıopğü"
    assert keys("книга")[0].startswith("йцукен")
    assert "ї" in keys("їжак")[0]
    assert keys("λογοσ")[1] == "ασδφγηξκλ"


def test_other_letters_get_rows_of_their_own():
    assert keys("aàâéèêëîïôû") == (*QWERTY, "àâèéêëîïôû")
    assert keys("ბაგ") == ("↵აბგ←",)
