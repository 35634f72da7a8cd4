"""What both front ends drive: a player, a dealer for each mode, and the game in play."""

from typing import TYPE_CHECKING, TypeAlias

if TYPE_CHECKING:
    from wordle_tui.play.session import Session
    from wordle_tui.play.solver import Solver
    from wordle_tui.play.study import StudyDealer

Opening: TypeAlias = "Session | StudyDealer | Solver"
"""What a front end is handed to begin with."""
