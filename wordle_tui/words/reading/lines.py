"""From text to the lines that hold entries, without their bullets, headings and titles."""

import re
from collections import Counter
from itertools import islice

from wordle_tui.words.reading.cells import (
    BREAK,
    LABELS,
    OTHER_LABELS,
    PREFIXED,
    WEAK_LABELS,
    WORD_LABELS,
    bare,
    has_label,
    is_word,
)
from wordle_tui.words.reading.table import (
    DELIMITERS,
    QUOTED_CELL,
    SAMPLE,
    cells_in,
    separator_in,
    separator_of,
)
from wordle_tui.words.report import ReadReport, Skipped, WordListError

FRONT_MATTER = r"---\r?\n\w+:(?s:.{,2000}?)\n---\r?\n"
HUNSPELL = r"\d+\s*\n(?:.*\n){,200}?[^\s/]+/\S"
"""A spelling dictionary: a count, then words with flags, as in `walk/DGS`."""
MARKER = re.compile(
    r"(?![\d.()]++\t.*\t)"  # a number that has a column of its own is left to the table
    r"\s*+(?:\(?\d+[.)]\s*|\d+\s*[-–:]\s+|(?![nv]\.)[a-z][.)]\s+"  # a number or a letter
    r"|[-*+–—]\s+(?:\[[ x]\]\s*)?|[•·◦▪‣]\s*)(?=[^\d,;])"  # a bullet or a tick box
)
RULING = "-=_~+:–—─ \u00a0" + DELIMITERS

MOST_TITLES = 4
ENOUGH_TO_TELL = 4
"""Lines in lower case, over which one with a capital is more than a slip."""


def without_front_matter(text: str) -> str:
    found = re.match(FRONT_MATTER, text)
    return "\n" * found[0].count("\n") + text[found.end() :] if found else text


def lines_of(text: str) -> list[str]:
    """A line break inside a quoted cell ends no line."""
    if re.match(HUNSPELL, text):
        return re.sub(r"[/\t].*| \w\w:.*", "", text).splitlines()[1:]
    if re.search(r"(?m)^[ \t]*l\.\s", text[:5000]):  # a lettered list, so these are not grammar
        text = re.sub(r"(?m)^([ \t]*[nv])\.", r"\1)", text)
    lines = text.splitlines()
    if '"' in text and any(line.count('"') % 2 for line in lines):
        return QUOTED_CELL.sub(lambda cell: BREAK.join(cell[0].splitlines()), text).splitlines()
    return lines


def is_comment(line: str) -> bool:
    """But # alone in its cell heads a table's column of numbers."""
    return line.lstrip(' "').startswith(("#", "//", "sep=", "```")) and not (
        re.match(f'"?#"?[{DELIMITERS}]', line) and any(has_label(c, LABELS) for c in cells_in(line))
    )


def unmarked(line: str) -> str:
    return line[found.end() :] if (found := MARKER.match(line)) else line


def clear_all_but_entries(lines: list[str], report: ReadReport) -> None:
    """Take off numbers and bullets, and make rulings and headings into empty lines."""
    sample = [line for line in lines[:SAMPLE] if line.strip(RULING)] or [""]
    marked = [unmarked(line) for line in sample if MARKER.match(line)]
    is_marked = len(marked) > 1 and 2 * len(marked) > len(sample)
    [(usual, _)] = Counter(map(separator_in, marked if is_marked else sample)).most_common(1)
    for index, line in enumerate(lines):
        if found := (is_marked or not line[:2].isalpha()) and MARKER.match(line):
            line = lines[index] = line[found.end() :]
        if line.isalpha() and (found or not is_marked):  # most lines, and far quicker than the rest
            continue
        if not line[:1].isalnum() and not any(map(str.isalnum, line)):
            lines[index] = ""
            report.skipped[Skipped.NO_WORD] += bool(line.strip(RULING).strip('" ' + DELIMITERS))
        elif (":" in line and _is_heading(line, usual)) or (
            is_marked and not found and not _has_lost_its_marker(lines, index, usual)
        ):
            lines[index] = ""
            report.skipped[Skipped.NOTE] += 1


def _is_heading(line: str, usual: str | None) -> bool:
    """It ends in a colon, and is not an entry whose meaning does."""
    line = line.rstrip("_ " + DELIMITERS)
    return line.endswith(":") and (not usual or separator_in(line[:-1]) != usual)


def _has_lost_its_marker(lines: list[str], index: int, usual: str | None) -> bool:
    """Among numbered or bulleted lines, one without may also be a heading or a run-on meaning."""
    line, above = lines[index], lines[max(0, index - 3) : index]
    if line[0].isspace() or separator_in(line) != usual:
        return False
    if MARKER.match(next(filter(None, lines[index + 1 : index + 4]), "")):
        return any(above[-1:]) and line[0].islower()
    return any(above) or line[0].islower()


def clear_titles(lines: list[str], report: ReadReport) -> None:
    """Make whatever introduces the list into empty lines."""
    start = 0
    for _ in range(MOST_TITLES):
        start = next((i for i in range(start, len(lines)) if lines[i]), len(lines))
        # Empty cells say nothing here: a sheet pads its title to the table's width.
        top = [line.strip(DELIMITERS + " ") for line in lines[start : start + SAMPLE]]
        if not any(top[1:]) or not _is_title(top[0], top[1:]):
            break
        report.titles.append(top[0])
        lines[start] = ""
    is_label = report.titles and bare(report.titles[-1]) in WORD_LABELS
    if is_label and not separator_of(list(islice(filter(None, lines), SAMPLE))):
        report.header = [report.titles.pop()]


def _is_title(first: str, below: list[str]) -> bool:
    """A title names the list, or it both stands apart from the entries and is unlike them."""
    rest = list(filter(None, below))
    in_order = first.lower() <= rest[0] and rest == sorted(rest)
    if bare(first) in WORD_LABELS:
        return not (first.islower() and (first in WEAK_LABELS or (in_order and len(rest) > 2)))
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
