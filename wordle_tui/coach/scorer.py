"""The core's scorer and rules, applied to thousands of words at once."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wordle_tui.core.marks import Reply
from wordle_tui.core.rules import Copies, Place

Array = NDArray[Any]


def spell(words: Sequence[str], length: int) -> Array:
    """Code points, a word to a row. A short word is padded with zeros, which match nothing."""
    return np.array(words, dtype=f"U{length}").view(np.uint32).reshape(len(words), length)


def unspell(letters: Array) -> list[str]:
    return list(np.ascontiguousarray(letters).view(f"U{letters.shape[1]}").ravel().tolist())


def reply_code(reply: Reply) -> int:
    """The marks as one number, as `Scorer` gives them without the reveal."""
    return sum(mark.value * 3**place for place, mark in enumerate(reply))


def marks_of(codes: Array, length: int) -> Array:
    """The value of each mark of each such code, a row to a place and a column to a code."""
    return np.stack([(codes // 3**place % 3).astype(np.uint8) for place in range(length)])


class Scorer:
    """Scores a fixed set of guesses against any answers.

    The marks on one letter of a guess depend only on where that letter stands in the guess
    and in the answer. Thousands of guesses have only a few hundred such placements, so each
    placement is scored once, and a guess's code is the sum of those of its placements.
    """

    def __init__(self, guesses: Array) -> None:
        self._length = length = guesses.shape[1]
        same = guesses[:, :, None] == guesses[:, None, :]
        places = sum(same[:, :, place].astype(np.int64) << place for place in range(length))
        first = same.argmax(axis=2) == np.arange(length)
        keys = np.where(first, guesses.astype(np.int64) << length | places, 0)
        placements, index = np.unique(keys, return_inverse=True)
        self._placements_of = index.reshape(guesses.shape).T
        self._letters = (placements >> length).astype(np.uint32)[:, None]
        self._stands = [(placements >> place & 1 == 1)[:, None] for place in range(length)]

    def codes(self, answers: Array, reveals: bool = False) -> Array:
        """A row to a guess and a column to an answer: equal where the player sees the same."""
        holds = [self._letters == column for column in np.ascontiguousarray(answers.T)]
        parts = self._reveal_parts(holds) if reveals else self._mark_parts(holds)
        codes: Array = parts[self._placements_of[0]]
        for placements in self._placements_of[1:]:
            codes += parts[placements]
        return codes

    def _mark_parts(self, holds: list[Array]) -> Array:
        parts = np.zeros(holds[0].shape, np.min_scalar_type(3**self._length - 1))
        spare = np.zeros(parts.shape, np.uint8)
        for stands, held in zip(self._stands, holds, strict=True):
            spare += held & ~stands
        for place, (stands, held) in enumerate(zip(self._stands, holds, strict=True)):
            yellow = stands & ~held & (spare > 0)
            spare -= yellow
            weight = parts.dtype.type(3**place)
            parts += (stands & held) * (weight + weight) + yellow * weight
        return parts

    def _reveal_parts(self, holds: list[Array]) -> Array:
        """For each place of the answer, which letter of the guess is there. The marks follow."""
        base = self._length + 1
        # From 16 letters the codes wrap around, which leaves a clash possible but remote.
        parts = np.zeros(holds[0].shape, np.min_scalar_type(min(base**self._length, 2**64) - 1))
        which = (np.argmax(self._stands, axis=0) + 1).astype(parts.dtype)
        for place, held in enumerate(holds):
            parts += held * (which * parts.dtype.type(base**place % 2**64))
        return parts


def meeting(demands: Iterable[Place | Copies], words: Array) -> Array:
    """Which of the words meet every demand."""
    met = np.ones(len(words), bool)
    for demand in demands:
        if isinstance(demand, Place):
            met &= (words[:, demand.place] == ord(demand.letter)) == demand.wanted
        else:
            copies = sum((column == ord(demand.letter)).view(np.uint8) for column in words.T)
            met &= (demand.least <= copies) & (copies <= demand.most)
    return met
