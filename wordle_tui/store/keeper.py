"""Reading and writing that never fails: what the file will not take is kept in memory."""

import sqlite3
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from wordle_tui.core.text import printable
from wordle_tui.store import games
from wordle_tui.store.database import (
    Damaged,
    T,
    Unavailable,
    Work,
    identity,
    in_memory,
    set_aside,
    transact,
)

PATIENCE = 3.0
"""Seconds to wait for a lock: far longer than any instance of the game holds one."""
IMPATIENCE = 0.05
"""The same, once the file has failed, so that a stuck lock does not slow every guess."""


class Keeper:
    def __init__(self, path: Path, tell: Callable[[str], None]) -> None:
        self.path = path
        self._tell = tell
        self.problem: str | None = None
        """Why nothing is being saved, while that is so."""
        self._stand_in: sqlite3.Connection | None = None
        self._unsaved: dict[str, Work[object]] = {}

    def read(self, work: Work[T]) -> T:
        if not self._unsaved:
            try:
                return self.on_file(work, write=False, patience=self._patience)
            except Unavailable as error:
                self._give_way(error)
        return self._on_stand_in(work)

    def write(self, key: str, work: Work[T]) -> T:
        """Commit the work, or keep it for the next try in place of earlier work with its key."""

        def catch_up(connection: sqlite3.Connection) -> T:
            self._write_unsaved(connection)
            return work(connection)

        try:
            result = self.on_file(catch_up, write=True, patience=self._patience)
        except Unavailable as error:
            if not self._unsaved:
                self._give_way(error)
            self._unsaved[key] = work
            return self._on_stand_in(work)
        self._forget_trouble()
        return result

    def close(self) -> None:
        """Give what is unsaved a last chance."""
        if self._unsaved:
            with suppress(Unavailable):
                self.on_file(self._write_unsaved, write=True)
        self._forget_trouble()

    def on_file(self, work: Work[T], *, write: bool, patience: float | None = None) -> T:
        """Do the work on the file itself, setting a damaged one aside, or raise `Unavailable`."""
        for _ in range(3):
            before = identity(self.path)
            try:
                return transact(self.path, work, write=write, patience=patience or PATIENCE)
            except Damaged:
                self._start_afresh(set_aside(self.path, before))
        raise Unavailable(f"{self.path} is damaged")

    @property
    def _patience(self) -> float:
        return IMPATIENCE if self.problem else PATIENCE

    def _start_afresh(self, aside: Path) -> None:
        """Carry into a new file whatever games the damaged one still yields."""

        def restore(connection: sqlite3.Connection) -> str:
            for record in records:
                games.save(connection, record)
            return f"; {len(records):,} could be recovered"

        outcome = ""
        if records := games.survivors(aside):
            with suppress(Unavailable, Damaged):
                outcome = transact(self.path, restore, write=True, patience=PATIENCE)
        self._tell(f"The saved games were damaged{outcome}. That file is kept as {aside}")

    def _on_stand_in(self, work: Work[T]) -> T:
        assert self._stand_in
        try:
            return work(self._stand_in)
        except (Damaged, sqlite3.Error):  # it copied a damaged file that could not be moved
            self._stand_in.close()
            self._stand_in = in_memory()
            self._write_unsaved(self._stand_in)
            return work(self._stand_in)

    def _write_unsaved(self, connection: sqlite3.Connection) -> None:
        for work in self._unsaved.values():
            work(connection)

    def _give_way(self, error: Unavailable) -> None:
        """Make a stand-in for the file, with its history if that can still be read."""
        self._forget_trouble()
        self.problem = printable(str(error))
        self._tell(f"The game is not saving: {error}")
        stand_in = self._stand_in = in_memory()
        with suppress(Unavailable, Damaged):
            transact(
                self.path, lambda file: file.backup(stand_in), write=False, patience=IMPATIENCE
            )

    def _forget_trouble(self) -> None:
        if self._stand_in:
            self._stand_in.close()
        self._stand_in = self.problem = None
        self._unsaved.clear()
