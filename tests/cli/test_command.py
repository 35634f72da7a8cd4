import json
import os
import re
import shlex
from datetime import date, datetime, timedelta
from pathlib import Path

import pytest

from tests.examples import begin, history, record, review, start
from tests.processes import run
from wordle_tui import InvalidGuess, __version__
from wordle_tui.cli import main
from wordle_tui.cli.arguments import parse
from wordle_tui.coach import solve
from wordle_tui.store.database import data_file
from wordle_tui.study.dates import study_day
from wordle_tui.study.reviews import Grade
from wordle_tui.words.language import ENGLISH
from wordle_tui.words.lists import list_name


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
        ("--boards 8 --attempts 5", "from 8 to 19 on 8 boards"),
        ("--answer major --boards 4", "leave out --boards"),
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
        ("--stats --words", "cannot go with"),
        ("--study --daily", "cannot go with"),
        ("--study --seed 0", "cannot go with"),
        ("--solve --answer major", "needs the guesses"),
        ("--solve crane --answer major --json", "cannot go with"),
        ("--solve crane planet --answer major", "row 2"),
        ("--solve crane:g---- --answer major", "other marks"),
        ("--solve --date today", "cannot go with"),
        ("--solve crane:-yy-- solar:-y-y", "solar"),
        ("--solve crane", "crane"),
        ("--solve crane:----- --length 6", "leave out --length"),
        ("--code b6ts6ngwp95n", "mistyped"),
        ("--code b6ts6ngwp95m --attempts 9", "cannot go with"),
        ("--challenge a1", "3 to 12 letters"),
        ("--columns 2,1", "bundled"),
        ("--guesses no-such-file", "no such file"),
        ("--remember", "goes with a list"),
        ("daily", "wordle --daily"),
        ("stats", "wordle --stats"),
        ("study", "wordle --study"),
        ("solve crane:-----", "wordle --solve"),
        ("one two", "unrecognized"),
        ("--diff hard", "unrecognized"),
        ("no-such-list", "no such file"),
        ("no-such-list --stats", "no such file"),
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
    groups = re.findall(r"(?m)^(\w+):\n  example: wordle (.*)", run("--help").stdout)
    assert [name for name, _ in groups] == ["play", "study", "solve", "lists", "data", "display"]
    for _, example in groups:
        parse(example.split())


def test_yesterday():
    assert parse(["--date", "Yesterday"]).date == date.today() - timedelta(1)


@pytest.mark.parametrize("spelling", ["colour-blind", "colorblind", "Color-Blind"])
def test_colour_blind_however_it_is_spelt(spelling):
    assert parse(["--theme", spelling]).theme == "colour-blind"


def test_words_prints_what_a_game_draws_from(wordle, tmp_path):
    path = tmp_path / "list.txt"
    path.write_text("wry - dry\nlaconic\nad hoc - for this\nterse - curt")
    status, out, err = wordle(path, "--words")
    assert (status, out) == (0, "terse\tcurt\n")
    assert err.startswith("Read 3 of 4 entries from list.txt")
    assert "Skipped 1 phrase. Left out 2 words of another length" in err
    assert wordle(path, "--words", "--length", "any")[1] == "laconic\nterse\tcurt\nwry\tdry\n"
    path.write_text("wry\nlaconic")
    assert wordle(path, "--words")[1] == "laconic\nwry\n"


@pytest.mark.parametrize(
    "locale", [{"LC_ALL": "C", "PYTHONUTF8": "0"}, {"PYTHONIOENCODING": "cp1252"}]
)
def test_pipes_carry_utf_8_in_any_locale(locale, tmp_path):
    path = tmp_path / "list.txt"
    path.write_text("книга", "utf-8")
    assert run(path, "--words", env=os.environ | locale).stdout == "книга\n"
    assert "книг_\n" in run(path, typed="КНИГ\n", env=os.environ | locale).stdout


def test_a_flag_overrides_a_remembered_option_for_one_run():
    history().remember("difficulty", "hard")
    assert "Difficulty: ultra" in run("--difficulty", "ultra").stdout
    assert "Difficulty: hard" in run().stdout


def test_remember_keeps_the_list_and_the_options_given_with_it(wordle):
    assert wordle("--remember", "--length", 3, "--difficulty", "ultra")[0] == 2
    assert wordle("no-such-list", "--remember", "--difficulty", "ultra")[0] == 2
    assert history().options() == {}
    start("gre-words", "--remember", "--difficulty", "hard", "--length", "any")
    assert history().options() == {"word_list": "gre-words", "difficulty": "hard", "length": 0}


