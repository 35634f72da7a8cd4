"""Which words a list accepts as guesses."""

from collections.abc import Iterator
from functools import cached_property
from itertools import chain

from wordle_tui.core.spelling import AS_WRITTEN, Spelling
from wordle_tui.words.dictionary import dictionary_words, in_dictionary
from wordle_tui.words.word_list import WordList

ENOUGH_TO_JUDGE = 1000
"""With fewer words of a length, a list would refuse most real words of its language."""


class LegalGuesses:
    """The words of one length that a list accepts, gathered only when a guess needs them."""

    def __init__(self, words: WordList, length: int, spelling: Spelling = AS_WRITTEN) -> None:
        self._words = words
        self._length = length
        self._spelling = spelling

    def __contains__(self, word: object) -> bool:
        if not isinstance(word, str) or len(word) != self._length:
            return False
        compared = self._spelling.compared(word)
        if self._uses_dictionary:
            return in_dictionary(compared) or compared in self._compared
        return compared in self._compared or (self._accepts_any_letters and word.isalpha())

    def __iter__(self) -> Iterator[str]:
        """Every known legal guess as it is written, some of them twice."""
        yield from self._listed()
        if self._uses_dictionary:
            yield from dictionary_words(self._length)

    @property
    def _uses_dictionary(self) -> bool:
        return self._words.guesses is None and self._words.is_english

    @cached_property
    def _accepts_any_letters(self) -> bool:
        return self._words.guesses is None and len(self._listed()) < ENOUGH_TO_JUDGE

    @cached_property
    def _compared(self) -> frozenset[str]:
        return frozenset(map(self._spelling.compared, self._listed()))

    def _listed(self) -> list[str]:
        words = chain(self._words.meanings, self._words.long_words, self._words.guesses or ())
        return [word for word in words if len(word) == self._length]
