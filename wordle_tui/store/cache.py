"""Study's cards, cached because replaying every game would slow each start.

Games are only ever added, and a finished one never changes. So a card is up to date while its
word has as many games as it was made from. A checksum tells a card from nonsense.
"""

import sqlite3
from collections.abc import Callable
from datetime import date
from typing import NamedTuple
from zlib import crc32

from wordle_tui.core.record import Record
from wordle_tui.core.study import Grade, Memory
from wordle_tui.store import tables
from wordle_tui.store.errors import Damaged
from wordle_tui.store.tables import FINISHED_STUDY, OLDEST_FIRST, rows

Replay = Callable[[list[Record]], Memory]

TABLE = "CREATE TABLE cards (word TEXT PRIMARY KEY, card TEXT, checksum INTEGER) WITHOUT ROWID"
GRADES = {grade.name: grade for grade in Grade}
"""Several times faster than asking `Grade`."""


class Cards(NamedTuple):
    by_word: dict[str, Memory]
    uncached: list[Memory]


def load(connection: sqlite3.Connection, replay: Replay) -> Cards:
    cached = _cached(connection)
    ((total,),) = rows(connection, f"SELECT count(*) FROM games WHERE {FINISHED_STUDY}")
    if total == sum(card.games for card in cached.values()):
        return Cards(cached, [])
    cards = Cards({}, [])
    query = f"SELECT answer, count(*) FROM games WHERE {FINISHED_STUDY} GROUP BY answer"
    for word, count in list(rows(connection, query)):
        card = cached.get(word)
        if card is None or card.games != count:
            card = replay(_games_of(connection, word, count))
            cards.uncached.append(card)
        cards.by_word[word] = card
    return cards


def save(connection: sqlite3.Connection, cards: Cards) -> None:
    if len(cards.uncached) == len(cards.by_word):  # no row was of use, and the table may not be
        connection.execute("DROP TABLE IF EXISTS cards")
        connection.execute(TABLE)
    statement = "REPLACE INTO cards (word, card, checksum) VALUES (?, ?, ?)"
    connection.executemany(statement, map(_row, cards.uncached))


def _cached(connection: sqlite3.Connection) -> dict[str, Memory]:
    query = "SELECT word, card, checksum FROM cards ORDER BY word"
    try:
        found = connection.execute(query).fetchall()
    except sqlite3.OperationalError:  # no such table, or text that is not UTF-8
        return {}
    return {
        word: _card(word, text) for word, text, check in found if check == _checksum(word, text)
    }


def _games_of(connection: sqlite3.Connection, word: str, count: int) -> list[Record]:
    clauses = f"WHERE {FINISHED_STUDY} AND answer = ? ORDER BY {OLDEST_FIRST}"
    played = tables.games(connection, clauses, word)
    if len(played) != count:
        raise Damaged
    return played


def _checksum(word: str, text: str) -> int:
    return crc32(f"{word} {text}".encode())


def _row(card: Memory) -> tuple[str, str, int]:
    text = f"{card.games} {card.first} {card.last} {card.due} {card.grade.name} {card.difficulty}"
    return card.word, text, _checksum(card.word, text)


def _card(word: str, text: str) -> Memory:
    count, first, last, due, grade, difficulty = text.split()
    day = date.fromisoformat
    return Memory(
        word, int(count), day(first), day(last), day(due), GRADES[grade], float(difficulty)
    )
