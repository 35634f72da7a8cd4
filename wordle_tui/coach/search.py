"""Finding the guess that wins in the fewest guesses, summed over the possible answers."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from wordle_tui.coach.progress import Progress
from wordle_tui.coach.replies import Scorer, spell
from wordle_tui.core.rules import Difficulty


class Effort(NamedTuple):
    breadth: int
    budget: int


THOROUGH = Effort(10, 60_000_000)
QUICK = Effort(5, 10_000_000)
DEEP_LIMIT = 300
STEP_WORK = 30_000
LOSS = 100
TABLE_BYTES = 2**21


class Search:
    def __init__(
        self,
        answers: Mapping[str, int],
        offered: Sequence[str],
        difficulty: Difficulty,
        effort: Effort,
        progress: Progress,
    ) -> None:
        index = {word: at for at, word in enumerate(dict.fromkeys([*answers, *offered]))}
        self._words = list(index)
        self._offered = np.array(sorted(index[word] for word in offered), int)
        self._weights = np.zeros(len(index), np.int32)
        self._weights[: len(answers)] = list(answers.values())
        self._possible = len(answers)
        self._difficulty = difficulty
        self._effort = effort
        self._progress = progress
        self._letters = spell(self._words, len(self._words[0]))
        self._work = 0

    def best(self, attempts: int, count: int) -> list[str]:
        merit = self._weights.copy()
        if attempts > 1:
            step = TABLE_BYTES // self._possible
            for start in range(0, len(merit), step):
                self._progress(start / len(merit))
                codes = Scorer(self._letters[start : start + step]).codes(
                    self._letters[: self._possible], self._difficulty.reveals
                )
                keys = codes.astype(np.uint64) * 64 + self._weights[: self._possible].astype(
                    np.uint64
                )
                keys.sort(axis=1)
                last = np.ones(keys.shape, bool)
                last[:, :-1] = keys[:, 1:] >> 6 != keys[:, :-1] >> 6
                merit[start : start + step] += ((keys & 63) * last).sum(axis=1).astype(np.int32)
        order = self._offered[np.argsort(-merit[self._offered], kind="stable")]
        return [self._words[at] for at in order[: min(count, self._possible)]]
