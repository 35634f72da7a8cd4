"""The app: a screen for each mode, a theme, and typing sent straight to the board."""

from functools import partial

from textual import events
from textual.binding import Binding

from wordle_tui.play import Opening
from wordle_tui.play.player import Player
from wordle_tui.ui.modes import MODES, mode_of, screen_for
from wordle_tui.ui.ordered import OrderedApp
from wordle_tui.ui.screens.table import TableScreen
from wordle_tui.ui.themes import apply_theme


class WordleApp(OrderedApp):
    TITLE = "Wordle"
    CSS_PATH = "wordle.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS = [
        Binding("ctrl+c,ctrl+q", "quit", priority=True),
        Binding("ctrl+z", "suspend_process", priority=True),
    ]

    def __init__(self, player: Player, opening: Opening) -> None:
        # ansi_color stops Textual from rewriting 16 and 256 colours as true colour.
        super().__init__(ansi_color=True)
        self.player = player
        self._first_mode = mode_of(opening)
        self._last_key = ""
        modes = list(dict.fromkeys([*MODES, self._first_mode]))
        for mode in modes:
            given = opening if mode == self._first_mode else None
            self.add_mode(mode, partial(screen_for, mode, modes, player, given))
        apply_theme(self, player.settings.theme)

    async def on_mount(self) -> None:
        await self.switch_mode(self._first_mode)
        self.app_resume_signal.subscribe(self, lambda _: self.screen.refresh())

    async def action_go(self, mode: str) -> None:
        await self.switch_mode(mode)
        assert isinstance(self.screen, TableScreen)
        self.screen.arrive()

    def take_directly(self, event: events.Event) -> bool:
        """Typing is most of the input, and must feel instant."""
        screen = self.screen
        if isinstance(event, events.Paste) and isinstance(screen, TableScreen):
            screen.paste(event.text)
            return True
        if not isinstance(event, events.Key):
            return False
        last, self._last_key = self._last_key, event.key
        if event.key == "ctrl+j":  # a line feed is Enter, unless it is the second half of CRLF
            event.key = "enter"
            return last == "enter"
        if isinstance(screen, TableScreen) and (text := _typed(event)):
            screen.type(text)
            return True
        return False


def _typed(event: events.Key) -> str | None:
    """The text of a key, unless it is a command. Alt+A has a character too."""
    key = event.key.removeprefix("shift+")  # as the kitty protocol sends a capital
    if "+" in key or key == "question_mark":
        return None
    if event.is_printable:
        return event.character
    return key.upper() if len(key) == 1 else None
