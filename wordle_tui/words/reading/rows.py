"""From text to rows of cells, whichever way it was written."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, zip_longest

from wordle_tui.words.reading.anki import anki_table
from wordle_tui.words.reading.cells import PARTS_OF_SPEECH, bare, is_number, is_prose, is_word
from wordle_tui.words.reading.json_rows import json_table
from wordle_tui.words.reading.labels import DOUBTFUL_LABELS, LABELS
from wordle_tui.words.reading.lines import clear_all_but_entries, is_comment, lines_of
from wordle_tui.words.reading.markup import has_html, without_markup
from wordle_tui.words.reading.outline import COLON, GAP, MARGIN, MARKDOWN, outline_table
from wordle_tui.words.reading.separators import (
    GLOSS,
    QUOTED_CELL,
    cells_in,
    delimited,
    pattern_of,
    separator_in,
    separator_of,
    used_up,
)
from wordle_tui.words.reading.table import SAMPLE, Form, Row, Table
from wordle_tui.words.reading.titles import without_titles
from wordle_tui.words.report import ReadReport, Skipped, WordListError, doubt_about

CATEGORY = r"[A-Z]\w*: *[a-z]+(?:, *[a-z]+){2,}\s*"
"""`Fruit: apple, lemon, mango`."""
TIGHT_COMMA = re.compile(",(?! )")
FIELD_NAMES = (LABELS - DOUBTFUL_LABELS) | PARTS_OF_SPEECH


def table_of(text: str, report: ReadReport) -> Table:
    if not text or text.isspace():
        raise WordListError("it is empty; put one word on each line")
    if table := json_table(text, report):
        return table
    lines = lines_of(text)
    if table := anki_table(lines) or outline_table(lines, [MARKDOWN], report):
        return table
    if any(sign in text for sign in ("#", "//", "sep=", "```")):
        lines = [line for line in lines if not is_comment(line)]
    if table := outline_table(lines, [COLON, MARGIN, GAP], report):
        return table
    clear_all_but_entries(lines, report)
    lines = without_titles(lines, report)
    return _table_of_lines(_cards(lines[0]) if len(lines) == 1 else lines, report)


def _cards(line: str) -> list[str]:
    """Flash cards can be exported on one line, between semicolons, which meanings have too."""
    separator = separator_in(line.partition(";")[0])
    if not separator or QUOTED_CELL.search(line):
        return [line]
    between = ";(?! )" if separator != "\t" and re.search(r";\S", line) else ";"
    return re.split(f"{between}(?=[^;]*?(?:{pattern_of(separator)}))", line.rstrip("; "))


def _table_of_lines(lines: list[str], report: ReadReport) -> Table:
    sample = lines[:SAMPLE]
    if _alternates(sample):
        return Table(map(list, zip_longest(lines[::2], lines[1::2], fillvalue="")), Form.PAIRS, [])
    separator = separator_of(sample)
    if separator is None:
        return _spaced(lines, report)
    if separator == GLOSS:
        doubt = ""
        if all(re.fullmatch(CATEGORY, line) for line in sample):
            doubt = doubt_about(sample[0], "a heading and its words", "take the headings out")
        return Table(_glossed(lines, report), Form.PAIRS, doubt=doubt)
    if separator == "," and _has_commas_in_prose(sample):
        return Table(map(TIGHT_COMMA.split, used_up(lines)), Form.FIELDS)
    rows = delimited(lines, separator)
    form = Form.GRID if separator == "\t" else Form.LOOSE
    return Table(without_markup(rows, is_html=True) if has_html(sample) else rows, form)


def _alternates(lines: list[str]) -> bool:
    """Whether each word has its meaning on the next line."""
    words, meanings = lines[::2], lines[1::2]
    return (
        len(meanings) > 1
        and any(len(line.split()) > 2 for line in meanings)
        and 3 * sum(bare(line).isalpha() for line in meanings) <= len(meanings)
        and 10 * sum(map(is_word, words)) > 8 * len(words)
    )


def _has_commas_in_prose(lines: list[str]) -> bool:
    """`brisk,quick, lively`: the commas with no space after them make an even table."""
    is_even = len({len(TIGHT_COMMA.findall(line)) for line in lines}) == 1
    start_tight = all(re.match(r"[^,]*,\S", line) and '"' not in line for line in lines)
    return len(lines) > 1 and is_even and start_tight and any(", " in line for line in lines)


def _glossed(lines: list[str], report: ReadReport) -> Iterator[Row]:
    """Lines of one word each, with or without a meaning after it."""
    split, has_meaning = re.compile(GLOSS).split, False
    margin = min((len(line) - len(line.lstrip()) for line in lines[:SAMPLE]), default=0)
    has_fields = _has_fields(lines[:SAMPLE])
    for line in used_up(lines):
        row = line.split(" - ", 1)  # the usual case, in a quarter of the pattern's time
        if not row[0].isalpha():
            row = split(line.strip(), 1)
        is_run_on = has_meaning and len(row) == 1 and line[: margin + 1].isspace()
        if is_run_on or (has_fields and bare(row[0]) in FIELD_NAMES):
            report.skipped[Skipped.NOTE] += 1
            continue
        if has_meaning := len(row) > 1:
            row[1] = row[1].lstrip(" -–—>")
        yield row


def _has_fields(lines: list[str]) -> bool:
    """`Example` or `noun` under entry after entry names a field, and is no word to play."""
    starts = Counter(start for start, _ in groupby(bare(cells_in(line)[0]) for line in lines))
    return 10 * sum(starts[name] - 1 for name in FIELD_NAMES & starts.keys()) > len(starts)


def _spaced(lines: list[str], report: ReadReport) -> Table:
    """Lines with nothing but spaces in them: words, phrases, or words with their counts."""
    sample = lines[:SAMPLE]
    if len(sample) > 1 and all(map(_is_counted, sample[1:])):
        return Table(map(str.split, used_up(lines)), Form.FIELDS)
    several = [line for line in sample if len(_words_in(line)) > 1 and not is_word(line)]
    has_run = any(len(_words_in(line)) > 4 and not is_prose(line) for line in several)
    if 2 * len(several) <= len(sample) and not has_run:
        rows = _glossed(lines, report) if _has_fields(sample) else ([line] for line in lines)
        return Table(rows, Form.PAIRS, [])
    in_twos = all(len(_words_in(line)) == 2 for line in several)
    if in_twos or 10 * sum(map(is_prose, several)) > len(several):
        doubt = doubt_about(several[0], "words to play", "put one word on a line")
        return Table((line.split(maxsplit=1) for line in lines), Form.PAIRS, [], doubt)
    return Table(map(_words_in, used_up(lines)), Form.LOOSE)


def _words_in(line: str) -> Row:
    return [cell for cell in line.split() if cell.isalpha() or not is_number(cell)]


def _is_counted(line: str) -> bool:
    return any(map(is_number, line.split()[:5])) and len(_words_in(line)) <= 2
