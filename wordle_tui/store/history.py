"""The questions that the game asks of its saved games and options."""

import sqlite3
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from datetime import date

from wordle_tui.core.record import Record
from wordle_tui.core.stats import Outcome, Stats, streaks, summarise
from wordle_tui.store import games
from wordle_tui.store.database import Damaged, T
from wordle_tui.store.keeper import Keeper

NEWEST_FIRST = "updated DESC, rowid DESC"
RECENT = 50
"""How many games back the statistics list, and a missed word is looked for."""


class History(Keeper):
    def save(self, record: Record) -> Record:
        """Commit the record, unless another window got there first. Returns what is now saved."""
        return self.write(record.id, lambda connection: games.save(connection, record)[1])

    def merge(self, records: Iterable[Record]) -> Counter[str]:
        """Save all of the records or none, and count what became of them."""

        def work(connection: sqlite3.Connection) -> Counter[str]:
            fates: Counter[str] = Counter()
            for record in records:
                before, after = games.save(connection, record)
                if after != before:
                    fates["new" if before is None else "continued"] += 1
                elif after.game.guesses[: len(record.game.guesses)] == record.game.guesses:
                    fates["already here"] += 1
                else:
                    fates["played differently here and left as they are"] += 1
            return fates

        return self.on_file(work, write=True)

    def find(self, record_id: str) -> Record | None:
        return self.read(lambda connection: games.find(connection, record_id))

    def everything(self) -> list[Record]:
        return self._select("ORDER BY updated, rowid")

    def unfinished(self, word_list: str, length: int) -> list[Record]:
        return self._select(
            "WHERE list = ? AND length = ? AND result IS NULL AND guesses != '' "
            f"ORDER BY {NEWEST_FIRST}",
            word_list,
            length,
        )

    def recent(self, count: int, word_list: str | None = None) -> list[Record]:
        """The last finished games, of one list or of all."""
        order = f"result IS NOT NULL ORDER BY {NEWEST_FIRST} LIMIT ?"
        if word_list is None:
            return self._select(f"WHERE {order}", count)
        return self._select(f"WHERE list = ? AND {order}", word_list, count)

    def lap(self, word_list: str, length: int) -> tuple[int, set[str]]:
        """Which pass through these words practice is on, and the words that it has used."""
        deck = "FROM games WHERE list = :list AND length = :length"
        query = f"SELECT lap, answer {deck} AND lap = (SELECT max(1, max(lap)) {deck})"
        values = {"list": word_list, "length": length}
        rows = self.read(lambda connection: connection.execute(query, values).fetchall())
        return rows[0][0] if rows else 1, {answer for _, answer in rows}

    def lists_played(self) -> list[str]:
        query = "SELECT DISTINCT list FROM games ORDER BY list"
        return self.read(lambda connection: [name for (name,) in connection.execute(query)])

    def stats(self, daily: bool, today: date) -> Stats:
        return self._from_outcomes(daily, lambda outcomes: summarise(list(outcomes), today))

    def streak(self, daily: bool, today: date) -> int:
        """The current streak, reading no further back than its start."""
        return self._from_outcomes(daily, lambda outcomes: next(streaks(outcomes, today)))

    def options(self) -> dict[str, object]:
        return self.read(lambda connection: dict(connection.execute("SELECT * FROM options")))

    def remember(self, name: str, value: object) -> None:
        statement = "INSERT OR REPLACE INTO options VALUES (?, ?)"
        self.write(name, lambda connection: connection.execute(statement, (name, value)).rowcount)

    def _select(self, clauses: str, *values: object) -> list[Record]:
        return self.read(lambda connection: games.select(connection, clauses, *values))

    def _from_outcomes(self, daily: bool, compute: Callable[[Iterator[Outcome]], T]) -> T:
        def work(connection: sqlite3.Connection) -> T:
            rows = connection.execute(
                f"SELECT result, day, began FROM games WHERE day IS {'NOT' * daily} NULL "
                f"AND result IS NOT NULL ORDER BY day DESC, {NEWEST_FIRST}"
            )
            try:
                return compute(
                    (result, day and date.fromisoformat(day), day and date.fromisoformat(began))
                    for result, day, began in rows
                )
            except (TypeError, ValueError) as error:
                raise Damaged from error
            finally:
                rows.close()

        return self.read(work)
