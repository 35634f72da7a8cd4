"""The words in play, and which of them comes next."""

from collections.abc import Collection
from datetime import date
from functools import cached_property
from random import Random
from typing import Self

from wordle_tui.core.rules import ANY_LENGTH
from wordle_tui.words.lists import WordList
from wordle_tui.words.report import WordListError

FIRST_DAILY = date(2000, 1, 1)


def daily_number(day: date) -> int:
    return (day - FIRST_DAILY).days + 1


class Puzzles:
    """A list's words of one length, or of any."""

    def __init__(self, words: WordList, length: int) -> None:
        if not words.meanings:
            raise WordListError(f"{words.name}: its words are too long to play; use --study")
        if length != ANY_LENGTH and length not in words.lengths:
            raise WordListError(
                f"{words.name}: it has no word of {length} letters; "
                f"use --length {', '.join(map(str, words.lengths))} or any"
            )
        self.words = words
        self.length = length

    @classmethod
    def preferring(cls, words: WordList, length: int) -> Self:
        """Those of that length where the list has it, or else the whole list's."""
        return cls(words, length if length in words.lengths else ANY_LENGTH)

    @cached_property
    def answers(self) -> list[str]:
        """In alphabetical order, so that the order of a file's lines changes no puzzle."""
        length, words = self.length, self.words.meanings
        return sorted(words if length == ANY_LENGTH else [w for w in words if len(w) == length])

    def seeded(self, number: int) -> str:
        return self._practice_order[(number - 1) % len(self.answers)]

    def daily(self, day: date) -> str:
        return self._shuffled("daily")[(daily_number(day) - 1) % len(self.answers)]

    def draw(self, used: Collection[str], last: str | None, chance: Random) -> int:
        """The seed of a word not yet used, and not `last` if it can be helped."""
        seeds = [n for n, word in enumerate(self._practice_order, 1) if word not in used]
        first, second = chance.sample(seeds, 2) if len(seeds) > 1 else seeds * 2
        return second if self.seeded(first) == last else first

    @cached_property
    def _practice_order(self) -> list[str]:
        return self._shuffled("practice")

    def _shuffled(self, purpose: str) -> list[str]:
        # Python promises the same `random()` sequence in every version, but not `shuffle`.
        random = Random(purpose).random
        return sorted(self.answers, key=lambda _: random())
