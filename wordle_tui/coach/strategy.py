"""Choosing a guess: a position cut down to a size that can be searched."""

from collections import Counter
from collections.abc import Container

import numpy as np

from wordle_tui.coach.pool import Pool
from wordle_tui.coach.progress import Progress
from wordle_tui.coach.replies import Array, unspell
from wordle_tui.coach.search import THOROUGH, Effort, Search
from wordle_tui.core.position import Position

MOST_ANSWERS = 2600
"""A search weighs an even sample of the possible answers if there are more than this."""
MOST_LETTERS = 75_000
"""And only as many probes as have this many letters between them."""
HEAVIEST = 32
"""The search's weights are whole numbers up to this. It leaves out words that round to 0."""


def best_guesses(
    possible: Pool,
    probes: Pool,
    position: Position,
    progress: Progress,
    count: int = 1,
    effort: Effort = THOROUGH,
    accepted: Container[str] | None = None,
) -> list[str]:
    """Up to `count` guesses, best first: likely answers or probes, and `accepted` if given."""
    if not possible.size:
        return []
    answers = _sample(possible)
    offered = Pool.joined(answers.where(answers.likely), _shortlist(probes, answers, position))
    written: dict[str, str] = {}
    for word, letters in zip(offered.words, unspell(offered.letters), strict=True):
        if accepted is None or word in accepted:
            written.setdefault(letters, word)
    weights: Counter[str] = Counter()
    for letters, weight in zip(unspell(answers.letters), answers.weights.tolist(), strict=True):
        weights[letters] = max(weights[letters], int(weight))
    search = Search(weights, list(written), position.difficulty, effort, progress)
    return [written[letters] for letters in search.best(position.attempts_left, count)]


def _sample(possible: Pool) -> Pool:
    weights = np.rint(HEAVIEST * possible.weights / possible.weights[0]).astype(int)
    weighty = np.count_nonzero(weights)
    whole = possible._replace(weights=weights // np.gcd.reduce(weights))
    return whole.where(slice(0, weighty, 1 + (weighty - 1) // MOST_ANSWERS))


def _shortlist(probes: Pool, answers: Pool, position: Position) -> Pool:
    """The playable probes; of too many, those whose letters best halve the answers."""
    playable = probes.playable(position)
    most = MOST_LETTERS // position.length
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
