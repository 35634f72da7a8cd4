"""Choosing a guess: cutting a position down to size, and picking the search that suits it."""

import math
from collections.abc import Container
from typing import Any, NamedTuple

import numpy as np

from wordle_tui.coach.matrix import HEAVIEST, ReplyMatrix
from wordle_tui.coach.pool import Pool
from wordle_tui.coach.progress import Budget, Progress
from wordle_tui.coach.scorer import Array, unspell
from wordle_tui.coach.search import Search, Traps, promising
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


def best_guesses(
    possible: Pool,
    probes: Pool,
    position: Position,
    progress: Progress,
    count: int = 1,
    effort: Effort = PROMPT,
    accepted: Container[str] | None = None,
) -> list[str]:
    """Up to `count` guesses, best first: likely answers or probes, and `accepted` if given."""
    if not possible.size:
        return []
    # Replies that include the reveal take twice the room or more, and as much longer to sort.
    answers = _sample(possible, MOST_ANSWERS // 2 if position.difficulty.reveals else MOST_ANSWERS)
    offered = answers.where(answers.likely)
    if answers.size > 2 or accepted is not None:
        offered = Pool.joined(offered, _shortlist(probes, answers, position))
    weights = _by_letters(answers, answers.weights)
    written = {
        letters: word
        for letters, word in _by_letters(offered, offered.words).items()
        if accepted is None or word in accepted
    }
    words = list(weights | written)
    matrix = ReplyMatrix(
        words, list(weights.values()), position.difficulty, Budget(effort.work, progress)
    )
    playable = np.flatnonzero([word in written for word in words])
    ranked = _ranked(matrix, playable, position.attempts_left, effort.breadth, count)
    # Where nothing that is accepted can help, a legal guess is still better than none.
    return [written[words[guess]] for guess in ranked or playable[:1]]


def _ranked(
    matrix: ReplyMatrix, offered: Array, attempts: int, breadth: int, count: int
) -> list[int]:
    if attempts <= 1 or len(matrix.answers) == 1 or not len(offered):
        return [guess for guess in offered[:count].tolist() if guess in matrix.answers]
    if len(matrix.answers) <= DEEP_LIMIT:
        return Search(matrix).best(offered, attempts, breadth, count)
    options = promising(matrix, matrix.answers, offered, attempts, breadth)
    guesses = [option.guess for option in options]
    if matrix.limits_guesses:
        traps = Traps(matrix)
        safe = next((guess for guess in guesses if traps.avoided_by(guess, attempts)), None)
        guesses.sort(key=lambda guess: guess != safe)
    return guesses[:count]


def _by_letters(pool: Pool, values: Array) -> dict[str, Any]:
    """A value for each word. Of words that differ only in ignored accents, the first stands."""
    first: dict[str, Any] = {}
    for letters, value in zip(unspell(pool.letters), values.tolist(), strict=True):
        first.setdefault(letters, value)
    return first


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
