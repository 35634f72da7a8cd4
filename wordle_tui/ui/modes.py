"""The tabs, and the screen behind each. A screen is imported and made when it is first shown."""

from wordle_tui.core.record import Mode
from wordle_tui.play import Opening
from wordle_tui.play.daily import DailyDealer
from wordle_tui.play.dealer import Dealer
from wordle_tui.play.practice import PracticeDealer
from wordle_tui.play.session import Session
from wordle_tui.ui.screens.game import GameScreen
from wordle_tui.ui.screens.table import Seat, TableScreen

TABS = ("daily", "practice", "study", "solve")
SET_WORD = "challenge"
"""A fifth tab, for a game that began with a word given."""


def mode_of(opening: Opening) -> str:
    if isinstance(opening, Session):
        return SET_WORD if opening.record.mode is Mode.SET_WORD else opening.record.mode.value
    return "study" if isinstance(opening, Dealer) else "solve"


def screen_for(seat: Seat, opening: "Opening | None" = None) -> TableScreen:
    player, _, mode = seat
    if isinstance(opening, Session):
        return GameScreen(seat, opening)
    if mode == "study":
        from wordle_tui.play.study import StudyDealer
        from wordle_tui.ui.screens.study import StudyScreen

        return StudyScreen(seat, opening if isinstance(opening, StudyDealer) else None)
    if mode == "solve":
        from wordle_tui.ui.screens.solve import SolveScreen

        return SolveScreen(seat)
    return GameScreen(seat, (DailyDealer if mode == "daily" else PracticeDealer)(player).deal())
