"""Where each card of a list stands, cached because replaying every review would slow each start.

A row's checksum covers the row and all that it was worked out from. So a row that is damaged or
out of date is simply not found, and the table can be thrown away at any time.
"""

import sqlite3
from collections.abc import Iterable, Mapping
from datetime import date
from zlib import crc32

from wordle_tui.store.tables import stored
from wordle_tui.study.dates import Calendar
from wordle_tui.study.reviews import Grade, Trace
from wordle_tui.study.schedule import Memory, Standing, Strength

VERSION = 1
"""Raise it when the same reviews would give another standing, as with new FSRS parameters."""
TABLE = """CREATE TABLE schedule (
    list TEXT, answer TEXT, standing TEXT, checksum INTEGER, PRIMARY KEY (list, answer)
) WITHOUT ROWID"""
FEW = 20
"""So many cards are looked up one by one, since a large deck has too many rows to read at each."""
GRADES = {grade.name: grade for grade in Grade}
"""Several times faster than asking `Grade`."""


def stamp(traces: Iterable[Trace]) -> str:
    return " ".join(sorted(f"{trace.stamp}@{trace.last}" for trace in traces))


def standings(
    connection: sqlite3.Connection, word_list: str, stamps: Mapping[str, str], calendar: Calendar
) -> dict[str, Standing]:
    """Those of these cards that are cached and up to date."""
    few = list(stamps) if len(stamps) <= FEW else []
    among = f"AND answer IN ({', '.join('?' * len(few))})" if len(stamps) <= FEW else ""
    start = _start(calendar)
    return {
        answer: _standing(text)
        for answer, text, checksum in _rows(connection, among, word_list, *few)
        if answer in stamps and checksum == _checksum(f"{stamps[answer]} {answer} {text}", start)
    }


def keep(
    connection: sqlite3.Connection,
    word_list: str,
    changed: Mapping[str, Standing],
    stamps: Mapping[str, str],
    calendar: Calendar,
) -> None:
    texts, start = (
        {answer: _text(standing) for answer, standing in changed.items()},
        _start(calendar),
    )
    _replace(
        connection,
        [
            (stored(word_list), answer, text, _checksum(f"{stamps[answer]} {answer} {text}", start))
            for answer, text in texts.items()
        ],
    )


def count(connection: sqlite3.Connection, key: str) -> int | None:
    """The count of due cards that was kept under that key. It has the row with no list."""
    for _, text, checksum in _rows(connection, "", ""):
        if checksum == _checksum(f"{key!a} {text}", VERSION):
            return int(text)
    return None


def keep_count(connection: sqlite3.Connection, key: str, due: int) -> None:
    _replace(connection, [("", "", str(due), _checksum(f"{key!a} {due}", VERSION))])


def _rows(connection: sqlite3.Connection, more: str, *values: str) -> list[tuple[str, str, int]]:
    query = f"SELECT answer, standing, checksum FROM schedule WHERE list = ? {more}"
    try:
        return connection.execute(query, list(map(stored, values))).fetchall()
    except sqlite3.OperationalError:  # no such table, or text that is not UTF-8
        return []


def _replace(connection: sqlite3.Connection, rows: list[tuple[object, str, str, int]]) -> None:
    made = connection.execute("SELECT sql FROM sqlite_master WHERE name = 'schedule'").fetchall()
    if made != [(TABLE,)]:
        connection.execute("DROP TABLE IF EXISTS schedule")
        connection.execute(TABLE)
    connection.executemany("REPLACE INTO schedule VALUES (?, ?, ?, ?)", rows)


def _start(calendar: Calendar) -> int:
    """Today's date matters only by which reviews are still to come."""
    return _checksum(repr((calendar.ahead, calendar.fast, calendar.slow)), VERSION)


def _checksum(text: str, start: int) -> int:
    return crc32(text.encode(), start)


def _text(standing: Standing) -> str:
    def words(memory: Memory) -> str:
        counts = (memory.answers, memory.first, memory.due, memory.grade.name, memory.misses)
        return (
            " ".join(map(str, (*counts, *memory.strength, *memory.before)))
            if memory.answers
            else ""
        )

    return f"{words(standing.word)},{words(standing.meaning)},{standing.is_set_aside}"


def _standing(text: str) -> Standing:
    word, meaning, is_set_aside = text.split(",")
    return Standing(_memory(word), _memory(meaning), is_set_aside == "True")


def _memory(text: str) -> Memory:
    if not text:
        return Memory()
    answers, first, due, grade, misses, *rest = text.split()
    days = date.fromisoformat(first), date.fromisoformat(due)
    strengths = _strength(*rest[:4]), _strength(*rest[4:])
    return Memory(int(answers), *days, GRADES[grade], int(misses), *strengths)


def _strength(day: str, due: str, stability: str, difficulty: str) -> Strength:
    days = date.fromisoformat(day), date.fromisoformat(due)
    return Strength(*days, float(stability), float(difficulty))
