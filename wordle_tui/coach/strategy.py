"""Choosing a guess: cutting a position down to size, and picking the search that suits it."""

import math
from collections.abc import Container, Sequence
from typing import Any, NamedTuple

import numpy as np

from wordle_tui.coach.boards import BoardsSearch
from wordle_tui.coach.matrix import HEAVIEST, ReplyMatrix
from wordle_tui.coach.pool import Pool
from wordle_tui.coach.scorer import Array, unspell
from wordle_tui.coach.search import RESCUE_BREADTH, Forecast, Search, Traps, promising
from wordle_tui.coach.work import Budget, Progress, stage
from wordle_tui.core.position import Position

DEEP_LIMIT = 300
"""With more possible answers than this, guesses are ranked without being played out."""
MOST_ANSWERS = 2600
"""Only so many are weighed: the likeliest, or an even sample of those."""
MOST_LETTERS = 75_000
"""The probes tried have at most this many letters between them."""
MOST_SCORING = 25_000_000
"""And at most this many, times the number of answers."""


class Effort(NamedTuple):
    breadth: int
    """The guesses that are played out."""
    work: int
    """The work after which no further one is, in replies looked at."""


PROMPT = Effort(breadth=20, work=60_000_000)
"""For a player who is waiting."""
THOROUGH = Effort(breadth=120, work=150_000_000)
"""For a program that wants the best play."""


FORECAST_WORK = 5_000_000
"""After so much, a forecast follows the most promising guess of each group and tries no other.
Beyond `DEEP_LIMIT` it does so from the start, unless it has traps to look for."""


class Strategy:
    """The guesses for the open boards of a game, on each of which some word is possible."""

    def __init__(
        self,
        possible: Sequence[Pool],
        probes: Pool,
        position: Position,
        progress: Progress,
        *,
        effort: Effort = PROMPT,
        accepted: Container[str] | None = None,
        played: str | None = None,
    ) -> None:
        """`possible` has each board's words, and `position` is any of those boards.

        It offers plausible answers and probes, if `accepted`. `played` is only forecast.
        """
        self._position, self._progress, self._breadth = position, progress, effort.breadth
        # Replies that include the reveal take twice the room or more, and as much longer to sort.
        most = MOST_ANSWERS // 2 if position.difficulty.reveals else MOST_ANSWERS
        boards = _samples(possible, most)
        answers = Pool.joined(*{board.words[0]: board for board in boards}.values())
        offered = answers.where(answers.plausible)
        if answers.size > 2 or accepted is not None:
            offered = Pool.joined(offered, _shortlist(probes, answers, position))
        weights = _by_letters(answers, answers.weights)
        self._offered = {
            letters: word
            for letters, word in _by_letters(offered, offered.words).items()
            if accepted is None or word in accepted
        }
        self._words = list(weights | self._offered)
        known = np.arange(len(self._words))
        if played and position.spelling.compared(played) not in self._words:
            self._words.append(position.spelling.compared(played))
        budget = Budget(effort.work, progress)
        self._matrix = ReplyMatrix(self._words, list(weights.values()), position.difficulty, budget)
        self._matrix.guesses = known
        self._several: BoardsSearch | None = None
        if len(boards) > 1:
            numbers = {letters: number for number, letters in enumerate(weights)}
            groups = [tuple(map(numbers.__getitem__, _by_letters(b, b.words))) for b in boards]
            self._several = BoardsSearch(self._matrix, groups)

    def best(self, count: int = 1) -> list[str]:
        """The best `count` guesses in order, and then the other promising ones."""
        playable = np.flatnonzero([word in self._offered for word in self._words])
        attempts = self._position.attempts_left
        if self._several and len(playable):
            ranked = self._several.best(playable, attempts)
        else:
            ranked = _ranked(self._matrix, playable, attempts, self._breadth, count)
        # Where nothing that is accepted can help, a legal guess is still better than none.
        return [self._offered[self._words[guess]] for guess in ranked or playable[:1]]

    def forecast(self, guess: str) -> Forecast:
        """Each guess gets the same work, so that its figures do not depend on the others."""
        matrix = self._matrix
        is_deep = len(matrix.answers) <= DEEP_LIMIT or matrix.limits_guesses
        matrix.budget = Budget(FORECAST_WORK if is_deep else 1, stage(self._progress, 1, 1))
        number = self._words.index(self._position.spelling.compared(guess))
        search = self._several or Search(matrix)
        return search.forecast(number, self._position.attempts_left)


def _ranked(
    matrix: ReplyMatrix, offered: Array, attempts: int, breadth: int, count: int
) -> list[int]:
    if attempts <= 1 or len(matrix.answers) == 1 or not len(offered):
        return [guess for guess in offered[:count].tolist() if guess in matrix.answers]
    options = promising(matrix, matrix.answers, offered, attempts, max(breadth, RESCUE_BREADTH))
    guesses = [option.guess for option in options[:breadth]]
    best = []
    if len(matrix.answers) <= DEEP_LIMIT:
        best = Search(matrix).best(options, attempts, breadth, count)
    elif matrix.limits_guesses:
        best = Traps(matrix).first_safe(guesses, attempts)
    return list(dict.fromkeys(best + guesses))


def _by_letters(pool: Pool, values: Array) -> dict[str, Any]:
    """A value for each word. Of words that differ only in ignored accents, the first stands."""
    first: dict[str, Any] = {}
    for letters, value in zip(unspell(pool.letters), values.tolist(), strict=True):
        first.setdefault(letters, value)
    return first


def _samples(boards: Sequence[Pool], most: int) -> list[Pool]:
    """Each board's answers to search. Of several boards, only the likeliest words are weighed."""
    if len(boards) > 1:
        boards = [board.where(board.weights > board.weights[0] / 2) for board in boards]
        boards = [board._replace(weights=np.ones(board.size)) for board in boards]
    # Boards share their guesses, so any two have the same words, or none in common.
    different = len({board.words[0] for board in boards})
    return [_sample(board, most // different) for board in boards]


def _sample(possible: Pool, most: int) -> Pool:
    """The answers to search, with whole weights. Those that round to nothing are left out."""
    weights = np.rint(HEAVIEST * possible.weights / possible.weights[0]).astype(int)
    step = math.ceil(np.count_nonzero(weights == HEAVIEST) / most)
    end = min(int(np.count_nonzero(weights)), step * most)
    whole = possible._replace(weights=weights // np.gcd.reduce(weights))
    return whole.where(slice(0, end, step))


def _shortlist(probes: Pool, answers: Pool, position: Position) -> Pool:
    """The playable probes; of too many, those whose letters best halve the answers."""
    playable = probes.playable(position)
    most = min(MOST_LETTERS, MOST_SCORING // answers.size) // position.length
    if playable.size <= most:
        return playable
    having = np.bincount(
        _distinct_letters(answers.letters).ravel(), minlength=playable.letters.max() + 1
    )
    halving = np.minimum(having, answers.size - having)
    halving[0] = 0
    merit = halving[_distinct_letters(playable.letters)].sum(axis=1)
    return playable.where(np.sort(np.argsort(-merit, kind="stable")[:most]))


def _distinct_letters(letters: Array) -> Array:
    """Each word's letters, with zeros for the repeats."""
    ordered = np.sort(letters, axis=1)
    ordered[:, 1:] *= ordered[:, 1:] != ordered[:, :-1]
    return ordered
