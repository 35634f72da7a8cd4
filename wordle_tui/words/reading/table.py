"""A table of cells, and what divides a line into them."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from wordle_tui.words.reading.cells import in_brackets
from wordle_tui.words.report import UsedColumns, WordListError

SAMPLE = 1000
"""The lines, rows or entries from which the form of a file is judged."""

Cells = list[str]
Entry = tuple[str, str]
"""A cell that should be a word, and its meaning."""

DELIMITERS = "\t;,|"
PART_OF_SPEECH = r"(?:\((?:n|v|adj|adv)\.?\)|(?:n|v|adj|adv)\.) \w"
"""A part of speech that starts a meaning."""
GLOSS = (
    rf"(?=\W)(?:\s-+[\s>]|-\s|\s-(?=\w)|::+|[/@]{{3,}}|[–—:=→\t]|(?<=\S)\s{{2,}}(?=\S)"
    rf"| (?={PART_OF_SPEECH}))"
)
"""What stands between a word and its meaning."""
NOT_SEPARATING = (
    rf'"[^"]*"|(?!{PART_OF_SPEECH})\([^()]*\)|\[sound:[^\]]*\]'  # inside quotes or brackets
    r"|(?<=\d),(?=\d{3}\b)|&(?:nbsp|amp|quot|#\d+);"  # inside a number or an HTML entity
    r"|^(?:[\w.]+ {2,}){2,}[\w.]+$"  # the padding of a grid
)
PLAIN_TAB = re.compile(r'[^"(\[\t]{,499}\t')
QUOTED_CELL = re.compile(
    rf'"(?:(?<![^{DELIMITERS}\r\n]")|(?<=[{DELIMITERS}] "))'
    rf'[^"]*+(?:""[^"]*+)*+"(?![^{DELIMITERS}\r\n])'
)


class Form(Enum):
    """What the way of writing the rows says about their cells."""

    PAIRS = auto()  # a word, then perhaps its meaning
    FIELDS = auto()  # each column has its own job
    GRID = auto()  # the same, unless three or more columns are all words
    LOOSE = auto()  # the same, and even two words on a row may both be to play


class Table(NamedTuple):
    rows: Iterator[Cells]
    """One with no cells is no entry, and only keeps the others' numbers right."""
    form: Form
    header: Cells | None = None
    """None if it may be among the rows."""
    ambiguity: str = ""
    """Why the table cannot be read unless the player names its columns."""
    numbers: Iterable[int] | None = None
    """The line that each row is on; None if the rows are just counted."""
    has_border: bool = False
    """Whether the rows were drawn between bars, as in Markdown."""
    has_clozes: bool = False
    sides: UsedColumns | None = None
    """The columns of its cards, if its form says which they are."""
    is_typed: bool = False
    """Whether it says, too, which side is to be typed."""
    origins: Sequence[Cells] = ()
    """For each cell, a name that it keeps through any edit."""


@lru_cache(maxsize=2 * SAMPLE)  # several steps ask about the same sample
def separator_in(line: str) -> str | None:
    """A tab, or else the delimiter or `GLOSS` that comes first; None for only spaces."""
    if PLAIN_TAB.match(line):  # far quicker than the rest
        return "\t"
    line = re.sub(NOT_SEPARATING, "x", line[:500].strip(" "))
    found = re.search(rf"([{DELIMITERS}])|{GLOSS}", re.sub(r" *([,;|]) *", r"\1", line))
    return "\t" if "\t" in line else found and (found[1] or GLOSS)


def separator_of(lines: list[str]) -> str | None:
    """The one that comes first most often, unless only another delimiter is on every line."""
    lines = lines[:SAMPLE]
    votes = Counter(filter(None, map(separator_in, lines)))
    ranked = [separator for separator, _ in votes.most_common()]
    for separator in ranked[:1] + [other for other in ranked[1:] if other != GLOSS]:
        if all(re.search(pattern_of(separator), line) for line in lines):
            return separator
    return ranked[0] if ranked else None


def are_bracketed(lines: list[str]) -> bool:
    """Whether most are `word (meaning)` and no more."""
    return 2 * sum(not parts[2] for parts in filter(None, map(in_brackets, lines))) > len(lines)


def pattern_of(separator: str) -> str:
    return GLOSS if separator == GLOSS else re.escape(separator)


def cells_in(line: str) -> Cells:
    """The line divided at every separator. There is always a first cell."""
    return list(filter(None, re.split(rf"[{DELIMITERS}]|{GLOSS}", line))) or [""]


def delimited(lines: list[str], delimiter: str) -> Iterator[Cells]:
    uses_quotes = any(map(QUOTED_CELL.search, lines[:SAMPLE]))
    dialect = csv.reader([], delimiter=delimiter, skipinitialspace=True, strict=True).dialect
    for line in drained(lines):
        try:
            yield next(csv.reader([line], dialect)) if '"' in line else line.split(delimiter)
        except csv.Error:
            if uses_quotes and line.count('"') % 2:
                raise WordListError(f"the quotes do not pair in {line[:30]!r}; mend it") from None
            yield line.split(delimiter)  # quotes around part of a cell are just text


def drained(lines: list[str]) -> Iterator[str]:
    """Each line in turn, freed once it is read."""
    lines.reverse()
    while lines:
        yield lines.pop()
