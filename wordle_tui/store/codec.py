"""A game or a review as plain fields: a row of the database, and an entry of an export."""

import json
import sys
from collections.abc import Callable, Collection, Container, Mapping
from contextlib import suppress
from dataclasses import replace
from datetime import date
from typing import Any, TypeVar

from wordle_tui.core.boards import Games, longest, with_guesses
from wordle_tui.core.game import Game
from wordle_tui.core.record import COUNTED, Mode, Record, daily_id
from wordle_tui.core.rules import ANY_LENGTH, BOARDS, STUDY_LENGTHS, Difficulty, allowed_attempts
from wordle_tui.core.spelling import Spelling
from wordle_tui.core.text import GAP, counted
from wordle_tui.study.card import Name
from wordle_tui.study.dates import LAST_DAY
from wordle_tui.study.reviews import ANSWERS, Grade, Kind, Review, Way

T = TypeVar("T")
Fields = Mapping[str, Any]
Saved = Record | Review

MAX_NUMBER = 10**18
"""SQLite's integers end a little above this."""
LAPS = range(MAX_NUMBER)
END_OF_TIME = 253_402_300_800.0
"""The year 10000, in seconds. A time in milliseconds would stay the newest for ever."""
GRADES = {None: None} | {grade.name.lower(): grade for grade in Grade}


def amount(saved: Collection[Saved]) -> str:
    """`3 games`, `3 games and 120 reviews`."""
    reviews = sum(isinstance(each, Review) for each in saved)
    games = counted(len(saved) - reviews, "game")
    return f"{games} and {counted(reviews, 'review')}" if reviews else games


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
        "boards": record.boards,
        "answer": " ".join(record.answers),
        "difficulty": game.difficulty.value,
        "attempts": game.attempts,
        "guesses": " ".join(game.guesses),
        "hints": " ".join(map(str, record.hints)),
        "gave_up": record.gave_up,
        "ignores_accents": game.spelling.ignores_accents,
        "turkish": game.spelling.turkish,
    }


def decode(fields: Fields) -> Record:
    """The record, or a `ValueError` naming a field that no real game could have."""
    games = _games(fields)
    game = longest(games)
    mode = Mode(_field(fields, "mode", str, COUNTED))
    record = Record(
        id=_parsed(fields, "id", _name),
        mode=mode,
        games=games,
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
        hints=_hints(fields, game.guesses),
        gave_up=_flag(fields, "gave_up"),
        updated=_updated(fields),
    )
    if mode is Mode.DAILY:
        _require("id", record.id == daily_id(record.puzzle, record.filed_under))
    return record


def encode_review(review: Review) -> dict[str, Any]:
    return {
        "id": review.id,
        "kind": review.kind.value,
        **review.card._asdict(),
        "way": review.way.value,
        "day": review.day.isoformat(),
        "updated": review.updated,
        "grade": review.grade and review.grade.name.lower(),
        "guesses": " ".join(review.guesses),
        "hints": " ".join(map(str, review.hints)),
        "list": review.word_list,
        "columns": review.columns,
        "deck": review.deck,
        "sample": " ".join(f"{checksum:x}" for checksum in review.sample),
        "was": review.was and json.dumps(review.was),
    }


def decode_review(fields: Fields) -> Review:
    """The review, or a `ValueError` naming a field that no real one could have."""
    kind = _parsed(fields, "kind", Kind)
    grade = GRADES[_field(fields, "grade", (str, type(None)), GRADES)]
    _require("grade", kind in ANSWERS or (grade is not None) == (kind is Kind.OVERRULE))
    guesses = tuple(_parsed(fields, "guesses", _text).split())
    _require("guesses", all(map(str.isprintable, guesses)))
    _require("guesses", bool(guesses) or kind is not Kind.LEARN)
    card = Name(*(_parsed(fields, part, _text) for part in Name._fields))
    _require("answer", bool(card.answer) or kind is Kind.WRONG_DATE)
    is_a_pair = kind in (Kind.LINK, Kind.APART)
    return Review(
        id=_parsed(fields, "id", _name),
        kind=kind,
        card=card,
        day=min(_parsed(fields, "day", date.fromisoformat), LAST_DAY),
        grade=grade,
        guesses=guesses,
        hints=_hints(fields, guesses),
        way=_parsed(fields, "way", Way),
        word_list=_parsed(fields, "list", _name),
        columns=_field(fields, "columns", str),
        deck=_parsed(fields, "deck", _text),
        sample=_parsed(fields, "sample", lambda text: tuple(int(n, 16) for n in text.split())),
        was=_parsed(fields, "was", _card) if is_a_pair else _field(fields, "was", type(None)),
        updated=_updated(fields),
    )


def _card(text: str) -> Name:
    with suppress(RecursionError):
        match json.loads(text):
            case [str(), str(), str(), str()] as parts:
                return Name(*map(_text, parts))
    raise ValueError


def _hints(fields: Fields, guesses: tuple[str, ...]) -> tuple[int, ...]:
    hints = _parsed(fields, "hints", lambda text: tuple(map(int, text.split())))
    _require("hints", all(0 <= made <= len(guesses) for made in hints))
    return hints


def _updated(fields: Fields) -> float:
    updated = _field(fields, "updated", (int, float))
    _require("updated", abs(updated) <= END_OF_TIME)
    return float(updated)


def _games(fields: Fields) -> Games:
    """The guesses are not played again, because another release may have judged them."""
    boards = _field(fields, "boards", int, BOARDS)
    attempts = _field(fields, "attempts", int, allowed_attempts(boards))
    difficulty = _parsed(fields, "difficulty", Difficulty)
    _require("difficulty", difficulty.on_boards(boards) is difficulty)
    spelling = Spelling(_flag(fields, "ignores_accents"), _flag(fields, "turkish"))
    games = _parsed(
        fields,
        "answer",
        lambda text: [Game(w, attempts, difficulty, spelling=spelling) for w in text.split(" ")],
    )
    first, answers = games[0], {game.answer for game in games}
    _require("answer", len(answers) == len(games) == boards and first.length in STUDY_LENGTHS)
    _require("answer", all(game.length == first.length for game in games))
    guesses = tuple(map(spelling.fold, _field(fields, "guesses", str).split()))
    _require("guesses", len(guesses) <= attempts and not answers.issubset(guesses[:-1]))
    _require("guesses", all(_fits_the_board(guess, first) for guess in guesses))
    # Today such a guess would have won, so the game was played when final forms were letters.
    missed = map(spelling.compared, set(guesses) - answers)
    if boards == 1 and spelling.compared(first.answer) in missed:
        games = [replace(first, spelling=spelling._replace(final_forms_differ=True))]
    return with_guesses(games, guesses)


def _fits_the_board(guess: str, game: Game) -> bool:
    if game.difficulty.needs_words:
        return guess.isalpha() and len(guess) == game.length
    return guess.replace(GAP, "").isalpha() and len(guess) <= game.length


def _text(text: str) -> str:
    """Text that UTF-8 can hold."""
    return text.encode().decode()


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
