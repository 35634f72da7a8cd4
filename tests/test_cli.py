import json
import os
import shlex
from datetime import date, timedelta

import pytest

from tests.examples import history, record, start
from tests.processes import run
from wordle_tui import __version__
from wordle_tui.arguments import EXAMPLES, parse
from wordle_tui.cli import main
from wordle_tui.session import share
from wordle_tui.store.database import data_file


@pytest.fixture
def wordle(capsys):
    def wordle(*arguments):
        return main(list(map(str, arguments))), *capsys.readouterr()

    return wordle


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--length 2", "from 3 to 12, or any"),
        ("--length 3", "use --length 4, 5, 6, 7, 8 or any"),
        ("--attempts 13", "from 1 to 12"),
        ("--seed x", "whole number"),
        ("--difficulty brutal", "ultra"),
        ("--theme neon", "colour-blind"),
        ("--answer ma1or", "3 to 12 letters"),
        ("--answer major --length 6", "leave out --length"),
        ("--answer major --seed 1", "not allowed with"),
        ("--daily --seed 0", "cannot go with"),
        ("--date 2025-02-30", "not a date"),
        ("--date 1999-12-31", "before the first"),
        (f"--date {date.today() + timedelta(2)}", "in the future"),
        ("--json", "goes with --stats"),
        ("--diff hard", "unrecognized"),
        ("no-such-list", "no such file"),
        ("--import no-such-file", "cannot be read"),
        ("--export no-such-folder/file", "cannot be written"),
    ],
    ids=lambda text: text[:6],
)
def test_a_bad_argument_gets_one_line_and_status_2(wordle, arguments, cause):
    status, out, err = wordle(*arguments.split())
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_version_and_help():
    assert run("--version").stdout == f"wordle-tui {__version__}\n"
    assert EXAMPLES in run("--help").stdout


@pytest.mark.parametrize("spelling", ["colour-blind", "colorblind", "Color-Blind"])
def test_colour_blind_however_it_is_spelt(spelling):
    assert parse(["--theme", spelling]).theme == "colour-blind"


def test_words_prints_what_a_game_draws_from(wordle, tmp_path):
    path = tmp_path / "list.txt"
    path.write_text("wry - dry\nlaconic\nad hoc - for this\nterse - curt")
    assert wordle(path, "--words") == (
        0,
        "terse\tcurt\n",
        "1 word; 3 entries skipped: 1 of several words, 2 of another length\n",
    )
    assert wordle(path, "--words", "--length", "any")[1] == "laconic\nterse\tcurt\nwry\tdry\n"
    path.write_text("wry\nlaconic")
    assert wordle(path, "--words")[1] == "laconic\nwry\n"


def test_other_alphabets_pass_through_pipes_in_an_ascii_locale():
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0"}
    result = run("--answer", "senor", typed="SEN\u0303OR\n", env=ascii_only)
    assert result.stdout.endswith("se_or\n")


def test_a_flag_overrides_a_remembered_option_for_one_run():
    history().remember("difficulty", "hard")
    assert "Difficulty: ultra" in run("--difficulty", "ultra").stdout
    assert "Difficulty: hard" in run().stdout


def test_a_remembered_list_that_has_gone_does_not_stop_the_game():
    history().remember("word_list", "/gone/list.txt")
    result = run()
    assert "Playing common-words instead of /gone/list.txt" in result.stderr
    assert result.stdout.endswith("_____\n")


def test_the_shared_command_replays_the_word(tmp_path):
    path = tmp_path / "my list's.txt"
    path.write_text("fig\nlemon\nbanana\napricot")
    session = start(word_list=str(path), length=0)
    session.guess(session.game.answer)
    _, *arguments = shlex.split(share(session.record, session.settings).splitlines()[-1])
    assert "in 1 attempt" in run(*arguments, typed=session.game.answer).stdout


def test_stats(wordle):
    assert "Played 0, win rate 0%" in wordle("--stats")[1]
    history().merge([record("plant", "crane", gave_up=True), record("major", "arise", "major")])
    empty = {"played": 0, "won": 0, "current_streak": 0, "best_streak": 0}
    none = dict.fromkeys("123456", 0)
    assert json.loads(wordle("--stats", "--json")[1]) == {
        "daily": empty | {"distribution": none},
        "practice": {
            "played": 2,
            "won": 1,
            "current_streak": 1,
            "best_streak": 1,
            "distribution": none | {"2": 1},
        },
    }
    text = wordle("--stats")[1]
    assert "Played 2, win rate 50%" in text
    assert f" 2 {'█' * 30} 1" in text
    assert "X/6  plant" in text
    assert text.endswith("Missed words\n  plant\n")


def test_review(wordle):
    assert wordle("--review") == (
        1,
        "",
        "wordle: there is no finished game to review; play one first\n",
    )
    history().merge([record("major", "moral", "major"), record("plant", "crane")])
    text = wordle("--review")[1]
    assert "Words possible: 2,311 before, 3 after.\n   Skill " in text
    assert "Remaining: major, manor, mayor." in text
    assert "Wordle practice #7 2/6" in text


def test_export_and_import_carry_the_history(wordle, tmp_path, monkeypatch):
    game = history().save(record("major", "major"))
    assert wordle("--export", tmp_path / "out.json")[0] == 0
    monkeypatch.setenv("WORDLE_DATA_DIR", str(tmp_path / "another machine"))
    assert wordle("--import", tmp_path / "out.json")[:2] == (0, "Read 1 game: 1 new.\n")
    assert history().everything() == [game]


def test_a_damaged_history_does_not_replace_its_backup(wordle, tmp_path):
    history().save(record("major", "major"))
    wordle("--export", tmp_path / "out.json")
    data_file().write_text("damaged" * 99)
    status, _, err = wordle("--export", tmp_path / "out.json")
    assert status == 2
    assert "damaged-" in err
    assert "--import it first" in wordle("--export", tmp_path / "out.json")[2]
    assert "major" in (tmp_path / "out.json").read_text()


def test_a_list_whose_words_are_mostly_out_of_play_says_so(tmp_path):
    path = tmp_path / "study.txt"
    path.write_text("terse\nlaconic\nobdurate")
    assert "1 of the list's 3 words; --length any" in run(path, typed="terse").stderr
    assert "--length any" not in run(path, "--length", 5, typed="terse").stderr


def test_a_set_answer_of_a_length_that_the_list_lacks_survives_the_options(monkeypatch):
    sessions = []
    monkeypatch.setattr("wordle_tui.plain.play", sessions.append)
    assert main(["--answer", "cat", "--length", "3", "--plain"]) == 0
    (session,) = sessions
    session.apply_rules()
    assert session.game.answer == "cat"
