"""Rows into and out of the tables, and the games and options among them."""

import sqlite3
from collections.abc import Callable, Generator
from contextlib import closing
from typing import Any

from wordle_tui.core.record import Record, carry_on, reconcile
from wordle_tui.store.codec import END_OF_TIME, Fields, decode, encode
from wordle_tui.store.errors import Damaged

COLUMNS = (
    "id list length number day began updated lap answer difficulty attempts guesses hints "
    "gave_up result mode ignores_accents turkish boards"
).split()
"""In the table's own order, on which recovery depends."""
OLDEST_FIRST = "updated, rowid"
NEWEST_FIRST = "updated DESC, rowid DESC"
TICK = 0.001
"""The seconds by which a move follows the last one when the clock says that it came before."""


def games(connection: sqlite3.Connection, clauses: str, *values: object) -> list[Record]:
    return [_record(fields) for fields in select(connection, "games", COLUMNS, clauses, *values)]


def find(connection: sqlite3.Connection, record_id: str) -> Record | None:
    return next(iter(games(connection, "WHERE id = ?", record_id)), None)


def save_move(connection: sqlite3.Connection, record: Record) -> Record:
    """Save the record as the newest of all. Returns what is now saved."""
    newest = record._replace(updated=as_newest(connection, record.updated))
    return merge(connection, newest, carry_on)[1]


def as_newest(connection: sqlite3.Connection, now: float) -> float:
    """The time to give a move, so that it comes after every other whatever the clock says."""
    for table in ("games", "reviews"):
        ((newest,),) = rows(connection, f"SELECT coalesce(max(updated), 0.0) FROM {table}")
        if not isinstance(newest, float):
            raise Damaged
        now = max(now, newest + TICK)
    return min(now, END_OF_TIME)


def merge(
    connection: sqlite3.Connection,
    record: Record,
    choose: Callable[[Record, Record], Record] = reconcile,
) -> tuple[Record | None, Record]:
    """What was saved under the record's id before, and what is now."""
    before = find(connection, record.id)
    after = record if before is None else choose(before, record)
    if after != before:
        # The result follows from the guesses; it is stored only so that it can be searched.
        fields = encode(after) | {"result": after.result}
        decode(fields)  # a mistake of ours stops here, or it would pass for damage later
        write(connection, "games", COLUMNS, fields)
    return before, after


def _record(fields: Fields) -> Record:
    try:
        record = decode(fields)
    except ValueError as error:
        raise Damaged from error
    if record.result != fields["result"]:
        raise Damaged
    return record


def options(connection: sqlite3.Connection) -> dict[str, object]:
    pairs = list(rows(connection, "SELECT name, value FROM options"))
    return {restored(name): restored(value) for name, value in pairs}


def save_option(connection: sqlite3.Connection, name: str, value: object) -> None:
    connection.execute("REPLACE INTO options VALUES (?, ?)", (stored(name), stored(value)))


def select(
    connection: sqlite3.Connection, table: str, columns: list[str], clauses: str, *values: object
) -> list[Fields]:
    found = list(rows(connection, f"SELECT {', '.join(columns)} FROM {table} {clauses}", *values))
    return [dict(zip(columns, map(restored, row), strict=True)) for row in found]


def write(connection: sqlite3.Connection, table: str, columns: list[str], fields: Fields) -> None:
    connection.execute(
        f"REPLACE INTO {table} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})",
        [stored(fields[name]) for name in columns],
    )


def stored(value: object) -> object:
    """SQLite's text is UTF-8, though a file's name need not be. Such a name becomes a blob."""
    if isinstance(value, str):
        try:
            value.encode()
        except UnicodeEncodeError:
            return value.encode(errors="surrogatepass")
    return value


def restored(value: Any) -> Any:
    """The reverse of `stored`."""
    try:
        return value.decode(errors="surrogatepass") if isinstance(value, bytes) else value
    except UnicodeDecodeError as error:
        raise Damaged from error


def rows(connection: sqlite3.Connection, query: str, *values: object) -> Generator[Any]:
    """The query's rows, read only as they are asked for."""
    # An open cursor keeps the file open, and Windows will not move an open file.
    with closing(connection.cursor()) as cursor:
        try:
            yield from cursor.execute(query, [stored(value) for value in values])
        except sqlite3.OperationalError as error:
            if str(error).startswith("Could not decode"):  # Python's own error, with no code
                raise Damaged from error
            raise
