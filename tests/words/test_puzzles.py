from datetime import date, timedelta

import pytest

from wordle_tui.core.rules import ANY_LENGTH
from wordle_tui.words.lists import WordList, open_list
from wordle_tui.words.puzzles import Puzzles, daily_number
from wordle_tui.words.report import WordListError

FRUIT = ["apple", "grape", "lemon", "mango", "peach", "fig", "banana"]


def puzzles_of(words, length=5):
    return Puzzles(WordList("fruit", dict.fromkeys(words, "")), length)


def test_numbers_and_dates_give_the_same_words_everywhere():
    """Shared commands and dailies depend on these: they may never change."""
    puzzles = Puzzles(open_list("common-words"), 5)
    assert [puzzles.seeded(1), puzzles.seeded(2000), puzzles.daily(date(2026, 12, 25))] == [
        ("stint",),
        ("snare",),
        ("adult",),
    ]
    assert daily_number(date(2026, 12, 25)) == 9856


def test_the_order_of_a_file_does_not_matter():
    assert puzzles_of(FRUIT).seeded(3) == puzzles_of(FRUIT[::-1]).seeded(3)


@pytest.mark.parametrize("start", [date(2000, 1, 1), date(2026, 2, 27), date(9000, 1, 3)])
def test_no_daily_repeats_until_the_list_is_used_up(start):
    puzzles = puzzles_of(FRUIT, ANY_LENGTH)
    assert {puzzles.daily(start + timedelta(days))[0] for days in range(len(FRUIT))} == set(FRUIT)


def test_a_missing_length_names_those_there_are():
    with pytest.raises(WordListError, match="no word of 4 letters; use --length 3, 5, 6 or any"):
        puzzles_of(FRUIT, 4).seeded(1)
    assert Puzzles.preferring(puzzles_of(FRUIT).words, 4).length == ANY_LENGTH


def test_several_boards_have_the_same_words_everywhere():
    puzzles = Puzzles(open_list("common-words"), 5)
    assert puzzles.seeded(1, 2) == ("fella", "spiel")
    assert puzzles.seeded(2000, 4) == ("spoil", "limbo", "hello", "newly")
    assert puzzles.daily(date(2026, 12, 25), 4) == ("crave", "chump", "bravo", "lousy")


@pytest.mark.parametrize("boards", [2, 4])
def test_a_daily_of_several_boards_never_has_the_single_daily(boards):
    puzzles = puzzles_of(FRUIT, 5)
    for day in (date(2026, 1, 1) + timedelta(days) for days in range(60)):
        assert len({*puzzles.daily(day, boards), *puzzles.daily(day)}) == boards + 1


def test_boards_have_words_of_one_length_that_no_one_guess_solves():
    puzzles = puzzles_of(["cote", "côte", "côté", "pain", "fig", "yam", "banana"], ANY_LENGTH)
    for seed in range(40):
        assert {"fig", "pain"} & set(deal := puzzles.seeded(seed, 2))
        assert len(deal[0]) == len(deal[1])


def test_too_few_words_for_the_boards():
    puzzles_of(FRUIT).require(4)
    with pytest.raises(
        WordListError, match="too few words of 5 letters for 8 boards; use --boards 4"
    ):
        puzzles_of(FRUIT).require(8)
