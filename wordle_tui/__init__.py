"""Wordle for the terminal, and its rules as a library."""

from wordle_tui.core.game import Game, InvalidGuess
from wordle_tui.core.marks import Mark, score
from wordle_tui.core.rules import Difficulty

__version__ = "1.0.0"
__all__ = ["Difficulty", "Game", "InvalidGuess", "Mark", "score"]
