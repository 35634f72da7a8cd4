import gc
import os
import sqlite3
from contextlib import suppress
from unittest.mock import patch

import pytest
from hypothesis import settings
from textual.css import stylesheet

from tests.store.files import on_every_connection

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def data_dir(tmp_path, monkeypatch):
    """Keep every test, and every process that it starts, away from the player's own data."""
    folder = tmp_path / "data"
    monkeypatch.setenv("WORDLE_DATA_DIR", str(folder))
    monkeypatch.setenv("COLORTERM", "truecolor")
    monkeypatch.setenv("TERM", "xterm-256color")
    for name in (
        "NO_COLOR",
        "COLORFGBG",
        "TEXTUAL_DISABLE_KITTY_KEY",
        "SSH_CONNECTION",
        "SSH_CLIENT",
        "SSH_TTY",
        "PYTHONUNBUFFERED",
        "STY",
        "TMUX",
    ):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)  # or each process compiles it all
    return folder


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


@pytest.fixture(autouse=True, scope="session")
def _style_sheets_are_parsed_once():
    """Each app would parse them all again, which is a fifth of a test of the screen."""
    parsed, parse = {}, stylesheet.parse

    def parse_once(*source, variable_tokens, **options):
        key = repr((source, options, [[t.value for t in ts] for ts in variable_tokens.values()]))
        if key not in parsed:
            parsed[key] = list(parse(*source, variable_tokens=variable_tokens, **options))
        return parsed[key]

    with patch.object(stylesheet, "parse", parse_once):
        yield


def pytest_xdist_auto_num_workers():
    """One more than the cores, since tests of the screen often wait."""
    return (os.cpu_count() or 1) + 1


def pytest_collection_finish():
    """Searching what was imported for garbage, again and again, would slow every test."""
    gc.freeze()
    gc.set_threshold(50_000)
