"""Finding the guess that solves several boards soonest.

Every board takes one guess to solve, so all that can be saved is the guesses that solve none,
which are called wasted here. A word that is certain wastes nothing and tells the other boards
something, so that one board often sets off the next. The search follows those runs.
"""

import math
from collections.abc import Sequence

import numpy as np

from wordle_tui.coach.matrix import AnswerGroup, ReplyMatrix
from wordle_tui.coach.scorer import Array
from wordle_tui.coach.search import LOSS, Forecast

BREADTH = 48
"""The guesses that are played out."""
FINALISTS = 8
"""The best of those are played out again, on more deals."""
WORK = 8_000_000
"""The replies that one round of playing out may look at."""
FEWEST_DEALS, MOST_DEALS = 64, 4096
DEEP_LIMIT = 2000
"""With more possible answers than this over all boards, guesses are not played out."""
WIN_WORTH = 2.0
"""In the first ranking, what a sure win counts against splitting one board's answers fully."""


class BoardsSearch:
    def __init__(self, matrix: ReplyMatrix, boards: Sequence[AnswerGroup]) -> None:
        """`boards` has each open board's possible answers, which are equally likely."""
        self._matrix, self._boards = matrix, boards
        self._answers = sum(map(len, boards))

    def best(self, offered: Array, attempts: int) -> list[int]:
        """The promising guesses among those offered, the best first."""
        if certain := [only for only, *others in self._boards if not others and only in offered]:
            return certain
        guesses = self._promising(offered, attempts)
        if self._answers <= DEEP_LIMIT and len(guesses):
            guesses = self._by_cost(guesses, attempts)
            guesses[:FINALISTS] = self._by_cost(guesses[:FINALISTS], attempts)
        return list(guesses.tolist())

    def forecast(self, guess: int, attempts: int) -> Forecast:
        wasted = self._wasted(np.array([guess]), FINALISTS)
        guesses = np.minimum(len(self._boards) + wasted, max(attempts, 0) + 1)
        return Forecast(float(guesses.mean()), float(self._lost(wasted, attempts).mean()))

    def _promising(self, offered: Array, attempts: int) -> Array:
        """Those that leave the most groups on each board, and are likeliest to solve one."""
        counts = {board: self._matrix.wins(board, offered) for board in set(self._boards)}
        wins = sum(counts[board][0] / len(board) for board in self._boards)
        split = sum(np.sqrt(counts[board][1] / len(board)) for board in self._boards)
        merit = np.asarray(split + WIN_WORTH * wins)
        if attempts <= len(self._boards):  # no guess can be spared
            merit += len(self._boards) * np.sign(wins)
        return np.asarray(offered[np.argsort(-merit.round(9), kind="stable")[:BREADTH]])

    def _by_cost(self, guesses: Array, attempts: int) -> Array:
        wasted = self._wasted(guesses, len(guesses))
        costs = (wasted + LOSS * self._lost(wasted, attempts)).mean(axis=1)
        return guesses[np.argsort(costs.round(9), kind="stable")]

    def _lost(self, wasted: Array, attempts: int) -> Array:
        """Roughly the chance of running out of attempts."""
        return np.asarray(np.clip(wasted - (attempts - len(self._boards)), 0, 1))

    def _wasted(self, guesses: Array, sharing: int) -> Array:
        """For each guess and deal, the guesses that will solve no board, counting this one.

        So many guesses are `sharing` the work, which settles the number of deals.
        """
        self._matrix.budget.spend(WORK)
        affordable = WORK // (self._answers * (sharing + len(self._boards)))
        deals = _deals(self._boards, min(MOST_DEALS, max(FEWEST_DEALS, affordable)))
        boards = list(zip(self._boards, deals, strict=True))
        left = [self._alike(board, answers, guesses[:, None]) for board, answers in boards]
        left_by_answers = [self._alike(board, answers, deals) for board, answers in boards]
        sizes = _after_certain_words(left, left_by_answers)
        solves_none = (guesses[:, None, None] != deals).all(axis=1)
        return np.asarray(solves_none + _waste_to_come(sizes))

    def _alike(self, board: AnswerGroup, answers: Array, guesses: Array) -> Array:
        """For each guess and deal, the board's words that reply as its answer does.

        They are a set of bits, eight to a byte, along the first axis.
        """
        codes = self._matrix.codes
        replies = codes[answers, guesses]
        bits = np.zeros((math.ceil(len(board) / 8), *replies.shape), np.uint8)
        for bit in range(min(8, len(board))):
            same = codes[list(board[bit::8])].take(guesses, axis=1) == replies
            bits[: len(same)] |= same.view(np.uint8) * np.uint8(1 << bit)
        return bits


def _deals(boards: Sequence[AnswerGroup], most: int) -> Array:
    """Ways that the answers may lie, a row to a board: all of them, or an even spread."""
    sizes = list(map(len, boards))
    if math.prod(sizes) <= most:
        picks = np.indices(sizes).reshape(len(sizes), -1)
    else:
        # Steps of unrelated irrational sizes cover the possibilities more evenly than chance.
        steps = np.sqrt([2, 3, 5, 7, 11, 13, 17, 19])[: len(sizes), None]
        picks = (steps * np.arange(1, most + 1) % 1 * np.array(sizes)[:, None]).astype(int)
    deals = np.array([np.take(board, pick) for board, pick in zip(boards, picks, strict=True)])
    all_differ = np.diff(np.sort(deals, axis=0), axis=0).all(axis=0)
    return np.asarray(deals[:, all_differ] if all_differ.any() else deals)


def _after_certain_words(left: list[Array], left_by_answers: list[Array]) -> Array:
    """How many words each board has left, once every word that becomes certain is played."""
    played = np.zeros((len(left), *left[0].shape[1:]), bool)
    while True:
        so_far, sizes = np.count_nonzero(played), []
        for board, words in enumerate(left):
            sizes.append(np.bitwise_count(words).sum(axis=0, dtype=np.uint16))
            certain = (sizes[-1] == 1) & ~played[board]
            if certain.any():
                played[board] |= certain
                untouched = ~certain * np.uint8(255)
                for others, by_answers in zip(left, left_by_answers, strict=True):
                    others &= by_answers[:, board, None] | untouched
        if np.count_nonzero(played) == so_far:
            return np.array(sizes)


def _waste_to_come(sizes: Array) -> Array:
    """An estimate of the guesses still to be wasted, from the words left on each board."""
    is_open = sizes > 1
    boards = np.maximum(1, is_open.sum(axis=0, dtype=np.float32))
    fewest = np.where(is_open, sizes, sizes.max(axis=0)).min(axis=0).astype(np.float32)
    typical = np.log(sizes, dtype=np.float32).sum(axis=0) / boards
    return np.asarray(1 - 1 / fewest + 0.22 * np.maximum(0, typical - 0.7))
