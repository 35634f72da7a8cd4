"""The words that the coach knows for one list and length, and how likely each is."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np

from wordle_tui.coach.pool import Pool
from wordle_tui.coach.scorer import Array
from wordle_tui.coach.work import Progress
from wordle_tui.core.position import Position
from wordle_tui.core.spelling import Spelling
from wordle_tui.core.text import counted
from wordle_tui.words.language import Language
from wordle_tui.words.lists import LegalGuesses, WordList

OFF_LIST = 0.1
"""The chance that another game's answer is not on the list."""
MOST_OFF_LIST = 0.5
"""However few the other words are, none weighs more than this against a listed one."""
WELL_KNOWN = 3.0
"""Words of this grade or more make equally good answers. Each grade less is a tenth as good."""
UNGRADED = 0.5
RARE = 1 / 12
"""A rare word weighs less than this much of the best-known word that is not on the list."""
OFFENSIVE_WEIGHT = 1e-9
"""Such a word still fits, but comes last."""
BATCH = 20_000
"""The words prepared between two calls of `progress`."""


GRADE = np.dtype([("zipf", float), ("everyday", bool), ("offensive", bool)])
"""An everyday word may be suggested just for what it would tell."""


class Fitting(NamedTuple):
    """The legal words that fit a position, the likeliest first."""

    likely: list[str]
    """The list's or, if none of those fits, the others that are not far behind the likeliest."""
    less_likely: list[str]
    """Not on the list, but well known."""
    rare: list[str]

    @property
    def unlikely(self) -> list[str]:
        return self.less_likely + self.rare

    @property
    def total(self) -> int:
        return sum(map(len, self))

    @property
    def headline(self) -> str:
        return counted(len(self.likely), "likely word") if self.likely else "No likely word"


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
        if candidates.size:
            return candidates
        return self.legal.where(inoffensive(self.legal)).fitting(position)

    def fitting(self, position: Position) -> Fitting:
        """Hints, the review and the solver all count the likely ones, so that they agree."""
        words = self.legal.fitting(position)
        plausible = words.plausible & inoffensive(words)
        likely = self.listed.fitting(position).size or plausible.sum()
        # Beside a short list even MAJOR weighs little, but it is not rare.
        off_list = self.legal.weights[self.listed.size :].max(initial=0)
        known = plausible | ((words.weights > RARE * off_list) & inoffensive(words))
        return Fitting(*(part.tolist() for part in np.split(words.words, (likely, known.sum()))))


def inoffensive(words: Pool) -> Array:
    return np.asarray(words.weights > OFFENSIVE_WEIGHT)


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
    grades_of = _grader(words.language, length)
    pools, graded, on_list = [], [], []
    for batch in _distinct_batches(LegalGuesses(words, length, spelling)):
        pools.append(Pool.of(batch, length, spelling))
        graded.append(grades_of(batch))
        on_list.append(np.array([word in words.entries for word in batch], bool))
        progress(0)
    legal, grades, listed = Pool.joined(*pools), np.concatenate(graded), np.concatenate(on_list)
    weights = _weights(10 ** np.minimum(0, grades["zipf"] - WELL_KNOWN), listed)
    weights[~listed & grades["offensive"]] = OFFENSIVE_WEIGHT
    order = np.lexsort((-grades["zipf"], -weights))
    progress(0)
    return Lexicon(
        listed=legal.where(listed),
        legal=legal._replace(weights=weights).where(order),
        probes=legal.where(order[(listed | grades["everyday"])[order]]),
    )


def _grader(language: Language, length: int) -> Callable[[list[str]], Array]:
    """Gives words their grades. Where dict/frequency.py has written none, any word is everyday."""
    lines = language.read(f"familiarity/{length}").splitlines()
    grades = [(UNGRADED, not lines, False), (UNGRADED, False, True)]
    numbers: dict[str, int] = {}
    for zipf, role, *words in map(str.split, lines):
        numbers |= dict.fromkeys(words, len(grades))
        grades.append((float(zipf), role == "everyday", role == "obscene"))
    numbers |= dict.fromkeys(language.offensive, 1)
    return lambda words: np.array(grades, GRADE).take([numbers.get(word, 0) for word in words])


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
