"""Each screen at each size and in each theme. To accept a change: pytest --snapshot-update."""

from datetime import timedelta

import pytest

from tests.examples import TODAY, history, record, start
from tests.ui.driving import Player
from wordle_tui import Difficulty
from wordle_tui.ui import clipboard
from wordle_tui.ui.app import WordleApp

OPENING = "arise\rtotal\r"
WIN = OPENING + "toady\r"
# What to type, then text to wait for, in turn. The game is GRE word #3, toady.
SCREENS = {
    "playing": [OPENING + "to\r", "Not enough letters"],
    "help": ["?", "wrong place"],
    "menu": [["escape"], "Daily puzzle"],
    "options": [["ctrl+o"], "QWERTY"],
    "confirm": [[*OPENING, "ctrl+n"], "counts as a loss"],
    "won": [WIN, "Success!"],
    "lost": [OPENING * 3, "Better luck"],
    "review": [WIN, "Success!", ["right", "enter"], "skill"],
    "share": [WIN, "Success!", ["right", "right", "enter"], "3/6"],
    "stats": [["ctrl+s"], "win rate"],
    "recent": [["ctrl+s", "right"], "ABATE"],
    "missed": [["ctrl+s", "left"], "ABATE"],
}


def size_id(size):
    return "{}x{}".format(*size)


@pytest.fixture
def looks_right(snap_compare, monkeypatch):
    monkeypatch.setattr(clipboard, "copy", lambda _: False)

    def looks_right(steps, size=(80, 24), **flags):
        async def play(pilot):
            player = Player(pilot)
            for keys, text in zip(steps[::2], steps[1::2], strict=True):
                await player.send(keys)
                await player.until(text)

        session = start(**flags or {"word_list": "gre-words", "seed": 3})
        return snap_compare(WordleApp(session), terminal_size=size, run_before=play)

    return looks_right


@pytest.fixture
def past_games():
    games = [record("abate", "crane", gave_up=True, word_list="gre-words")]
    games += [record("plant", *["crane"] * misses, "plant") for misses in (3, 2, 3, 4, 1, 3)]
    games += [record("major", "arise", "moral", "major", day=TODAY - timedelta(n)) for n in (2, 1)]
    history().merge(games)


@pytest.mark.usefixtures("past_games")
@pytest.mark.parametrize("size", [(80, 24), (40, 15)], ids=size_id)
@pytest.mark.parametrize("screen", SCREENS)
def test_screen(looks_right, screen, size):
    """Everything is whole, or has a scroll bar."""
    assert looks_right(SCREENS[screen], size)


@pytest.mark.parametrize("size", [(30, 10), (80, 20), (120, 40), (160, 50)], ids=size_id)
def test_size(looks_right, size):
    """Tiles and keys grow with the terminal."""
    assert looks_right([OPENING + "to", "T O A"], size)


def test_too_small(looks_right):
    """Only the size that is needed."""
    assert looks_right([[], "needs 24x9"], (20, 6))


def test_largest_board(looks_right):
    """Twelve rows of twelve at 40x15: no keyboard, and the message hides no tile."""
    flags = {"answer": "extravagance", "attempts": 12, "difficulty": Difficulty.HARD}
    assert looks_right(["abbreviation\rextra\r", "Not enough"], (40, 15), **flags)


def test_empty_history(looks_right):
    """Zeros and bare axes."""
    assert looks_right(SCREENS["stats"])


def test_another_alphabet(looks_right):
    """ß stays one letter, and the letters beyond a to z join the keyboard."""
    assert looks_right(["größe\rgr", "Ö"], answer="grüße")


@pytest.mark.parametrize(
    "flags",
    [{"theme": "dark"}, {"theme": "light"}, {"theme": "colour-blind"}, {"symbols": True}],
    ids=["dark", "light", "colour-blind", "symbols"],
)
def test_theme(looks_right, flags):
    """The three marks on tiles and on keys."""
    assert looks_right(["arise\rmoral\rma", "M A _ O R"], answer="major", **flags)


def test_no_colour(looks_right, monkeypatch):
    """Marks differ by frame and by symbol."""
    monkeypatch.setenv("NO_COLOR", "1")
    assert looks_right(["arise\rmoral\rma", "-S-"], answer="major")
