"""The app: a screen for each mode, a theme, and typing sent straight to the board."""

from functools import partial

from textual import events
from textual.app import App
from textual.binding import Binding

from wordle_tui.play import Opening
from wordle_tui.play.player import Player
from wordle_tui.ui.modes import TABS, mode_of, screen_for
from wordle_tui.ui.ordered import OrderedApp
from wordle_tui.ui.screens.table import Seat, TableScreen
from wordle_tui.ui.themes import register_theme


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
        # The first tab is the default screen, since switching to it would cost a tenth of a second.
        self.DEFAULT_MODE = mode_of(opening)  # type: ignore[misc]
        # ansi_color stops Textual from rewriting 16 and 256 colours as true colour.
        super().__init__(ansi_color=True)
        self.player, self._opening = player, opening
        self._tabs = list(dict.fromkeys([*TABS, self.DEFAULT_MODE]))
        self._last_key = ""
        # Set quietly, or every style sheet would be parsed again before the first frame.
        self.set_reactive(App.theme, register_theme(self, player.settings.theme))
        self.stylesheet.set_variables(self.get_css_variables())

    def get_default_screen(self) -> TableScreen:
        return screen_for(Seat(self.player, self._tabs, self.DEFAULT_MODE), self._opening)

    def on_mount(self) -> None:
        for mode in self._tabs:
            self.add_mode(mode, partial(screen_for, Seat(self.player, self._tabs, mode)))
        self.app_resume_signal.subscribe(self, lambda _: self.screen.refresh())

    async def action_go(self, mode: str) -> None:
        await self.switch_mode(mode)
        table = self.screen_stack[0]  # which may have opened a dialog already
        assert isinstance(table, TableScreen)
        table.arrive()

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
