"""A list that has been read."""

from collections import ChainMap, Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice

from wordle_tui.core.rules import DEFAULT_LENGTH
from wordle_tui.core.spelling import Spelling
from wordle_tui.words.dictionary import in_dictionary
from wordle_tui.words.names import BUNDLED, list_title
from wordle_tui.words.report import ReadReport

SHORT_LIST = 200


@dataclass(frozen=True, eq=False, repr=False)
class WordList:
    name: str
    """A bundled list's name, or a file's absolute path."""
    meanings: dict[str, str]
    """Every word that can be played, with its meaning or an empty string."""
    reading: ReadReport = field(default_factory=ReadReport)
    long_words: dict[str, str] = field(default_factory=dict)
    """The same for the words that are too long for anything but study."""
    prefixes: dict[str, str] = field(default_factory=dict)
    """What stood before a word in the file, such as "to" or "der"."""
    is_turkish: bool = False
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
        """Unless the player chooses otherwise: English leaves its few accents to taste."""
        return Spelling(ignores_accents=self.is_english, turkish=self.is_turkish)

    @cached_property
    def letters(self) -> frozenset[str]:
        return frozenset("".join(self.meanings) + "".join(self.long_words))

    @cached_property
    def is_english(self) -> bool:
        """Whether enough of an even sample is in the bundled dictionary."""
        if self.name in BUNDLED:
            return True
        step = max(1, len(self.meanings) // 60)
        sample = sorted(islice(self.meanings, 0, None, step), key=len)
        if not sample:  # the dictionary has no long words
            return all(map(str.isascii, self.long_words))
        strangers = sum(not in_dictionary(word) for word in sample)
        # Half the words of a beginner's German or French list can be English too.
        is_short = len(self.meanings) < SHORT_LIST
        most = max(2, len(sample) // 4) if is_short else len(sample)
        return strangers <= min(most, len(sample) / 2)

    def how_it_was_read(self, study: bool = False) -> str:
        """How the list was read and what was skipped, in a few sentences on one line."""
        unused = 0 if study else len(self.long_words)
        used = len(self.meanings) + len(self.long_words) - unused
        return self.reading.sentences(list_title(self.name), used, unused)
