"""Hints, review and the solver. The only importer of numpy, so it is loaded on first use."""

from wordle_tui.coach.library import Coach, solve

__all__ = ["Coach", "solve"]
