import io
import re
import sys

import pytest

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


def test_a_terminal_leads_with_the_likely_words_and_a_pipe_gets_them_all(solve):
    shown, piped = solve("crane:--gg-", terminal=True), solve("crane:--gg-")
    assert shown.startswith("17 likely words: ")
    assert ("guano" in shown, "xoana" in shown, "xoana" in piped) == (True, False, True)
    assert "Best next    to go  wins now" in shown
    assert "Best next    leaves  wins now" in piped
    assert "xoana" in solve(typed="crane:--gg-\n/words\n", terminal=True)


def test_the_guesses_and_the_answer_lead_to_the_review(solve):
    out = solve("crane", "slate:--g--", "--answer", "guano")
    assert out.startswith("Solved in 3 guesses.\n\n1. crane: C incorrect, R incorrect, A correct")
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


def test_a_forced_guess_has_scores_only_for_a_script(solve):
    for terminal in (True, False):
        last = solve("crane", "slate", "--answer", "piano", terminal=terminal).partition("\n3. ")[2]
        assert "PIANO was forced" in last
        assert ("Coach's choice: piano." in last) != terminal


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
