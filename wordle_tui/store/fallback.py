"""Saving that never fails: what the file will not take is kept in memory."""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from wordle_tui.core.text import printable
from wordle_tui.store import database, recovery
from wordle_tui.store.database import IMPATIENCE, T, Work
from wordle_tui.store.errors import ELSEWHERE, SQL_ERRORS, Damaged, Unavailable

PATIENCE = 3.0
"""Seconds to wait for a lock: far longer than a move holds one."""
TRIES = 3
"""Another window may be replacing a damaged file while this one does."""


class FallbackStore:
    def __init__(self, path: Path, tell: Callable[[str], None]) -> None:
        self.path = path
        self._tell = tell
        self.problem: str | None = None
        """Why nothing is being saved, while that is so."""
        self.patience = PATIENCE
        """Seconds to wait for a lock before going on in memory."""
        self._stand_in: sqlite3.Connection | None = None
        """A copy of the file in memory, with the unsaved work done on it."""
        self._unsaved: dict[str, Work[object]] = {}
        self._may_need_recovery = True
        self._has_had_last_try = False

    def read(self, work: Work[T]) -> T:
        """For a game, which can go on as if the history were empty when it cannot be read."""
        try:
            return self.read_or_fail(work)
        except Unavailable:
            return self._on_nothing(work)

    def read_or_fail(self, work: Work[T]) -> T:
        """Raises `Unavailable` if the file cannot be read."""
        if not self._unsaved:
            try:
                return self._on_file(database.read, work, self._patience)
            except Unavailable as error:
                self._give_way(error)
        return self._on_stand_in(work)

    def write(self, key: str, work: Work[T]) -> T:
        """Commit the work, or keep it for the next try in place of earlier work with its key."""

        def catch_up(connection: sqlite3.Connection) -> T:
            self._write_unsaved(connection)
            return work(connection)

        try:
            result = self._on_file(database.write, catch_up, self._patience)
        except Unavailable as error:
            if not self._unsaved:
                self._give_way(error)
            try:
                result = self._on_stand_in(work)
            except Unavailable:
                result = self._on_nothing(work)
            self._unsaved.pop(key, None)  # so that the order is that of the last moves
            self._unsaved[key] = work
        else:
            self._forget_trouble()
        return result

    def write_or_fail(self, work: Work[T]) -> T:
        """Commit the work to the file itself, or raise `Unavailable`."""
        return self._on_file(database.write, work, PATIENCE)

    def write_if_easy(self, work: Work[None]) -> None:
        """For work that can be done again, and so is worth no wait and no word to the player."""
        with suppress(Unavailable, Damaged, *SQL_ERRORS):
            if self._unsaved:
                self._on_stand_in(work)
            else:
                database.write(self.path, work, IMPATIENCE)

    def try_again(self) -> None:
        """Save what is unsaved, if the file will now take it."""
        with suppress(Unavailable):
            transact = database.write if self._unsaved else database.read
            self._on_file(transact, self._write_unsaved, 0)
            self._forget_trouble()
            self._tell("The game is saving again.")

    def close(self) -> None:
        """Make a last try at what is unsaved. Afterwards `problem` is None unless that failed."""
        try:
            if self._unsaved:
                patience = IMPATIENCE if self._has_had_last_try else PATIENCE
                self._on_file(database.write, self._write_unsaved, patience)
        except Unavailable as error:
            self.problem = printable(str(error))
            self._has_had_last_try = True
            self._drop_stand_in()
        else:
            self._forget_trouble()

    @property
    def _patience(self) -> float:
        """Short once the file has failed, so that a stuck lock does not slow every guess."""
        return IMPATIENCE if self.problem else self.patience

    def _on_file(
        self, transact: Callable[[Path, Work[T], float], T], work: Work[T], patience: float
    ) -> T:
        """Do the work on the file, replacing a damaged one, or raise `Unavailable`."""
        for _ in range(TRIES):
            if self._may_need_recovery:
                self._may_need_recovery = False
                database.make_private(self.path)
                for notice in recovery.recover(self.path, PATIENCE):
                    self._tell(notice)
            before = recovery.identity(self.path)
            with suppress(Damaged):
                return transact(self.path, work, patience)
            recovery.set_aside(self.path, before)
            self._may_need_recovery = True
        raise Unavailable(f"{self.path} is damaged; start again in a minute, or {ELSEWHERE}")

    def _on_stand_in(self, work: Work[T]) -> T:
        """Do the work on a copy of the file, or raise `Unavailable` if there can be none."""
        try:
            if self._stand_in is None:
                self._stand_in = database.copy_in_memory(self.path, IMPATIENCE)
                self._write_unsaved(self._stand_in)
            return work(self._stand_in)
        except (Unavailable, Damaged, *SQL_ERRORS) as error:
            self._drop_stand_in()
            raise Unavailable(self.problem) from error

    def _on_nothing(self, work: Work[T]) -> T:
        with closing(database.in_memory()) as empty:
            self._write_unsaved(empty)
            return work(empty)

    def _write_unsaved(self, connection: sqlite3.Connection) -> None:
        for work in self._unsaved.values():
            work(connection)

    def _give_way(self, error: Unavailable) -> None:
        self._drop_stand_in()
        problem = printable(str(error))
        if problem != self.problem:
            self._tell(f"The game is not saving: {problem}")
        self.problem = problem

    def _forget_trouble(self) -> None:
        self._drop_stand_in()
        self.problem, self._has_had_last_try = None, False
        self._unsaved.clear()

    def _drop_stand_in(self) -> None:
        if self._stand_in:
            self._stand_in.close()
        self._stand_in = None
