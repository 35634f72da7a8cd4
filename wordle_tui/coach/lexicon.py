"""Advice for a position, from nothing but what the player has been shown."""

from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple, Self

import numpy as np

from wordle_tui.coach.replies import Array, Scorer, meeting, reply_code, spell
from wordle_tui.coach.search import Progress, Search
from wordle_tui.core.game import Game
from wordle_tui.core.marks import Reply
from wordle_tui.core.rules import Difficulty, demands
from wordle_tui.core.text import GAP

MOST_ANSWERS = 2500
"""A search weighs an even sample of the possible answers if there are more than this."""
MOST_LETTERS = 75_000
"""And only as many legal guesses as have this many letters between them."""
REMEMBERED = 4096
"""The positions whose advice is kept."""


class Position(NamedTuple):
    """A game less its answer: all that the coach ever sees."""

    length: int
    difficulty: Difficulty
    attempts_left: int
    scored: tuple[tuple[str, Reply], ...]
    reveal: str | None

    @classmethod
    def of(cls, game: Game) -> Self:
        reveal = game.reveal if game.difficulty.reveals else None
        left = game.attempts - len(game.guesses)
        return cls(game.length, game.difficulty, left, game.scored, reveal)


class Words(NamedTuple):
    """Words of one length in alphabetical order, and their letters."""

    words: Array
    letters: Array

    @classmethod
    def of(cls, words: Iterable[str], length: int) -> Self:
        ordered = sorted(dict.fromkeys(word for word in words if len(word) == length))
        return cls(np.array(ordered, dtype=object), spell(ordered, length))

    def where(self, chosen: Array) -> "Words":
        return Words(self.words[chosen], self.letters[chosen])


class Adviser:
    """The coach for words of one length."""

    def __init__(self, answers: Iterable[str], guesses: Iterable[str], length: int) -> None:
        self._answers = Words.of(answers, length)
        self._guesses = Words.of(chain(self._answers.words, guesses), length)
        self._advice: dict[Position, str] = {}

    def candidates(self, position: Position) -> Words:
        """The answers that are still possible."""
        return _fitting(self._answers, position)

    def possible(self, position: Position) -> Words:
        """The candidates or, if the answer was not from the list, the legal guesses that fit."""
        candidates = self.candidates(position)
        return candidates if len(candidates.words) else _fitting(self._guesses, position)

    def suggest(self, position: Position, progress: Progress) -> str | None:
        """The best legal guess found, or None if no known word fits."""
        if advice := self._advice.get(position):
            return advice
        possible = self.possible(position)
        if not len(possible.words):
            return None
        if len(possible.words) <= 2 or position.attempts_left == 1:
            return str(possible.words[0])
        sample = possible.where(
            np.arange(0, len(possible.words), 1 + len(possible.words) // MOST_ANSWERS)
        )
        words = list(dict.fromkeys(chain(sample.words, self._probes(position, sample).words)))
        search = Search(words, len(sample.words), position.difficulty, progress)
        if len(self._advice) >= REMEMBERED:
            self._advice.clear()
        advice = self._advice[position] = search.best(position.attempts_left)
        return advice

    def _probes(self, position: Position, possible: Words) -> Words:
        """The legal guesses; of too many, those whose letters best halve the possible answers."""
        rules = [d for row in position.scored for d in demands(*row, position.difficulty)]
        legal = self._guesses.where(meeting(rules, self._guesses.letters))
        most = MOST_LETTERS // position.length
        if len(legal.words) <= most:
            return legal
        having = np.bincount(
            _distinct_letters(possible.letters).ravel(), minlength=legal.letters.max() + 1
        )
        halving = np.minimum(having, len(possible.words) - having)
        halving[0] = 0
        merit = halving[_distinct_letters(legal.letters)].sum(axis=1)
        return legal.where(np.sort(np.argsort(-merit, kind="stable")[:most]))


def _fitting(words: Words, position: Position) -> Words:
    """The words that, as the answer, would have shown the player the same."""
    for guess, reply in position.scored:
        codes = Scorer(spell([guess], position.length)).codes(words.letters)
        words = words.where(codes[0] == reply_code(reply))
    if position.reveal is None:
        return words
    guessed = [ord(letter) for guess, _ in position.scored for letter in guess]
    shown = np.where(np.isin(words.letters, guessed), words.letters, ord(GAP))
    return words.where((shown == spell([position.reveal], position.length)).all(axis=1))


def _distinct_letters(letters: Array) -> Array:
    """Each word's letters, with zeros for the repeats."""
    ordered = np.sort(letters, axis=1)
    ordered[:, 1:] *= ordered[:, 1:] != ordered[:, :-1]
    return ordered
