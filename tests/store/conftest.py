import sqlite3
from contextlib import suppress

import pytest

from tests.store.files import on_every_connection
from wordle_tui.store import database, keeper


@pytest.fixture(autouse=True)
def _no_waiting_for_locks(monkeypatch):
    monkeypatch.setattr(keeper, "PATIENCE", 0.01)
    for module in (keeper, database):
        monkeypatch.setattr(module, "IMPATIENCE", 0.001)


@pytest.fixture(autouse=True)
def _no_waiting_for_the_disk(monkeypatch):
    """Syncing matters only in a power cut, and on a busy disk it would take most of the time."""

    def ignore_syncing(_action, name, *_):
        return sqlite3.SQLITE_IGNORE if name == "synchronous" else sqlite3.SQLITE_OK

    def prepare(connection):
        with suppress(sqlite3.DatabaseError):  # the file is locked or damaged
            connection.execute("PRAGMA synchronous = OFF")
        connection.set_authorizer(ignore_syncing)

    on_every_connection(monkeypatch, prepare)
