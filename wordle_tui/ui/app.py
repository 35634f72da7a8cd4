"""The app: a screen for each tab, and the dialogs that every tab can open."""

from functools import partial

from textual import on
from textual.app import App
from textual.binding import Binding
from textual.screen import Screen

from wordle_tui.play.dealers import DailyDealer, Dealer, PracticeDealer
from wordle_tui.play.opening import Opening, dealt
from wordle_tui.play.player import Player
from wordle_tui.play.settings import Tab
from wordle_tui.play.study import StudyDealer
from wordle_tui.ui.bindings import described
from wordle_tui.ui.dialogs.menu import MenuDialog
from wordle_tui.ui.dialogs.options import OptionsDialog
from wordle_tui.ui.dialogs.review import ReviewDialog
from wordle_tui.ui.messages import GameWanted, LookChanged, OptionsChanged, ReviewWanted, TabChosen
from wordle_tui.ui.ordered import OrderedApp
from wordle_tui.ui.screens.play import PlayScreen
from wordle_tui.ui.screens.solve import SolveScreen
from wordle_tui.ui.screens.study import StudyScreen
from wordle_tui.ui.themes import register_theme, uses_symbols

TABS = (Tab.DAILY, Tab.PRACTICE, Tab.STUDY, Tab.SOLVE)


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
        self.DEFAULT_MODE = opening.tab  # type: ignore[misc]
        # ansi_color stops Textual from rewriting 16 and 256 colours as true colour.
        super().__init__(ansi_color=True)
        self.player, self._opening = player, opening
        self._tabs = list(dict.fromkeys([*TABS, opening.tab]))
        # Set quietly, or every style sheet would be parsed again before the first frame.
        self.set_reactive(App.theme, register_theme(self, player.settings.theme))
        self.stylesheet.set_variables(self.get_css_variables())

    def get_default_screen(self) -> Screen[None]:
        match self._opening:
            case Dealer() as dealer:
                return PlayScreen(dealer, self._tabs)
            case StudyDealer() as study:
                return StudyScreen(self.player, self._tabs, study)
            case _:
                return SolveScreen(self.player, self._tabs)

    def on_mount(self) -> None:
        """Each other tab's screen is made when it is first shown."""
        player, tabs = self.player, self._tabs
        self.add_mode(Tab.DAILY, lambda: PlayScreen(dealt(DailyDealer(player)), tabs))
        self.add_mode(Tab.PRACTICE, lambda: PlayScreen(dealt(PracticeDealer(player)), tabs))
        self.add_mode(Tab.STUDY, lambda: StudyScreen(player, tabs))
        self.add_mode(Tab.SOLVE, lambda: SolveScreen(player, tabs))
        self.add_mode(Tab.CHALLENGE, self.get_default_screen)
        self.app_resume_signal.subscribe(self, lambda _: self.screen.refresh())

    async def action_go(self, tab: str, dealer: Dealer | None = None) -> None:
        await self.switch_mode(tab)
        self.screen_stack[0].post_message(TabChosen(dealer))

    @on(GameWanted)
    async def play_game(self, message: GameWanted) -> None:
        await self.action_go(message.dealer.tab, message.dealer)

    async def action_menu(self) -> None:
        screen = self.screen

        async def run(command: Binding | None) -> None:
            if command:
                await self.run_action(command.action, screen)

        await self.push_screen(MenuDialog(described(screen)), run)

    async def action_options(self) -> None:
        def follow(_: None) -> None:
            self.screen_stack[0].post_message(OptionsChanged())

        dialog = OptionsDialog(self.player.options, self.player.history.lists_played())
        await self.push_screen(dialog, follow)

    @on(OptionsDialog.Changed)
    def follow_the_look(self) -> None:
        self.theme = register_theme(self, self.player.settings.theme)
        self.screen_stack[0].post_message(LookChanged())

    @on(ReviewWanted)
    async def review(self, message: ReviewWanted) -> None:
        open_list = partial(self.player.options.open, message.word_list)
        symbols = uses_symbols(self.player.settings)
        await self.push_screen(ReviewDialog(message.game, open_list, symbols))
