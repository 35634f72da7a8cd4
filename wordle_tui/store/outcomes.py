"""How the finished games went. SQLite does the counting, so a long history answers at once."""

import sqlite3
from collections import defaultdict
from collections.abc import Callable, Generator, Iterable
from contextlib import closing
from datetime import date, timedelta
from itertools import takewhile
from typing import Any, TypeVar

from wordle_tui.core.record import Mode, Puzzle, Record
from wordle_tui.core.rules import BOARDS, Difficulty
from wordle_tui.core.stats import Breakdown, Day, Scope, Stats, Tally, runs_of_dates
from wordle_tui.core.text import printable
from wordle_tui.store import tables
from wordle_tui.store.errors import Damaged
from wordle_tui.store.fallback import FallbackStore
from wordle_tui.store.tables import NEWEST_FIRST, restored, rows

K = TypeVar("K")

RESULTS = range(100)
"""Anything else in that column is damage."""
OPENERS = 10
OPENER = "substr(guesses, 1, instr(guesses || ' ', ' ') - 1)"
ON_TIME = "day = began"
"""A daily begun after its date counts as played, but neither mends nor ends a streak."""
IN_ORDER_OF_PLAY = "AND day IS NULL ORDER BY updated DESC"
"""Practice has no day, and saying so lets the dailies' indexes give this order too."""


class Outcomes:
    def __init__(self, store: FallbackStore) -> None:
        self._read = store.read

    def stats(self, mode: Mode, scope: Scope, today: date) -> Stats:
        return self._read(lambda c: _Finished(c, mode, scope).stats(today))

    def streak(self, mode: Mode, scope: Scope, today: date) -> int:
        """The current streak, reading no further back than its start."""
        return self._read(lambda c: _Finished(c, mode, scope).streak(today))

    def breakdown(self, mode: Mode, scope: Scope) -> Breakdown:
        return self._read(lambda c: _Finished(c, mode, scope).breakdown())

    def recent(self, mode: Mode, scope: Scope, count: int) -> list[Record]:
        """The last games, newest first."""
        return self._read(lambda c: _Finished(c, mode, scope).recent(count))

    def puzzles(self) -> list[Puzzle]:
        """Those that have a finished game."""
        query = (
            "SELECT DISTINCT mode, boards, list, length FROM games "
            "WHERE result IS NOT NULL AND mode IN ('daily', 'practice')"
        )

        def work(connection: sqlite3.Connection) -> list[Puzzle]:
            found = list(rows(connection, query))
            return sorted({_puzzle(restored(name), length, n) for _, n, name, length in found})

        return self._read(work)


class _Finished:
    """The finished games of one mode and scope, within one transaction."""

    def __init__(self, connection: sqlite3.Connection, mode: Mode, scope: Scope) -> None:
        columns = dict(zip(("mode", "list", "length", "boards"), (mode.value, *scope), strict=True))
        wanted = {name: value for name, value in columns.items() if value is not None}
        tests = " AND ".join(f"{name} = ?{n}" for n, name in enumerate(wanted, 1))
        self._where = f"WHERE result IS NOT NULL AND {tests}"
        self._connection, self._values = connection, list(wanted.values())
        self._is_daily, self._boards = mode is Mode.DAILY, scope.boards

    def stats(self, today: date) -> Stats:
        counts = self._select("result, count(*)", "GROUP BY result")
        results = {_result(result): games for result, games in counts}
        current = self.streak(today)
        return Stats.of(results, self._boards, current, max(current, self._best_streak()))

    def streak(self, today: date) -> int:
        if self._is_daily:
            with closing(self._days(today)) as days:
                return next(runs_of_dates(days, today))
        with closing(self._select("result", IN_ORDER_OF_PLAY)) as games:
            return sum(1 for _ in takewhile(bool, (_result(result) for (result,) in games)))

    def breakdown(self) -> Breakdown:
        columns = "substr(began, 1, 7), difficulty, result, count(*)"
        counts = list(self._select(columns, "GROUP BY 1, 2, 3"))
        months = _tallies(_month, ((month, *rest) for month, _, *rest in counts))
        levels = _tallies(Difficulty, (rest for _, *rest in counts))
        openers = self._select(
            f"{OPENER}, count(*), sum(result > 0), sum(result)",
            f"AND guesses != '' GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT {OPENERS}",
        )
        return Breakdown(
            dict(sorted(months.items())),
            {level: levels[level] for level in Difficulty if level in levels},
            {printable(str(word)): Tally(*figures) for word, *figures in openers},
        )

    def recent(self, count: int) -> list[Record]:
        order = f"ORDER BY {NEWEST_FIRST}" if self._is_daily else IN_ORDER_OF_PLAY
        clauses = f"{self._where} {order} LIMIT ?"
        return tables.games(self._connection, clauses, *self._values, count)

    def _best_streak(self) -> int:
        if self._is_daily:
            return max(runs_of_dates(list(self._days(date.max)), date.max))
        # One string, such as 110111, comes far sooner than a row for each game.
        games = f"SELECT result FROM games {self._where} {IN_ORDER_OF_PLAY}"
        query = f"SELECT coalesce(group_concat(result > 0, ''), '') FROM ({games})"
        ((wins,),) = rows(self._connection, query, *self._values)
        return max(map(len, wins.split("0")))

    def _days(self, today: date) -> Generator[Day]:
        columns = f"day, max(result * ({ON_TIME}))"
        with closing(self._select(columns, "GROUP BY day ORDER BY day DESC")) as days:
            for text, result in days:
                day, is_won = _parsed(date.fromisoformat, text), bool(_result(result))
                if is_won or day != today or not self._can_still_be_won(today):
                    yield day, is_won

    def _can_still_be_won(self, today: date) -> bool:
        """Whether a puzzle that was won yesterday is still to be played today."""
        puzzles = f"SELECT list, length FROM games {self._where} AND day = ?"
        query = f"{puzzles} AND {ON_TIME} AND result > 0 EXCEPT {puzzles}"
        days = (today - timedelta(1)).isoformat(), today.isoformat()
        return bool(list(rows(self._connection, query, *self._values, *days)))

    def _select(self, columns: str, clauses: str) -> Generator[Any]:
        query = f"SELECT {columns} FROM games {self._where} {clauses}"
        return rows(self._connection, query, *self._values)


def _tallies(key_of: Callable[[Any], K], counts: Iterable[Any]) -> dict[K, Tally]:
    """From rows of a key, a result, and how many games had both."""
    results = defaultdict(list)
    for key, result, games in counts:
        results[key].append((_result(result), games))
    return {_parsed(key_of, key): Tally.of(each) for key, each in results.items()}


def _puzzle(word_list: object, length: object, boards: Any) -> Puzzle:
    if not (isinstance(word_list, str) and isinstance(length, int) and boards in BOARDS):
        raise Damaged
    return Puzzle(word_list, length, boards)


def _month(text: str) -> date:
    return date.fromisoformat(f"{text}-01")


def _parsed(parse: Callable[[Any], K], value: object) -> K:
    try:
        return parse(value)
    except (TypeError, ValueError) as error:
        raise Damaged from error


def _result(value: Any) -> int:
    if value not in RESULTS:
        raise Damaged
    return int(value)
