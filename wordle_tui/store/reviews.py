"""Study's reviews into and out of their table."""

import sqlite3
from collections.abc import Iterable
from datetime import date

from wordle_tui.store import tables
from wordle_tui.store.codec import decode_review, encode_review
from wordle_tui.store.errors import Damaged
from wordle_tui.store.tables import restored, rows
from wordle_tui.study.card import Name
from wordle_tui.study.dates import LAST_DAY, Sitting
from wordle_tui.study.reviews import Review, Trace, further

COLUMNS = (
    "id kind answer question language origin way day grade guesses hints list columns deck sample "
    "was updated"
).split()
"""In the table's own order, on which recovery depends."""
# SQLite uses a partial index only for a query that has its condition word for word.
OF_A_CARD = "kind NOT IN ('apart', 'learn', 'start', 'wrong date')"
DECISION = "kind IN ('link', 'apart', 'learn', 'start', 'wrong date')"
UNFINISHED = "grade IS NULL AND kind IN ('review', 'drill')"
TRACE_TYPES = (str, str, str, str, str, str, str, float, float, int)


def select(connection: sqlite3.Connection, clauses: str, *values: object) -> list[Review]:
    try:
        return [
            decode_review(fields)
            for fields in tables.select(connection, "reviews", COLUMNS, clauses, *values)
        ]
    except ValueError as error:
        raise Damaged from error


def find(connection: sqlite3.Connection, review_id: str) -> Review | None:
    return next(iter(select(connection, "WHERE id = ?", review_id)), None)


def save_step(connection: sqlite3.Connection, review: Review) -> Review:
    """Save the review as the newest of all, unless another window has taken it another way."""
    saved = find(connection, review.id)
    if saved and not review.carries_on(saved):
        return saved
    review = review._replace(updated=tables.as_newest(connection, review.updated))
    if saved and saved.deck == review.deck:
        review = review._replace(sample=saved.sample)
    _write(connection, review)
    return review


def merge(connection: sqlite3.Connection, review: Review) -> tuple[Review | None, Review]:
    """What was saved under the review's id before, and what is now."""
    before = find(connection, review.id)
    after = further(before or review, review)
    if after != before:
        _write(connection, after)
    return before, after


def traces(connection: sqlite3.Connection, since: float | None = None) -> list[Trace]:
    """Of every card that has a review, or only of those with one after that time."""
    recent = "" if since is None else "AND answer IN (SELECT answer FROM reviews WHERE updated > ?)"
    # A row that is added or replaced gets a new, higher rowid, so their sum is a stamp.
    query = f"""
        SELECT answer, question, language, origin, list, columns, deck, first, last, stamp
        FROM reviews JOIN (
            SELECT min(updated) AS first, max(updated) AS last, sum(rowid) AS stamp,
                max(rowid) AS newest
            FROM reviews WHERE {OF_A_CARD} {recent}
            GROUP BY answer, question, language, origin, list
        ) ON reviews.rowid = newest
    """
    found = list(rows(connection, query) if since is None else rows(connection, query, since))
    return list(map(_trace, found))


def _trace(row: tuple[object, ...]) -> Trace:
    """Only the types are checked, since decoding a review for each card would slow the start."""
    values = list(map(restored, row))  # a list's name may be a blob
    if tuple(map(type, values)) != TRACE_TYPES:
        raise Damaged
    return Trace(Name(*values[:4]), *values[4:])


def of_names(connection: sqlite3.Connection, names: Iterable[Name]) -> list[Review]:
    where = f"WHERE answer = ? AND question = ? AND language = ? AND origin = ? AND {OF_A_CARD}"
    return [review for name in names for review in select(connection, where, *name)]


def sittings(connection: sqlite3.Connection) -> list[Sitting]:
    query = (
        "SELECT day, min(updated), max(updated) FROM reviews WHERE grade IS NOT NULL GROUP BY day"
    )
    try:
        return [
            Sitting(min(date.fromisoformat(day), LAST_DAY), float(first), float(last))
            for day, first, last in list(rows(connection, query))
        ]
    except (TypeError, ValueError) as error:
        raise Damaged from error


def _write(connection: sqlite3.Connection, review: Review) -> None:
    fields = encode_review(review)
    decode_review(fields)  # a mistake of ours stops here, or it would pass for damage later
    tables.write(connection, "reviews", COLUMNS, fields)
