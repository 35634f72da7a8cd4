"""The questions that the game asks of its saved games and options."""

import sqlite3
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from datetime import date
from functools import lru_cache
from typing import Any

from wordle_tui.core.record import Mode, Record, covers
from wordle_tui.core.rules import ATTEMPTS
from wordle_tui.core.stats import Outcome, Stats, current_streak, summarise
from wordle_tui.core.study import Memory
from wordle_tui.store import cache, tables
from wordle_tui.store.codec import LAPS
from wordle_tui.store.database import T
from wordle_tui.store.errors import Damaged, is_intact
from wordle_tui.store.fallback import FallbackStore
from wordle_tui.store.tables import FINISHED_STUDY, NEWEST_FIRST, OLDEST_FIRST, restored, rows

RESULTS = {0, *ATTEMPTS}


class History(FallbackStore):
    def save(self, record: Record) -> Record:
        """Commit the record, unless another window got there first. Returns what is now saved."""
        return self.write(
            f"game {record.id}", lambda connection: tables.save_move(connection, record)
        )

    def merge(self, records: Iterable[Record]) -> Counter[str]:
        """Save all of the records or none, and count what became of them."""
        records = list(records)  # the work is done again if it finds the file damaged
        return self.write_or_fail(
            lambda connection: Counter(_fate(r, *tables.merge(connection, r)) for r in records)
        )

    def find(self, record_id: str) -> Record | None:
        return self.read(lambda connection: tables.find(connection, record_id))

    def everything(self) -> list[Record]:
        """Every game, oldest first. The whole file is checked, or damage could hide some."""

        def work(connection: sqlite3.Connection) -> list[Record]:
            if not is_intact(connection):
                raise Damaged
            return tables.games(connection, f"ORDER BY {OLDEST_FIRST}")

        return self.read(work)

    def is_empty(self) -> bool:
        return not self._select("LIMIT 1")

    def unfinished(self, word_list: str, length: int) -> list[Record]:
        """The dailies and practice games that have a guess but no result, newest first."""
        return self._select(
            "WHERE list = ? AND length = ? AND result IS NULL AND guesses != '' "
            f"AND mode != 'study' ORDER BY {NEWEST_FIRST}",
            word_list,
            length,
        )

    def recent(self, count: int) -> list[Record]:
        """The last finished dailies and practice games."""
        return self._select(
            f"WHERE mode != 'study' AND result IS NOT NULL ORDER BY {NEWEST_FIRST} LIMIT ?", count
        )

    def dailies(self, word_list: str, length: int, first: date, last: date) -> list[Record]:
        return self._select(
            "WHERE mode = 'daily' AND list = ? AND length = ? AND day BETWEEN ? AND ?",
            word_list,
            length,
            first.isoformat(),
            last.isoformat(),
        )

    def unfinished_study(self) -> list[Record]:
        return self._select(f"WHERE mode = 'study' AND result IS NULL ORDER BY {NEWEST_FIRST}")

    def studied_on(self, day: date) -> list[str]:
        """The word of each study game finished that day, in order."""
        return self._texts(
            f"SELECT answer FROM games WHERE {FINISHED_STUDY} AND day = ? ORDER BY {OLDEST_FIRST}",
            day.isoformat(),
        )

    def cards(self, replay: Callable[[list[Record]], Memory]) -> dict[str, Memory]:
        """Each studied word's card. `replay` makes one from a word's games, oldest first."""
        loaded = self.read(lambda connection: cache.load(connection, replay))
        if loaded.uncached:
            self.write_if_easy(lambda connection: cache.save(connection, loaded))
        return loaded.by_word

    def lap(self, word_list: str, length: int) -> tuple[int, set[str]]:
        """Which pass through these words practice is on, and the words that it has used."""
        deck = "FROM games WHERE mode = 'practice' AND list = ? AND length = ?"

        def work(connection: sqlite3.Connection) -> tuple[int, set[str]]:
            ((lap,),) = rows(
                connection, f"SELECT max(1, coalesce(max(lap), 1)) {deck}", word_list, length
            )
            if not (isinstance(lap, int) and lap in LAPS):
                raise Damaged
            used = rows(connection, f"SELECT answer {deck} AND lap = ?", word_list, length, lap)
            return lap, {answer for (answer,) in used}

        return self.read(work)

    def lists_played(self) -> list[str]:
        return self._texts("SELECT DISTINCT list FROM games ORDER BY list")

    def stats(self, mode: Mode, today: date) -> Stats:
        return self._from_outcomes(mode, lambda outcomes: summarise(mode, list(outcomes), today))

    def streak(self, mode: Mode, today: date) -> int:
        """The current streak, reading no further back than its start."""
        return self._from_outcomes(mode, lambda outcomes: current_streak(mode, outcomes, today))

    def options(self) -> dict[str, object]:
        return self.read(tables.options)

    def remember(self, name: str, value: object) -> None:
        self.write(f"option {name}", lambda connection: tables.save_option(connection, name, value))

    def _select(self, clauses: str, *values: object) -> list[Record]:
        return self.read(lambda connection: tables.games(connection, clauses, *values))

    def _texts(self, query: str, *values: object) -> list[str]:
        return self.read(
            lambda connection: [restored(text) for (text,) in rows(connection, query, *values)]
        )

    def _from_outcomes(self, mode: Mode, compute: Callable[[Iterator[Outcome]], T]) -> T:
        query = (
            "SELECT result, coalesce(day, began), began FROM games "
            f"WHERE mode = ? AND result IS NOT NULL ORDER BY day DESC, {NEWEST_FIRST}"
        )

        def work(connection: sqlite3.Connection) -> T:
            with closing(rows(connection, query, mode.value)) as finished:
                return compute(map(_outcome, finished))

        return self.read(work)


@lru_cache(maxsize=64)  # a day's games are mostly alike
def _outcome(row: tuple[Any, ...]) -> Outcome:
    result, filed_under, began = row
    if result not in RESULTS:
        raise Damaged
    try:
        return result, date.fromisoformat(filed_under), date.fromisoformat(began)
    except (TypeError, ValueError) as error:
        raise Damaged from error


def _fate(record: Record, before: Record | None, after: Record) -> str:
    if after != before:
        return "new" if before is None else "continued"
    if covers(after, record):
        return "already here"
    return "played differently here and left as they are"
