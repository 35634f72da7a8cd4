"""The questions that the game asks of its saved games and options."""

import sqlite3
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from datetime import date

from wordle_tui.core.record import Mode, Record
from wordle_tui.core.stats import Outcome, Stats, streaks, summarise
from wordle_tui.core.study import Card, Grade
from wordle_tui.store import games
from wordle_tui.store.database import Damaged, T
from wordle_tui.store.keeper import Keeper

NEWEST_FIRST = "updated DESC, rowid DESC"
FINISHED_STUDY = "mode = 'study' AND result IS NOT NULL"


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
        query = (
            f"SELECT answer FROM games WHERE {FINISHED_STUDY} AND day = ? ORDER BY updated, rowid"
        )
        values = (day.isoformat(),)
        return self.read(lambda connection: [word for (word,) in connection.execute(query, values)])

    def cards(self, replay: Callable[[list[Record]], Card]) -> dict[str, Card]:
        """Each studied word's card. `replay` makes one from a word's games, oldest first."""

        def work(connection: sqlite3.Connection) -> tuple[dict[str, Card], list[Card]]:
            cards = {
                word: Card(word, count, *map(date.fromisoformat, days), Grade(grade), difficulty)
                for word, count, *days, grade, difficulty in connection.execute(
                    "SELECT * FROM cards"
                )
            }
            counts = dict(
                connection.execute(
                    f"SELECT answer, count(*) FROM games WHERE {FINISHED_STUDY} GROUP BY answer"
                )
            )
            fresh = [
                replay(
                    games.select(
                        connection,
                        f"WHERE {FINISHED_STUDY} AND answer = ? ORDER BY updated, rowid",
                        word,
                    )
                )
                for word, count in counts.items()
                if word not in cards or cards[word].games != count
            ]
            cards |= {card.word: card for card in fresh}
            return {word: cards[word] for word in counts}, fresh

        cards, fresh = self.read(work)
        if fresh:
            rows = [
                (
                    c.word,
                    c.games,
                    str(c.first),
                    str(c.last),
                    str(c.due),
                    c.grade.value,
                    c.difficulty,
                )
                for c in fresh
            ]
            self.write(
                "cards",
                lambda c: (
                    c.executemany(
                        "INSERT OR REPLACE INTO cards VALUES (?,?,?,?,?,?,?)", rows
                    ).rowcount
                ),
            )
        return cards

    def lap(self, word_list: str, length: int) -> tuple[int, set[str]]:
        """Which pass through these words practice is on, and the words that it has used."""
        deck = "FROM games WHERE mode = 'practice' AND list = :list AND length = :length"
        query = f"SELECT lap, answer {deck} AND lap = (SELECT max(1, max(lap)) {deck})"
        values = {"list": word_list, "length": length}
        rows = self.read(lambda connection: connection.execute(query, values).fetchall())
        return rows[0][0] if rows else 1, {answer for _, answer in rows}

    def lists_played(self) -> list[str]:
        query = "SELECT DISTINCT list FROM games ORDER BY list"
        return self.read(lambda connection: [name for (name,) in connection.execute(query)])

    def stats(self, mode: Mode, today: date) -> Stats:
        return self._from_outcomes(mode, lambda outcomes: summarise(list(outcomes), today))

    def streak(self, mode: Mode, today: date) -> int:
        """The current streak, reading no further back than its start."""
        return self._from_outcomes(mode, lambda outcomes: next(streaks(outcomes, today)))

    def options(self) -> dict[str, object]:
        return self.read(lambda connection: dict(connection.execute("SELECT * FROM options")))

    def remember(self, name: str, value: object) -> None:
        statement = "INSERT OR REPLACE INTO options VALUES (?, ?)"
        self.write(name, lambda connection: connection.execute(statement, (name, value)).rowcount)

    def _select(self, clauses: str, *values: object) -> list[Record]:
        return self.read(lambda connection: games.select(connection, clauses, *values))

    def _from_outcomes(self, mode: Mode, compute: Callable[[Iterator[Outcome]], T]) -> T:
        def work(connection: sqlite3.Connection) -> T:
            rows = connection.execute(
                "SELECT result, day, began FROM games WHERE mode = ? "
                f"AND result IS NOT NULL ORDER BY day DESC, {NEWEST_FIRST}",
                (mode.value,),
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
