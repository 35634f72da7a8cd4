"""A record as plain fields: a row of the database, and an entry of an export."""

import sys
from collections.abc import Callable, Container, Mapping
from dataclasses import replace
from datetime import date
from typing import Any, TypeVar

from wordle_tui.core.game import Game
from wordle_tui.core.record import Mode, Record, daily_id
from wordle_tui.core.rules import ANY_LENGTH, ATTEMPTS, STUDY_LENGTHS, Difficulty
from wordle_tui.core.spelling import Spelling
from wordle_tui.core.text import GAP

T = TypeVar("T")
Fields = Mapping[str, Any]

MAX_NUMBER = 10**18
"""SQLite's integers end a little above this."""
LAPS = range(MAX_NUMBER)
END_OF_TIME = 253_402_300_800.0
"""The year 10000, in seconds. A time in milliseconds would stay the newest for ever."""
SAVED_MODES = (Mode.DAILY, Mode.PRACTICE, Mode.STUDY)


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


def from_format_1(fields: Fields) -> Fields:
    """With the fields that format 1 lacks. In it, only a daily had a day."""
    mode = Mode.PRACTICE if fields.get("day") is None else Mode.DAILY
    return {"mode": mode.value, "ignores_accents": False, "turkish": False, **fields}


def decode(fields: Fields) -> Record:
    """The record, or a `ValueError` naming a field that no real game could have."""
    game = _game(fields)
    mode = Mode(_field(fields, "mode", str, SAVED_MODES))
    record = Record(
        id=_parsed(fields, "id", _name),
        mode=mode,
        game=game,
        word_list=_parsed(fields, "list", _name),
        length=_field(fields, "length", int, (ANY_LENGTH, game.length)),
        began=_parsed(fields, "began", date.fromisoformat),
        # Format 1 gave a negative number to a daily played with the clock before the first one.
        number=_field(fields, "number", int, range(-MAX_NUMBER, MAX_NUMBER)),
        day=(
            _field(fields, "day", type(None))
            if mode is Mode.PRACTICE
            else _parsed(fields, "day", date.fromisoformat)
        ),
        lap=_field(fields, "lap", int, LAPS),
        hints=_parsed(fields, "hints", lambda text: tuple(map(int, text.split()))),
        gave_up=_flag(fields, "gave_up"),
        updated=_field(fields, "updated", (int, float)),
    )
    _require("updated", abs(record.updated) <= END_OF_TIME)
    _require("hints", all(0 <= made <= len(game.guesses) for made in record.hints))
    if mode is Mode.DAILY:
        _require("id", record.id == daily_id(record.word_list, record.length, record.filed_under))
    return record


def _game(fields: Fields) -> Game:
    """The guesses are not played again, because another release may have judged them."""
    attempts = _field(fields, "attempts", int, ATTEMPTS)
    difficulty = _parsed(fields, "difficulty", Difficulty)
    spelling = Spelling(_flag(fields, "ignores_accents"), _flag(fields, "turkish"))
    game = _parsed(
        fields, "answer", lambda word: Game(word, attempts, difficulty, spelling=spelling)
    )
    guesses = tuple(map(spelling.fold, _field(fields, "guesses", str).split()))
    _require("answer", game.length in STUDY_LENGTHS)
    _require("guesses", len(guesses) <= attempts and game.answer not in guesses[:-1])
    _require("guesses", all(_fits_the_board(guess, game) for guess in guesses))
    return replace(game, guesses=guesses)


def _fits_the_board(guess: str, game: Game) -> bool:
    if game.difficulty.needs_words:
        return guess.isalpha() and len(guess) == game.length
    return guess.replace(GAP, "").isalpha() and len(guess) <= game.length


def _name(text: str) -> str:
    """Any text that a path can have, since a list is named by its path."""
    text.encode(errors=sys.getfilesystemencodeerrors())
    if not text or "\0" in text:
        raise ValueError
    return text


def _field(
    fields: Fields, name: str, kind: type | tuple[type, ...], allowed: Container[Any] | None = None
) -> Any:
    if name not in fields:
        raise ValueError(f'"{name}" is missing')
    value = fields[name]
    if not isinstance(value, kind):
        raise ValueError(f'"{name}" is of the wrong type')
    _require(name, allowed is None or value in allowed)
    return value


def _flag(fields: Fields, name: str) -> bool:
    return bool(_field(fields, name, int, (0, 1)))


def _parsed(fields: Fields, name: str, parse: Callable[[str], T]) -> T:
    text = _field(fields, name, str)
    try:
        return parse(text)
    except ValueError:
        raise _impossible(name) from None


def _require(name: str, is_possible: bool) -> None:
    if not is_possible:
        raise _impossible(name)


def _impossible(name: str) -> ValueError:
    return ValueError(f'"{name}" has a value that no game could have')
