"""Names and values into and out of the table of options."""

import sqlite3

from wordle_tui.store.values import restored, rows, stored


def select(connection: sqlite3.Connection) -> dict[str, object]:
    pairs = list(rows(connection, "SELECT name, value FROM options"))
    return {restored(name): restored(value) for name, value in pairs}


def save(connection: sqlite3.Connection, name: str, value: object) -> None:
    connection.execute("REPLACE INTO options VALUES (?, ?)", (stored(name), stored(value)))
