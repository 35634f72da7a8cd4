"""The file itself: where it is, its format, and what to do when it cannot be used."""

import os
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]

FORMAT = 2
SCHEMA = (
    """CREATE TABLE games (
        id TEXT PRIMARY KEY, list TEXT NOT NULL, length INTEGER NOT NULL,
        number INTEGER NOT NULL, day TEXT, began TEXT NOT NULL, updated REAL NOT NULL,
        lap INTEGER NOT NULL, answer TEXT NOT NULL, difficulty TEXT NOT NULL,
        attempts INTEGER NOT NULL, guesses TEXT NOT NULL, hints TEXT NOT NULL,
        gave_up INTEGER NOT NULL, result INTEGER,
        mode TEXT NOT NULL, ignores_accents INTEGER NOT NULL, turkish INTEGER NOT NULL
    )""",
    "CREATE TABLE options (name TEXT PRIMARY KEY, value NOT NULL)",
    # One for each query, so that start-up does not grow with the history.
    "CREATE INDEX unfinished ON games (list, length, updated) WHERE result IS NULL",
    "CREATE INDEX by_lap ON games (list, length, lap, answer)",
    "CREATE INDEX by_list ON games (list, updated)",
    "CREATE INDEX by_day ON games (day, updated)",
    "CREATE INDEX by_time ON games (updated)",
    "CREATE INDEX studied ON games (answer) WHERE mode = 'study' AND result IS NOT NULL",
    """CREATE TABLE cards (
        word TEXT PRIMARY KEY, games INTEGER, first TEXT, last TEXT, due TEXT, grade INTEGER,
        difficulty REAL
    )""",
    f"PRAGMA user_version = {FORMAT}",
)
CAUSES = {
    sqlite3.SQLITE_BUSY: "is locked by another program",
    sqlite3.SQLITE_READONLY: "is read-only",
    sqlite3.SQLITE_FULL: "is on a full disk",
    sqlite3.SQLITE_IOERR: "is on a full or failing disk",
}
# Our statements are fixed, so a plain error means that the tables are not as we made them.
DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
CLAIM_SECONDS = 10


class Unavailable(Exception):
    """The file cannot be used now. The message says why."""


class Damaged(Exception):
    """The file is not a history that any release could open."""


def data_file() -> Path:
    if folder := os.environ.get("WORDLE_DATA_DIR"):
        return Path(os.path.expanduser(folder), "wordle.db")  # noqa: PTH111 - never raises
    from platformdirs import user_data_path

    return user_data_path("wordle-tui", appauthor=False) / "wordle.db"


def in_memory() -> sqlite3.Connection:
    connection = sqlite3.connect(":memory:", isolation_level=None)
    _create(connection)
    return connection


def transact(path: Path, work: Work[T], *, write: bool, patience: float) -> T:
    """Do the work in one transaction, waiting `patience` seconds at most for a lock.

    Each call opens the file anew, so no lock is held and a replaced file is noticed.
    """
    try:
        if write:
            path.parent.mkdir(parents=True, exist_ok=True)
        elif not path.exists():
            return _on_no_history(work)
        with closing(sqlite3.connect(path, timeout=patience, isolation_level=None)) as connection:
            connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            (version,) = connection.execute("PRAGMA user_version").fetchone()
            if version > FORMAT:
                raise Unavailable(f"{path} is from a newer release; upgrade wordle-tui")
            if version < FORMAT:
                if connection.execute("SELECT 1 FROM sqlite_master").fetchone():
                    raise Damaged
                if not write:
                    return _on_no_history(work)
                _create(connection)
            result = work(connection)
            connection.execute("COMMIT")
            return result
    except OSError as error:
        raise Unavailable(f"{path} cannot be used ({error.strerror})") from error
    except sqlite3.Error as error:
        # An error with no code is Python's own, about text that is not UTF-8.
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
        if code in DAMAGE:
            raise Damaged from error
        raise Unavailable(f"{path} {CAUSES.get(code, 'cannot be opened')}") from error


def identity(path: Path) -> int:
    """Tells one file at this path from the next."""
    try:
        return path.stat().st_ino
    except OSError:
        return 0


def set_aside(path: Path, damaged: int) -> Path:
    """Move the file whose identity is `damaged` out of the way, and return its new path."""
    aside = path.with_name(f"{path.name}.damaged-{damaged}")
    try:
        if _claim(aside) and identity(path) == damaged:
            path.replace(aside)
    except OSError as error:
        raise Unavailable(f"{path} is damaged and cannot be moved ({error.strerror})") from error
    return aside


def _claim(aside: Path) -> bool:
    """Only one instance gets the name, so none moves the fresh file that another made."""
    try:
        aside.touch(exist_ok=False)
    except FileExistsError:
        # Still empty after a while, it was claimed by an instance that then failed or was killed.
        claim = aside.stat()
        return claim.st_size == 0 and time.time() - claim.st_mtime > CLAIM_SECONDS
    return True


def _on_no_history(work: Work[T]) -> T:
    with closing(in_memory()) as connection:
        return work(connection)


def _create(connection: sqlite3.Connection) -> None:
    for statement in SCHEMA:
        connection.execute(statement)
