"""Running the app as a process that always gives the terminal back, and saves what it can."""

import asyncio
import gc
import os
import signal
import sys
from contextlib import suppress
from typing import TYPE_CHECKING

from wordle_tui.play.dealers import Dealer
from wordle_tui.play.opening import Opening
from wordle_tui.play.player import Player
from wordle_tui.play.settings import Theme
from wordle_tui.streams import can_show, note

if TYPE_CHECKING:
    from wordle_tui.ui.app import WordleApp

LIGHT_BACKGROUNDS = {"7", *map(str, range(9, 16))}
"""The last field of COLORFGBG, which is an ANSI colour's number."""
START_SECONDS = 0.5
LAST_KEYS_SECONDS = 2
"""How long the keys that were typed before the terminal closed may take."""


def play(player: Player, opening: Opening) -> int:
    """Play until the player quits, and return the exit status."""
    # What starting up makes lives until exit, so searching it for garbage only slows the start.
    gc.disable()
    app = make_app(player, opening)
    asyncio.run(_run(app))
    player.history.close()
    if problem := player.history.problem:
        note(f"The game was not saving: {problem}")
    return app.return_code or 0


def make_app(player: Player, opening: Opening) -> "WordleApp":
    # Textual reads these as it is imported. The kitty protocol can break dead keys and input
    # methods; but on Windows Textual asks for it regardless, and must then understand it.
    if sys.platform != "win32":
        os.environ.setdefault("TEXTUAL_DISABLE_KITTY_KEY", "1")
    if not os.environ.get("NO_COLOR"):  # an empty one means colour
        os.environ.pop("NO_COLOR", None)
    from wordle_tui.ui.app import WordleApp

    if os.environ.get("COLORFGBG", "").rpartition(";")[2] in LIGHT_BACKGROUNDS:
        player.options.assume("theme", Theme.LIGHT)
    if isinstance(opening, Dealer) and not can_show(opening.session.game.answer):
        player.notices.add("This locale lacks the list's letters; use a UTF-8 one.")
    return WordleApp(player, opening)


async def _run(app: "WordleApp") -> None:
    if sys.platform != "win32":
        # Ours needs a private part of Textual. Without that, the stock driver will do.
        with suppress(ImportError):
            from wordle_tui.ui.driver import ForgivingDriver

            app.driver_class = ForgivingDriver
        for number in (signal.SIGHUP, signal.SIGINT, signal.SIGQUIT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, _stop, app, 128 + number)
    asyncio.get_running_loop().call_later(START_SECONDS, _collect_from_now_on)
    # While it reports the mouse, GNU screen holds a lone Esc back until the next key.
    await app.run_async(mouse=not _in_gnu_screen())


def _in_gnu_screen() -> bool:
    """Only TERM crosses SSH or sudo, and tmux may call itself screen too."""
    says_screen = os.environ.get("TERM", "").startswith("screen")
    return "STY" in os.environ or (says_screen and "TMUX" not in os.environ)


def _collect_from_now_on() -> None:
    gc.freeze()
    gc.enable()


def _stop(app: "WordleApp", status: int) -> None:
    if sys.stdin.isatty():
        app.exit(return_code=status)
    else:
        app.run_worker(_abandon(app, status))


async def _abandon(app: "WordleApp", status: int) -> None:
    """The terminal has gone, and drawing or an orderly exit would wait for ever to write to it."""
    with app.batch_update():
        with suppress(TimeoutError):
            await asyncio.wait_for(app.caught_up(), LAST_KEYS_SECONDS)
        app.player.history.close()
        os._exit(status)
