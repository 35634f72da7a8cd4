import os
import shutil
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from tests.examples import history, played, record
from wordle_tui.core.record import Record
from wordle_tui.settings import Settings
from wordle_tui.store import keeper
from wordle_tui.store.database import data_file
from wordle_tui.store.transfer import read_export

SAMPLES = Path(__file__).parent / "samples"
MAY_1, MAY_2 = date(2026, 5, 1), date(2026, 5, 2)
FORMAT_1 = [
    Record(
        "2026-05-01/5/common-words",
        played("major", "arise", "c_r", "major"),
        "common-words",
        5,
        MAY_1,
        9618,
        MAY_1,
        0,
        (1, 1),
        False,
        1777636800.5,
    ),
    Record(
        "a1",
        played("laconic", "tactics", attempts=8, difficulty="ultra"),
        "gre-words",
        0,
        MAY_1,
        12,
        None,
        2,
        (),
        True,
        1777640400.0,
    ),
    Record(
        "b2",
        played("größe", "blume", attempts=1),
        "/home/it's/wörter.csv",
        5,
        MAY_2,
        3,
        None,
        1,
        (),
        False,
        1777723200.0,
    ),
    Record(
        "c3",
        played("plant", "crane", difficulty="hard"),
        "common-words",
        5,
        MAY_2,
        77,
        None,
        1,
        (0,),
        False,
        1777726800.0,
    ),
]


def execute(*statements):
    data_file().parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(data_file(), isolation_level=None)) as connection:
        for statement in statements:
            connection.execute(statement)


def test_the_stored_samples_of_format_1_open_whole(data_dir):
    data_dir.mkdir()
    shutil.copy(SAMPLES / "format-1.db", data_file())
    saved = history()
    assert saved.everything() == read_export(SAMPLES / "format-1.json") == FORMAT_1
    assert Settings().updated(saved.options()) == Settings(
        "gre-words", "hard", 0, 8, "light", "Dvorak", True, False
    )
    assert saved.unfinished("common-words", 5) == FORMAT_1[3:]
    assert saved.stats(True, MAY_2)[:4] == (1, 1, 1, 1)
    assert saved.stats(False, MAY_2)[:4] == (2, 0, 0, 0)
    assert saved.notices == []


def test_what_is_saved_comes_back():
    for game in FORMAT_1:
        history().save(game)
    assert history().everything() == FORMAT_1
    assert history().recent(2) == [FORMAT_1[2], FORMAT_1[1]]
    assert history().lap("gre-words", 0) == (2, {"laconic"})


def test_the_default_place_is_the_platform_s_data_folder(monkeypatch):
    monkeypatch.delenv("WORDLE_DATA_DIR")
    assert data_file().parts[-2:] == ("wordle-tui", "wordle.db")


DAMAGE = {
    "not a database": lambda: data_file().write_bytes(b"just some text\n" * 100),
    "cut short": lambda: data_file().write_bytes(data_file().read_bytes()[:5000]),
    "pages overwritten": lambda: data_file().write_bytes(
        data_file().read_bytes()[:4096].ljust(40960, b"x")
    ),
    "another program's": lambda: execute("PRAGMA user_version = 0"),
    "a table gone": lambda: execute("DROP TABLE games"),
    "an impossible game": lambda: execute("UPDATE games SET guesses = '12345'"),
    "bytes for text": lambda: execute("UPDATE games SET answer = CAST(x'ff' AS TEXT)"),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_set_aside_whole_and_saving_goes_on(damage, data_dir):
    history().save(record("major", "major"))
    DAMAGE[damage]()
    damaged, saved = data_file().read_bytes(), history()
    survived = saved.recent(5)
    assert len(survived) == (damage == "another program's")
    (aside,) = data_dir.glob("*.damaged-*")
    assert aside.read_bytes() == damaged
    assert str(aside) in saved.notices[0]
    game = saved.save(record("plant", "plant"))
    assert history().everything() == [*survived, game]


def test_one_bad_game_does_not_take_the_others_with_it():
    games = [history().save(record(word, word)) for word in ("major", "plant", "crane")]
    execute("UPDATE games SET list = CAST(x'ff' AS TEXT) WHERE answer = 'plant'")
    saved = history()
    assert saved.everything() == games[::2]
    assert "2 could be recovered" in saved.notices[0]


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_that_cannot_be_moved_is_left_alone(damage, monkeypatch):
    def refuse(*_, **__):
        raise PermissionError(13, "Permission denied")

    history().save(record("major", "major"))
    DAMAGE[damage]()
    for change in ("touch", "mkdir"):  # a read-only folder, even for root
        monkeypatch.setattr(Path, change, refuse)
    damaged, saved = data_file().read_bytes(), history()
    assert saved.recent(5) == []
    game = saved.save(record("plant", "plant"))
    assert saved.everything() == [game]
    assert "cannot be moved" in saved.notices[0]
    assert data_file().read_bytes() == damaged


def test_setting_aside_is_finished_for_an_instance_that_was_killed(data_dir):
    execute("CREATE TABLE other (anything)")
    claim = data_dir / f"wordle.db.damaged-{data_file().stat().st_ino}"
    claim.touch()
    os.utime(claim, (0, 0))
    game = history().save(record("major", "major"))
    assert history().everything() == [game]
    assert claim.stat().st_size


def test_the_history_is_read_again_once_a_lock_has_gone(monkeypatch):
    monkeypatch.setattr(keeper, "PATIENCE", 0.01)
    game, saved = history().save(record("major", "major")), history()
    with closing(sqlite3.connect(data_file(), isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert saved.everything() == []
    assert saved.everything() == [game]


def test_a_locked_file_is_not_damaged_and_catches_up_when_it_is_free(data_dir, monkeypatch):
    monkeypatch.setattr(keeper, "PATIENCE", 0.01)
    saved = history()
    games = [
        saved.save(record("major", "major")),
        record("plant", "plant"),
        record("crane", "crane"),
    ]
    with closing(sqlite3.connect(data_file(), isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        saved.save(games[1])
        assert "locked" in saved.problem
    saved.save(games[2])
    assert saved.problem is None
    assert history().everything() == games
    assert [path.name for path in data_dir.iterdir()] == ["wordle.db"]


def test_closing_saves_what_a_lock_held_up(monkeypatch):
    monkeypatch.setattr(keeper, "PATIENCE", 0.01)
    saved = history()
    first = saved.save(record("major", "major"))
    with closing(sqlite3.connect(data_file(), isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        second = saved.save(record("plant", "plant"))
        assert saved.everything() == [first, second]
    saved.close()
    assert history().everything() == [first, second]


def test_a_file_from_a_newer_release_is_left_alone():
    execute("CREATE TABLE future (anything)", "PRAGMA user_version = 2")
    before, saved = data_file().read_bytes(), history()
    game = saved.save(record("major", "major"))
    assert saved.everything() == [game]
    assert len(saved.notices) == 1
    assert "not saving" in saved.notices[0]
    assert "newer release" in saved.notices[0]
    saved.close()
    assert data_file().read_bytes() == before


def test_a_data_folder_that_cannot_be_made(data_dir):
    data_dir.write_text("a file in the way")
    saved = history()
    assert saved.save(record("major", "major")) == saved.recent(1)[0]
    assert "not saving" in saved.notices[0]
