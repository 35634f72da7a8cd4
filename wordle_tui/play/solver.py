"""Help with a game played elsewhere. Nothing here is saved or counted."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from wordle_tui.core.position import Position
from wordle_tui.core.rules import DEFAULT_LENGTH, Difficulty
from wordle_tui.play.player import Player
from wordle_tui.play.settings import Tab
from wordle_tui.words.puzzles import Puzzles
from wordle_tui.words.word_list import LegalGuesses

if TYPE_CHECKING:
    from wordle_tui.coach.solver import Solution


class Solver:
    tab = Tab.SOLVE

    def __init__(self, player: Player, length: int | None = None) -> None:
        """`length` is the flag. One that no known word has raises `WordListError`."""
        self.player = player
        settings = player.settings
        self.words = words = player.options.puzzles.words
        wanted = settings.length
        # A list without words of the default length plays its own, unless that one is asked for.
        is_asked = length is not None or wanted != DEFAULT_LENGTH
        is_known = wanted in words.lengths or (is_asked and any(LegalGuesses(words, wanted)))
        if length is not None and not is_known:
            Puzzles(words, length)  # refuses it, and names the list's lengths
        # Other games have no reveal.
        difficulty = Difficulty.NORMAL if settings.difficulty.reveals else settings.difficulty
        self.start = Position(
            wanted if is_known else words.usual_length,
            settings.attempts_for(1),
            difficulty,
            spelling=player.options.spelling(words.spelling),
        )
        """The position before any row."""

    def solution(self, position: Position, progress: Callable[[float], None]) -> "Solution":
        from wordle_tui.coach.solver import solution  # late: it loads numpy

        return solution(self.words, position, progress)
