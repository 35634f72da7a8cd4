"""What divides the lines of a list into cells."""

import re
from collections import Counter

from wordle_tui.words.cells import Cells

SAMPLE = 1000
"""The lines from which the form of a file is judged."""
DELIMITERS = "\t;,|"
GRAMMAR = r"(?:\((?:n|v|adj|adv)\.?\)|(?:n|v|adj|adv)\.) \w"
"""A part of speech that starts a meaning."""
GLOSS = rf"(?=\W)(?:\s-+[\s>]|-\s|\s-(?=\w)|[–—:=→\t]|(?<=\S)\s{{2,}}(?=\S)| (?={GRAMMAR}))"
"""What stands between a word and its meaning."""
ANY_SEPARATOR = rf"(?P<delimiter>[{DELIMITERS}])|{GLOSS}"
NOT_SEPARATING = (
    rf'"[^"]*"|(?!{GRAMMAR})\([^()]*\)'  # inside quotes or brackets
    r"|(?<=\d),(?=\d{3}\b)"  # inside a number
    r"|^(?:[\w.]+ {2,}){2,}[\w.]+$"  # the padding of a grid
)


def separator_of(lines: list[str]) -> str | None:
    """The delimiter or `GLOSS` that most often comes first on a line; None for only spaces."""
    votes: Counter[str] = Counter()
    for line in lines[:SAMPLE]:
        line = re.sub(NOT_SEPARATING, "x", line[:500].strip(" "))
        if "\t" in line:
            votes["\t"] += 1
        elif found := re.search(ANY_SEPARATOR, re.sub(r" *([,;|]) *", r"\1", line)):
            votes[found["delimiter"] or GLOSS] += 1
    return max(votes, key=votes.__getitem__, default=None)


def cells_of(line: str) -> Cells:
    """The line divided at every separator. There is always a first cell."""
    return list(filter(None, re.split(rf"[{DELIMITERS}]|{GLOSS}", line))) or [""]
