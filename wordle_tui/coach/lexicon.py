"""The words that the coach knows for one list and length, and how likely each is."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np

from wordle_tui.coach.familiarity import Familiarity
from wordle_tui.coach.pool import Pool
from wordle_tui.coach.progress import Progress
from wordle_tui.coach.scorer import Array
from wordle_tui.core.position import Position
from wordle_tui.core.spelling import Spelling
from wordle_tui.words.language import ENGLISH
from wordle_tui.words.lists import LegalGuesses, WordList

OFF_LIST = 0.1
"""The chance that another game's answer is not on the list."""
MOST_OFF_LIST = 0.5
"""However few the other words are, none weighs more than this against a listed one."""
SLUR_WEIGHT = 1e-9
"""Such a word still fits, but comes last."""
BATCH = 20_000
"""The words prepared between two calls of `progress`."""


class Lexicon(NamedTuple):
    listed: Pool
    """The list's words, all equally likely."""
    legal: Pool
    """Those and the other legal guesses, weighed as answers to a game from elsewhere."""
    probes: Pool
    """The words worth suggesting even where they cannot be the answer."""

    def possible(self, position: Position) -> Pool:
        """The list's words that fit or, if the answer is not from the list, the legal ones."""
        candidates = self.listed.fitting(position)
        return candidates if candidates.size else self.legal.fitting(position)


_latest: dict[tuple[WordList, int, Spelling], Lexicon] = {}


def lexicon_for(words: WordList, position: Position, progress: Progress) -> Lexicon:
    """The latest is kept. Calls may overlap: at worst, each prepares its own."""
    global _latest
    progress(0)
    key = words, position.length, position.spelling
    lexicon = _latest.get(key) or _prepared(*key, progress)
    _latest = {key: lexicon}
    return lexicon


def _prepared(words: WordList, length: int, spelling: Spelling, progress: Progress) -> Lexicon:
    familiarity = Familiarity(length, words.language is ENGLISH)
    pools, graded, on_list = [], [], []
    for batch in _distinct_batches(LegalGuesses(words, length, spelling)):
        pools.append(Pool.of(batch, length, spelling))
        graded.append(familiarity.grades(batch))
        on_list.append(np.array([word in words.entries for word in batch], bool))
        progress(0)
    legal, grades, listed = Pool.joined(*pools), np.concatenate(graded), np.concatenate(on_list)
    weights = _weights(grades["appeal"], listed)
    offensive = np.fromiter(map(words.language.offensive.__contains__, legal.words), bool)
    weights[~listed & offensive] = SLUR_WEIGHT
    order = np.lexsort((grades["size"], -weights))
    progress(0)
    return Lexicon(
        listed=legal.where(listed),
        legal=legal._replace(weights=weights).where(order),
        probes=legal.where(order[(listed | grades["everyday"])[order]]),
    )


def _weights(appeal: Array, listed: Array) -> Array:
    """Each listed word weighs 1. The others divide their share of the whole by their appeal."""
    share = max(1, listed.sum()) * OFF_LIST / (1 - OFF_LIST)
    return np.where(listed, 1, appeal * share / max(appeal[~listed].sum(), share / MOST_OFF_LIST))


def _distinct_batches(words: Iterable[str]) -> Iterator[list[str]]:
    """The last is empty, so that there is one to join even if there are no words."""
    seen: set[str] = set()
    rest = iter(words)
    while batch := dict.fromkeys(islice(rest, BATCH)):
        yield [word for word in batch if word not in seen]
        seen.update(batch)
    yield []
