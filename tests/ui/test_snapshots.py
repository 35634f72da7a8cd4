"""Each screen at each size and in each theme. To accept a change: pytest --snapshot-update."""

import html
import re
import time
from datetime import timedelta

import pytest

from tests.examples import TODAY, history, record, review
from tests.ui.driving import app_for, send
from wordle_tui.study.reviews import Grade
from wordle_tui.ui import clipboard
from wordle_tui.words.lists import DEFAULT_LIST, open_list
from wordle_tui.words.puzzles import Puzzles

TOADY = ("gre-words", "--seed", 3)
OPENING = "arise\rtotal\r"
# A space brings the result forward. Enter would too, but could come late and press a button.
WIN = OPENING + "toady\r "
# What to type, and text that the screen must then have.
SCREENS = {
    "playing": (OPENING + "to\r", "Not enough letters"),
    "help": ("?", "wrong place"),
    "menu": (["escape"], "Daily puzzle"),
    "options": (["ctrl+o"], "Difficulty"),
    "confirm": ([*OPENING, "ctrl+n"], "counts as a loss"),
    "won": (WIN, "Success!"),
    "lost": (OPENING + "crane\rmoist\rbulky\rtoday\r ", "Better luck"),
    "review": ([*WIN, "ctrl+r"], "Guess 1."),
    "share": ([*WIN, "ctrl+x"], "3/6"),
    "statistics": (["ctrl+s"], "streak"),
    "recent": (["ctrl+s", "enter"], "ABATE"),
    "calendar": (["ctrl+l"], "March 2026"),
    "study": (["3", *"concede\rla"], "sparing with words"),
    "lesson": (["3", "ctrl+n", *"lac"], "Type it once"),
    "my-words": (["3", "ctrl+n", "ctrl+s"], "laconic"),
    "progress": (["3", "ctrl+s", "tab"], "Recall over"),
    "solve": (["ctrl+e", *"crane-yy--solar-y-yg"], "1 likely word"),
}


def size_id(size):
    return "{}x{}".format(*size)


def text_of(app):
    svg = app.export_screenshot().partition("</style>")[2]
    return " ".join(html.unescape(re.sub("<[^>]*>", "", svg)).split())


@pytest.fixture
def looks_right(snap_compare, monkeypatch):
    monkeypatch.setattr(clipboard, "copy", lambda _: False)

    def looks_right(keys, text, size=(80, 24), flags=TOADY):
        async def play(pilot):
            await pilot.app.screen.wait_for_refresh()  # the streak follows the first paint
            await send(pilot.app, keys)
            for worker in [each for each in pilot.app.workers if each.name == "_count_due_words"]:
                await worker.wait()
            deadline = time.monotonic() + 15
            await pilot.pause(0.05)
            while text not in text_of(pilot.app):
                assert time.monotonic() < deadline, text_of(pilot.app)
                await pilot.pause(0.05)
            await pilot.wait_for_scheduled_animations()

        return snap_compare(app_for(*flags), terminal_size=size, run_before=play)

    return looks_right


@pytest.fixture
def past_games():
    games = [record("abate", "crane", gave_up=True, word_list="gre-words")]
    games += [
        record("terse", *["crane"] * misses, "terse", word_list="gre-words")
        for misses in (3, 2, 3, 4, 1, 3)
    ]
    for days, guesses in {
        5: ["crane"] * 6,
        4: ["crane"],
        2: ["major"],
        1: ["arise", "major"],
    }.items():
        day = TODAY - timedelta(days)
        games.append(
            record("major", *guesses, day=day, id=f"{day}/5/gre-words", word_list="gre-words")
        )
    games += [review("laconic", Grade.MISS, TODAY - timedelta(2))]
    games += [review(word, Grade.EASY) for word in ("abase", "terse", "zealot")]
    history().merge(games)


@pytest.mark.usefixtures("past_games")
@pytest.mark.parametrize("size", [(80, 24), (40, 15)], ids=size_id)
@pytest.mark.parametrize("screen", SCREENS)
def test_screen(looks_right, screen, size):
    """Everything is whole, or has a scroll bar."""
    assert looks_right(*SCREENS[screen], size)


@pytest.mark.parametrize("size", [(30, 10), (80, 20), (120, 40), (200, 55)], ids=size_id)
def test_size(looks_right, size):
    """Tiles, letters and keys grow with the terminal."""
    assert looks_right(OPENING + "to", "easy", size)


@pytest.mark.parametrize(
    ("boards", "size"), [(2, (40, 15)), (4, (80, 24)), (8, (80, 24)), (4, (120, 40))], ids=str
)
def test_boards(looks_right, boards, size):
    """One board is solved, and each key shows its mark on the others."""
    flags = ("--boards", boards, "--seed", 3, "--difficulty", "normal")
    first = Puzzles(open_list(DEFAULT_LIST), 5).seeded(3, boards)[0]
    assert looks_right(f"slate\r{first}\rcorny\rhu", "✓ in 2", size, flags)


def test_meaning(looks_right):
    """Four meanings to choose from, and a key for none of them."""
    assert looks_right("", "What does it mean?", flags=("gre-words", "--study", "--ask", "meaning"))


def test_a_course_lesson(looks_right):
    """The example with its translation, and the other right answers."""
    assert looks_right("\r\r", "Type it once", flags=("german", "--study"))


def test_side(looks_right, tmp_path):
    """Both ways round, each with a card."""
    path = tmp_path / "kitchen.csv"
    path.write_text("spoon,κουτάλι\nfork,πιρούνι\nknife,μαχαίρι\nplate,πιάτο\n", "utf-8")
    assert looks_right("", "want to type", flags=(path, "--study"))


def test_first_minute(looks_right):
    """The three colours, and what easy does."""
    assert looks_right("", "will be marked")


def test_largest_board(looks_right):
    """Twelve rows of twelve at 40x15: no keyboard, and the message takes an empty row."""
    flags = ("--answer", "extravagance", "--attempts", 12, "--difficulty", "hard")
    assert looks_right("abbreviation\rextra\r", "Not enough", (40, 15), flags)


def test_another_alphabet(looks_right):
    """German's own keyboard, on which ß types SS."""
    assert looks_right("größe\rgr", "Ö", flags=("german", "--answer", "grüße"))


def test_a_phrase(looks_right, tmp_path):
    """Punctuation is shown, the example is masked, and accented letters can be clicked."""
    path = tmp_path / "frases.tsv"
    path.write_text(
        "word\tmeaning\texample\n¿qué tal?\thow are you?\tHola, ¿qué tal estás?", "utf-8"
    )
    assert looks_right("\rque pas\rqu", "0 of 1", flags=(path, "--study"))


@pytest.mark.parametrize("look", ["light", "colour-blind", "symbols", "no-colour"])
def test_look(looks_right, look, monkeypatch):
    """The three marks on tiles and on keys."""
    history().remember(*("symbols", True) if look == "symbols" else ("theme", look))
    if look == "no-colour":
        monkeypatch.setenv("NO_COLOR", "1")
    assert looks_right("arise\rmoral\rma", "Guess 3", flags=("--answer", "major"))
