"""Short ways to write games and records."""

from datetime import date
from functools import reduce
from itertools import count

from hypothesis import strategies as st

from wordle_tui import Game
from wordle_tui.core.record import Record, daily_id

TODAY = date(2026, 3, 14)
_serial = count(1)


def played(answer, *guesses, **rules):
    return reduce(Game.guess, guesses, Game(answer, **rules))


def record(answer, *guesses, day=None, **fields):
    """A practice game, or the daily of `day`, later than every record made before it."""
    serial = next(_serial)
    defaults = {
        "id": daily_id("common-words", 5, day) if day else f"game-{serial}",
        "game": played(answer, *guesses),
        "word_list": "common-words",
        "length": 5,
        "began": day or TODAY,
        "number": 7,
        "day": day,
        "lap": 0 if day else 1,
        "updated": float(serial),
    }
    return Record(**defaults | fields)


def words(length, alphabet="abcd"):
    """Few letters, so that most words repeat one."""
    return st.text(alphabet, min_size=length, max_size=length)
