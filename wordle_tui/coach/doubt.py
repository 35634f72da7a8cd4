"""Which mark was most likely mistyped, when no word fits them all."""

from typing import NamedTuple

import numpy as np

from wordle_tui.coach.pool import Pool
from wordle_tui.coach.progress import Progress
from wordle_tui.coach.replies import Array, marks_of
from wordle_tui.core.position import Position
from wordle_tui.core.text import ordinal

SLIP = 0.01
"""The chance that a tile is mistyped."""
SLIP_IN_UNKNOWN_WORD = 0.1
"""The same in a guess that is no known word, which suggests a mistyped letter."""


class Doubt(NamedTuple):
    row: int
    place: int | None
    """None where no one tile takes most of the blame. Both count from 0."""

    def __str__(self) -> str:
        tile = "" if self.place is None else f"the {ordinal(self.place + 1)} tile of "
        return f"No word fits. Check {tile}row {self.row + 1}"


def doubt(answers: Pool, legal: Pool, position: Position, progress: Progress) -> Doubt:
    """Each answer blames the tiles that it contradicts, the louder the fewer they are."""
    evidence = np.log(answers.weights)
    # For each row, a table of places by answers: where that answer gives another mark.
    wrong: list[Array] = []
    for guess, reply in position.scored:
        progress(len(wrong) / len(position.scored))
        marks = marks_of(answers.replies(guess, position.spelling), len(reply))
        wrong.append(marks != [[mark.value] for mark in reply])
        known = legal.spelled(guess, position.spelling).any()
        evidence += wrong[-1].sum(axis=0) * np.log(SLIP if known else SLIP_IN_UNKNOWN_WORD)
    chances = np.exp(evidence - evidence.max())
    # Of rows that are equally to blame, the latest has been looked over least.
    _, row = max((chances[tiles.any(axis=0)].sum(), row) for row, tiles in enumerate(wrong))
    blame = np.array([chances[tile].sum() for tile in wrong[row]])
    stands_out = blame.max() > blame.sum() / 2
    return Doubt(row, int(blame.argmax()) if stands_out else None)
