"""The questions that the game asks of its saved games, reviews and options."""

import sqlite3
from collections import Counter
from collections.abc import Iterable
from datetime import date

from wordle_tui.core.record import Puzzle, Record, covers
from wordle_tui.core.rules import ANY_LENGTH, BOARDS, LENGTHS
from wordle_tui.store import reviews, tables
from wordle_tui.store.codec import LAPS, Saved
from wordle_tui.store.errors import Damaged, is_intact
from wordle_tui.store.fallback import FallbackStore
from wordle_tui.store.outcomes import Outcomes
from wordle_tui.store.study import StudyHistory
from wordle_tui.store.tables import NEWEST_FIRST, OLDEST_FIRST, restored, rows
from wordle_tui.study.reviews import Review

OF_PUZZLE = "list = ? AND length = ? AND boards = ?"


class History(FallbackStore):
    def save(self, record: Record) -> Record:
        """Commit the record, unless another window got there first. Returns what is now saved."""
        return self.write(
            f"game {record.id}", lambda connection: tables.save_move(connection, record)
        )

    def merge(self, records: Iterable[Saved]) -> Counter[str]:
        """Save all of the games and reviews or none, and count what became of them."""
        records = list(records)  # the work is done again if it finds the file damaged
        return self.write_or_fail(
            lambda connection: Counter(_merged(connection, record) for record in records)
        )

    def find(self, record_id: str) -> Record | None:
        return self.read(lambda connection: tables.find(connection, record_id))

    def everything(self) -> list[Saved]:
        """The games and then the reviews. The whole file is checked, or damage could hide some."""

        def work(connection: sqlite3.Connection) -> list[Saved]:
            if not is_intact(connection):
                raise Damaged
            games = tables.games(connection, f"ORDER BY {OLDEST_FIRST}")
            return [*games, *reviews.select(connection, "ORDER BY updated, id")]

        return self.read_or_fail(work)

    def is_empty(self) -> bool:
        query = "SELECT 1 FROM games UNION ALL SELECT 1 FROM reviews LIMIT 1"
        return self.read(lambda connection: not list(rows(connection, query)))

    def unfinished(self, puzzle: Puzzle) -> list[Record]:
        """The dailies and practice games that have a guess but no result, newest first."""
        return self._select(
            f"WHERE {OF_PUZZLE} AND result IS NULL AND guesses != '' ORDER BY {NEWEST_FIRST}",
            *puzzle,
        )

    def recent(self, count: int) -> list[Record]:
        """The last finished dailies and practice games."""
        return self._select(f"WHERE result IS NOT NULL ORDER BY {NEWEST_FIRST} LIMIT ?", count)

    def dailies(self, puzzle: Puzzle, first: date, last: date) -> list[Record]:
        return self._select(
            f"WHERE mode = 'daily' AND {OF_PUZZLE} AND day BETWEEN ? AND ?",
            *puzzle,
            first.isoformat(),
            last.isoformat(),
        )

    def daily_puzzles(self, first: date, last: date) -> list[Puzzle]:
        """Those whose daily was played between these dates, the most played first."""
        query = (
            "SELECT list, length, boards FROM games WHERE mode = 'daily' AND guesses != '' "
            "AND day BETWEEN ? AND ? GROUP BY 1, 2, 3 ORDER BY count(*) DESC, min(updated)"
        )

        def work(connection: sqlite3.Connection) -> list[Puzzle]:
            found = list(rows(connection, query, first.isoformat(), last.isoformat()))
            if not all(length in (ANY_LENGTH, *LENGTHS) and n in BOARDS for _, length, n in found):
                raise Damaged
            return [Puzzle(str(restored(name)), length, boards) for name, length, boards in found]

        return self.read(work)

    def has_played_on(self, day: date) -> bool:
        """Whether the last game was begun on that date, or a card was studied on it."""
        query = (
            f"SELECT 1 WHERE ?1 = (SELECT began FROM games ORDER BY {NEWEST_FIRST} LIMIT 1) "
            "OR EXISTS (SELECT 1 FROM reviews WHERE day = ?1 AND grade IS NOT NULL)"
        )
        return self.read(lambda connection: bool(list(rows(connection, query, day.isoformat()))))

    @property
    def study(self) -> StudyHistory:
        return StudyHistory(self)

    def lap(self, puzzle: Puzzle) -> tuple[int, set[tuple[str, ...]]]:
        """Which pass through these words practice is on, and the answers of its games so far."""
        played = f"FROM games WHERE mode = 'practice' AND {OF_PUZZLE}"

        def work(connection: sqlite3.Connection) -> tuple[int, set[tuple[str, ...]]]:
            ((lap,),) = rows(connection, f"SELECT max(1, coalesce(max(lap), 1)) {played}", *puzzle)
            if not (isinstance(lap, int) and lap in LAPS):
                raise Damaged
            used = rows(connection, f"SELECT answer {played} AND lap = ?", *puzzle, lap)
            return lap, {tuple(str(answers).split()) for (answers,) in used}

        return self.read(work)

    def lists_played(self) -> list[str]:
        query = "SELECT list FROM games UNION SELECT list FROM reviews ORDER BY list"
        return self.read(lambda c: [restored(name) for (name,) in rows(c, query)])

    @property
    def outcomes(self) -> Outcomes:
        return Outcomes(self)

    def options(self) -> dict[str, object]:
        return self.read(tables.options)

    def remember(self, name: str, value: object) -> None:
        self.write(f"option {name}", lambda connection: tables.save_option(connection, name, value))

    def _select(self, clauses: str, *values: object) -> list[Record]:
        return self.read(lambda connection: tables.games(connection, clauses, *values))


def _merged(connection: sqlite3.Connection, record: Saved) -> str:
    """What became of it."""
    if isinstance(record, Review):
        before, after = reviews.merge(connection, record)
        return "already here" if after == before else "continued" if before else "new"
    was, now = tables.merge(connection, record)
    if now != was:
        return "continued" if was else "new"
    return "already here" if covers(now, record) else "played differently here and left as they are"
