"""Turning what earlier releases saved into today's games and reviews. Nothing else knows of them.

Format 2 saved study as games, under the word alone. Format 3 saved reviews without the origin by
which a bundled card is known when its wording changes.
"""

import sqlite3
from collections.abc import Iterable
from datetime import date
from functools import cache
from typing import NamedTuple

from wordle_tui.core.record import Record
from wordle_tui.store import reviews, tables
from wordle_tui.store.codec import Fields, Saved, decode, decode_review
from wordle_tui.store.errors import Damaged
from wordle_tui.study.card import Name
from wordle_tui.study.reviews import Grade, Kind, Review
from wordle_tui.words.glossary import EXAM, EXAM_LISTS, bundled_cards
from wordle_tui.words.lists import BUNDLED, open_list

REVIEW_COLUMNS = (
    "id kind deck answer day grade guesses hints question list columns ahead updated".split()
)
"""Format 3's, in the table's own order."""


class StudyGame(NamedTuple):
    id: str
    day: date
    record: Record


def game(fields: Fields, version: int) -> Record | StudyGame:
    """A game of that format or a later one. Raises `ValueError`, as `decode` does."""
    fields = {"boards": 1, **fields}
    if version == 1:  # only a daily had a day
        mode = "practice" if fields.get("day") is None else "daily"
        fields = {"mode": mode, "ignores_accents": False, "turkish": False, **fields}
    if fields.get("mode") != "study":
        return decode(fields)
    record = decode({**fields, "mode": "practice", "day": None})
    try:
        return StudyGame(record.id, date.fromisoformat(fields["day"]), record)
    except (KeyError, TypeError, ValueError):
        raise ValueError('"day" has a value that no game could have') from None


def review(fields: Fields) -> Review:
    """A review of format 3. Raises `ValueError`, as `decode_review` does."""
    old = decode_review(
        {**fields, "language": "", "origin": "", "way": "word", "sample": "", "was": None}
    )
    if old.word_list not in BUNDLED:
        return old
    return old._replace(
        card=_name(old.word_list, old.card.answer)._replace(question=old.card.question), deck=""
    )


def converted(games: Iterable[Record | StudyGame], earlier: Iterable[Review]) -> list[Saved]:
    """All of them, with the study games as reviews. Format 3 finished one under the same id."""
    games = list(games)
    studied = _as_reviews(game for game in games if isinstance(game, StudyGame))
    by_id = {review.id: review for review in (*studied, *earlier)}
    return [*(game for game in games if isinstance(game, Record)), *by_id.values()]


def convert_study(connection: sqlite3.Connection) -> None:
    """The part of the migration to format 4 that needs the bundled lists."""
    for word_list in BUNDLED:
        query = "SELECT rowid, answer FROM reviews WHERE list = ?"
        named = list(tables.rows(connection, query, word_list))
        connection.executemany(
            "UPDATE reviews SET language = ?, origin = ?, deck = '' WHERE rowid = ?",
            [(*_name(word_list, answer)[2:], row) for row, answer in named],
        )
    rows = tables.select(connection, "games", tables.COLUMNS, "WHERE mode = 'study'")
    try:
        studied = converted((game(fields, 2) for fields in rows), ())
    except ValueError as error:
        raise Damaged from error
    for each in studied:
        if isinstance(each, Review) and not reviews.find(connection, each.id):
            reviews.merge(connection, each)
    connection.execute("DELETE FROM games WHERE mode = 'study'")


def _as_reviews(games: Iterable[StudyGame]) -> list[Review]:
    """With the grades that they had then."""
    found, met = [], set()
    for _, day, record in sorted(games, key=lambda game: game.record.updated):
        word = record.game.answer
        grades: dict[int | None, Grade] = {
            1: Grade.GOOD if word in met else Grade.EASY,
            2: Grade.HARD,
        }
        grade = Grade.MISS if record.hints else grades.get(record.result, Grade.MISS)
        if record.over:
            met.add(word)
        found.append(
            Review(
                record.id,
                Kind.REVIEW,
                _name(record.word_list, word) if record.word_list in BUNDLED else Name(word, ""),
                day,
                grade if record.over else None,
                record.game.guesses,
                record.hints,
                word_list=record.word_list,
                updated=record.updated,
            )
        )
    return found


def _name(word_list: str, answer: str) -> Name:
    language, names = _bundled(word_list)
    return names.get(answer) or Name(answer, "", language)


@cache
def _bundled(word_list: str) -> tuple[str, dict[str, Name]]:
    words = open_list(EXAM if word_list in EXAM_LISTS else word_list)  # it has the other's cards
    language = words.language.name
    return language, {card.answer: card.name(language) for card in bundled_cards(words)}
