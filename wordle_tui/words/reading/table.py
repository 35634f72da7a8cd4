"""What passes between the steps."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

SAMPLE = 1000
"""The lines, rows or entries from which the form of a file is judged."""

Row = list[str]
Entry = tuple[str, str]
"""A cell that should be a word, and its meaning."""


class Form(Enum):
    """What the way of writing the rows says about their cells."""

    PAIRS = auto()  # a word, then perhaps its meaning
    FIELDS = auto()  # each column has its own job
    GRID = auto()  # the same, unless three or more columns are all words
    LOOSE = auto()  # the same, and even two words on a row may both be to play


class Table(NamedTuple):
    rows: Iterator[Row]
    form: Form
    header: Row | None = None
    """None if it may be among the rows."""
    doubt: str = ""
    """Why the table cannot be read unless the player names its columns."""
