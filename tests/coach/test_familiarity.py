import pytest

from wordle_tui.coach.familiarity import Familiarity
from wordle_tui.core.rules import LENGTHS
from wordle_tui.words.lists import DICT


def test_appeal_falls_with_rarity_and_for_inflections():
    grades = Familiarity(5, english=True).grades(["major", "guano", "films", "doilt"])
    assert grades["appeal"].tolist() == [1, 1, 1 / 32, 1 / 64]
    assert grades["everyday"].tolist() == [True, False, True, False]


def test_another_language_s_words_are_not_graded_as_english():
    assert Familiarity(5, english=False).grades(["pasta", "perro"]).tolist() == [(50, 1, True)] * 2


def test_a_length_with_no_grades():
    assert Familiarity(14, english=True).grades(["circumlocution"])["size"].tolist() == [80]


@pytest.mark.parametrize("length", LENGTHS)
def test_every_graded_word_is_a_legal_guess(length):
    lines = (DICT / "familiarity" / str(length)).read_text().splitlines()
    graded = {word for line in lines for word in line.split()[3:]}
    assert graded < set((DICT / "guesses" / str(length)).read_text().split())
