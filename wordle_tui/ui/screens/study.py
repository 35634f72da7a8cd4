"""Study: the meaning is the question."""

from textual.app import ComposeResult
from textual.screen import Screen

from wordle_tui.play.player import Player
from wordle_tui.play.settings import Tab
from wordle_tui.play.study import StudyDealer
from wordle_tui.ui import bindings
from wordle_tui.ui.widgets.bars import Header, KeyHints


class StudyScreen(Screen[None]):
    BINDINGS = [bindings.MENU, *bindings.TABS, bindings.OPTIONS, bindings.QUIT]

    def __init__(self, player: Player, dealer: StudyDealer | None = None) -> None:
        super().__init__()
        self.player, self._dealer = player, dealer

    def compose(self) -> ComposeResult:
        yield Header(Tab.STUDY)
        yield KeyHints()
