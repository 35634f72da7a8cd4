"""Study's cards, cached because replaying every game would slow each start.

A row's checksum covers the card and the games that it came from. So one test finds a card
that is out of date and one that is nonsense, and either is made again from the games.
"""

import sqlite3
from collections.abc import Callable
from datetime import date
from typing import Any, NamedTuple
from zlib import crc32

from wordle_tui.core.record import Record
from wordle_tui.core.study import Card, Grade
from wordle_tui.store import games
from wordle_tui.store.errors import Damaged
from wordle_tui.store.games import FINISHED_STUDY, OLDEST_FIRST
from wordle_tui.store.values import rows

Replay = Callable[[list[Record]], Card]
Row = tuple[Any, ...]

TABLE = """CREATE TABLE cards (
    word TEXT PRIMARY KEY, first TEXT, last TEXT, due TEXT, grade INTEGER, difficulty REAL,
    checksum INTEGER
)"""
GRADES = {grade.value: grade for grade in Grade}
"""Several times faster than calling `Grade`."""


class Cards(NamedTuple):
    by_word: dict[str, Card]
    uncached: list[Row]


def load(connection: sqlite3.Connection, replay: Replay) -> Cards:
    cached, cards = _cached(connection), Cards({}, [])
    # A finished game never changes, so a count and the newest time stand for a word's games.
    query = f"SELECT answer, count(*), max(updated) FROM games WHERE {FINISHED_STUDY} GROUP BY 1"
    for word, count, newest in list(rows(connection, query)):
        row = cached.get(word)
        if row is None or row[-1] != _checksum(row[:-1], count, newest):
            fields = _fields(replay(_games_of(connection, word, count)))
            row = (*fields, _checksum(fields, count, newest))
            cards.uncached.append(row)
        cards.by_word[word] = _card(row, count)
    return cards


def cache(connection: sqlite3.Connection, cards: Cards) -> None:
    if len(cards.uncached) == len(cards.by_word):  # nothing was of use, perhaps not the table
        connection.execute("DROP TABLE IF EXISTS cards")
        connection.execute(TABLE)
    connection.executemany("REPLACE INTO cards VALUES (?, ?, ?, ?, ?, ?, ?)", cards.uncached)


def _cached(connection: sqlite3.Connection) -> dict[str, Row]:
    try:
        return {row[0]: row for row in connection.execute("SELECT * FROM cards").fetchall()}
    except sqlite3.OperationalError:  # no table, or text that is not UTF-8
        return {}


def _games_of(connection: sqlite3.Connection, word: str, count: int) -> list[Record]:
    clauses = f"WHERE {FINISHED_STUDY} AND answer = ? ORDER BY {OLDEST_FIRST}"
    played = games.select(connection, clauses, word)
    if len(played) != count:
        raise Damaged
    return played


def _checksum(fields: Row, count: int, newest: float) -> int:
    return crc32(repr((fields, count, newest)).encode())


def _fields(card: Card) -> Row:
    days = (day.isoformat() for day in (card.first, card.last, card.due))
    return (card.word, *days, card.grade.value, float(card.difficulty))


def _card(row: Row, count: int) -> Card:
    word, first, last, due, grade, difficulty, _ = row
    day = date.fromisoformat
    return Card(word, count, day(first), day(last), day(due), GRADES[grade], difficulty)
