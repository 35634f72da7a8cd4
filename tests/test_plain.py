import io
import subprocess

import pytest

from tests.examples import TODAY, start
from tests.processes import WORDLE, run
from wordle_tui import Difficulty, plain


@pytest.fixture
def play(monkeypatch, capsys):
    def play(typed, **flags):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        result = plain.play(start(**flags))
        return result, capsys.readouterr().out.splitlines()[2:]

    return play


def test_the_classic_transcript():
    result = run("--answer", "major", typed="arise\nniece\nmajor\n")
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout == (
        "Wordle (Difficulty: easy)\n"
        "You have 6 attempts to guess a 5-letter word. (Enter lowercase letters only.)\n"
        "_____\n"
        "_a__r\n"
        "_a__r\n"
        "Success! You guessed the word in 3 attempt(s)!\n"
    )


def test_a_loss_returns_0(play):
    assert play("arise\n", answer="major", attempts=1) == (
        0,
        ["_____", "Better luck next time! The word was major."],
    )


def test_a_long_guess_is_cut_and_a_short_one_counts(play):
    result, lines = play("car\nmarkdown\n" + "m" * 5000 + "\n  MAJOR \r\n", answer="major")
    assert (result, lines[:4]) == (4, ["_____", "_a__r", "ma__r", "ma__r"])


def test_what_is_not_a_guess_costs_nothing(play):
    result, lines = play("\n12345\nma_or\nad hoc\nmajor", answer="major")
    assert result == 1
    assert lines.count("Use letters only, or ? for a hint.") == 3


def test_above_easy_each_guess_is_answered_in_words(play):
    result, lines = play("malor\nmoral\nzebra\nmajor\n", answer="major", difficulty=Difficulty.HARD)
    assert result == 2
    assert lines[:6] == [
        "Guess 1 of 6:",
        "Not in the word list.",
        "Guess 1 of 6:",
        "M correct, O wrong place, R wrong place, A wrong place, L incorrect.",
        "Guess 2 of 6:",
        "1st letter must be M.",
    ]


def test_hints_come_in_steps(play):
    result, lines = play("moral\njjjjj\n?\n?\nmajor\n", answer="major")
    assert (result, lines[3], lines[5]) == (
        3,
        "1 answer is still possible. Ask again for more.",
        "Try MAJOR.",
    )


def test_the_meaning_comes_before_the_last_line(play):
    _, lines = play("abate\n", answer="abate", word_list="gre-words")
    assert lines[-2].startswith("abate: v. ")


def test_a_finished_daily_shows_its_result_and_the_wait(play):
    play(start(day=TODAY).game.answer, day=TODAY)
    result, lines = play("", day=TODAY)
    assert (result, lines[-3:]) == (1, ["🟩🟩🟩🟩🟩", "", "Next daily in 5 h 30 min."])


def test_input_that_ends_first_is_status_1_and_the_game_resumes():
    first = run("--seed", 1, typed="zzzzz\n")
    assert first.returncode == 1
    assert first.stderr.endswith("wordle: input ended before the game did; it is saved\n")
    second = run()
    assert "practice #1, resumed after 1 guess" in second.stderr
    assert "zzzzz: Z incorrect" in second.stdout


def test_binary_input_gives_no_traceback():
    result = run("--answer", "major", typed=bytes(range(256)) * 9 + b"\nmajor\n", encoding=None)
    assert (result.returncode, result.stderr) == (0, b"")


@pytest.mark.parametrize("arguments", [["--answer", "major"], ["--words"], ["--stats"]])
def test_a_closed_pipe_is_silent(arguments):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*WORDLE, *arguments], **pipes) as process:
        process.stdout.close()
        process.stdin.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)
