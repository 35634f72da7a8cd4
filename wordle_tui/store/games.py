"""Records into and out of the table of games."""

import sqlite3

from wordle_tui.core.record import Record, reconcile
from wordle_tui.store.codec import END_OF_TIME, decode, encode
from wordle_tui.store.errors import Damaged
from wordle_tui.store.values import restored, rows, stored

COLUMNS = (
    "id list length number day began updated lap answer difficulty attempts guesses hints "
    "gave_up result mode ignores_accents turkish"
).split()
"""In the table's own order, on which recovery depends."""
OLDEST_FIRST = "updated, rowid"
NEWEST_FIRST = "updated DESC, rowid DESC"
FINISHED_STUDY = "mode = 'study' AND result IS NOT NULL"
TICK = 0.001
"""The seconds by which a move follows the last one when the clock says that it came before."""


def select(connection: sqlite3.Connection, clauses: str, *values: object) -> list[Record]:
    query = f"SELECT {', '.join(COLUMNS)} FROM games {clauses}"
    return [_record(row) for row in list(rows(connection, query, *values))]


def find(connection: sqlite3.Connection, record_id: str) -> Record | None:
    return next(iter(select(connection, "WHERE id = ?", record_id)), None)


def save_move(connection: sqlite3.Connection, record: Record) -> Record:
    """Save the record as the newest of all, whatever the clock says. Returns what is now saved."""
    ((newest,),) = rows(connection, "SELECT coalesce(max(updated), 0.0) FROM games")
    if not isinstance(newest, float):
        raise Damaged
    updated = min(max(record.updated, newest + TICK), END_OF_TIME)
    return merge(connection, record._replace(updated=updated))[1]


def merge(connection: sqlite3.Connection, record: Record) -> tuple[Record | None, Record]:
    """What was saved under the record's id before, and what is now."""
    before = find(connection, record.id)
    after = record if before is None else reconcile(before, record)
    if after != before:
        # The result follows from the guesses; it is stored only so that it can be searched.
        fields = encode(after) | {"result": after.result}
        decode(fields)  # a mistake of ours stops here, or it would pass for damage later
        connection.execute(
            f"REPLACE INTO games ({', '.join(COLUMNS)}) VALUES ({', '.join('?' * len(COLUMNS))})",
            [stored(fields[name]) for name in COLUMNS],
        )
    return before, after


def _record(row: tuple[object, ...]) -> Record:
    fields = dict(zip(COLUMNS, map(restored, row), strict=True))
    try:
        record = decode(fields)
    except ValueError as error:
        raise Damaged from error
    if record.result != fields["result"]:
        raise Damaged
    return record
