"""Telling the titles at the top of a list from its entries."""

from wordle_tui.words.reading.cells import PREFIXED, bare, is_word
from wordle_tui.words.reading.labels import (
    DOUBTFUL_LABELS,
    LABELS,
    OTHER_LABELS,
    WORD_LABELS,
    has_label,
)
from wordle_tui.words.reading.separators import DELIMITERS, cells_in, separator_in, separator_of
from wordle_tui.words.reading.table import SAMPLE
from wordle_tui.words.report import ReadReport, WordListError

MOST_TITLES = 4
ENOUGH_TO_TELL = 4
"""Lines in lower case, over which one with a capital is more than a slip."""


def without_titles(lines: list[str], report: ReadReport) -> list[str]:
    """The lines that are not empty, less whatever introduces the list."""
    start = 0
    for _ in range(MOST_TITLES):
        start = next((i for i in range(start, len(lines)) if lines[i]), len(lines))
        # Empty cells say nothing here: a sheet pads its title to the table's width.
        top = [line.strip(DELIMITERS + " ") for line in lines[start : start + SAMPLE]]
        if not any(top[1:]) or not _is_title(top[0], top[1:]):
            break
        report.titles.append(top[0])
        start += 1
    lines = list(filter(None, lines[start:]))
    if report.titles and bare(report.titles[-1]) in WORD_LABELS and not separator_of(lines):
        report.header = [report.titles.pop()]
    return lines


def _is_title(first: str, below: list[str]) -> bool:
    """A title names the list, or it both stands apart from the entries and is unlike them."""
    rest = list(filter(None, below))
    in_order = first.lower() <= rest[0] and rest == sorted(rest)
    if bare(first) in WORD_LABELS:
        return not (first.islower() and (first in DOUBTFUL_LABELS or (in_order and len(rest) > 2)))
    own, usual = separator_in(first), separator_of(rest)
    names_the_list = any(has_label(word, WORD_LABELS | OTHER_LABELS) for word in first.split()[:6])
    spaced = not below[0] and 3 * below[1:].count("") < 2 * len(rest)
    is_header = own in list(DELIMITERS) and all(bare(cell) in LABELS for cell in cells_in(first))
    if own and (own == usual or is_header):
        return spaced and names_the_list and not is_word(cells_in(first)[0])
    labels_next = sum(bare(cell) in LABELS for cell in cells_in(rest[0]))
    apart = spaced or (not own and all(map(separator_in, rest[-20:])))
    capitalised = first.lstrip('"')[:1].isupper()
    lone_capital = capitalised and all(line.lstrip('"')[:1].islower() for line in rest)
    if labels_next > 1 or (apart and (lone_capital or (capitalised and names_the_list))):
        return True
    # `The Planets` is a phrase, unless the lines below have articles too.
    if not is_word(first) or (" " in bare(first) and not any(map(PREFIXED.fullmatch, rest))):
        is_unlike = capitalised or bool(usual or own) or " " not in rest[0]
        return bool(labels_next) or (names_the_list and capitalised) or (apart and is_unlike)
    if (apart and capitalised) or (lone_capital and len(rest) >= ENOUGH_TO_TELL and not in_order):
        raise WordListError(
            f'"{first[:40]}" at the top may be a title or part of the list; '
            "start a title with #, or write it like the lines below"
        )
    return False
