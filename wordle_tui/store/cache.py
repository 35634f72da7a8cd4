"""Where each card of a list stands, cached because replaying every review would slow each start.

A row is of use while its card's reviews have the same stamp. Its checksum tells it from nonsense,
and starts from a number for the code that made it, so that other code finds no row of use.
"""

import sqlite3
from collections.abc import Iterable, Mapping
from datetime import date
from zlib import crc32

from wordle_tui.store.tables import stored
from wordle_tui.study.reviews import Grade, Memory

Stamped = tuple[int, Memory]

TABLE = """CREATE TABLE schedule (
    list TEXT, answer TEXT, memory TEXT, checksum INTEGER, PRIMARY KEY (list, answer)
) WITHOUT ROWID"""
GRADES = {grade.name: grade for grade in Grade}
"""Several times faster than asking `Grade`."""


def load(connection: sqlite3.Connection, word_list: str, maker: int) -> dict[str, Stamped]:
    query = "SELECT answer, memory, checksum FROM schedule WHERE list = ?"
    try:
        found = connection.execute(query, [stored(word_list)]).fetchall()
    except sqlite3.OperationalError:  # no such table, or text that is not UTF-8
        return {}
    return {
        answer: _stamped(text)
        for answer, text, checksum in found
        if checksum == _checksum(answer, text, maker)
    }


def save(
    connection: sqlite3.Connection,
    word_list: str,
    maker: int,
    changed: Mapping[str, Stamped],
    gone: Iterable[str],
) -> None:
    made = connection.execute("SELECT sql FROM sqlite_master WHERE name = 'schedule'").fetchall()
    if made != [(TABLE,)]:
        connection.execute("DROP TABLE IF EXISTS schedule")
        connection.execute(TABLE)
    name = stored(word_list)
    texts = {answer: _text(*stamped) for answer, stamped in changed.items()}
    connection.executemany(
        "DELETE FROM schedule WHERE list = ? AND answer = ?", [(name, answer) for answer in gone]
    )
    connection.executemany(
        "REPLACE INTO schedule VALUES (?, ?, ?, ?)",
        [(name, answer, text, _checksum(answer, text, maker)) for answer, text in texts.items()],
    )


def _checksum(answer: str, text: str, maker: int) -> int:
    return crc32(f"{answer} {text}".encode(), maker)


def _text(stamp: int, memory: Memory) -> str:
    return (
        f"{stamp} {memory.reviews} {memory.first} {memory.last} {memory.due} {memory.grade.name} "
        f"{memory.difficulty} {memory.misses} {memory.is_set_aside}"
    )


def _stamped(text: str) -> Stamped:
    stamp, reviews, first, last, due, grade, difficulty, misses, is_set_aside = text.split()
    day = date.fromisoformat
    return int(stamp), Memory(
        *(int(reviews), day(first), day(last), day(due), GRADES[grade]),
        *(float(difficulty), int(misses), is_set_aside == "True"),
    )
