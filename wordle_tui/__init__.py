"""Wordle for the terminal, and its rules as a library."""

from wordle_tui.core.game import Game, InvalidGuess
from wordle_tui.core.marks import Mark, score
from wordle_tui.core.rules import Difficulty
from wordle_tui.words.lists import load_words

__version__ = "2.0.0"
__all__ = ["Difficulty", "Game", "InvalidGuess", "Mark", "load_words", "score"]
