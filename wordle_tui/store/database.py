"""The file itself: where it is, and one transaction on it.

Each transaction opens the file anew, so no lock is held and a replaced file is noticed.
"""

import os
import sqlite3
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from wordle_tui.store.errors import ELSEWHERE, SQL_ERRORS, Damaged, Unavailable, diagnosis
from wordle_tui.store.schema import FORMAT, format_of, is_as_made, migrate

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]

APP = "wordle-tui"
PRIVATE_FOLDER, PRIVATE_FILE, OTHERS = 0o700, 0o600, 0o077
PAGE_SIZE = 4096
"""Fixed, so that the pages of a file can be found when its header is lost."""
IMPATIENCE = 0.05
"""Seconds to wait for a lock when there is another way to go on."""


def data_file() -> Path:
    if folder := os.environ.get("WORDLE_DATA_DIR"):
        return Path(os.path.expanduser(folder), "wordle.db")  # noqa: PTH111 - never raises
    from platformdirs import user_data_path  # late: a named folder has no need of it

    usual = user_data_path(APP, appauthor=False) / "wordle.db"
    if sys.platform == "darwin" and not os.path.exists(usual):  # noqa: PTH110 - never raises
        # Before 4.6, platformdirs gave this on macOS whatever XDG_DATA_HOME said.
        earlier = Path.home() / "Library/Application Support/wordle-tui/wordle.db"
        return earlier if os.path.exists(earlier) else usual  # noqa: PTH110
    return usual


def read(path: Path, work: Work[T], patience: float) -> T:
    """Do work that changes nothing, waiting `patience` seconds at most for a lock."""
    with _diagnosed(path):
        if not path.exists():
            with closing(in_memory()) as nothing_yet:
                return work(nothing_yet)
        with _transaction(path, "BEGIN", patience) as connection:
            if format_of(connection) == FORMAT:
                return work(connection)
        with suppress(Unavailable):
            return write(path, work, IMPATIENCE)
        # An older file that cannot be migrated just now can still be read.
        with closing(copy_in_memory(path, patience)) as copy:
            return work(copy)


def write(path: Path, work: Work[T], patience: float) -> T:
    """Commit the work, together with any migration that is due, or neither."""
    with _diagnosed(path):
        path.parent.mkdir(PRIVATE_FOLDER, parents=True, exist_ok=True)
        if not path.exists():
            with suppress(FileExistsError):  # another window has made it
                path.touch(PRIVATE_FILE, exist_ok=False)
        with _transaction(path, "BEGIN IMMEDIATE", patience) as connection:
            _bring_up_to_date(connection)
            return work(connection)


def in_memory() -> sqlite3.Connection:
    """An empty history."""
    connection = _blank()
    migrate(connection)
    return connection


def copy_in_memory(path: Path, patience: float) -> sqlite3.Connection:
    """The file's history, in today's format."""
    if not os.path.exists(path):  # noqa: PTH110 - never raises
        return in_memory()
    with _diagnosed(path), _transaction(path, "BEGIN", patience) as connection:
        copy = _blank()
        connection.backup(copy)
        _bring_up_to_date(copy)
        return copy


def make_private(path: Path) -> None:
    """Take our files from other users, and the folder too if it is ours alone."""
    with suppress(OSError):  # there is none yet, or it is someone else's
        folder, files = path.parent, list(path.parent.iterdir())
        ours = [file for file in files if file.name.startswith(path.name)]
        is_our_folder = folder.name == APP or (ours and ours == files)
        for each in [*ours, folder] if is_our_folder else ours:
            if (mode := each.stat().st_mode) & OTHERS:
                each.chmod(mode & ~OTHERS)


def _bring_up_to_date(connection: sqlite3.Connection) -> None:
    was = format_of(connection)
    migrate(connection)
    if 0 < was < FORMAT:
        from wordle_tui.store.old_formats import convert_study  # late: it is needed once

        convert_study(connection)


def _blank() -> sqlite3.Connection:
    return sqlite3.connect(":memory:", isolation_level=None)


@contextmanager
def _transaction(path: Path, begin: str, patience: float) -> Iterator[sqlite3.Connection]:
    with closing(sqlite3.connect(path, timeout=patience, isolation_level=None)) as connection:
        connection.execute(f"PRAGMA page_size = {PAGE_SIZE}")
        # Deleting the journal is the commit, and only EXTRA makes that outlast a power cut.
        connection.execute("PRAGMA synchronous = EXTRA")
        connection.execute("PRAGMA fullfsync = ON")  # on macOS, a sync alone stops at the drive
        connection.execute(begin)
        version = format_of(connection)
        if version > FORMAT:
            raise Unavailable(f"{path} is from a newer release; upgrade wordle-tui")
        if version < FORMAT and not is_as_made(connection):
            raise Damaged
        yield connection
        connection.execute("COMMIT")


@contextmanager
def _diagnosed(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Unavailable(f"{path} cannot be used ({error.strerror}); {ELSEWHERE}") from error
    except SQL_ERRORS as error:
        raise diagnosis(error, path) from error
