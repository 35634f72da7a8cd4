"""The words in play, and which of them comes next."""

from collections import defaultdict
from collections.abc import Collection
from datetime import date
from functools import cached_property
from random import Random
from typing import Self

from wordle_tui.core.rules import ANY_LENGTH, BOARDS
from wordle_tui.core.spelling import WITHOUT_ACCENTS
from wordle_tui.words.lists import WordList
from wordle_tui.words.report import WordListError

FIRST_DAILY = date(2000, 1, 1)

Deal = tuple[str, ...]
"""The answers of one game: a word for each board, all of one length."""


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
        self._laps: dict[str, list[Deal]] = {}

    @classmethod
    def preferring(cls, words: WordList, length: int) -> Self:
        """Those of that length where the list has it, or else the whole list's."""
        return cls(words, length if length in words.lengths else ANY_LENGTH)

    @cached_property
    def answers(self) -> list[str]:
        """In alphabetical order, so that the order of a file's lines changes no puzzle."""
        length, words = self.length, self.words.meanings
        return sorted(words if length == ANY_LENGTH else [w for w in words if len(w) == length])

    def most_boards(self, wanted: int) -> int:
        """That many, or as many as there are words for."""
        return max(n for n in BOARDS if n == 1 or (n <= wanted and self._lap("practice", n, 0)))

    def require(self, boards: int) -> None:
        """Raises `WordListError` unless there are words for so many boards."""
        if (most := self.most_boards(boards)) < boards:
            length = "one length" if self.length == ANY_LENGTH else f"{self.length} letters"
            raise WordListError(
                f"{self.words.name}: it has too few words of {length} for {boards} boards; "
                f"use --boards {most}"
            )

    def seeded(self, number: int, boards: int = 1) -> Deal:
        return self._numbered("practice", number, boards)

    def daily(self, day: date, boards: int = 1) -> Deal:
        deal = self._numbered("daily", daily_number(day), boards)
        return deal if boards == 1 else self._without(self.daily(day)[0], deal)

    def unplayed(self, lap: int, boards: int, played: Collection[Deal]) -> list[int]:
        """The seeds that are left of a pass through the list. The first `lap` is 1."""
        lap = lap - 1 if boards > 1 else 0
        deals = self._lap("practice", boards, lap)
        return [n for n, deal in enumerate(deals, lap * len(deals) + 1) if deal not in played]

    def _numbered(self, purpose: str, number: int, boards: int) -> Deal:
        lap, place = divmod(number - 1, len(self._lap(purpose, boards, 0)))
        return self._lap(purpose, boards, lap)[place]

    def _lap(self, purpose: str, boards: int, lap: int) -> list[Deal]:
        """A pass through the list, with no word twice. Several boards are dealt afresh for each."""
        seed = purpose if boards == 1 else f"{purpose} {boards} {lap}"
        if seed not in self._laps:
            # Python promises the same `random()` sequence in every version, but not `shuffle`.
            random = Random(seed).random
            words = sorted(self.answers, key=lambda _: random())
            self._laps[seed] = list(zip(words)) if boards == 1 else _dealt(words, boards)
        return self._laps[seed]

    def _without(self, word: str, deal: Deal) -> Deal:
        """The deal with another word in place of that one, if the list has one to spare."""
        compared = WITHOUT_ACCENTS.compared
        taken = list(map(compared, deal))
        if compared(word) not in taken:
            return deal
        # From far ahead among the single dailies, so that it gives away none that is near.
        order = [each for (each,) in self._lap("daily", 1, 0) if len(each) == len(word)]
        far = (order.index(word) + len(order) // 2) % len(order)
        spare = next((w for w in order[far:] + order[:far] if compared(w) not in taken), None)
        return tuple(spare if spare and compared(w) == compared(word) else w for w in deal)


def _dealt(words: list[str], boards: int) -> list[Deal]:
    """Words that differ only in their accents count as one, since one guess might solve both."""
    deals, waiting = [], defaultdict[int, list[str]](list)
    for word in {WITHOUT_ACCENTS.compared(word): word for word in words}.values():
        waiting[len(word)].append(word)
        if len(waiting[len(word)]) == boards:
            deals.append(tuple(waiting.pop(len(word))))
    return deals
