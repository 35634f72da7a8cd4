"""The app: it takes input in the order in which it came, and opens the overlays."""

from textual import events
from textual.app import App
from textual.errors import NoWidget

from wordle_tui.session import Session
from wordle_tui.ui.base import SessionScreen, palette_in
from wordle_tui.ui.commands import bind
from wordle_tui.ui.game_screen import GameScreen
from wordle_tui.ui.painted import Painted


class WordleApp(App[None]):
    TITLE = "Wordle"
    CSS_PATH = "wordle.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS = [
        bind("ctrl+c,ctrl+q", "quit", "Quit"),
        bind("ctrl+z", "suspend_process", "Suspend"),
    ]

    def __init__(self, session: Session) -> None:
        self.session = session  # first, because Textual asks for the CSS variables as it starts
        # ansi_color stops Textual from rewriting the palette's colours as true colour.
        super().__init__(ansi_color=True)
        self.game_screen = GameScreen(session)
        self._last_key = ""

    def get_css_variables(self) -> dict[str, str]:
        return super().get_css_variables() | palette_in(self, self.session.settings).css_variables()

    def get_default_screen(self) -> GameScreen:
        return self.game_screen

    async def on_mount(self) -> None:
        # Textual does not wait for the first screen, and keys typed ahead would reach it unready.
        await self.game_screen.ready.wait()
        self.app_resume_signal.subscribe(self, lambda _: self.screen.refresh())

    async def on_event(self, event: events.Event) -> None:
        """Finish with each input before the next is read, so that a burst plays as it was typed."""
        if isinstance(event, events.Key) and not event.is_forwarded:
            await self._take_key(event)
        elif isinstance(event, events.MouseDown):
            await self._take_click(event)
        elif isinstance(event, events.Paste):
            if self.screen is self.game_screen:
                self.game_screen.paste(event.text)
        elif not isinstance(event, events.MouseUp | events.MouseMove):
            await super().on_event(event)

    async def _take_key(self, event: events.Key) -> None:
        last, self._last_key = self._last_key, event.key
        if event.key == "ctrl+j":  # a line feed is Enter, unless it is the second half of CRLF
            if last == "enter":
                return
            event.key = "enter"
        is_text = event.is_printable and "+" not in event.key and event.key != "question_mark"
        if is_text and self.screen is self.game_screen:
            self.game_screen.action_type(event.character or "")
        elif event.key in ("ctrl+c", "ctrl+q") or event.time >= self._top.listens_from:
            await super().on_event(event)

    async def _take_click(self, event: events.MouseDown) -> None:
        self._last_key = ""
        try:
            widget, _ = self.get_widget_at(*event.screen_offset)
        except NoWidget:
            return
        if not isinstance(widget, Painted) or event.button != 1:
            return
        if action := widget.action_at(event.screen_offset - widget.content_region.offset):
            await self.run_action(action, self.screen)

    @property
    def _top(self) -> SessionScreen:
        assert isinstance(self.screen, SessionScreen)
        return self.screen

    def action_apply_theme(self) -> None:
        self.refresh_css(animate=False)
        self.game_screen.draw()

    async def action_menu(self) -> None:
        from wordle_tui.ui.overlays.menu import MenuOverlay

        await self.push_screen(MenuOverlay(self.session))

    async def action_help(self) -> None:
        from wordle_tui.ui.overlays.help import HelpOverlay

        await self.push_screen(HelpOverlay(self.session))

    async def action_options(self) -> None:
        from wordle_tui.ui.overlays.options import OptionsOverlay

        await self.push_screen(OptionsOverlay(self.session))

    async def action_confirm(self) -> None:
        from wordle_tui.ui.overlays.confirm import ConfirmOverlay

        await self.push_screen(ConfirmOverlay(self.session))

    async def action_result(self) -> None:
        from wordle_tui.ui.overlays.result import ResultOverlay

        await self.push_screen(ResultOverlay(self.session))

    async def action_stats(self) -> None:
        from wordle_tui.ui.overlays.stats import StatsOverlay

        await self.push_screen(StatsOverlay(self.session))

    async def action_review(self) -> None:
        from wordle_tui.ui.overlays.review import ReviewOverlay

        await self.push_screen(ReviewOverlay(self.session, self.session.record))

    async def action_share(self) -> None:
        from wordle_tui.ui.overlays.share import ShareOverlay

        await self.push_screen(ShareOverlay(self.session))
