"""Play the real game on a pseudo-terminal, and save the pictures in this folder.

Run `python -m screenshots` in the checkout. It needs the DejaVu Sans Mono font.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from screenshots.picture import picture
from tests.processes import WORDLE, Terminal, run
from wordle_tui.words.lists import DEFAULT_LIST, open_list
from wordle_tui.words.puzzles import Puzzles

FOLDER = Path(__file__).parent
ENTER = "\r"
CTRL_T = "\x14"
FIRST_STUDIED = ("nuance", "hovel", "laud")
PAST_GAMES = (4, 3, 5, 4, 0, 4, 2, 3, 4, 6, 3, 5, 4)
"""The attempts that each took, or 0 for a loss."""

Frames = list[tuple[float, Image.Image]]


def seed_of(answer: str, word_list: str = DEFAULT_LIST) -> int:
    puzzles = Puzzles(open_list(word_list), 5)
    return next(n for n in range(1, len(puzzles.answers) + 1) if answer in puzzles.seeded(n))


@contextmanager
def playing(
    answer: str, *flags: str, size: tuple[int, int] = (80, 24), word_list: str = DEFAULT_LIST
) -> Iterator[Terminal]:
    """A practice game, after enough others for the statistics to have something to show."""
    puzzles = Puzzles(open_list(word_list), 5)
    with TemporaryDirectory() as folder:
        variables = {"WORDLE_DATA_DIR": folder, "TERM": "xterm-256color", "COLORTERM": "truecolor"}
        for number, attempts in enumerate(PAST_GAMES, 100):
            guesses = ["zzzzz"] * (attempts - 1 if attempts else 6) + [*puzzles.seeded(number)]
            run(word_list, "--seed", number, typed="\n".join(guesses), env=variables)
        command = [*WORDLE, word_list, "--seed", seed_of(answer, word_list), *flags]
        with Terminal(command, size, NO_COLOR=None, **variables) as game:
            game.wait("help")
            game.settle()
            yield game


def save(game: Terminal, name: str, keys: str, shown: str) -> None:
    game.type(keys)
    game.wait(shown)
    game.settle()
    picture(game.screen).save(FOLDER / f"{name}.png", optimize=True)


def film(game: Terminal, frames: Frames, keys: str, seconds: float) -> None:
    game.type(keys)
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        if game.read(0.01):
            game.settle(0.004)  # the rest of this frame
            frames.append((time.monotonic(), picture(game.screen)))


def animation() -> None:
    with playing("major") as game:
        frames = [(time.monotonic(), picture(game.screen))]
        film(game, frames, "", 0.6)
        for guess in ("arise", "moral", "major"):
            for letter in guess:
                film(game, frames, letter, 0.14)
            film(game, frames, ENTER, 1.2)
        film(game, frames, "", 2.5)
        film(game, frames, "r", 4.5)
    moments = [*(moment for moment, _ in frames), time.monotonic()]
    first, *rest = (image.quantize(64, dither=Image.Dither.NONE) for _, image in frames)
    # Browsers slow down any frame shorter than 20 ms.
    durations = [max(20, round(1000 * (end - start))) for start, end in pairwise(moments)]
    first.save(FOLDER / "game.gif", save_all=True, append_images=rest, duration=durations, loop=0)


def stills() -> None:
    with playing("señor", "--difficulty", "normal", size=(120, 40), word_list="spanish") as game:
        save(game, "large", f"aires{ENTER}dueño{ENTER}{CTRL_T}se", "possible")
    with playing("major", "--theme", "light", "--remember") as game:
        save(game, "won", f"arise{ENTER}moral{ENTER}major{ENTER}", "Review")
    with playing("major", "--theme", "colour-blind", size=(40, 15)) as game:
        save(game, "small", f"arise{ENTER}moral{ENTER}ma", "M   A   _   ·")
    with playing("major") as game:
        save(game, "solve", "4crane-yy--", "Best next")
    with playing("abate", word_list="gre-words") as game:
        known = "".join(f"{word}{ENTER * 2}" for word in FIRST_STUDIED)
        save(game, "study", f"3{known}speech{ENTER}ti", f"{len(FIRST_STUDIED)} of 20")
    with playing("major", "--boards", "4", "--difficulty", "normal") as game:
        first = Puzzles(open_list(DEFAULT_LIST), 5).seeded(seed_of("major"), 4)[0]
        save(game, "boards", f"slate{ENTER}corny{ENTER}{first}{ENTER}hu", "3 boards to go")
    with playing("abend", word_list="german") as game:
        game.type("3")
        game.wait("beginning")
        save(game, "course", f"{ENTER * 2}hal", "Type it once")


animation()
stills()
