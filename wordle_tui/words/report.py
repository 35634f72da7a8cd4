"""Telling the player how a list was read and what became of each entry, or why it was not."""

from collections import Counter
from dataclasses import dataclass, field
from enum import Enum
from itertools import takewhile
from typing import NamedTuple

from wordle_tui.core.text import counted, listed, printable
from wordle_tui.study.card import LONGEST_ANSWER


class WordListError(ValueError):
    """A list that cannot be played. The message is one line: the cause and the remedy."""

    def __init__(self, cause: str, remedy: str = "") -> None:
        super().__init__(f"{cause}; {remedy}" if remedy else cause)
        self.cause = cause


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
    SUSPENDED = "suspended card", "suspended cards"
    LOOSE = "line with no meaning", "lines with no meaning"
    NOTE = "heading or note", "headings or notes"


class Reason(Enum):
    """Why a row is no card: what it has."""

    NO_QUESTION = "no question"
    NO_ANSWER = "no answer"
    NO_LETTER = "no letter in the answer"
    TOO_LONG = f"an answer of over {LONGEST_ANSWER} characters"
    SUSPENDED = "a suspended card"


class LeftOut(NamedTuple):
    number: int
    """Its line in a text file or its row in a sheet; elsewhere, its place among the entries."""
    text: str
    reason: Reason


class UsedColumns(NamedTuple):
    """The number, from 1, of the column that has each job. Play's words are the answers."""

    answer: int | None = None
    """None if every cell is one."""
    question: int | None = None
    example: int | None = None

    @property
    def argument(self) -> str:
        """As --columns takes them."""
        return ",".join(map(str, takewhile(bool, self)))

    def phrases(self, *jobs: str) -> list[str]:
        return [f"{job} from column {n}" for job, n in zip(jobs, self, strict=False) if n]


@dataclass
class ReadReport:
    """Each step of the reader adds what it decided."""

    sources: list[str] = field(default_factory=list)
    """Where in the file the table was found."""
    columns: UsedColumns = field(default_factory=UsedColumns)
    titles: list[str] = field(default_factory=list)
    header: list[str] = field(default_factory=list)
    is_unsure: bool = False
    """Whether another column could as well have held the words or the meanings."""
    skipped: Counter[Skipped] = field(default_factory=Counter)
    senses: int = 0
    """Entries that gave an earlier word one more meaning."""
    first_entry: str = ""
    notes: list[str] = field(default_factory=list)
    """Sentences on the kind of file."""
    decks: list[str] = field(default_factory=list)
    """Those of an Anki package, if it has several."""
    left_out: list[LeftOut] = field(default_factory=list)
    """What was passed over before it could be a row."""

    def leave_out(self, number: int, text: str, reason: Reason) -> None:
        self.left_out.append(LeftOut(number, printable(text), reason))
        self.skipped[Skipped.SUSPENDED if reason is Reason.SUSPENDED else Skipped.LOOSE] += 1

    def sentences(self, title: str, words: int, too_long: int) -> str:
        """`too_long` counts the words that were read, but that only study can use."""
        skipped = self.skipped + Counter({Skipped.LONG: too_long})
        entries = counted(words + self.senses + skipped.total(), "entry", "entries")
        sources = ", ".join(self.sources + self.columns.phrases("words", "meanings"))
        said = [f"Read {words:,} of {entries} from {title}{sources and ': '}{sources}."]
        if skipped:
            reasons = [counted(skipped[why], *why.value) for why in Skipped if skipped[why]]
            said.append(f"Skipped {listed(reasons)}.")
        if self.senses:
            said.append(f"Joined {counted(self.senses, 'more meaning')} to an earlier word.")
        return printable(" ".join(said + self.remarks("WORD,MEANING")))

    def remarks(self, jobs: str) -> list[str]:
        """What was assumed about the file. `jobs` is how to write --columns."""
        taken = [f"{quoted(line)} as a title" for line in self.titles]
        if self.header:
            taken.append(f"{quoted(', '.join(filter(None, self.header)))} as a header")
        said = [f"Took {listed(taken)}."] if taken else []
        if self.is_unsure:
            said.append(f"If those are the wrong columns, use --columns {jobs}.")
        return said + self.notes


def quoted(line: str) -> str:
    return f'"{line}"' if len(line) <= 30 else f'"{line[:29]}…"'
