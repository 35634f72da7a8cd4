"""What only real processes can show."""

import ctypes
import json
import os
import random
import subprocess
import sys
import time

import pytest

from tests.examples import begin, history, start
from tests.processes import WORDLE, run
from tests.store.files import SAMPLES, beside_the_file, execute, install
from wordle_tui.store.database import data_file
from wordle_tui.store.transfer import read_export

if sys.platform != "win32":
    import resource

needs_unix = pytest.mark.skipif(sys.platform == "win32", reason="needs Unix")
PIPES = {
    "stdin": subprocess.PIPE,
    "stdout": subprocess.PIPE,
    "stderr": subprocess.PIPE,
    "text": True,
}


def at_the_prompt(*commands):
    games = [subprocess.Popen([*WORDLE, *map(str, command)], **PIPES) for command in commands]
    for game in games:
        assert [game.stdout.readline() for _ in range(3)][1].startswith("You have")
    return games


def all_at_once(games, lines):
    for game, line in zip(games, lines, strict=True):
        game.stdin.write(line)
        game.stdin.flush()
    return [game.communicate(timeout=60) for game in games]


def test_kill_9_at_any_moment_loses_no_guess_that_was_shown():
    chance = random.Random(9)
    for seed in range(1, 5):
        (game,) = at_the_prompt(["--seed", seed, "--attempts", 12])
        game.stdin.write("zzzzz\n" * 11)
        game.stdin.flush()
        shown = [game.stdout.readline() for _ in range(chance.randrange(4))]
        time.sleep(chance.random() / 200)
        game.kill()
        with game:
            shown += game.stdout.readlines()
        player, resumed = begin("--seed", seed)
        assert len(resumed.session.game.guesses) >= len(shown)
        assert player.notices.take() == []


@pytest.mark.parametrize("damaged", [False, True])
def test_four_windows_finishing_at_once_are_all_counted(damaged, data_dir):
    answers = [start("--seed", seed).game.answer + "\n" for seed in range(4)]
    games = at_the_prompt(*(["--seed", seed] for seed in range(4)))
    if damaged:
        data_dir.mkdir()
        data_file().write_text("not a database" * 100)
    all_at_once(games, answers)
    assert json.loads(run("--stats", "--json").stdout)["practice"]["won"] == 4
    assert [path.read_text() for path in data_dir.glob("*.damaged-*")] == [
        "not a database" * 100
    ] * damaged


def test_two_windows_on_one_game_neither_overwrite_nor_count_twice():
    answer = start("--seed", 1).game.answer
    run("--seed", 1, typed="qqqqq\n")
    outputs = all_at_once(at_the_prompt([], []), [f"xxxxx\n{answer}\n", f"zzzzz\n{answer}\n"])
    (saved,) = history().everything()
    assert saved.game.guesses in (("qqqqq", "xxxxx", answer), ("qqqqq", "zzzzz", answer))
    assert all(out.endswith("in 3 attempt(s)!\n") for out, _ in outputs)
    assert any("another window" in out for out, _ in outputs)


def test_windows_that_start_at_once_migrate_an_old_file_once():
    install("format-1.db")
    games = at_the_prompt(*(["--seed", seed, "--difficulty", "easy"] for seed in range(4)))
    outputs = all_at_once(games, ["zzzzz\n"] * 4)
    assert all("it is saved" in errors for _, errors in outputs)
    assert history().everything()[:-4] == read_export(SAMPLES / "format-1.json")
    assert beside_the_file() == []


KILLED_WHILE_MIGRATING = """
import os, sqlite3
from wordle_tui.store.database import data_file
from wordle_tui.store.history import History

def doomed(*arguments, connect=sqlite3.connect, **options):
    connection = connect(*arguments, **options)
    connection.execute("PRAGMA cache_size = 0")  # so that changes reach the file uncommitted
    connection.set_trace_callback(lambda sql: "user_version = 2" in sql and os._exit(9))
    return connection

sqlite3.connect = doomed
History(data_file(), print).options()
"""


def test_a_migration_that_is_killed_is_undone_and_done_again():
    install("format-1.db")
    assert subprocess.run([sys.executable, "-c", KILLED_WHILE_MIGRATING]).returncode == 9
    assert data_file().read_bytes() != (SAMPLES / "format-1.db").read_bytes()
    assert history().everything() == read_export(SAMPLES / "format-1.json")
    assert execute("PRAGMA user_version") == [(4,)]
    assert beside_the_file() == []


def obey_permissions():
    if os.geteuid() == 0:
        drop_from_bounding_set, override_permissions = 24, 1
        ctypes.CDLL(None).prctl(drop_from_bounding_set, override_permissions, 0, 0, 0)


def fill_the_disk():
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))


@needs_unix
@pytest.mark.parametrize(
    ("trouble", "cause"), [(obey_permissions, "read-only"), (fill_the_disk, "full")]
)
def test_on_a_disk_that_takes_nothing_the_game_plays_on_and_says_so(trouble, cause, data_dir):
    answer = start("--seed", 1).game.answer
    run("--seed", 1, typed="qqqqq\n")
    before = data_file().read_bytes()
    if trouble is obey_permissions:
        data_file().chmod(0o444)
    result = run(typed=f"zzzzz\n{answer}\n", preexec_fn=trouble)
    assert result.stdout.endswith("in 3 attempt(s)!\n")
    assert result.stderr.count("not saving") == 1
    assert cause in result.stderr
    assert data_file().read_bytes() == before
    assert not list(data_dir.glob("*.damaged-*"))


@needs_unix
def test_a_read_only_file_of_format_1_gives_its_statistics():
    install("format-1.db")
    data_file().chmod(0o444)
    result = run("--stats", "--json", preexec_fn=obey_permissions)
    assert (json.loads(result.stdout)["daily"]["won"], result.stderr) == (1, "")
    assert data_file().read_bytes() == (SAMPLES / "format-1.db").read_bytes()


@pytest.mark.skipif(sys.platform != "linux", reason="others refuse such names")
def test_a_list_whose_name_is_not_utf_8_can_be_played_again_with_its_guesses(tmp_path):
    words, guesses = (tmp_path / os.fsdecode(name) for name in (b"caf\xe9", b"tr\xe8s"))
    words.write_text("major\n")
    guesses.write_text("zzzzz\n")
    run(words, "--guesses", guesses, "--difficulty", "normal", typed="major\n")
    (saved,) = history().recent(1)
    assert start(saved.word_list).words.guesses == ["zzzzz"]
