"""Short ways to write games, records and sessions."""

from datetime import date, datetime, time
from functools import reduce
from itertools import count

from hypothesis import strategies as st

from wordle_tui import Game
from wordle_tui.cli.arguments import parse
from wordle_tui.cli.opening import make_player, opening
from wordle_tui.core.boards import play
from wordle_tui.core.record import Mode, Puzzle, Record, daily_id
from wordle_tui.play.dealers import Dealer
from wordle_tui.play.settings import Tab
from wordle_tui.play.study import StudyDealer
from wordle_tui.store.database import data_file
from wordle_tui.store.history import History
from wordle_tui.study.card import Name
from wordle_tui.study.reviews import Grade, Kind, Review

TODAY = date(2026, 3, 14)
_serial = count(1)


def played(answer, *guesses, **rules):
    return reduce(Game.guess, guesses, Game(answer, **rules))


def record(answer, *guesses, day=None, **fields):
    """A practice game, or the daily of `day`, later than every record made before it.

    Several answers, with spaces between them, make several boards.
    """
    serial, answers = next(_serial), answer.split()
    games = reduce(play, guesses, tuple(Game(each, len(answers) + 5) for each in answers))
    defaults = {
        "id": daily_id(Puzzle("common-words", 5, len(answers)), day) if day else f"game-{serial}",
        "mode": Mode.DAILY if day else Mode.PRACTICE,
        "games": (fields.pop("game"),) if "game" in fields else games,
        "word_list": "common-words",
        "length": 5,
        "began": day or TODAY,
        "number": 7,
        "day": day,
        "lap": 0 if day else 1,
        "updated": float(serial),
    }
    return Record(**defaults | fields)


def review(answer, grade=Grade.GOOD, day=TODAY, kind=Kind.REVIEW, **fields):
    """Of a card of gre-words, later than every record made before it."""
    serial = next(_serial)
    card = Name(answer, "its meaning", "English", f"English exam/{answer}")
    defaults = {"id": f"review-{serial}", "card": card, "word_list": "gre-words"}
    return Review(kind=kind, day=day, grade=grade, **defaults | {"updated": float(serial)} | fields)


def words(length, alphabet="abcd"):
    """Few letters, so that most words repeat one."""
    return st.text(alphabet, min_size=length, max_size=length)


def history(notices=None):
    """The saved games. What they have to tell is added to `notices`."""
    return History(data_file(), [].append if notices is None else notices.append)


def on(day, hour=18, minute=30):
    """A clock that has stopped."""
    return lambda: datetime.combine(day, time(hour, minute))


EVENING = on(TODAY)


def begin(*arguments, clock=EVENING):
    """The player and the opening that the command would have with these arguments."""
    args = parse(list(map(str, arguments)))
    player = make_player(args, clock)
    return player, opening(args, player)


def start(*arguments, clock=EVENING):
    """Just what is played: a session, a study dealer or a solver."""
    player, opened = begin(*arguments, clock=clock)
    if opened is Tab.STUDY:
        return StudyDealer(player)
    return opened.session if isinstance(opened, Dealer) else opened


def dealer_for(*arguments, clock=EVENING):
    return begin(*arguments, clock=clock)[1]
