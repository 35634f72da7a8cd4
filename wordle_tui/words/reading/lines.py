"""From text to the lines that hold entries."""

import re
from collections import Counter

from wordle_tui.words.reading.labels import LABELS, has_label
from wordle_tui.words.reading.separators import DELIMITERS, QUOTED_CELL, cells_in, separator_in
from wordle_tui.words.reading.table import SAMPLE
from wordle_tui.words.report import ReadReport, Skipped

FRONT_MATTER = r"---\r?\n\w+:(?s:.{,2000}?)\n---\r?\n"
HUNSPELL = r"\d+\s*\n(?:.*\n){,200}?[^\s/]+/\S"
"""A spelling dictionary: a count, then words with flags, as in `walk/DGS`."""
MARKER = re.compile(
    r"(?![\d.()]++\t.*\t)"  # a number that has a column of its own is left to the table
    r"\s*+(?:\(?\d+[.)]\s*|\d+\s*[-–:]\s+|(?![nv]\.)[a-z][.)]\s+"  # a number or a letter
    r"|[-*+–—]\s+(?:\[[ x]\]\s*)?|[•·◦▪‣]\s*)(?=[^\d,;])"  # a bullet or a tick box
)
RULING = "-=_~+:–—─ \u00a0" + DELIMITERS


def lines_of(text: str) -> list[str]:
    """A line break inside a quoted cell ends no line."""
    if front_matter := re.match(FRONT_MATTER, text):
        text = text[front_matter.end() :]
    if re.match(HUNSPELL, text):
        return re.sub(r"[/\t].*| \w\w:.*", "", text).splitlines()[1:]
    if re.search(r"(?m)^[ \t]*l\.\s", text[:5000]):  # a lettered list, so these are not grammar
        text = re.sub(r"(?m)^([ \t]*[nv])\.", r"\1)", text)
    lines = text.splitlines()
    if '"' in text and any(line.count('"') % 2 for line in lines):
        return QUOTED_CELL.sub(lambda cell: " ".join(cell[0].splitlines()), text).splitlines()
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
