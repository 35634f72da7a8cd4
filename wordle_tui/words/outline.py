"""Lists in which each word heads a few lines of its own, as in a dictionary."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise

from wordle_tui.words.cells import MARKER, is_grammar, is_word
from wordle_tui.words.errors import WordListError
from wordle_tui.words.separators import SAMPLE, cells_of
from wordle_tui.words.table import Entry

Cue = Callable[[str, str], bool]
"""Whether a line is a head, given the line above it and the line itself."""
Group = tuple[str, list[str]]


def outline_entries(lines: list[str]) -> Iterator[Entry] | None:
    """Each head with the lines under it as its meaning; None if the list is no outline."""
    for cue in (_ends_in_colon, _is_at_margin, _follows_gap):
        groups = list(_groups(lines[:SAMPLE], cue))
        full = [(head, below) for head, below in groups if below and is_word(_text(head))]
        if len(full) < 2 or len(full) < 0.7 * (len(groups) - 1):
            continue
        below = [_text(line) for _, group in full for line in group]
        if sum(map(_starts_with_a_word, below)) <= len(full) / 2:
            return _entries(lines, cue)
        if _is_in_doubt(full, cue):
            raise WordListError(
                f'"{_text(full[0][0])}" may be a heading, or a word with its meaning below it; '
                'start a heading with #, or write "word - meaning"'
            )
        break
    return None


def _ends_in_colon(_: str, line: str) -> bool:
    return line.rstrip().endswith(":")


def _is_at_margin(_: str, line: str) -> bool:
    return not line[0].isspace()


def _follows_gap(above: str, _: str) -> bool:
    return not above.strip()


def _groups(lines: list[str], is_head: Cue) -> Iterator[Group]:
    group: Group | None = None
    for above, line in pairwise(["", *lines]):
        if not line.strip():
            continue
        if group and not is_head(above, line):
            group[1].append(line)
            continue
        if group:
            yield group
        group = line, []
    if group:
        yield group


def _entries(lines: list[str], cue: Cue) -> Iterator[Entry]:
    for index, (head, below) in enumerate(_groups(lines, cue)):
        if index or below:  # a first line with nothing under it is a title
            yield _text(head), " ".join(map(_text, below))


def _is_in_doubt(groups: list[Group], cue: Cue) -> bool:
    """With words under each head: whether anything leaves their part unclear."""
    in_pairs = all(len(below) == 1 for _, below in groups)
    if cue is _is_at_margin:
        return True
    if cue is _ends_in_colon:
        return in_pairs or any(head.islower() for head, _ in groups)
    # Between gaps, a head is one of the words, unless all are in pairs or it alone has a capital.
    return (in_pairs and len(groups) > 2) or all(
        head[0].isupper() and all(line[0].islower() for line in below) for head, below in groups
    )


def _starts_with_a_word(line: str) -> bool:
    first = cells_of(line)[0]
    return is_word(first) and not is_grammar(first)


def _text(line: str) -> str:
    return re.sub(f"^{MARKER}", "", line).strip().rstrip(":")
