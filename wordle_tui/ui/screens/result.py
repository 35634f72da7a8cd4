"""The end of a game."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.widgets import Static

from wordle_tui.core.record import COUNTED
from wordle_tui.play.daily import DailyDealer
from wordle_tui.play.practice import PracticeDealer
from wordle_tui.ui import game_text
from wordle_tui.ui.bindings import HELP, MODES, OPTIONS, QUIT, unlisted
from wordle_tui.ui.screens.aside import Aside
from wordle_tui.ui.screens.dialog import buttons, handing_back
from wordle_tui.ui.screens.game import CALENDAR, CHALLENGE, NEW_GAME, STATISTICS, GameScreen
from wordle_tui.ui.widgets.figures import Figures


class Result(Aside):
    BINDINGS = [
        Binding("escape", "dismiss", "board"),
        Binding("r,ctrl+r", "review", "review"),
        Binding("s,ctrl+x", "share", "share"),
        *handing_back(NEW_GAME, STATISTICS, *unlisted(HELP, OPTIONS, CALENDAR, CHALLENGE, *MODES)),
        QUIT,
    ]
    table: GameScreen

    def __init__(self, table: GameScreen) -> None:
        super().__init__(table, game_text.title(table.session.record))

    def content(self) -> ComposeResult:
        session, dealer = self.table.session, self.table.dealer
        if isinstance(dealer, DailyDealer):
            self.box.border_subtitle = dealer.next_daily()
        with VerticalScroll(can_focus=False):
            yield from map(Static, game_text.ending(session))
            if dealer.mode in COUNTED:
                stats = self.player.history.stats(dealer.mode, self.player.today)
                yield Figures(stats, dealer.mode, session.record.result)
        go_on = "New game" if isinstance(dealer, PracticeDealer) else "Practice"
        yield buttons({go_on: "dismiss('new_game')", "Review": "review", "Share": "share"})

    async def action_review(self) -> None:
        await self.table.action_review()

    async def action_share(self) -> None:
        await self.table.action_share()
