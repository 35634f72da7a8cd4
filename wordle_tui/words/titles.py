"""Telling the titles at the top of a list from its entries."""

from wordle_tui.words.cells import (
    DOUBTFUL_LABELS,
    LABELS,
    OTHER_LABELS,
    WORD_LABELS,
    bare,
    has_label,
    is_word,
)
from wordle_tui.words.errors import WordListError
from wordle_tui.words.separators import DELIMITERS, SAMPLE, cells_of, separator_of

MOST_TITLES = 4
ENOUGH_TO_TELL = 4
"""Lines in lower case, over which one with a capital is more than a slip."""


def without_titles(lines: list[str]) -> list[str]:
    """The lines that are not empty, less headings and whatever introduces the list."""
    lines = [line for line in lines if ":" not in line or line.rstrip("_ \t")[-1] != ":"]
    start = 0
    for _ in range(MOST_TITLES):
        start = next((i for i in range(start, len(lines)) if lines[i]), len(lines))
        # Empty cells say nothing here: a sheet pads its title to the table's width.
        top = [line.strip(DELIMITERS + " ") for line in lines[start : start + SAMPLE]]
        if not any(top[1:]) or not _is_title(top[0], top[1:]):
            break
        start += 1
    return list(filter(None, lines[start:]))


def _is_title(first: str, below: list[str]) -> bool:
    """A title names the list, or it both stands apart from the entries and is unlike them."""
    rest = list(filter(None, below))
    if bare(first) in WORD_LABELS:
        in_order = len(rest) > 2 and first < rest[0] and rest == sorted(rest)
        return not (first.islower() and (in_order or first in DOUBTFUL_LABELS))
    own, usual = separator_of([first]), separator_of(rest)
    names_the_list = any(has_label(word, WORD_LABELS | OTHER_LABELS) for word in first.split()[:6])
    spaced = not below[0] and 3 * below[1:].count("") < 2 * len(rest)
    if own and own == usual:
        return spaced and names_the_list and not is_word(cells_of(first)[0])
    labels_next = sum(bare(cell) in LABELS for cell in cells_of(rest[0]))
    if labels_next > 1 or (labels_next and not is_word(first)):
        return True
    apart = spaced or (not own and all(separator_of([line]) for line in rest[-20:]))
    capitalised = not first.lstrip('"')[:1].islower()
    if not is_word(first) and names_the_list and capitalised:
        return True
    if not is_word(first) and (usual or own or " " not in rest[0]):
        return apart
    lone_capital = capitalised and all(line.lstrip('"')[:1].islower() for line in rest)
    if apart and (lone_capital or (capitalised and names_the_list)):
        return True
    in_order = first.lower() <= rest[0] and rest == sorted(rest)
    unlike = lone_capital and len(rest) >= ENOUGH_TO_TELL and is_word(first) and not in_order
    if not (unlike or (apart and capitalised)):
        return False
    raise WordListError(
        f'"{first[:40]}" at the top may be a title or part of the list; '
        "start a title with #, or write it like the lines below"
    )
