"""Hints and review. The only importer of numpy, so it is loaded on first use."""

from collections.abc import Iterable

from wordle_tui.coach.adviser import Adviser, Position
from wordle_tui.core.game import Game
from wordle_tui.core.text import fold

__all__ = ["Coach"]


class Coach:
    """Advises on games whose answer is among `answers`. It suggests those and `guesses`."""

    def __init__(self, answers: Iterable[str], guesses: Iterable[str]) -> None:
        self._answers = list(map(fold, answers))
        self._guesses = list(map(fold, guesses))
        self._advisers: dict[int, Adviser] = {}

    def candidates(self, game: Game) -> list[str]:
        """The answers that are still possible, in alphabetical order."""
        return list(self._adviser(game.length).candidates(Position.of(game)).words)

    def suggest(self, game: Game) -> str:
        """The best legal guess found; the same position always gets the same one.

        Raises `ValueError` if the game is over, or if no known word fits its marks.
        """
        if game.over:
            raise ValueError("the game is over")
        advice = self._adviser(game.length).suggest(Position.of(game), lambda _: None)
        if advice is None:
            raise ValueError("no known word fits the marks")
        return advice

    def _adviser(self, length: int) -> Adviser:
        if length not in self._advisers:
            self._advisers[length] = Adviser(self._answers, self._guesses, length)
        return self._advisers[length]
