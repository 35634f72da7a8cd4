"""The two ways in which the file can fail, and which of them an error from SQLite means."""

import sqlite3
from contextlib import closing
from pathlib import Path

from wordle_tui.store.schema import is_as_made

ELSEWHERE = "set WORDLE_DATA_DIR to another folder"
CAUSES = {
    sqlite3.SQLITE_BUSY: "is locked by another program; close that program",
    sqlite3.SQLITE_READONLY: f"is read-only; allow writing to it and its folder, or {ELSEWHERE}",
    sqlite3.SQLITE_FULL: "is on a full disk; free some space",
    sqlite3.SQLITE_IOERR: f"is on a full or failing disk; free some space, or {ELSEWHERE}",
    sqlite3.SQLITE_CANTOPEN: f"cannot be opened; check its permissions, or {ELSEWHERE}",
}
NO_LOCKS = f"is on a disk that cannot lock files; {ELSEWHERE}"
CORRUPTION = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
LOCKING_FAILED = (sqlite3.SQLITE_IOERR_LOCK, sqlite3.SQLITE_IOERR_RDLOCK)
# SQLite's own message is not UTF-8 when it quotes a damaged table's definition.
SQL_ERRORS = (sqlite3.Error, UnicodeDecodeError)


class Unavailable(Exception):
    """The file cannot be used now. The message names the cause and the remedy."""


class Damaged(Exception):
    """The file holds something that no release could have written."""


def diagnosis(error: Exception, path: Path) -> Unavailable | Damaged:
    """What to raise in place of one of the `SQL_ERRORS`, once the connection is closed."""
    code = _code(error)
    if code in LOCKING_FAILED or (code == sqlite3.SQLITE_BUSY and _has_no_locks(path.parent)):
        return Unavailable(f"{path} {NO_LOCKS}")
    if cause := CAUSES.get(code & 0xFF):
        return Unavailable(f"{path} {cause}")
    # A plain error may be a mistake in our own statement, so then the file is judged by itself.
    if code & 0xFF in CORRUPTION or _is_damaged(path):
        return Damaged()
    return Unavailable(f"{path} cannot be used ({error}); upgrade wordle-tui, or {ELSEWHERE}")


def is_intact(connection: sqlite3.Connection) -> bool:
    """SQLite's own verdict, for which it reads every page."""
    return connection.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]


def _code(error: Exception) -> int:
    """The extended result code, whose low byte is the primary one."""
    return getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR)


def _is_damaged(path: Path) -> bool:
    try:
        with closing(sqlite3.connect(path)) as connection:
            connection.execute("BEGIN")
            return not (is_intact(connection) and is_as_made(connection))
    except SQL_ERRORS as error:
        return _code(error) & 0xFF not in CAUSES


def _has_no_locks(folder: Path) -> bool:
    """SQLite says "busy" for that too, but nobody else can be holding a file made just now."""
    from tempfile import TemporaryDirectory  # late: it is slow to load

    try:
        with (
            TemporaryDirectory(dir=folder) as scratch,
            closing(sqlite3.connect(Path(scratch, "probe"), timeout=0)) as probe,
        ):
            probe.execute("PRAGMA user_version")
    except (OSError, sqlite3.Error) as error:
        return _code(error) == sqlite3.SQLITE_BUSY
    return False
