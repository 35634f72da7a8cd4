"""The words that the coach knows for one list and length, and how likely each is."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np

from wordle_tui.coach.familiarity import OBSCURE, UNGRADED, english_familiarity
from wordle_tui.coach.pool import Pool
from wordle_tui.coach.progress import Progress
from wordle_tui.core.position import Position
from wordle_tui.core.spelling import Spelling
from wordle_tui.words.lists import LegalGuesses, WordList

OFF_LIST = 0.1
"""The chance that another game's answer is not on the list."""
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
    graded, default = (english_familiarity(length), OBSCURE) if words.is_english else ({}, UNGRADED)
    pools, grades = [Pool.of([], length, spelling)], []
    on_list: list[bool] = []
    for batch in _distinct_batches(LegalGuesses(words, length)):
        progress(0)
        pools.append(Pool.of(batch, length, spelling))
        grades += [graded.get(word, default) for word in batch]
        on_list += map(words.meanings.__contains__, batch)
    legal, listed = Pool.joined(*pools), np.array(on_list, bool)
    kinds = {grade: kind for kind, grade in enumerate({default, *graded.values()})}
    kind_of = np.fromiter(map(kinds.__getitem__, grades), int)
    size, everyday, appeal = np.array([(g.size, g.everyday, g.appeal) for g in kinds])[kind_of].T
    progress(0)
    off_list = OFF_LIST / (1 - OFF_LIST) * max(1, listed.sum())
    # However few they are, the other words stay behind the list's.
    scale = off_list / max(appeal[~listed].sum(), 2 * off_list)
    weighed = legal._replace(weights=np.where(listed, 1, scale * appeal))
    order = np.lexsort((size, -weighed.weights))
    probes = order[(listed | (everyday > 0))[order]]
    return Lexicon(legal.where(listed), weighed.where(order), legal.where(probes))


def _distinct_batches(words: Iterable[str]) -> Iterator[list[str]]:
    seen: set[str] = set()
    rest = iter(words)
    while batch := dict.fromkeys(islice(rest, BATCH)):
        yield [word for word in batch if word not in seen]
        seen.update(batch)
