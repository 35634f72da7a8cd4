"""A file that cannot be used stops no game, and is never taken for a damaged one."""

import sqlite3
import sys

import pytest

from tests.examples import TODAY, history, played, record
from tests.store.files import beside_the_file, locked
from wordle_tui.core.record import Mode
from wordle_tui.core.stats import Scope
from wordle_tui.store.database import data_file
from wordle_tui.store.errors import Unavailable
from wordle_tui.store.transfer import write_export


@pytest.fixture
def first():
    return history().save(record("major", "major"))


def test_the_history_is_read_again_once_a_lock_has_gone(first):
    saved = history()
    with locked():
        assert saved.recent(1) == []
        with pytest.raises(Unavailable, match="locked"):
            saved.everything()
    assert saved.everything() == [first]


def test_one_trouble_is_told_once(first):
    saved = history(notices := [])
    with locked():
        saved.options()
        saved.recent(1)
        saved.save(record("plant", "plant"))
    assert len(notices) == 1


def test_a_locked_file_catches_up_in_the_order_of_play(first):
    saved = history()
    with locked():
        begun = saved.save(record("plant", "crane"))
        saved.save(record("lemon", "lemon"))
        saved.save(begun._replace(games=(played("plant", "crane", "plant"),)))
        assert "locked by another program" in saved.problem
    saved.remember("theme", "light")
    assert saved.problem is None
    assert [game.game.answer for game in history().recent(5)] == ["plant", "lemon", "major"]
    assert beside_the_file() == []


def test_closing_saves_what_a_lock_held_up(first):
    saved = history()
    with locked("IMMEDIATE"):
        second = saved.save(record("plant", "plant"))
        assert saved.everything() == [first, second]
    saved.close()
    assert saved.problem is None
    saved.close()
    assert saved.problem is None
    assert history().everything() == [first, second]


def test_closing_says_why_if_the_last_try_fails(first):
    saved = history()
    with locked("IMMEDIATE"):
        second = saved.save(record("plant", "plant"))
        for _ in range(2):
            saved.close()
            assert "locked" in saved.problem
        assert saved.everything() == [first, second]
    saved.close()
    assert saved.problem is None
    assert history().everything() == [first, second]


def test_there_is_no_problem_after_closing_if_nothing_was_waiting(first):
    saved = history()
    with locked():
        saved.options()
        saved.close()
    assert saved.problem is None


def test_a_data_folder_that_cannot_be_made(data_dir):
    data_dir.write_text("a file in the way")
    saved = history(notices := [])
    assert saved.save(record("major", "major")) == saved.recent(1)[0]
    assert "not saving" in notices[0]


@pytest.mark.parametrize("code", [sqlite3.SQLITE_BUSY, sqlite3.SQLITE_IOERR_RDLOCK])
def test_a_disk_without_locks_is_not_blamed_on_another_program(code, first, monkeypatch):
    class WithoutLocks(sqlite3.Connection):
        def execute(self, *_):
            error = sqlite3.OperationalError()
            error.sqlite_errorcode = code
            raise error

    def connect_without_locks(path, **options):
        return connect(path, **options, **{} if path == ":memory:" else {"factory": WithoutLocks})

    connect = sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", connect_without_locks)
    saved = history()
    saved.save(record("plant", "plant"))
    assert "cannot lock files; set WORDLE_DATA_DIR" in saved.problem
    assert beside_the_file() == []


@pytest.mark.parametrize(
    "mistake",
    [
        "SELCT 1",
        "SELECT nothing FROM games",
        "SELECT * FROM nowhere",
        "SELECT ?",
        "INSERT INTO options VALUES ('name', NULL)",
    ],
)
def test_a_mistake_in_our_sql_never_sets_a_file_aside(mistake, first):
    saved = history()
    with pytest.raises(sqlite3.Error):
        saved.read(lambda connection: connection.execute(mistake))
    with pytest.raises(sqlite3.Error):
        saved.write("key", lambda connection: connection.execute(mistake))
    second = saved.save(record("plant", "plant"))
    assert history().everything() == [first, second]
    assert beside_the_file() == []


def test_nor_does_a_mistake_in_the_statistics(first, monkeypatch):
    monkeypatch.setattr("wordle_tui.store.outcomes.runs_of_dates", None)
    with pytest.raises(TypeError):
        history().outcomes.stats(Mode.DAILY, Scope(), TODAY)
    assert beside_the_file() == []


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such permissions")
@pytest.mark.parametrize("is_shared", [False, True])
def test_the_history_and_its_own_folder_are_private(data_dir, tmp_path, is_shared):
    def modes(*paths):
        return [path.stat().st_mode & 0o777 for path in paths]

    history().save(record("major", "major"))
    write_export(export := tmp_path / "export.json", history().everything())
    assert modes(data_dir, data_file(), export) == [0o700, 0o600, 0o600]
    data_dir.chmod(0o755)
    data_file().chmod(0o644)
    if is_shared:
        (data_dir / "notes.txt").touch()
    history().options()
    assert modes(data_dir, data_file()) == [0o755 if is_shared else 0o700, 0o600]
