"""Values into and out of SQLite, whose text is UTF-8 though a file's name need not be."""

import sqlite3
from collections.abc import Generator
from contextlib import closing
from typing import Any

from wordle_tui.store.errors import Damaged


def stored(value: object) -> object:
    """Text that UTF-8 cannot hold becomes a blob."""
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
