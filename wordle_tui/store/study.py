"""The questions that study asks of the history. Raises `Unavailable` if it cannot be read."""

import sqlite3
from collections.abc import Collection, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from wordle_tui.store import cache, reviews
from wordle_tui.store.fallback import FallbackStore
from wordle_tui.store.tables import rows
from wordle_tui.study.dates import Calendar, Sitting
from wordle_tui.study.reviews import Review, Trace
from wordle_tui.study.schedule import Standing, replay

LAST_CHANGE = "SELECT (SELECT max(updated) FROM reviews), (SELECT max(rowid) FROM reviews)"


class Overview(NamedTuple):
    """All of study's history, in brief."""

    traces: list[Trace]
    decisions: list[Review]
    sittings: list[Sitting]
    samples: dict[str, tuple[int, ...]]
    unfinished: list[Review]
    newest: float


class StudyHistory:
    def __init__(self, store: FallbackStore) -> None:
        self._store = store

    def save(self, steps: Sequence[Review]) -> list[Review]:
        """Commit them together. Returns them as saved, which another window may have changed."""
        return self._store.write(
            f"review {steps[0].id}",
            lambda connection: [reviews.save_step(connection, step) for step in steps],
        )

    @property
    def is_begun(self) -> bool:
        query = "SELECT 1 FROM reviews LIMIT 1"
        return self._store.read(lambda connection: bool(list(rows(connection, query))))

    def traces(self) -> list[Trace]:
        return self._store.read_or_fail(reviews.traces)

    def overview(self) -> Overview:
        def work(connection: sqlite3.Connection) -> Overview:
            ((newest,),) = rows(connection, "SELECT coalesce(max(updated), -1e99) FROM reviews")
            return Overview(
                reviews.traces(connection),
                reviews.select(connection, f"WHERE {reviews.DECISION} ORDER BY updated"),
                reviews.sittings(connection),
                {r.deck: r.sample for r in reviews.select(connection, "WHERE sample != ''")},
                reviews.select(connection, f"WHERE {reviews.UNFINISHED} ORDER BY updated"),
                newest,
            )

        return self._store.read_or_fail(work)

    def news(self, since: float) -> tuple[list[Review], list[Trace]]:
        """The reviews saved after that time, and the traces of their cards."""
        return self._store.read_or_fail(
            lambda connection: (
                reviews.select(connection, "WHERE updated > ? ORDER BY updated", since),
                reviews.traces(connection, since),
            )
        )

    def graded_between(self, first: date, last: date) -> list[Review]:
        where = "WHERE grade IS NOT NULL AND day BETWEEN ? AND ?"
        return self._store.read_or_fail(
            lambda connection: reviews.select(connection, where, str(first), str(last))
        )

    def standings(
        self, word_list: str, cards: Mapping[str, Collection[Trace]], calendar: Calendar
    ) -> dict[str, Standing]:
        """Where each of a list's cards stands, by its answer. Only changed cards are replayed."""
        stamps = {answer: cache.stamp(traces) for answer, traces in cards.items()}
        replayed: dict[str, Standing] = {}

        def work(connection: sqlite3.Connection) -> dict[str, Standing]:
            found = cache.standings(connection, word_list, stamps, calendar)
            for answer in cards.keys() - found.keys():
                names = {trace.name for trace in cards[answer]}
                replayed[answer] = replay(reviews.of_names(connection, names), calendar)
            return found | replayed

        standings = self._store.read_or_fail(work)
        if replayed:
            self._store.write_if_easy(
                lambda connection: cache.keep(connection, word_list, replayed, stamps, calendar)
            )
        return standings

    def due_count(self, question: str) -> tuple[int | None, str]:
        """The count kept for a question, if no review has been saved since, and its key."""

        def work(connection: sqlite3.Connection) -> tuple[int | None, str]:
            ((newest, last_row),) = rows(connection, LAST_CHANGE)
            key = f"{question} {newest} {last_row}"
            return cache.count(connection, key) if last_row else 0, key

        return self._store.read_or_fail(work)

    def keep_due_count(self, key: str, count: int) -> None:
        self._store.write_if_easy(lambda connection: cache.keep_count(connection, key, count))
