"""Running the app as a process that always gives the terminal back."""

import asyncio
import gc
import os
import signal
from typing import TYPE_CHECKING

from wordle_tui.session import Session
from wordle_tui.streams import note, terminal_encoding

if TYPE_CHECKING:
    from wordle_tui.ui.app import WordleApp


def play(session: Session) -> int:
    """Play until the player quits, and return the exit status."""
    letters, encoding = "".join(session.letters), terminal_encoding()
    if letters.encode(encoding, "ignore").decode(encoding) != letters:
        session.history.notices.append("This locale lacks the list's letters; use a UTF-8 one.")
    app = _load(session)
    asyncio.run(_run(app))
    # A small screen may have cut these short.
    for notice in session.history.notices:
        note(notice)
    return app.return_code or 0


def _load(session: Session) -> "WordleApp":
    # Textual reads these as it is imported. The kitty protocol can break dead keys and input
    # methods, which other alphabets need; and an empty NO_COLOR means colour.
    os.environ.setdefault("TEXTUAL_DISABLE_KITTY_KEY", "1")
    if not os.environ.get("NO_COLOR"):
        os.environ.pop("NO_COLOR", None)
    # What imports make lives until exit, so searching it for garbage only slows the start.
    gc.disable()
    from wordle_tui.ui.app import WordleApp

    gc.freeze()
    gc.enable()
    return WordleApp(session)


async def _run(app: "WordleApp") -> None:
    if os.name == "posix":
        from wordle_tui.ui.driver import ForgivingDriver

        app.driver_class = ForgivingDriver
        for number in (signal.SIGHUP, signal.SIGINT, signal.SIGQUIT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, app.exit, None, 128 + number)
    await app.run_async()
