"""Help with a game played elsewhere. Nothing here is saved or counted."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from wordle_tui.core.position import Position
from wordle_tui.core.rules import ANY_LENGTH, Difficulty
from wordle_tui.play.player import Player
from wordle_tui.play.settings import Tab
from wordle_tui.words.puzzles import Puzzles

if TYPE_CHECKING:
    from wordle_tui.coach.solver import Solution


class Solver:
    tab = Tab.SOLVE

    def __init__(self, player: Player, length: int | None = None) -> None:
        """A `length` that the list lacks raises `WordListError`."""
        self.player = player
        puzzles, settings = player.options.puzzles, player.settings
        self.words = words = puzzles.words
        length = puzzles.length if length is None else Puzzles(words, length).length
        if length == ANY_LENGTH:
            length = words.usual_length
        # Other games have no reveal.
        difficulty = Difficulty.NORMAL if settings.difficulty.reveals else settings.difficulty
        self.start = Position(
            length, settings.attempts, difficulty, spelling=player.options.spelling(words)
        )
        """The position before any row."""

    def solution(self, position: Position, progress: Callable[[float], None]) -> "Solution":
        from wordle_tui.coach.solver import solution  # late: it loads numpy

        return solution(self.words, position, progress)
