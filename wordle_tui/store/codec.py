"""A record as plain fields: a row of the database, and an entry of an export."""

from collections.abc import Mapping
from datetime import date
from functools import reduce
from typing import Any

from wordle_tui.core.game import Game
from wordle_tui.core.record import Mode, Record, daily_id
from wordle_tui.core.rules import ANY_LENGTH, ATTEMPTS, STUDY_LENGTHS, Difficulty
from wordle_tui.core.spelling import Spelling

MAX_NUMBER = 10**18
"""SQLite's integers end a little above this."""
END_OF_TIME = 253_402_300_800
"""The year 10000, in seconds. A time in milliseconds would stay the newest for ever."""


def encode(record: Record) -> dict[str, Any]:
    game = record.game
    return {
        "id": record.id,
        "mode": record.mode.value,
        "list": record.word_list,
        "length": record.length,
        "number": record.number,
        "day": record.day and record.day.isoformat(),
        "began": record.began.isoformat(),
        "updated": record.updated,
        "lap": record.lap,
        "answer": game.answer,
        "difficulty": game.difficulty.value,
        "attempts": game.attempts,
        "guesses": " ".join(game.guesses),
        "hints": " ".join(map(str, record.hints)),
        "gave_up": record.gave_up,
        "ignores_accents": game.spelling.ignores_accents,
        "turkish": game.spelling.turkish,
    }


def decode(fields: Mapping[str, Any]) -> Record:
    """The record, or a `ValueError` naming what no real game could have."""

    if "mode" not in fields:
        mode = Mode.DAILY if fields.get("day") else Mode.PRACTICE
        fields = {**fields, "mode": mode.value, "ignores_accents": False, "turkish": False}

    def field(name: str, kind: Any, allowed: Any = None) -> Any:
        if name not in fields or not isinstance(value := fields[name], kind):
            raise ValueError(f'"{name}" is missing or of the wrong type')
        if allowed is not None and value not in allowed:
            raise ValueError(f'"{name}" is out of range')
        if isinstance(value, str):
            value.encode()  # JSON can hold half a character, which SQLite cannot
        return value

    game = Game(
        field("answer", str),
        field("attempts", int, ATTEMPTS),
        Difficulty(field("difficulty", str)),
        spelling=Spelling(
            bool(field("ignores_accents", int, (0, 1))), bool(field("turkish", int, (0, 1)))
        ),
    )
    day = field("day", str | None)
    record = Record(
        id=field("id", str),
        mode=Mode(field("mode", str)),
        game=reduce(Game.guess, field("guesses", str).split(), game),
        word_list=field("list", str),
        length=field("length", int, (ANY_LENGTH, game.length)),
        began=date.fromisoformat(field("began", str)),
        number=field("number", int, range(MAX_NUMBER)),
        day=None if day is None else date.fromisoformat(day),
        lap=field("lap", int, range(MAX_NUMBER)),
        hints=tuple(map(int, field("hints", str).split())),
        gave_up=bool(field("gave_up", int, (0, 1))),
        updated=field("updated", int | float),
    )
    if game.length not in STUDY_LENGTHS or not 0 <= record.updated < END_OF_TIME:
        raise ValueError('"answer" or "updated" is out of range')
    if (
        record.mode is Mode.DAILY
        and record.day
        and record.id != daily_id(record.word_list, record.length, record.day)
    ):
        raise ValueError('"id" is not that of its daily')
    return record
