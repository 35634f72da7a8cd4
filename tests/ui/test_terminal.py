"""The real command on a real pseudo-terminal."""

import base64
import os
import re
import select
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from types import SimpleNamespace

import pytest

from tests.examples import begin, start
from tests.processes import WORDLE, Terminal
from wordle_tui.store.database import data_file
from wordle_tui.ui.launch import make_app

termios = pytest.importorskip("termios", reason="needs Unix")
MAJOR = [*WORDLE, "--answer", "major"]
ENTER_SCREEN, LEAVE_SCREEN = b"\x1b[?1049h", b"\x1b[?1049l"


@pytest.fixture
def game():
    with Terminal(MAJOR) as terminal:
        terminal.wait("Q   W")
        yield terminal


def restored(terminal):
    modes = termios.tcgetattr(terminal.child.child_fd)[3]
    last = terminal.output.rpartition(ENTER_SCREEN)[2]
    sequences = (LEAVE_SCREEN, b"\x1b[?25h", b"\x1b[?1003l", b"\x1b[?2004l")
    return modes & termios.ECHO and modes & termios.ICANON and all(s in last for s in sequences)


def test_a_whole_game_in_one_write(game):
    game.type("arise\rniecx\x7fe\r\x1b[A\x1b[Hp\x1b[C\x1b[3~\x1b[F\r\rmajor\r\r\r")
    game.wait("Review")
    game.settle()
    game.type("\x1b")
    game.wait("▐ P ▌ ▐ I ▌ ▐   ▌ ▐ C ▌ ▐ E ▌")


def test_keys_typed_before_the_game_has_started():
    with Terminal(MAJOR) as terminal:
        terminal.type("arise\rma")
        terminal.wait("│ M │ │ A │")
        terminal.type("jor\r")
        terminal.wait("2 of 6 attempts.")


def test_a_paste_a_click_an_accent_and_stray_bytes(game):
    click = game.click_on("Q   W")
    game.type(b"\x1b[200~ab cd\r\x1b[201~\xff" + click.encode() + b"\xc3e\xcc\x81\x80z")
    game.wait("│ A │ │ B │ │ Q │ │ É │ │ Z │")


def test_unknown_keys_and_alt_arrows_do_nothing(game):
    for keys in ("a\x1b[1;129Db", "\x1b\x1b[D", "\x1b[1;3Ac"):
        game.type(keys)
        game.settle(0.15)
    game.wait("│ A │ │ B │ │ C │ ┃   ┃")
    assert "Menu" not in game.text


def test_a_burst_through_dialogs_in_one_write():
    with Terminal([*WORDLE, "--seed", 1]) as terminal:
        terminal.wait("Guess 1")  # until then, the terminal keeps ^O and ^Q for itself
        terminal.type("crane\r\x0e\rab\x1b\x1b[B\rlemon\r\x0f\r?\rplant\r\x11")
        assert terminal.exit_status() == 0
        assert restored(terminal)
    assert start().game.guesses == ("crane", "lemon", "plant")


@pytest.mark.parametrize("ending", ["quit", "close the window"])
def test_guesses_that_waited_for_a_lock_get_a_last_try(ending):
    start("--seed", 1).guess("crane")
    impatient = (
        "import sys; from wordle_tui import cli; from wordle_tui.store import fallback;"
        "fallback.PATIENCE = 0.05; sys.exit(cli.main())"
    )
    with Terminal([sys.executable, "-c", impatient]) as terminal:
        terminal.wait("Guess 2")
        with closing(sqlite3.connect(data_file(), isolation_level=None)) as other:
            other.execute("BEGIN IMMEDIATE")
            terminal.type("zzzzz\r")
            terminal.wait("not saving")
        if ending == "quit":
            terminal.type("\x11")
        else:
            terminal.child.ptyproc.fileobj.close()
        terminal.child.wait()
        if ending == "quit":
            terminal.settle(0.01)
            assert b"saving" not in terminal.output.rpartition(LEAVE_SCREEN)[2]
    assert start().game.guesses == ("crane", "zzzzz")


