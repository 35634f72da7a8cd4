from itertools import combinations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from textual.geometry import Region, Size

from wordle_tui.core.rules import ATTEMPTS, LENGTHS
from wordle_tui.settings import KEYBOARDS
from wordle_tui.ui.keyboard import key_rows
from wordle_tui.ui.layout import Shape, arrange, smallest_size

QWERTY = key_rows("QWERTY", frozenset("a"))
SHAPES = st.builds(
    Shape, st.sampled_from(LENGTHS), st.sampled_from(ATTEMPTS), st.booleans(), st.just(QWERTY)
)


@settings(max_examples=500)
@given(SHAPES, st.integers(1, 250), st.integers(1, 70))
def test_from_the_smallest_size_up_everything_fits_without_overlapping(shape, width, height):
    layout, needed = arrange(shape, Size(width, height)), smallest_size(shape)
    assert (layout is not None) == (width >= needed.width and height >= needed.height)
    if layout:
        regions = list(filter(None, (layout.board, layout.keyboard, layout.message)))
        assert all(Region(0, 1, width, height - 2).contains_region(region) for region in regions)
        assert not any(a.overlaps(b) for a, b in combinations(regions, 2))


def test_every_board_fits_40x15_and_has_a_keyboard_at_80x24():
    for length, attempts in product(LENGTHS, ATTEMPTS):
        shape = Shape(length, attempts, True, QWERTY)
        assert arrange(shape, Size(40, 15))
        assert arrange(shape, Size(80, 24)).keyboard


def test_tiles_grow_with_the_terminal_and_messages_have_a_place_of_their_own():
    layouts = [
        arrange(Shape(5, 6, True, QWERTY), Size(*size)) for size in ((40, 15), (80, 24), (120, 40))
    ]
    assert [layout.tile.height for layout in layouts] == [1, 3, 5]
    assert all(layout.message and layout.keyboard for layout in layouts)


@pytest.mark.parametrize("keyboard", KEYBOARDS)
def test_each_keyboard_has_every_letter_once_in_ten_columns(keyboard):
    rows = key_rows(keyboard, frozenset("abc"))
    assert sorted("".join(rows)) == sorted("abcdefghijklmnopqrstuvwxyz↵←")
    assert max(map(len, rows)) == 10


@pytest.mark.parametrize("keyboard", KEYBOARDS)
def test_a_few_more_letters_fit_three_rows_of_any_keyboard(keyboard):
    rows = key_rows(keyboard, frozenset("aáéíñóúü"))
    assert (len(rows), len(set("".join(rows)))) == (3, 26 + 7 + 2)
    assert max(map(len, rows)) == 12


def test_the_keyboard_shows_the_list_s_letters():
    assert key_rows("QWERTY", frozenset("señoré")) == ("qwertyuiop", "asdfghjklé", "↵zxcvbnmñ←")
    assert key_rows("QWERTY", frozenset("aàâçéèêîôû")) == (*QWERTY, "àâçèéêîôû")
    assert key_rows("QWERTY", frozenset("книга")) == ("↵агикн←",)
