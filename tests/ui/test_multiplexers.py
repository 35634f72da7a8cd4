"""The game inside real tmux and GNU screen, each with a server of its own."""

import os
import shutil
from contextlib import contextmanager
from tempfile import TemporaryDirectory

import pytest

from tests.processes import WORDLE, Terminal

TMUX = ["tmux", "-S", "socket", "-f", os.devnull, "set", "-s", "escape-time", "10", ";", "new"]
SCREEN = ["screen", "-c", os.devnull]


@contextmanager
def game_inside(*command):
    if not shutil.which(command[0]):
        pytest.skip(f"needs {command[0]}")
    # pytest's own folders have names too long for a socket.
    with (
        TemporaryDirectory() as folder,
        Terminal([*command, *WORDLE, "--answer", "major"], cwd=folder, SCREENDIR=folder) as game,
    ):
        try:
            game.wait("Guess 1")
            yield game
        finally:
            game.type("\x03")  # the server ends with its only program
            status = game.exit_status()
        assert status == 0


def close_a_dialog_and_win(game):
    game.type("\x0f")
    game.wait("Attempts")
    game.type("\x1b")
    game.wait(lambda: "Attempts" not in game.text)
    game.type("major\r")
    game.wait("Review")


@pytest.mark.parametrize("inside", [["TERM=xterm"], ["-u", "STY"]], ids=["any TERM", "over SSH"])
def test_in_screen_a_lone_esc_closes_a_dialog(inside):
    with game_inside(*SCREEN, "env", *inside) as game:
        close_a_dialog_and_win(game)


def test_tmux_has_esc_and_the_mouse_even_when_it_calls_itself_screen():
    with game_inside(*TMUX, "env", "TERM=screen-256color") as game:
        game.wait("Q   W")
        game.type(game.click_on("Q   W"))
        game.wait("│ Q │")
        game.type("\x7f")
        close_a_dialog_and_win(game)
