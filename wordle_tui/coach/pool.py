"""Many words of one length, which of them a position allows, and how a guess splits them."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from wordle_tui.coach.scorer import Array, Scorer, meeting, reply_code, spell
from wordle_tui.core.position import Position
from wordle_tui.core.rules import demands
from wordle_tui.core.spelling import Spelling
from wordle_tui.core.text import GAP

PLAUSIBLE = 1 / 20
"""A word is worth guessing if it weighs this much of the likeliest that fits."""


class Pool(NamedTuple):
    """Words with the likeliest first."""

    words: Array
    """As the list writes them."""
    letters: Array
    """As the scorer sees them."""
    weights: Array
    """In proportion to each word's chance of being the answer."""

    @classmethod
    def of(cls, words: Sequence[str], length: int, spelling: Spelling) -> "Pool":
        """These words, all equally likely."""
        letters = spell(list(map(spelling.compared, words)), length)
        return cls(np.array(words, dtype=object), letters, np.ones(len(words)))

    @classmethod
    def joined(cls, *pools: "Pool") -> "Pool":
        return cls(*map(np.concatenate, zip(*pools, strict=True)))

    @property
    def size(self) -> int:
        return len(self.words)

    @property
    def plausible(self) -> Array:
        """Which of the words are not far behind the likeliest."""
        return np.asarray(self.weights >= PLAUSIBLE * self.weights.max(initial=0))

    def where(self, chosen: Array | slice) -> "Pool":
        return Pool(self.words[chosen], self.letters[chosen], self.weights[chosen])

    def spelled(self, word: str, spelling: Spelling) -> Array:
        """Which of the words are this one, to the scorer."""
        letters = spell([spelling.compared(word)], self.letters.shape[1])
        return np.asarray((self.letters == letters).all(axis=1))

    def replies(self, guess: str, spelling: Spelling, reveals: bool = False) -> Array:
        """The code of what the guess would be told, with each word as the answer."""
        scorer = Scorer(spell([spelling.compared(guess)], self.letters.shape[1]))
        return np.asarray(scorer.codes(self.letters, reveals)[0])

    def fitting(self, position: Position) -> "Pool":
        """The words that, as the answer, would have shown the player the same."""
        pool, compared = self, position.spelling.compared
        for guess, reply in position.scored:
            pool = pool.where(pool.replies(guess, position.spelling) == reply_code(reply))
        if position.reveal is None:
            return pool
        guessed = [ord(letter) for guess, _ in position.scored for letter in compared(guess)]
        shown = np.where(np.isin(pool.letters, guessed), pool.letters, ord(GAP))
        reveal = spell([compared(position.reveal)], position.length)
        return pool.where((shown == reveal).all(axis=1))

    def playable(self, position: Position) -> "Pool":
        """The words that the difficulty allows as the next guess."""
        rules = [
            demand
            for guess, reply in position.scored
            for demand in demands(position.spelling.compared(guess), reply, position.difficulty)
        ]
        return self.where(meeting(rules, self.letters))


class GuessStats:
    """What one guess promises, before its reply is known."""

    def __init__(self, guess: str, possible: Pool, position: Position) -> None:
        codes = possible.replies(guess, position.spelling, position.difficulty.reveals)
        _, self._group, self._sizes = np.unique(codes, return_inverse=True, return_counts=True)
        self._possible, self._spelling = possible, position.spelling
        self._chances = possible.weights / possible.weights.sum()
        self._wins = possible.spelled(guess, position.spelling)

    @property
    def win_chance(self) -> float:
        return min(1.0, float(self._chances[self._wins].sum()))

    @property
    def expected_left(self) -> float:
        """How many words it leaves on average. A win leaves none."""
        return float((self._chances * self._sizes[self._group])[~self._wins].sum())

    @property
    def gain(self) -> float:
        """The bits of information that it is expected to give, plus its chance to win."""
        replies = np.bincount(self._group, self._chances)
        return max(0.0, float(-(replies * np.log2(replies)).sum())) + self.win_chance

    def luck(self, answer: str) -> float:
        """The chance of being left more than this answer leaves, plus half that of as much."""
        left = np.bincount(self._group, self._possible.weights)[self._group] * ~self._wins
        got = left[self._possible.spelled(answer, self._spelling).argmax()]
        return float(self._chances[left > got].sum() + self._chances[left == got].sum() / 2)

    def groups(self, words: Sequence[str]) -> list[list[str]]:
        """Those of these words that would get the same reply, the largest group first."""
        group_of = dict(zip(self._possible.words, self._group.tolist(), strict=True))
        groups: dict[int, list[str]] = {}
        for word in words:
            groups.setdefault(group_of[word], []).append(word)
        return sorted(groups.values(), key=len, reverse=True)
