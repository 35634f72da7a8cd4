"""A list that has been read, and which words it accepts as guesses."""

from collections import ChainMap, Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain

from wordle_tui.core.rules import DEFAULT_LENGTH
from wordle_tui.core.spelling import AS_WRITTEN, Spelling
from wordle_tui.words.language import ENGLISH, UNKNOWN, Language, language_of
from wordle_tui.words.names import list_title
from wordle_tui.words.report import ReadReport

ENOUGH_TO_JUDGE = 1000
"""With fewer words of a length, a list would refuse most real words of its language."""


@dataclass(frozen=True, eq=False, repr=False)
class WordList:
    name: str
    """A bundled list's name, or a file's absolute path."""
    meanings: dict[str, str]
    """Every word that can be played, with its meaning or an empty string."""
    reading: ReadReport = field(default_factory=ReadReport)
    long_words: dict[str, str] = field(default_factory=dict)
    """The same for the words that are too long for anything but study."""
    known_language: Language | None = None
    """Without one, its words show which it is."""
    guesses: Collection[str] | None = None
    """The words of the file that the player named as legal guesses."""

    @cached_property
    def entries(self) -> Mapping[str, str]:
        """Every word that can be studied, with its meaning or an empty string."""
        return ChainMap(self.long_words, self.meanings) if self.long_words else self.meanings

    @cached_property
    def lengths(self) -> list[int]:
        """Those that can be played."""
        return sorted(set(map(len, self.meanings)))

    @property
    def usual_length(self) -> int:
        """The default length if the list has it, or else the list's commonest."""
        if DEFAULT_LENGTH in self.lengths or not self.lengths:
            return DEFAULT_LENGTH
        return Counter(map(len, self.meanings)).most_common(1)[0][0]

    @property
    def spelling(self) -> Spelling:
        """Unless the player chooses otherwise."""
        return self.language.spelling if self.is_strict else AS_WRITTEN

    @property
    def is_strict(self) -> bool:
        """Whether it plays by its language's rules, and does not just borrow words from it.

        A player's own Spanish list counts accents, which its owner may be learning, and may
        accept any letters, since its language is known only from a sample.
        """
        return self.known_language is not None or self.language is ENGLISH

    def typed(self, text: str) -> str:
        """What typing puts on the board: in the bundled German list, SS for ß."""
        return self.known_language.without_ligatures(text) if self.known_language else text

    @cached_property
    def letters(self) -> frozenset[str]:
        return frozenset("".join(self.meanings) + "".join(self.long_words))

    @cached_property
    def language(self) -> Language:
        if self.known_language:
            return self.known_language
        if self.meanings:
            return language_of(list(self.meanings))
        # No language has guesses as long as these words.
        return ENGLISH if self.long_words and all(map(str.isascii, self.long_words)) else UNKNOWN

    def how_it_was_read(self) -> str:
        """How the list was read and what was skipped, in a few sentences on one line."""
        title = list_title(self.name)
        return self.reading.sentences(title, len(self.meanings), len(self.long_words))


class LegalGuesses:
    """The words of one length that a list accepts, gathered only when a guess needs them."""

    def __init__(self, words: WordList, length: int, spelling: Spelling = AS_WRITTEN) -> None:
        self._words = words
        self._length = length
        self._spelling = spelling
        # A file of guesses takes the place of the language's.
        self._language = words.language if words.guesses is None else UNKNOWN

    def __contains__(self, word: object) -> bool:
        if not isinstance(word, str) or len(word) != self._length:
            return False
        return (
            self._language.has(word, self._spelling)
            or self._spelling.compared(word) in self._compared
            or (self._accepts_any_letters and word.isalpha())
        )

    def __iter__(self) -> Iterator[str]:
        """Every known legal guess as it is written. Where they play alike, `aimés` is `aimes`."""
        yield from self._listed()
        seen = set(self._compared)
        for word in self._language.guesses(self._length):
            if (compared := self._spelling.compared(word)) not in seen:
                seen.add(compared)
                yield word

    @cached_property
    def _accepts_any_letters(self) -> bool:
        words = self._words
        has_guesses = words.guesses is not None or (
            words.is_strict and self._length in words.language.lengths
        )
        return not has_guesses and len(self._listed()) < ENOUGH_TO_JUDGE

    @cached_property
    def _compared(self) -> frozenset[str]:
        return frozenset(map(self._spelling.compared, self._listed()))

    def _listed(self) -> list[str]:
        words = chain(self._words.meanings, self._words.long_words, self._words.guesses or ())
        return [word for word in words if len(word) == self._length]
