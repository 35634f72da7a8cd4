"""Study's reviews into and out of their table. Format 2's study games are read as reviews too."""

import sqlite3
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from wordle_tui.store import tables
from wordle_tui.store.codec import decode_review, encode_review
from wordle_tui.store.errors import Damaged
from wordle_tui.store.tables import OLDEST_FIRST, restored, rows
from wordle_tui.study.reviews import NO_DECK, Review, from_format_2, further

COLUMNS = "id kind deck answer day grade guesses hints question list columns ahead updated".split()
"""In the table's own order, on which recovery depends."""
FINISHED_GAME = "mode = 'study' AND result IS NOT NULL"


class Studied(NamedTuple):
    """A card that has reviews, as the last of them had it."""

    deck: str
    answer: str
    stamp: int
    """It changes whenever the card's reviews do."""
    question: str = ""
    word_list: str = ""
    columns: str = ""
    updated: float = 0.0


TYPES = tuple(Studied.__annotations__.values())


def select(connection: sqlite3.Connection, clauses: str, *values: object) -> list[Review]:
    try:
        return [
            decode_review(fields)
            for fields in tables.select(connection, "reviews", COLUMNS, clauses, *values)
        ]
    except ValueError as error:
        raise Damaged from error


def save_step(connection: sqlite3.Connection, review: Review) -> Review:
    """Save the review as the newest of all, unless another window has taken it another way."""
    saved = _find(connection, review.id)
    if saved and not review.carries_on(saved):
        return saved
    review = review._replace(updated=tables.as_newest(connection, review.updated))
    _write(connection, review)
    return review


def merge(connection: sqlite3.Connection, review: Review) -> tuple[Review | None, Review]:
    """What was saved under the review's id before, and what is now."""
    before = _find(connection, review.id)
    after = further(before or review, review)
    if after != before:
        _write(connection, after)
    return before, after


def studied(connection: sqlite3.Connection, since: float | None) -> list[Studied]:
    """Every card that has a review, or only those with one from that time on."""
    # A row that is added or replaced gets a new, higher rowid, so their sum is a stamp.
    query = """
        SELECT deck, answer, stamp, question, list, columns, updated FROM reviews JOIN (
            SELECT sum(rowid) AS stamp, max(rowid) AS last FROM reviews {} GROUP BY deck, answer
        ) ON reviews.rowid = last
    """
    if since is None:
        games = f"SELECT ?, answer, sum(rowid) FROM games WHERE {FINISHED_GAME} GROUP BY answer"
        found = [*rows(connection, query.format("")), *rows(connection, games, NO_DECK)]
    else:
        recent = "WHERE (deck, answer) IN (SELECT deck, answer FROM reviews WHERE updated >= ?)"
        found = list(rows(connection, query.format(recent), since))
    return [_checked(Studied(*row)) for row in found]


def _checked(card: Studied) -> Studied:
    """Only the types, since decoding a review for each card would slow the start."""
    if tuple(map(type, card)) != TYPES:
        card = Studied(*map(restored, card))  # a list's name may be a blob
        if tuple(map(type, card)) != TYPES:
            raise Damaged
    return card


def of_cards(connection: sqlite3.Connection, cards: Iterable[Studied]) -> list[Review]:
    found = []
    for deck, answer, *_ in cards:
        if deck == NO_DECK:
            found += _games(connection, f"{FINISHED_GAME} AND answer = ?", answer)
        else:
            found += select(connection, "WHERE deck = ? AND answer = ?", deck, answer)
    return found


def between(connection: sqlite3.Connection, first: date, last: date) -> list[Review]:
    days = first.isoformat(), last.isoformat()
    games = _games(connection, f"{FINISHED_GAME} AND day BETWEEN ? AND ?", *days)
    return games + select(connection, "WHERE day BETWEEN ? AND ?", *days)


def unfinished(connection: sqlite3.Connection) -> list[Review]:
    """Newest first. A game of format 2 is carried on as a review with the same id."""
    games = "mode = 'study' AND result IS NULL AND id NOT IN (SELECT id FROM reviews)"
    begun = "WHERE grade IS NULL AND kind IN ('review', 'drill') ORDER BY updated DESC"
    return select(connection, begun) + _games(connection, games)[::-1]


def _games(connection: sqlite3.Connection, condition: str, *values: object) -> list[Review]:
    clauses = f"WHERE {condition} ORDER BY {OLDEST_FIRST}"
    return from_format_2(tables.games(connection, clauses, *values))


def _find(connection: sqlite3.Connection, review_id: str) -> Review | None:
    return next(iter(select(connection, "WHERE id = ?", review_id)), None)


def _write(connection: sqlite3.Connection, review: Review) -> None:
    fields = encode_review(review)
    decode_review(fields)  # a mistake of ours stops here, or it would pass for damage later
    tables.write(connection, "reviews", COLUMNS, fields)
