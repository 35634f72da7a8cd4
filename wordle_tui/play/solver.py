"""Help with a game played elsewhere. Nothing here is saved or counted."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from wordle_tui.core.game import Game
from wordle_tui.core.position import Position
from wordle_tui.core.rules import ANY_LENGTH, Difficulty
from wordle_tui.play.player import Player
from wordle_tui.words.puzzles import Puzzles

if TYPE_CHECKING:
    from wordle_tui.coach.solver import Solution


class Solver:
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


def solved_game(position: Position) -> Game | None:
    """The game that ends in an all-green row, unless the rows above disagree with that word."""
    guesses = tuple(guess for guess, _ in position.scored)
    attempts = max(position.attempts, len(guesses))
    game = Game(
        guesses[-1], attempts, position.difficulty, guesses=guesses, spelling=position.spelling
    )
    return game if game.scored == position.scored else None
