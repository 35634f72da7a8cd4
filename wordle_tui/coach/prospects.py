"""What one guess promises, before its reply is known."""

import numpy as np

from wordle_tui.coach.pool import Pool
from wordle_tui.core.position import Position


class Prospects:
    def __init__(self, guess: str, possible: Pool, position: Position) -> None:
        codes = possible.replies(guess, position.spelling, position.difficulty.reveals)
        _, self._group, sizes = np.unique(codes, return_inverse=True, return_counts=True)
        self._chances = possible.weights / possible.weights.sum()
        self._wins = possible.spelled(guess, position.spelling)
        self._left = np.where(self._wins, 0, sizes[self._group])

    @property
    def win_chance(self) -> float:
        return min(1.0, float(self._chances[self._wins].sum()))

    @property
    def expected_left(self) -> float:
        """How many words it leaves on average. A win leaves none."""
        return float((self._chances * self._left).sum())

    @property
    def gain(self) -> float:
        """The bits of information that it is expected to give, plus its chance to win."""
        replies = np.bincount(self._group, self._chances)
        return max(0.0, float(-(replies * np.log2(replies)).sum())) + self.win_chance

    def luck(self, left: int) -> float:
        """The chance of being left more words than these, plus half that of as many."""
        return float(
            self._chances[self._left > left].sum() + self._chances[self._left == left].sum() / 2
        )
