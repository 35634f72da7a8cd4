"""What divides the lines of a list into cells."""

import re
from collections import Counter

SAMPLE = 1000
"""The lines from which the form of a file is judged."""
DELIMITERS = "\t;,|"
GLOSS = r"(?=\W)(?:\s-+\s|-\s|\s-(?=\w)|[–—:=→]|\t|(?<=\S)\s{2,}(?=\S))"
"""What stands between a word and its meaning."""
ANY_SEPARATOR = rf"(?P<delimiter>[{DELIMITERS}])|{GLOSS}"
NOT_SEPARATING = (
    r'"[^"]*"|\([^()]*\)'  # inside quotes or brackets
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
