"""What the game screen and the overlays have in common."""

from textual.app import App
from textual.screen import Screen

from wordle_tui.session import Session
from wordle_tui.settings import Settings
from wordle_tui.ui.palette import Palette, palette_for


def palette_in(app: App[None], settings: Settings) -> Palette:
    """The chosen theme, as far as the app's terminal can show it."""
    colour_system = None if app.no_color else app.console.color_system or "standard"
    return palette_for(settings.theme, settings.symbols, colour_system)


class SessionScreen(Screen[None]):
    """Draws a session, again whenever the terminal is resized or the screen comes to the top."""

    listens_from = 0.0
    """Keys typed before this moment, by the clock of Textual's events, are dropped."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session

    @property
    def palette(self) -> Palette:
        return palette_in(self.app, self.session.settings)

    def draw(self) -> None:
        raise NotImplementedError

    def on_resize(self) -> None:
        self.draw()

    def on_screen_resume(self) -> None:
        self.draw()
