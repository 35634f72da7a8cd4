"""Records into and out of the table of games."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from wordle_tui.core.record import Record, reconcile
from wordle_tui.store.codec import decode, encode
from wordle_tui.store.database import Damaged


def select(connection: sqlite3.Connection, clauses: str, *values: object) -> list[Record]:
    rows = connection.execute(f"SELECT * FROM games {clauses}", values)
    names = [column[0] for column in rows.description]
    try:
        return [decode(dict(zip(names, row, strict=True))) for row in rows]
    except ValueError as error:
        raise Damaged from error


def find(connection: sqlite3.Connection, record_id: str) -> Record | None:
    return next(iter(select(connection, "WHERE id = ?", record_id)), None)


def save(connection: sqlite3.Connection, record: Record) -> tuple[Record | None, Record]:
    """What was saved under the record's id before, and what is now."""
    before = find(connection, record.id)
    after = record if before is None else reconcile(before, record)
    if after != before:
        # The result follows from the guesses; it is stored only so that it can be searched.
        row = encode(after) | {"result": after.result}
        places = ", ".join(f":{name}" for name in row)
        connection.execute(
            f"INSERT OR REPLACE INTO games ({', '.join(row)}) VALUES ({places})", row
        )
    return before, after


def survivors(damaged: Path) -> list[Record]:
    """The games that can still be read from a damaged file, which is left as it is."""
    records = []
    address = f"{damaged.absolute().as_uri()}?immutable=1"
    with suppress(sqlite3.Error), closing(sqlite3.connect(address, uri=True)) as connection:
        connection.row_factory = sqlite3.Row
        connection.text_factory = lambda data: data.decode(errors="surrogateescape")
        for row in connection.execute("SELECT * FROM games"):
            with suppress(ValueError):
                records.append(decode(dict(row)))
    return records
