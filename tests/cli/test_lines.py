import io
from datetime import datetime

import pytest

from tests.examples import history, start
from tests.processes import closed_pipe, run
from wordle_tui.cli import main

MAJOR = ("--answer", "major")


def test_the_classic_transcript():
    result = run("--answer", "major", typed="arise\nniece\nmajor\n")
    assert result.returncode == 0
    assert result.stderr.startswith("major: adj. ")
    assert result.stdout == (
        "Wordle (Difficulty: easy)\n"
        "You have 6 attempts to guess a 5-letter word. (Enter lowercase letters only.)\n"
        "_____\n"
        "_a__r\n"
        "_a__r\n"
        "Success! You guessed the word in 3 attempt(s)!\n"
    )


def test_a_loss_is_status_0(play):
    status, lines = play("arise\n", *MAJOR, "--attempts", 1)
    assert (status, lines[2:]) == (0, ["_____", "Better luck next time! The word was major."])


def test_on_easy_a_long_guess_is_cut_and_a_short_one_counts(play):
    _, lines = play("car\nmarkdown\n" + "m" * 5000 + "\n  MAJOR \r\n", *MAJOR)
    assert lines[2:] == [
        "_____",
        "_a__r",
        "ma__r",
        "ma__r",
        "Success! You guessed the word in 4 attempt(s)!",
    ]


@pytest.mark.parametrize("difficulty", ["normal", "hard", "ultra"])
def test_above_easy_a_guess_of_the_wrong_length_is_refused_at_no_cost(play, difficulty):
    _, lines = play("majority\nmaj\nmajor\n", *MAJOR, "--difficulty", difficulty)
    assert (lines[3], lines[5]) == ("Too many letters.", "Not enough letters.")
    assert "in 1 attempt" in lines[-1]


def test_several_boards_have_a_reveal_each(play):
    first, second = start("--seed", 1, "--boards", 2).record.answers
    _, lines = play(f"{second}\n{first}\n", "--seed", 1, "--boards", 2)
    assert lines[1].startswith("You have 7 attempts to guess 2 words of 5 letters.")
    assert (lines[2], lines[3].split()[1]) == ("_____ _____", second)
    assert lines[-1] == "Success! You guessed the 2 words in 2 attempt(s)!"


def test_above_easy_each_open_board_answers_in_words(play):
    first, second = start("--seed", 1, "--boards", 2).record.answers
    _, lines = play(
        f"{first}\ncrane\n/giveup\n", "--seed", 1, "--boards", 2, "--difficulty", "hard"
    )
    assert lines[0] == "Wordle (Difficulty: normal)"
    assert [line[:8] for line in lines[3:7]] == ["Board 1:", "Board 2:", "Guess 2 ", "Board 2:"]
    assert lines[-1] == f"Better luck next time! The words were {first} and {second}."


def test_what_is_not_a_guess_costs_nothing(play):
    _, lines = play("\n12345\nma_or\nad hoc\nmajor", *MAJOR)
    assert "in 1 attempt" in lines[-1]
    assert lines.count("Use letters only, or ? for a hint.") == 3


def test_above_easy_each_guess_is_answered_in_words(play):
    _, lines = play("malor\nmoral\nzebra\nmajor\n", *MAJOR, "--difficulty", "hard")
    assert lines[2:8] == [
        "Guess 1 of 6:",
        "Not in the word list.",
        "Guess 1 of 6:",
        "M correct, O wrong place, R wrong place, A wrong place, L incorrect.",
        "Guess 2 of 6:",
        "1st letter must be M.",
    ]


def test_hints_come_in_steps(play):
    _, lines = play("moral\njjjjj\n?\n/hint\n?\n?\nmajor\n", *MAJOR)
    assert (lines[5], lines[11]) == (
        "1 answer is still possible. Ask again for more.",
        "Try MAJOR.",
    )


def test_a_list_s_own_meaning_comes_before_the_last_line(play):
    assert play("abate\n", "gre-words", "--answer", "abate")[1][-2].startswith("abate: v. ")


def test_a_finished_daily_shows_its_result_and_the_wait(play):
    play(start("--daily", clock=datetime.now).game.answer, "--daily")
    _, lines = play("", "--daily")
    assert lines[-3:-1] == ["🟩🟩🟩🟩🟩", ""]
    assert lines[-1].startswith("Next daily in ")


@pytest.mark.parametrize("voice", ["--plain", "--screen-reader"])
@pytest.mark.parametrize(
    ("mode", "first"), [("--daily", "zzzzz"), ("--study", "zzz"), ("--solve", "fuzzy:-----")]
)
def test_the_commands_work_in_every_line_mode_and_cost_no_guess(play, mode, first, voice):
    status, lines = play(f"{first}\n/help\n/BOARD\n/letters\n/hint\n/quit\nxxxxx\n", mode, voice)
    text = "\n".join(lines)
    assert status == 0
    assert "/quit leaves." in lines
    assert f"Guess 1, {first[:5]}: " in text
    assert "Not tried: A, B, C" in text
    assert all(len(getattr(saved, "game", saved).guesses) == 1 for saved in history().everything())


def test_the_screen_reader_is_remembered_but_leaves_scripts_alone(play):
    play("/quit", "--screen-reader")
    assert "/help" in play("/quit")[1][0]
    assert play("/quit", "--plain")[1][0] == "Wordle (Difficulty: easy)"
    play("/quit", "--no-screen-reader")
    assert play("/quit")[1][0] == "Wordle (Difficulty: easy)"