def test_keys_typed_just_before_the_window_closes_are_played():
    with Terminal([*WORDLE, "--seed", 1]) as terminal:
        terminal.wait("Guess 1")
        terminal.type("crane\r?\rmoist\r?\rlucky\r")
        terminal.wait(lambda: "Guess 1" not in terminal.text)
        terminal.child.ptyproc.fileobj.close()
        terminal.child.wait()
    assert start().game.guesses == ("crane", "moist", "lucky")


def test_on_windows_the_kitty_protocol_is_understood(monkeypatch):
    """Textual's Windows driver asks for it whatever the variable says."""
    opening = begin()
    monkeypatch.setattr("wordle_tui.ui.launch.sys", SimpleNamespace(platform="win32"))
    make_app(*opening)
    assert "TEXTUAL_DISABLE_KITTY_KEY" not in os.environ
    monkeypatch.setattr("wordle_tui.ui.launch.sys", SimpleNamespace(platform="darwin"))
    make_app(*opening)
    assert "TEXTUAL_DISABLE_KITTY_KEY" in os.environ


def test_a_screen_reader_is_never_overwritten():
    with Terminal([*MAJOR, "--screen-reader"]) as terminal:
        terminal.wait("Guess 1 of 6:")
        terminal.type("arise\r")
        terminal.wait("Guess 2 of 6:")
    assert not re.search(rb"\x1b|\r[^\n]", terminal.output)


def test_a_letter_costs_few_bytes_and_idling_none(game):
    game.settle()
    for letter in "crane":
        before = len(game.output)
        game.type(letter)
        game.wait(f"│ {letter.upper()} │")
        game.settle(0.1)  # anything later counts against the next letter, or against idling
        assert len(game.output) - before < 450
    assert game.read(1) == b""


@pytest.mark.parametrize(
    ("ending", "status"),
    [("\x03", 0), (signal.SIGTERM, 143), (signal.SIGHUP, 129), (signal.SIGINT, 130)],
)
def test_the_terminal_is_restored(game, ending, status):
    game.type(ending) if isinstance(ending, str) else game.child.kill(ending)
    assert game.exit_status() == status
    assert restored(game)


def test_a_crash_exits_non_zero_with_the_terminal_restored():
    broken = "import sys; from wordle_tui import cli, Game; Game.guess = None; sys.exit(cli.main())"
    with Terminal([sys.executable, "-c", broken]) as terminal:
        terminal.wait("Q   W")
        terminal.type("crane\r")
        assert terminal.exit_status() == 1
        assert restored(terminal)


def test_without_textual_s_private_parser_the_stock_driver_plays():
    moved = (
        "import sys, textual.drivers.linux_driver; from wordle_tui import cli;"
        "sys.modules['textual._xterm_parser'] = None; sys.exit(cli.main())"
    )
    with Terminal([sys.executable, "-c", moved, "--answer", "major"]) as terminal:
        terminal.wait("Guess 1")
        terminal.type("arise\r")
        terminal.wait("Guess 2")
        terminal.type("\x11")
        assert terminal.exit_status() == 0
        assert restored(terminal)


def test_a_closed_terminal_ends_the_game_even_when_no_signal_comes():
    ours, theirs = os.openpty()
    game = subprocess.Popen(
        MAJOR, stdin=theirs, stdout=theirs, stderr=theirs, start_new_session=True
    )
    os.close(theirs)
    try:
        drawn = b""
        while b"help" not in drawn:
            assert select.select([ours], [], [], 20)[0]
            drawn += os.read(ours, 1 << 16)
        os.close(ours)
        assert game.wait(20) == 129
    finally:
        game.kill()


