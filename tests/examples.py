"""Short ways to write games, records and sessions."""

from datetime import date, datetime, time
from functools import reduce
from itertools import count

from hypothesis import strategies as st

from wordle_tui import Game
from wordle_tui.core.record import Record, daily_id
from wordle_tui.session import Request, Session
from wordle_tui.settings import Settings
from wordle_tui.store.database import data_file
from wordle_tui.store.history import History
from wordle_tui.words.deck import Deck
from wordle_tui.words.lists import open_list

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


def history():
    return History(data_file())


def start(clock=lambda: datetime.combine(TODAY, time(18, 30)), **flags):
    """A session as the command line would start it with these flags."""
    settings = Settings(animation=False).updated(flags)
    request = Request(**{name: flags[name] for name in Request._fields if name in flags})
    deck = Deck.preferring(open_list(settings.word_list), settings.length)
    return Session(history(), settings, deck, request, clock)