def test_a_file_named_like_a_flag_is_still_a_list(wordle, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("daily").write_text("lemon")
    assert wordle("daily", "--words")[:2] == (0, "lemon\n")


def test_a_remembered_list_that_has_gone_does_not_stop_the_game():
    history().remember("word_list", "/gone/list.txt")
    result = run()
    assert "Playing common-words instead of /gone/list.txt" in result.stderr
    assert result.stdout.endswith("_____\n")


def test_the_shared_command_replays_the_word(tmp_path):
    path = tmp_path / "my list's.txt"
    path.write_text("fig\nlemon\nbanana\napricot")
    player, dealer = begin(path, "--length", "any")
    session = dealer.session
    session.guess(session.game.answer)
    _, *arguments = shlex.split(player.share(session.record).splitlines()[-1])
    assert "in 1 attempt" in run(*arguments, typed=session.game.answer).stdout


def test_stats_show_progress_in_words_and_in_json(wordle):
    assert "Played 0, win rate 0%" in wordle("--stats")[1]
    history().merge(
        [
            record("plant", "crane", gave_up=True),
            record("lemon", "crane", "arise", "lemon", began=date(2026, 1, 31)),
            record("major", "arise", "major"),
        ]
    )
    assert wordle("--stats")[1].split("\n\n")[1].splitlines() == [
        "Practice",
        "  Played 3, win rate 67%, current streak 2, best streak 2",
        "  Average guesses in a win: 2.5",
        "  Wins by guesses: 1 in 2, 1 in 3",
        "  Average by month: 3.0 in January 2026, 2.0 in March 2026",
        "  On easy: 3 games, 67% won, average 2.5",
        "  Opening with crane: 2 games, 50% won, average 3.0",
        "  Opening with arise: 1 game, 100% won, average 2.0",
    ]
    assert "X/6  plant" in wordle("--stats")[1]
    daily, practice = json.loads(wordle("--stats", "--json")[1]).values()
    assert (daily["average"], practice["average"]) == (None, 2.5)
    assert practice["months"]["2026-03"] == {"played": 2, "won": 1, "average": 2}
    assert practice["difficulties"] == {"easy": {"played": 3, "won": 2, "average": 2.5}}
    assert list(practice["openers"]) == ["crane", "arise"]


@pytest.mark.parametrize(
    ("flags", "answers"),
    [
        ("", ["major", "perro", "ciudad"]),
        ("español", ["perro", "ciudad"]),
        ("spanish --length 6", ["ciudad"]),
        ("--boards 2", ["lemon plant"]),
        ("/gone/list.txt --boards 4", []),
    ],
)
def test_stats_are_narrowed_by_the_flags_and_never_by_the_options(wordle, flags, answers):
    history().remember("word_list", "german")
    history().remember("boards", 2)
    history().merge(
        [
            record("major", "major"),
            record("perro", "perro", word_list="spanish"),
            record("ciudad", "ciudad", word_list="spanish", length=6),
            record("lemon plant", "lemon", "plant"),
            record("lemon", "crane", word_list=list_name("/gone/list.txt")),
        ]
    )
    figures = json.loads(wordle(*flags.split(), "--stats", "--json")[1])
    assert figures["practice"]["played"] == len(answers)
    listed = re.findall(r"/\d  (.*)  practice", wordle(*flags.split(), "--stats")[1])
    assert listed == answers[::-1]


def test_stats_end_with_the_ten_words_last_missed_and_not_won_since(wordle):
    missed = [letter * 5 for letter in "abcdefghijkl"]
    history().merge([*(record(word, gave_up=True) for word in missed), record("kkkkk", "kkkkk")])
    expected = ", ".join(letter * 5 for letter in "ljihgfedcb")
    assert wordle("--stats")[1].endswith(f"\n\nMissed words\n  {expected}\n")
    history().merge([record("major", "major") for _ in range(48)])
    assert wordle("--stats")[1].endswith("\n\nMissed words\n  lllll\n")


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
    assert "\nmajor: adj. " in text
    assert "The coach would have needed" in text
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
    assert "Playing 1 of them; --length any" in run(path, typed="terse").stderr
    assert "--length any" not in run(path, "--length", 5, typed="terse").stderr


def test_define(wordle, tmp_path):
    meaning, example, synonyms = wordle("--define", "Toady")[1].splitlines()
    assert meaning == "toady: n. one who flatters the powerful for gain"
    assert re.fullmatch("Example: .* toady .*", example)
    assert synonyms.startswith("Like: sycophant")
    status, out, err = wordle("--define", "zzzzq")
    assert (status, out, err.count("\n")) == (1, "", 1)
    path = tmp_path / "list.txt"
    path.write_text("toady - a creep")
    assert wordle(path, "--define", "toady")[1] == "toady: a creep\n"


def test_study_s_words_and_counts(wordle, tmp_path):
    path = tmp_path / "bare.txt"
    path.write_text("abate\nperspicacious\nterse\nlucid\nzzyzxq")
    _, out, err = wordle(path, "--study", "--words")
    assert [line.split("\t")[0] for line in out.splitlines()] == [
        "abate",
        "lucid",
        "perspicacious",
        "terse",
    ]
    assert "Left out 1 with no question" in err
    assert wordle(path, "--words", "--length", "any")[1] == "abate\nlucid\nterse\nzzyzxq\n"
    today = study_day(datetime.now())
    history().merge([review("abate", Grade.EASY, today), review("terse", Grade.MISS, today)])
    counts = json.loads(wordle(path, "--study", "--stats", "--json")[1])
    assert counts == {"words": 4, "new": 2, "learning": 1, "known": 1, "due": 1, "set_aside": 0}
    assert "2 new, 1 learning, 1 known. 1 due today." in wordle(path, "--study", "--stats")[1]
    assert json.loads(wordle("--stats", "--json")[1])["practice"]["played"] == 0


def test_study_s_cards_as_json(wordle, tmp_path):
    path = tmp_path / "deck.tsv"
    path.write_text("rápido/veloz\tfast\tEs muy rápido.\nir\tto go\t\n", "utf-8")
    assert json.loads(wordle(path, "--study", "--words", "--json", "--columns", "1,2,3")[1]) == [
        {"answer": "rápido", "also": ["veloz"], "question": "fast", "example": "Es muy rápido."},
        {"answer": "ir", "also": [], "question": "to go", "example": ""},
    ]


def test_another_language_is_not_studied_by_english_look_alikes(wordle, tmp_path):
    path = tmp_path / "liste.txt"
    path.write_text("gift\ntafel\nwolk\nvenster\nlepel", "utf-8")
    status, out, err = wordle(path, "--study")
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert "word - meaning" in err


def test_columns_are_remembered_for_the_file_until_auto(wordle, tmp_path):
    path = tmp_path / "two.csv"
    path.write_text("tisch,table\nwolke,cloud\n")
    assert wordle(path, "--words", "--columns", "2,1")[1] == "cloud\twolke\ntable\ttisch\n"
    assert wordle(path, "--words", "--columns", "7")[0] == 2
    run(path, "--seed", 1, typed="cloud\ntable\n")
    assert re.search("table: tisch|cloud: wolke", wordle("--review")[1])
    assert wordle(path, "--words", "--columns", "auto")[1].startswith("tisch")


def test_guesses_are_remembered_for_the_list(wordle, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("lista.txt").write_text("señor\njamón\nplaya\nnubes", "utf-8")
    Path("diccionario").write_text("casas\nmesas")
    normal = (tmp_path / "lista.txt", "--difficulty", "normal", "--answer", "nubes")
    assert start(*normal).check("xxxxx")[0].guesses == ("xxxxx",)
    wordle("lista.txt", "--words", "--guesses", "diccionario")
    monkeypatch.chdir("/")
    assert start(*normal).check("casas")[0].guesses == ("casas",)
    with pytest.raises(InvalidGuess):
        start(*normal).check("xxxxx")
    assert "mesas" in wordle(normal[0], "--solve", "casas:--ggg")[1]


def test_solve_prints_the_same_as_text_json_and_the_library(wordle):
    rows = ["crane:-yy--", "solar:-y-yg"]
    status, out, _ = wordle("--solve", "--json", *rows)
    found = json.loads(out)
    assert (status, found) == (0, solve(rows))
    text = wordle("--solve", *rows)[1]
    assert all(word in text for word in found["candidates"][:5])
    assert found["suggestions"][0]["word"].upper() in text
    assert json.loads(wordle("gre-words", "--solve", "--json")[1]) == solve([], "gre-words")


@pytest.mark.parametrize("flags", [(), ("--json",)])
def test_no_word_fitting_is_status_1(wordle, flags):
    status, out, err = wordle("--solve", "crane:g----", "cloud:-----", *flags)
    assert status == 1
    assert "No word fits" in out + err


@pytest.mark.parametrize(
    ("word", "guess"), [("major", "crane"), ("книга", "слово"), ("señor", "casas")]
)
def test_a_challenge_needs_nothing_at_the_other_end(wordle, word, guess):
    _, command, _ = wordle("--challenge", word, "--difficulty", "normal", "--attempts", 2)
    assert word not in command
    history().remember("word_list", "/gone/list.txt")
    history().remember("attempts", 9)
    result = run(
        *command.upper().replace("--CODE", "--code").split()[1:], typed=f"{guess}\n{word}\n"
    )
    assert "Difficulty: normal)\nYou have 2 attempts" in result.stdout
    assert result.stdout.endswith("in 2 attempt(s)!\n")
    assert result.stderr.endswith(command)


def test_a_remembered_file_of_guesses_that_has_gone_does_not_stop_the_game():
    history().remember("guesses:common-words", "/gone/guesses.txt")
    result = run(typed="/quit")
    assert result.returncode == 0
    assert "--guesses auto" in result.stderr


def test_two_dashes_protect_a_list_s_name(wordle, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("-w.txt").write_text("lemon")
    assert wordle("--words", "--", "-w.txt")[:2] == (0, "lemon\n")


def test_the_solver_stars_out_a_slur():
    out = run("--solve", typed="books:-gggg\n/words\n").stdout
    assert "g****" in out
    assert ENGLISH.offensive.isdisjoint(re.findall(r"\w+", out))