def test_ctrl_z_suspends_and_resumes(game):
    game.type("ar")
    game.wait("│ R │")
    game.type("\x1a")
    game.wait(lambda: restored(game))
    _, status = os.waitpid(game.child.pid, os.WUNTRACED)
    assert os.WIFSTOPPED(status)
    game.screen.reset()
    game.child.kill(signal.SIGCONT)
    game.wait("│ A │ │ R │")
    game.type("ise\r")
    game.wait("Guess 2 of 6")


def test_resizing(game):
    game.type("arise\r")
    for size, text in (
        ((20, 6), "needs"),
        ((30, 10), " A   R   I   S   E"),
        ((250, 70), "█▀▀▀█"),
    ):
        game.resize(*size)
        game.wait(text)


def test_an_ascii_locale_gets_an_ascii_screen():
    with Terminal(MAJOR, (120, 40), LC_ALL="C") as terminal:
        terminal.wait("Q   W")
        terminal.type("arise\r\x0c")
        terminal.wait("Dailies of")
        terminal.type("\x1b")
        terminal.wait("| A | | R | | I | | S | | E |")
        assert "?" not in terminal.text.replace("? help", "")
        assert terminal.output.isascii()


def test_letters_that_the_locale_lacks_are_explained():
    with Terminal([*WORDLE, "--answer", "größe"], (120, 40), LC_ALL="C") as terminal:
        terminal.wait("UTF-8")


@pytest.mark.parametrize("term", ["xterm", "xterm-256color"])
def test_the_marks_stay_apart_with_few_colours(term):
    with Terminal(MAJOR, TERM=term, COLORTERM=None) as terminal:
        terminal.type("moral\r")
        terminal.wait("▐ L ▌")
        line = terminal.screen.buffer[3]
        assert len({line[x].bg for x in range(40) if line[x].data in "MOL "}) == 4
    assert b"8;2;" not in terminal.output
    assert (b"8;5;" in terminal.output) == term.endswith("256color")


def test_a_guess_on_the_screen_survives_kill_9():
    with Terminal([*WORDLE, "--seed", 1]) as terminal:
        terminal.type("zzzzz\r")
        terminal.wait("▐ Z ▌")
        terminal.child.kill(signal.SIGKILL)
    assert start().game.guesses == ("zzzzz",)


def test_shared_text_can_be_selected_on_the_terminal_s_own_screen(tmp_path):
    with Terminal(MAJOR, PATH=str(tmp_path)) as terminal:
        terminal.wait("Q   W")
        terminal.type("major\r\x18t")
        terminal.wait(lambda: b"Enter goes back" in terminal.output)
        assert restored(terminal)
        assert b"\r\nWordle set word 1/6\r\n" in terminal.output.rpartition(LEAVE_SCREEN)[2]
        terminal.screen.reset()
        terminal.type("\r")
        terminal.wait("text alone")


def test_sharing_writes_osc_52(tmp_path):
    # An empty PATH keeps the test away from the real clipboard.
    with Terminal(MAJOR, PATH=str(tmp_path)) as terminal:
        terminal.type("major\r")
        terminal.wait("Review")
        terminal.type("\x1b[C\x1b[C\r")
        terminal.wait("set word 1/6")
    copied = terminal.output.partition(b"\x1b]52;c;")[2].partition(b"\a")[0]
    assert base64.b64decode(copied).decode().splitlines()[3] == "🟩🟩🟩🟩🟩"


@pytest.mark.parametrize(("flags", "term"), [(["--plain"], "xterm"), ([], "dumb")])
def test_line_mode_on_a_terminal(flags, term):
    with Terminal(MAJOR + flags, TERM=term) as terminal:
        terminal.wait(lambda: terminal.output.endswith(b"_____\r"))
        terminal.type("arise\r")
        terminal.wait("_a__r")
        terminal.settle()  # Python misses a signal that comes just as a read begins
        assert b"_____\rarise" in terminal.output
        assert b"\x1b" not in terminal.output
        terminal.type("\x03")
        assert terminal.exit_status() == 130
        assert b"Traceback" not in terminal.output
