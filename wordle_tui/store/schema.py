"""The tables, as the steps that bring a file of any earlier format up to date."""

import sqlite3
from contextlib import closing

FORMAT_1 = (
    """CREATE TABLE games (
        id TEXT PRIMARY KEY, list TEXT NOT NULL, length INTEGER NOT NULL,
        number INTEGER NOT NULL, day TEXT, began TEXT NOT NULL, updated REAL NOT NULL,
        lap INTEGER NOT NULL, answer TEXT NOT NULL, difficulty TEXT NOT NULL,
        attempts INTEGER NOT NULL, guesses TEXT NOT NULL, hints TEXT NOT NULL,
        gave_up INTEGER NOT NULL, result INTEGER
    )""",
    "CREATE TABLE options (name TEXT PRIMARY KEY, value NOT NULL)",
    "CREATE INDEX unfinished ON games (list, length, updated) WHERE result IS NULL",
    "CREATE INDEX by_lap ON games (list, length, lap, answer)",
    "CREATE INDEX by_list ON games (list, updated)",
    "CREATE INDEX by_day ON games (day, updated)",
    "CREATE INDEX by_time ON games (updated)",
)
FORMAT_2 = (
    "DROP INDEX IF EXISTS by_lap",
    "DROP INDEX IF EXISTS by_day",
    "ALTER TABLE games ADD COLUMN mode TEXT NOT NULL DEFAULT 'practice'",
    "ALTER TABLE games ADD COLUMN ignores_accents INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE games ADD COLUMN turkish INTEGER NOT NULL DEFAULT 0",
    "UPDATE games SET mode = 'daily' WHERE day IS NOT NULL",
    # An index for each question, so that no answer takes longer as the history grows.
    "CREATE INDEX laps ON games (list, length, lap, answer) WHERE mode = 'practice'",
    "CREATE INDEX dailies ON games (list, length, day) WHERE mode = 'daily'",
    "CREATE INDEX finished ON games (mode, day, updated) WHERE result IS NOT NULL",
    "CREATE INDEX recent ON games (updated) WHERE mode != 'study' AND result IS NOT NULL",
    "CREATE INDEX studying ON games (updated) WHERE mode = 'study' AND result IS NULL",
    # Without the mode as a column, SQLite would choose `finished` and then sort.
    """CREATE INDEX studied ON games (mode, answer, updated)
        WHERE mode = 'study' AND result IS NOT NULL""",
)
FORMAT_3 = (
    "DROP TABLE IF EXISTS cards",
    """CREATE TABLE reviews (
        id TEXT PRIMARY KEY, kind TEXT NOT NULL, deck TEXT NOT NULL, answer TEXT NOT NULL,
        day TEXT NOT NULL, grade TEXT, guesses TEXT NOT NULL, hints TEXT NOT NULL,
        question TEXT NOT NULL, list TEXT NOT NULL, columns TEXT NOT NULL, ahead TEXT NOT NULL,
        updated REAL NOT NULL
    )""",
    "CREATE INDEX reviews_by_card ON reviews (deck, answer)",
    "CREATE INDEX reviews_by_day ON reviews (day)",
    "CREATE INDEX reviews_by_time ON reviews (updated)",
    """CREATE INDEX reviews_begun ON reviews (updated)
        WHERE grade IS NULL AND kind IN ('review', 'drill')""",
)
FORMAT_4 = (
    "ALTER TABLE games ADD COLUMN boards INTEGER NOT NULL DEFAULT 1",
    "DROP INDEX IF EXISTS laps",
    "CREATE INDEX laps ON games (list, length, boards, lap, answer) WHERE mode = 'practice'",
    """CREATE INDEX streaks ON games (mode, boards, list, length, day, updated, result)
        WHERE result IS NOT NULL""",
    "DROP INDEX IF EXISTS studying",
    "DROP INDEX IF EXISTS studied",
    "DROP INDEX IF EXISTS recent",
    "CREATE INDEX recent ON games (updated) WHERE result IS NOT NULL",
    "DROP TABLE IF EXISTS schedule",
    "DELETE FROM options WHERE CAST(name AS TEXT) LIKE 'seen:%'",
    "ALTER TABLE reviews RENAME TO earlier_reviews",
    """CREATE TABLE reviews (
        id TEXT PRIMARY KEY, kind TEXT NOT NULL, answer TEXT NOT NULL, question TEXT NOT NULL,
        language TEXT NOT NULL, origin TEXT NOT NULL, way TEXT NOT NULL, day TEXT NOT NULL,
        grade TEXT, guesses TEXT NOT NULL, hints TEXT NOT NULL, list TEXT NOT NULL,
        columns TEXT NOT NULL, deck TEXT NOT NULL, sample TEXT NOT NULL, was TEXT,
        updated REAL NOT NULL
    )""",
    """INSERT INTO reviews SELECT id, kind, answer, question, '', '', 'word', day, grade, guesses,
        hints, list, columns, deck, '', NULL, updated FROM earlier_reviews ORDER BY rowid""",
    "DROP TABLE earlier_reviews",
    """CREATE INDEX reviews_by_card ON reviews (answer, question, language, origin, list, updated)
        WHERE kind NOT IN ('apart', 'learn', 'start', 'wrong date')""",
    "CREATE INDEX reviews_by_day ON reviews (day, updated) WHERE grade IS NOT NULL",
    "CREATE INDEX reviews_by_time ON reviews (updated)",
    """CREATE INDEX reviews_begun ON reviews (updated)
        WHERE grade IS NULL AND kind IN ('review', 'drill')""",
    """CREATE INDEX decisions ON reviews (updated)
        WHERE kind IN ('link', 'apart', 'learn', 'start', 'wrong date')""",
    "CREATE INDEX samples ON reviews (deck) WHERE sample != ''",
)
MIGRATIONS = (FORMAT_1, FORMAT_2, FORMAT_3, FORMAT_4)
"""A new file takes every step, so it is the same as an old one. A released step never changes."""
FORMAT = len(MIGRATIONS)


def format_of(connection: sqlite3.Connection) -> int:
    """0 for a file with nothing in it yet."""
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def migrate(connection: sqlite3.Connection, target: int = FORMAT) -> None:
    """Take the steps that remain, inside the caller's transaction."""
    for version in range(format_of(connection), target):
        for statement in MIGRATIONS[version]:
            connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {version + 1}")


def is_as_made(connection: sqlite3.Connection) -> bool:
    """Whether the file has the tables of the format that it claims."""
    version, found = format_of(connection), _columns_in(connection)
    if version <= 0:
        return version == 0 and not found
    with closing(sqlite3.connect(":memory:")) as model:
        migrate(model, version)
        return all(found.get(table) == names for table, names in _columns_in(model).items())


def _columns_in(connection: sqlite3.Connection) -> dict[str, list[str]]:
    tables = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
    query = "SELECT name FROM pragma_table_info(?)"
    return {table: [name for (name,) in connection.execute(query, (table,))] for (table,) in tables}
