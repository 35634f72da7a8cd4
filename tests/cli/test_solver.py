import io
import json
import re
import sys

import pytest

from tests.examples import history, start
from wordle_tui import coach
from wordle_tui.cli import main

LOST = [f"{letter}ight:-gggg" for letter in "flmnst"]


@pytest.fixture
def solve(monkeypatch, capsys):
    def solve(*arguments, typed="", terminal=False):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        monkeypatch.setattr(sys.stdout, "isatty", lambda: terminal)
        assert main(["--solve", *arguments]) == 0
        return capsys.readouterr().out

    return solve


def test_the_advice_comes_first_and_a_pipe_gets_what_a_terminal_does(solve):
    shown = solve("crane:--gg-", terminal=True)
    assert shown == solve("crane:--gg-") == solve("⬛⬛🟩🟩⬛ CRANE")
    assert shown.startswith("Best next    to go  wins now")
    assert ("17 likely words: " in shown, "xoana" in shown, len(shown.split()) < 50) == (
        True,
        False,
        True,
    )
    assert "xoana" in solve(typed="crane:--gg-\n/words\n")


def test_several_boards(solve):
    row = "crane:-yy--/g----/-----/--y-g"
    found = json.loads(solve("--boards", "4", row, "--json"))
    assert found == coach.solve([row], boards=4)
    assert ["major" in board["candidates"] for board in found["boards"]] == [
        True,
        False,
        False,
        False,
    ]
    assert (len(found["suggestions"]), found["boards"][1]["count"] > 30) == (3, True)
    out = solve("--boards", "2", typed="crane:ggggg/-yy--\nmajor:ggggg\n")
    assert "Board 1:" not in out.partition("Solved in 2 guesses.")[0]


def test_its_difficulty_is_its_own(solve):
    history().remember("difficulty", "hard")
    assert start("--solve").start.position.difficulty == "normal"
    solve("crane:--gg-", "--difficulty", "ultra", "--remember")
    assert (start("--solve").start.position.difficulty, start().game.difficulty) == (
        "ultra",
        "hard",
    )


def test_the_guesses_and_the_answer_lead_to_the_review(solve):
    out = solve("crane", "slate:--g--", "--answer", "guano")
    assert re.match(r"Solved in 3 guesses.\nSkill .*\n\n1. crane: C incorrect, R incorrect", out)
    assert "2,311 before, 17 after." in out
    assert re.search(r"With slate, 2\.\d\d guesses to go; wins now 0%; 8 groups", out)


def test_a_well_known_answer_off_the_list_is_among_the_words_left(solve):
    assert "Remaining: piano, guano" in solve("crane--gg-", "slate", "--answer", "guano")


def test_an_answer_that_is_no_known_word_is_pointed_out(solve):
    assert "The coach does not know the word guanp." in solve("crane", "--answer", "guanp")


def test_a_lost_game_is_reviewed(solve):
    out = solve("crane", "slate", "--answer", "guano", "--attempts", "2")
    assert out.startswith("Lost after 2 guesses. The word was guano.")
    assert "\n3. " not in out


def test_a_forced_guess_has_no_scores(solve):
    last = solve("crane", "slate", "--answer", "piano").partition("\n3. ")[2]
    assert ("PIANO was forced" in last, "Skill" in last) == (True, False)


def test_six_failed_rows_ask_for_the_answer(solve):
    assert "Best next" not in solve(*LOST, terminal=True)
    assert "Add --answer" in solve(*LOST)
    out = solve(typed="\n".join([*LOST, "wights", "wight\n"]), terminal=True)
    assert ("The answer:" in out, "Row 7:" in out) == (True, False)
    assert "The answer must be 5 letters" in out
    assert "Lost after 6 guesses. The word was wight." in out


def test_the_answer_can_be_given_sooner(solve):
    assert "Solved in 2 guesses." in solve(typed="crane:--gg-\n/answer\nplant\n")


def test_an_all_green_row_above_the_last_is_solved(solve):
    assert "Solved in 1 guess." in solve("major:ggggg", "crane:-yy--")


def test_a_length_that_only_the_legal_guesses_have(solve):
    out = solve("--length", "12", typed="abbreviation:gggggggggggg\n")
    assert "Solved in 1 guess." in out


def test_a_language_s_name_is_a_list_and_not_a_guess(solve):
    assert "Solved in 2 guesses." in solve("german", "straße", "--answer", "fenster")
