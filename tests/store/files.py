"""Ways to look at the file, and to get in the store's way, from outside."""

import shutil
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

from wordle_tui.store.database import data_file

SAMPLES = Path(__file__).parent / "samples"


def install(sample):
    data_file().parent.mkdir(exist_ok=True)
    shutil.copy(SAMPLES / sample, data_file())


def execute(*statements):
    """The rows of the last statement."""
    data_file().parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(data_file(), isolation_level=None)) as connection:
        return [connection.execute(statement).fetchall() for statement in statements][-1]


@contextmanager
def locked(kind="EXCLUSIVE"):
    """An EXCLUSIVE lock keeps readers out, and an IMMEDIATE one only writers."""
    with closing(sqlite3.connect(data_file(), isolation_level=None)) as other:
        other.execute(f"BEGIN {kind}")
        yield


def on_every_connection(monkeypatch, prepare):
    """Call `prepare` with each connection to a file that is made from now on."""
    connect = sqlite3.connect

    def prepared(path, **options):
        connection = connect(path, **options)
        if path != ":memory:":
            prepare(connection)
        return connection

    monkeypatch.setattr(sqlite3, "connect", prepared)


def beside_the_file():
    return sorted(path.name for path in data_file().parent.iterdir() if path != data_file())
