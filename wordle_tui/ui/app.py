"""The app: a screen for each tab, and the dialogs that every tab can open.

Each screen and dialog is imported when it is first shown, so that the start waits for one alone.
"""

from functools import partial

from textual import events, on
from textual.app import App
from textual.binding import Binding
from textual.screen import Screen

from wordle_tui.play.dealers import DailyDealer, Dealer
from wordle_tui.play.opening import Opening, begun, dealt
from wordle_tui.play.player import Player
from wordle_tui.play.set_word import ChallengeDealer, challenge_in
from wordle_tui.play.settings import TABS, Tab
from wordle_tui.play.solver import Solver
from wordle_tui.ui.bindings import described
from wordle_tui.ui.messages import (
    GameEnded,
    GameWanted,
    LookChanged,
    OptionsChanged,
    OptionSet,
    ReviewWanted,
    TabChosen,
    TimePassed,
)
from wordle_tui.ui.ordered import OrderedApp
from wordle_tui.ui.themes import register_theme, uses_symbols
from wordle_tui.ui.widgets.bars import Header

TICK_SECONDS, RETRY_SECONDS = 20, 1
LOCK_SECONDS = 0.2
"""The longest that a key waits for the history. After that, the waiting goes on behind the game."""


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
        first = opening if isinstance(opening, Tab) else opening.tab
        self.DEFAULT_MODE = first  # type: ignore[misc]
        # ansi_color stops Textual from rewriting 16 and 256 colours as true colour.
        super().__init__(ansi_color=True)
        self.player = player
        self._openings = {first: opening}
        """What each tab begins with, where that is not left to the tab."""
        self._due_words = 0
        # Set quietly, or every style sheet would be parsed again before the first frame.
        self.set_reactive(App.theme, register_theme(self, player.settings.theme))
        self.stylesheet.set_variables(self.get_css_variables())

    def get_default_screen(self) -> Screen[None]:
        return self._screen_for(Tab(self.DEFAULT_MODE))

    def _screen_for(self, tab: Tab) -> Screen[None]:
        match begun(self.player, self._openings.get(tab, tab)):
            case Dealer() as dealer:
                from wordle_tui.ui.screens.play import PlayScreen

                return PlayScreen(dealer)
            case Solver() as solver:
                from wordle_tui.ui.screens.solve import SolveScreen

                return SolveScreen(solver)
            case _:
                from wordle_tui.ui.screens.study import StudyScreen

                return StudyScreen(self.player)

    def on_mount(self) -> None:
        for tab in Tab:  # each screen is made when it is first shown
            self.add_mode(tab, partial(self._screen_for, tab))
        self.app_resume_signal.subscribe(self, lambda _: self.screen.refresh())
        self.set_interval(TICK_SECONDS, self.follow_the_clock)
        self.set_interval(RETRY_SECONDS, self.save_what_waits)
        self.player.history.patience = LOCK_SECONDS

    def on_ready(self) -> None:
        """The board has been drawn, so this does not slow the start."""
        self._arrive()

    # Tabs

    async def action_go(self, tab: str, dealer: Dealer | None = None) -> None:
        await self.switch_mode(tab)
        self.screen_stack[0].post_message(TabChosen(dealer))
        self._arrive()

    def _arrive(self) -> None:
        if self.current_mode in TABS:
            self.player.options.change("tab", Tab(self.current_mode))
        self.mark_tabs()

    @on(GameEnded)
    def mark_tabs(self) -> None:
        if self.current_mode == Tab.STUDY:
            self._due_words = 0
        elif self.player.history.study.is_begun:
            self.run_worker(self._count_due_words, thread=True)
        self._show_tabs()

    def _count_due_words(self) -> None:
        """In a thread, and so with a player of its own, since the deck may have to be read."""
        from wordle_tui.play.progress import due_count

        player = Player({"study_list": self.player.settings.study_list}, self.player.clock)
        self._due_words = due_count(player)
        self.call_later(self._show_tabs)

    def _show_tabs(self) -> None:
        tabs = dict.fromkeys([*TABS, *self._openings], "")
        if DailyDealer(self.player).is_unplayed:
            tabs[Tab.DAILY] = "•"
        if self.current_mode != Tab.STUDY and self._due_words:
            tabs[Tab.STUDY] = f"({self._due_words:,})"
        for header in self.screen_stack[0].query(Header):
            header.tabs = tabs

    def follow_the_clock(self) -> None:
        self.mark_tabs()
        self.screen_stack[0].post_message(TimePassed())

    def save_what_waits(self) -> None:
        history = self.player.history
        if history.problem:
            history.try_again()
            if not history.problem:
                self.follow_the_clock()

    @on(GameWanted)
    async def play_game(self, message: GameWanted) -> None:
        self._openings[message.dealer.tab] = message.dealer
        await self.action_go(message.dealer.tab, message.dealer)

    async def deliver(self, event: events.Event) -> None:
        """A friend's challenge can be pasted on any tab."""
        challenge = challenge_in(event.text) if isinstance(event, events.Paste) else None
        if challenge and not self.screen.is_modal:
            await self.play_game(GameWanted(dealt(ChallengeDealer(self.player, challenge))))
        else:
            await super().deliver(event)

    # Dialogs

    async def action_menu(self) -> None:
        from wordle_tui.ui.dialogs.menu import MenuDialog

        screen = self.screen

        async def run(command: Binding | None) -> None:
            if command:
                await self.run_action(command.action, screen)

        await self.push_screen(MenuDialog(described(screen)), run)

    async def action_options(self) -> None:
        from wordle_tui.ui.dialogs.options import OptionsDialog

        options = self.player.options
        before = options.settings, options.ask, options.exam

        def follow(_: None) -> None:
            if (options.settings, options.ask, options.exam) != before:
                self.screen_stack[0].post_message(OptionsChanged())
                self.mark_tabs()

        dialog = OptionsDialog(options, self.player.history.lists_played())
        await self.push_screen(dialog, follow)

    @on(OptionSet)
    def follow_the_look(self) -> None:
        self.theme = register_theme(self, self.player.settings.theme)
        self.screen_stack[0].post_message(LookChanged())

    @on(ReviewWanted)
    async def review(self, message: ReviewWanted) -> None:
        from wordle_tui.ui.dialogs.review import ReviewDialog

        open_list = partial(self.player.options.open, message.word_list)
        symbols = uses_symbols(self.player.settings)
        await self.push_screen(ReviewDialog(message.games, open_list, symbols, message.elsewhere))
