"""Finding the guess that wins in the fewest guesses, summed over the possible answers."""

from collections.abc import Callable, Iterator

import numpy as np

from wordle_tui.coach.replies import Array, Scorer, meeting, spell
from wordle_tui.core.marks import score
from wordle_tui.core.rules import Difficulty, demands

Progress = Callable[[float], None]
"""Told the share of the work done so far. It may raise, to stop the work."""

BREADTH = 10
"""The guesses tried at each step."""
RESCUE_BREADTH = 50
"""Those tried at the first step, while all so far lose a game."""
DEEP_LIMIT = 300
"""With more possible answers than this, the guess that splits them best is taken as it is."""
BUDGET = 60_000_000
"""The work after which no further guess is tried, in replies looked at."""
STEP_WORK = 30_000
"""What a step costs whatever its size, in the same unit."""
LOSS = 100
"""What running out of attempts on one answer costs, in guesses."""
TABLE_BYTES = 2**21
"""The replies worked on at once: they fit the processor's cache, and progress is told often."""


class Search:
    """One position's search. The first of the words are the possible answers, the rest probes."""

    def __init__(
        self, words: list[str], possible: int, difficulty: Difficulty, progress: Progress
    ) -> None:
        self._words = words
        self._possible = possible
        self._difficulty = difficulty
        self._progress = progress
        self._letters = spell(words, len(words[0]))
        self._work = 0
        self._costs: dict[tuple[int, bytes, int], int] = {}

    def best(self, attempts: int) -> str:
        """The guess to make, with three or more answers possible and two or more attempts left."""
        if self._possible > DEEP_LIMIT:
            return self._words[self._best_split()]
        everything = np.arange(len(self._words))
        self._table = np.ascontiguousarray(self._codes(everything).T)
        _, guess = self._solve(everything[: self._possible], everything, attempts, RESCUE_BREADTH)
        return self._words[guess]

    def _codes(self, guesses: Array) -> Array:
        answers = self._letters[: self._possible]
        return Scorer(self._letters[guesses]).codes(answers, self._difficulty.reveals)

    def _best_split(self) -> int:
        merit = (np.arange(len(self._words)) < self._possible).astype(int)
        step = TABLE_BYTES // self._possible
        for start in range(0, len(merit), step):
            self._progress(start / len(merit))
            chunk = np.arange(start, min(start + step, len(merit)))
            merit[chunk] += _groups_by_row(self._codes(chunk))
        return int(merit.argmax())

    def _solve(self, answers: Array, legal: Array, attempts: int, breadth: int) -> tuple[int, int]:
        """The fewest guesses found that win all of the answers, and the first of them."""
        best = None
        for tried, (bound, guess) in enumerate(self._promising(answers, legal, attempts)[:breadth]):
            if best:
                enough = tried >= BREADTH and best[0] < bound + LOSS // 2
                if enough or bound >= best[0] or self._work > BUDGET:
                    break
            total = bound
            for group in self._split(answers, guess):
                total += self._excess(group, guess, legal, attempts - 1)
                if best and total >= best[0]:
                    break
            else:
                best = total, guess
        assert best
        return best

    def _excess(self, group: Array, guess: int, legal: Array, attempts: int) -> int:
        """What a group that the guess leaves costs above its lower bound."""
        if attempts == 1:
            return LOSS * (len(group) - 1)
        if len(group) == 2:
            return 0
        legal = self._still_legal(legal, guess, group[0])
        # Only a cost is reused, so the size of the legal set is a close enough name for it.
        key = (attempts, group.tobytes(), len(legal))
        if key not in self._costs:
            self._costs[key], _ = self._solve(group, legal, attempts, BREADTH)
        return self._costs[key] - (2 * len(group) - 1)

    def _promising(self, answers: Array, legal: Array, attempts: int) -> list[tuple[int, int]]:
        """The best guesses by a lower bound on their cost, each with that bound.

        A group of k answers costs at least 2k - 1 guesses. So a guess that splits n answers
        into g groups costs at least 3n - g, or one fewer if it may itself be the answer.
        """
        size = len(answers)
        self._work += STEP_WORK
        self._progress(min(1.0, self._work / BUDGET))
        replies = self._table[answers]
        own = _groups_by_row(replies[:, answers].T)
        # No probe can beat this, unless the one pair that it leaves would be a gamble.
        if own.max() >= size - (attempts > 2):
            return [(3 * size - int(own.max()) - 1, answers[own.argmax()])]
        if len(legal) < replies.shape[1]:
            replies = replies[:, legal]
        self._work += replies.nbytes
        merit = _groups_by_column(replies).astype(np.int16)
        merit[np.searchsorted(legal, answers)] += 1
        order = np.argsort(-merit, kind="stable")[:RESCUE_BREADTH]
        return [(3 * size - int(merit[at]), legal[at]) for at in order if merit[at] > 1]

    def _split(self, answers: Array, guess: int) -> Iterator[Array]:
        """The groups that the guess leaves, largest first: they show soonest that it is poor."""
        groups: dict[int, list[int]] = {}
        for answer, code in zip(
            answers.tolist(), self._table[answers, guess].tolist(), strict=True
        ):
            groups.setdefault(code, []).append(answer)
        return (
            np.array(group)
            for group in sorted(groups.values(), key=len, reverse=True)
            if len(group) > 1
        )

    def _still_legal(self, legal: Array, guess: int, answer: int) -> Array:
        word = self._words[guess]
        new = list(demands(word, score(word, self._words[answer]), self._difficulty))
        if not new:
            return legal
        self._work += STEP_WORK + len(legal) * len(new)
        return np.asarray(legal[meeting(new, self._letters.take(legal, axis=0))])


def _groups_by_row(codes: Array) -> Array:
    """How many different codes each row has."""
    # numpy sorts 32-bit numbers with vector instructions on more processors than shorter ones.
    ordered = codes.astype(np.promote_types(codes.dtype, np.uint32), order="C")
    ordered.sort(axis=1)
    return np.asarray(1 + np.count_nonzero(ordered[:, 1:] != ordered[:, :-1], axis=1))


def _groups_by_column(codes: Array) -> Array:
    """The same for columns. While they are short, comparing every pair beats sorting."""
    if len(codes) > 64:
        return _groups_by_row(codes.T)
    groups = np.ones(codes.shape[1], np.uint8)
    for row in range(1, len(codes)):
        groups += (codes[:row] != codes[row]).all(axis=0)
    return groups
