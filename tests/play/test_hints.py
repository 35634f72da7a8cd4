"""The steps of a hint."""

import pytest

from tests.examples import start
from wordle_tui.play.hints import given_from_the_answer
from wordle_tui.words.lists import BUNDLED, open_list

NORMAL = ("--difficulty", "normal")


def ask(session, times=1):
    sentences = []
    for _ in range(times):
        session.took_hint(hint := session.hint(lambda _: None))
        sentences.append(hint.sentence.removesuffix(". Ask again for more"))
    return sentences


@pytest.fixture
def fruit(tmp_path):
    path = tmp_path / "fruit.tsv"
    path.write_text("lemon\ta sour fruit of the lemon tree\nmelon\t\nzqxjk\t\npeach\tit is furry\n")
    return path


def test_four_steps_are_counted_and_the_last_is_free_to_see_again(fruit):
    session = start(fruit, "--answer", "lemon", *NORMAL)
    session.guess("melon")
    assert ask(session, 5) == [
        "1 answer is still possible",
        "The 1st letter is L",
        "The word means: a sour fruit of the ___ tree",
        "Try LEMON",
        "Try LEMON",
    ]
    assert session.record.hints == (1, 1, 1, 1)


def test_a_word_with_no_meaning_has_no_nudge(fruit):
    session = start(fruit, "--answer", "zqxjk")
    assert ask(session, 4)[2].startswith("Try ")
    assert len(session.record.hints) == 3


def test_a_later_turn_gives_another_letter_and_no_nudge_twice(fruit):
    session = start(fruit, "--answer", "peach", *NORMAL)
    assert ask(session, 3)[1:] == ["The 1st letter is P", "The word means: it is furry"]
    session.guess("lemon")
    assert ask(session, 3)[1:] == ["The 3rd letter is A", "Try PEACH"]


@pytest.mark.parametrize("difficulty", ["easy", "normal"])
def test_the_last_letter_is_not_given_away(difficulty):
    session = start("--answer", "might", "--difficulty", difficulty)
    session.guess("light")
    assert ask(session, 2)[1] == "The 1st letter is M, N, O or P"


def test_on_several_boards_the_first_open_one_gets_the_letter():
    session = start("--seed", 1, "--boards", 2)
    first, _ = session.record.answers
    session.guess(first)
    assert ask(session, 2)[1].startswith("On board 2, the ")
    assert "board 2" in session.hints[1][1].gist


def test_letters_and_nudges_come_back_with_a_resumed_game():
    session = start("--daily")
    ask(session, 3)
    session.guess("zzzzz")
    assert start("--daily").hints == {0: session.hints[0][1:]}


@pytest.mark.parametrize("name", BUNDLED)
def test_no_nudge_has_its_answer_in_it(name):
    dealt = start(name, "--seed", 1).record._replace(hints=(0, 0, 0))
    words, game = open_list(name), dealt.game
    for answer in sorted(words.meanings)[:: len(words.meanings) // 15]:
        record = dealt._replace(games=(type(game)(answer, spelling=game.spelling),))
        for hint in given_from_the_answer(record, words)[0][1:]:
            assert game.spelling.compared(answer) not in game.spelling.compared(hint.gist).split()