def test_study_goes_word_after_word_until_the_day_is_done(play, tmp_path):
    path = tmp_path / "deck.txt"
    path.write_text("to abate - to lessen; abating\n")
    status, lines = play("tab\n/show\nabate\n", path, "--study")
    assert status == 0
    assert lines[3:8] == [
        "Which 5-letter word means: to lessen; ___ (to …)",
        "_____",
        "T wrong place, A wrong place, B wrong place.",
        "abat_",
        "to abate: to lessen; abating",
    ]
    assert "Good. It is due again tomorrow." in lines
    assert lines[-1] == "Due next: 1 word tomorrow."
    assert "Done for today." in play("", "--study")[1]


@pytest.fixture
def german(tmp_path):
    path = tmp_path / "deck.tsv"
    path.write_text("das Haus, -ä, er\thouse\tDas Haus ist alt.\nach so?\tpardon\t\n", "utf-8")
    return path, "--study", "--columns", "1,2,3"


def test_a_script_s_noun_alone_still_wins_and_lessons_stay_off_its_output(
    german, capsys, monkeypatch
):
    monkeypatch.setattr("sys.stdin", io.StringIO("haus\n?\nach so?\n"))
    assert main(list(map(str, german))) == 0
    out, err = capsys.readouterr()
    assert out.splitlines()[3:8] == [
        "Which 7-letter word means: house",
        "As in: ___ ist alt.",
        "___ ____",
        "das haus: house",
        "Hard. It is due again tomorrow.",
    ]
    assert "Type a word first.\n___ __?\nach so?: pardon\nEasy." in out
    assert "das Haus: house\nNote: -ä, er\nExample: Das Haus ist alt.\n" in err


def test_a_longer_guess_is_not_cut_in_study(play, tmp_path):
    (path := tmp_path / "deck.tsv").write_text("pan\tbread\n")
    status, lines = play("pantalones\n", path, "--study")
    assert (status, lines[-2].count(", ")) == (1, 9)


def test_the_word_brought_back_is_the_one_named(play, tmp_path):
    (path := tmp_path / "deck.tsv").write_text("pantalones\ttrousers\npan\tbread\nvino\twine\n")
    _, lines = play("/aside\n/aside\n/back pan\n", path, "--study")
    assert "pan is back." in lines


def test_a_screen_reader_is_taught_in_words(play, german):
    typed = "/deck\n/show\nhaus\ndas haus\nach s\n/show\n/right\n/aside\n"
    typed += "/back haus\ndas haus\n/progress\n"
    status, lines = play(typed, *german, "--screen-reader")
    text = "\n".join(lines)
    assert status == 0
    assert "Question: house. Answer: das Haus. Example: Das Haus ist alt." in lines
    assert "As in: blank ist alt.\nIts words have 3 and 4 letters." in text
    assert lines.count("It is spelt D, A, S, space, H, A, U, S.") == 2
    assert "So far: A, C, H, space, S, blank, ?." in lines
    assert "ach so?: Easy. It is due again in 8 days." in lines
    assert "das Haus is back." in lines
    assert "Due over the next two weeks: 1 tomorrow, 1 in 8 days." in lines
    assert "miss" not in text.lower()


def test_a_screen_reader_is_offered_more_at_the_end_of_the_day(play):
    history().remember("new_words", 0)
    _, lines = play("/more\n", "--study", "--screen-reader")
    assert lines.index("Done for today.") < lines.index("0 of 10 done. A new word.")


@pytest.mark.parametrize(("typed", "status"), [("", 0), ("/show\n", 0), ("zzz\n", 1)])
def test_study_s_input_may_end_between_words(play, typed, status):
    assert play(typed, "--study")[0] == status


def test_the_solver_takes_rows_one_at_a_time(play):
    typed = "crane\ncrane:g----\ncloud:-----\n/undo\ncrane -yy--\nplanet:------\nmajor:ggggg\n"
    status, lines = play(typed, "--solve")
    text = "\n".join(lines)
    assert (status, text.count("No word fits"), text.count("Best next")) == (0, 1, 3)
    assert "planet has 6 letters" in text
    assert "Solved in 2 guesses." in lines
    assert "The coach would have needed" in lines[-1]


def test_input_that_ends_first_is_status_1_and_the_game_resumes():
    first = run("--seed", 1, typed="zzzzz\n")
    assert first.returncode == 1
    assert first.stderr.endswith("wordle: input ended before the game did; it is saved\n")
    second = run()
    assert "practice #1, resumed after 1 guess" in second.stderr
    assert "zzzzz: Z incorrect" in second.stdout


def test_binary_input_gives_no_traceback():
    result = run("--answer", "major", typed=bytes(range(256)) * 9 + b"\nmajor\n", encoding=None)
    assert (result.returncode, result.stderr.count(b"\n")) == (0, 1)


@pytest.mark.parametrize("arguments", ["--answer major", "--words", "--stats", "--help"])
def test_a_closed_pipe_is_silent(arguments):
    with closed_pipe() as pipe:
        result = run(*arguments.split(), stdout=pipe)
    assert (result.stderr, result.returncode) == ("", 141)


@pytest.mark.parametrize(("arguments", "status"), [("--seed 1", 141), ("--seed x", 2)])
def test_the_status_is_still_ours_when_standard_error_is_closed(arguments, status):
    with closed_pipe() as pipe:
        assert run(*arguments.split(), stderr=pipe).returncode == status


@pytest.mark.parametrize("rows", [(), ("crane:-yy--",)])
def test_the_screen_reader_s_flag_outranks_plain_however_the_rows_come(play, rows):
    _, lines = play("crane:-yy--\n", "--solve", *rows, "--plain", "--screen-reader")
    assert any("should finish in" in line for line in lines)
