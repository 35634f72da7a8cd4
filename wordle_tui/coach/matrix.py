"""Every guess's reply to every possible answer, and what a search asks of them."""

from collections.abc import Iterator, Sequence

import numpy as np

from wordle_tui.coach.scorer import Array, Scorer, meeting, spell
from wordle_tui.coach.work import Budget
from wordle_tui.core.marks import score
from wordle_tui.core.rules import Copies, Difficulty, Place, demands

AnswerGroup = tuple[int, ...]
"""Answers that the player cannot yet tell apart, the likeliest first."""

WEIGHT_BITS = 6
HEAVIEST = 2**WEIGHT_BITS - 1
"""Weights are whole numbers up to this, so that one can be sorted along with its reply."""
BATCH = 2**19
"""The replies worked on at once: they fit the processor's cache, and progress is told often."""
SHORT = 48
"""Up to so many answers, comparing every pair of replies beats sorting them."""
STEP_WORK = 30_000
"""Work is counted in replies looked at. Each question costs this much more, whatever its size."""


class ReplyMatrix:
    """Words go by their numbers. The first are the answers, the likeliest first."""

    def __init__(
        self, words: Sequence[str], weights: Sequence[int], difficulty: Difficulty, budget: Budget
    ) -> None:
        self.weights = weights
        self.budget = budget
        self.answers: AnswerGroup = tuple(range(len(weights)))
        self.guesses = np.arange(len(words))
        self.limits_guesses = difficulty.limits_guesses
        self._words = words
        self._letters = spell(words, len(words[0]))
        self._weights = np.array(weights, np.uint8)
        self._difficulty = difficulty
        self._meeting: dict[tuple[type, Place | Copies], Array] = {}
        self.codes = self._scored()
        """A row to an answer and a column to a guess, since a search takes few answers at once."""

    def split(self, answers: AnswerGroup, guess: int) -> list[AnswerGroup]:
        """The groups that the guess may leave, the largest first. A win is a group of one."""
        groups: dict[int, list[int]] = {}
        for answer in answers:
            groups.setdefault(self.codes.item(answer, guess), []).append(answer)
        return sorted(map(tuple, groups.values()), key=len, reverse=True)

    def telling_answers(self, answers: AnswerGroup) -> Iterator[int]:
        """Those that, as the guess, would get another reply from each."""
        replies = self.codes.item
        for guess in answers:
            if len({replies(answer, guess) for answer in answers}) == len(answers):
                yield guess

    def weight(self, answers: AnswerGroup) -> int:
        return sum(map(self.weights.__getitem__, answers))

    def wins(self, answers: AnswerGroup, guesses: Array) -> tuple[Array, Array]:
        """For each guess, the weight that it wins at once, and the most won with one more.

        The second is the weight of the likeliest answer of each group that the guess leaves.
        """
        rows = np.array(answers)
        at_once = np.zeros(len(self._words), np.int32)
        at_once[rows] = self._weights[rows]
        self.budget.spend(STEP_WORK)
        likeliest = _likeliest_by_pairs if len(rows) <= SHORT else _likeliest_by_sorting
        parts, step = [], BATCH // len(rows)
        for start in range(0, len(guesses), step):
            codes = self._replies(rows, guesses[start : start + step])
            self.budget.spend(codes.size * codes.itemsize)
            parts.append(likeliest(codes, self._weights[rows]))
        return at_once.take(guesses), np.concatenate(parts)

    def still_legal(self, legal: Array, guess: int, group: AnswerGroup) -> Array:
        """Those of the legal guesses that may follow the one that left this group."""
        if not self.limits_guesses:
            return legal
        self.budget.spend(STEP_WORK)
        word = self._words[guess]
        for demand in demands(word, score(word, self._words[group[0]]), self._difficulty):
            key = type(demand), demand  # as bare tuples, a Place may equal a Copies
            if key not in self._meeting:
                self._meeting[key] = meeting([demand], self._letters)
            legal = legal[self._meeting[key].take(legal)]
        return legal

    def _scored(self) -> Array:
        scorer, reveals = Scorer(self._letters), self._difficulty.reveals
        answers, step = self._letters[: len(self.answers)], BATCH // len(self._words)
        codes = np.empty((len(answers), len(self._words)), scorer.codes(answers[:0], reveals).dtype)
        for start in range(0, len(answers), step):
            self.budget.spend(0)
            codes[start : start + step] = scorer.codes(answers[start : start + step], reveals).T
        return codes

    def _replies(self, answers: Array, guesses: Array) -> Array:
        # Taking whole stretches of rows is much faster than picking cell by cell.
        codes = self.codes[answers, guesses[0] : guesses[-1] + 1]
        return codes if codes.shape[1] == len(guesses) else codes.take(guesses - guesses[0], axis=1)


def _likeliest_by_pairs(codes: Array, weights: Array) -> Array:
    """For each column, the summed weights of the first row to have each code."""
    first = np.ones(codes.shape, bool)
    for row in range(1, len(codes)):
        np.logical_and.reduce(codes[:row] != codes[row], out=first[row])
    return np.asarray(
        (first.view(np.uint8) * weights[:, None]).sum(axis=0, dtype=np.int16), np.int32
    )


def _likeliest_by_sorting(codes: Array, weights: Array) -> Array:
    """The same: sorted with its weight in the low bits, each code's heaviest comes last."""
    # numpy sorts 32-bit numbers with vector instructions on more processors than shorter ones.
    fits = int(codes.max()) << WEIGHT_BITS < 2**32
    keys: Array = codes.T.astype(np.uint32 if fits else np.uint64, order="C")
    keys <<= WEIGHT_BITS
    keys |= weights.astype(keys.dtype)
    keys.sort(axis=1)
    last = np.ones(keys.shape, bool)
    last[:, :-1] = (keys[:, :-1] ^ keys[:, 1:]) > HEAVIEST
    return np.asarray(((keys.astype(np.uint8) & HEAVIEST) * last).sum(axis=1, dtype=np.int32))
