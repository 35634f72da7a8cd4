"""Telling the player how a list was read and what became of each entry, or why it was not."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum

from wordle_tui.core.text import counted, printable

MAX_BYTES = 64 * 2**20
TOO_BIG = f"it is over {MAX_BYTES >> 20} MB; give a shorter list"


class WordListError(ValueError):
    """A list that cannot be played. The message is one line: the cause and the remedy."""


def ambiguity(example: str, other_reading: str, remedy: str) -> str:
    """The message for lines that may or may not be words with their meanings."""
    return (
        f'"{example[:40]}" may be {other_reading}, or a word with its meaning; {remedy}, '
        'or for meanings use --columns 1,2 or write "word - meaning"'
    )


class Skipped(Enum):
    """Why an entry gave no word, as one such entry and several are called."""

    PHRASE = "phrase", "phrases"
    LONG = "long word", "long words"
    SHORT = "short word", "short words"
    DIGITS = "entry with digits", "entries with digits"
    PUNCTUATION = "entry with punctuation", "entries with punctuation"
    NO_WORD = "entry with no word", "entries with no word"
    REPEAT = "repeat", "repeats"
    NOTE = "heading or note", "headings or notes"


@dataclass
class ReadReport:
    """Each step of the reader adds what it decided."""

    sources: list[str] = field(default_factory=list)
    """Where the words and the meanings were found."""
    titles: list[str] = field(default_factory=list)
    header: list[str] = field(default_factory=list)
    is_unsure: bool = False
    """Whether another column could as well have held the words or the meanings."""
    skipped: Counter[Skipped] = field(default_factory=Counter)
    senses: int = 0
    """Entries that gave an earlier word one more meaning."""

    def sentences(self, title: str, words: int, too_long: int) -> str:
        """`too_long` counts the words that were read, but that only study can use."""
        skipped = self.skipped + Counter({Skipped.LONG: too_long})
        entries = counted(words + self.senses + skipped.total(), "entry", "entries")
        sources = ": " + ", ".join(self.sources) if self.sources else ""
        said = [f"Read {words:,} of {entries} from {title}{sources}."]
        if skipped:
            reasons = [counted(skipped[why], *why.value) for why in Skipped if skipped[why]]
            said.append(f"Skipped {_listed(reasons)}.")
        if self.senses:
            said.append(f"Joined {counted(self.senses, 'more meaning')} to an earlier word.")
        taken = [f"{_quoted(line)} as a title" for line in self.titles]
        if self.header:
            taken.append(f"{_quoted(', '.join(filter(None, self.header)))} as a header")
        if taken:
            said.append(f"Took {_listed(taken)}.")
        if self.is_unsure:
            said.append("If those are the wrong columns, use --columns WORD,MEANING.")
        return printable(" ".join(said))


def _listed(items: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(items[:-1]), items[-1]]))


def _quoted(line: str) -> str:
    return f'"{line}"' if len(line) <= 30 else f'"{line[:29]}…"'
