"""From lines of text to entries."""

import csv
import re
from collections.abc import Iterator

from wordle_tui.words.cells import LABELS, MARKER, Cells, has_label, is_number, is_word
from wordle_tui.words.errors import PLAINEST_FORMS, WordListError
from wordle_tui.words.outline import outline_entries
from wordle_tui.words.separators import DELIMITERS, GLOSS, SAMPLE, cells_of, separator_of
from wordle_tui.words.table import Entry, table_entries
from wordle_tui.words.titles import without_titles

COMMENTS = ("#", "//", "sep=", "```")
FRONT_MATTER = r"---\r?\n\w+:(?s:.{,2000}?)\n---\r?\n"
CATEGORY = r"[A-Z]\w*: *[a-z]+(?:, *[a-z]+){2,}\s*"
"""`Fruit: apple, lemon, mango`."""
SMALL_WORDS = frozenset("a an the to of in on or and is as by for with that not".split())


def line_entries(text: str) -> Iterator[Entry]:
    lines = _uncommented(text)
    if outline := outline_entries(lines):
        return outline
    lines = without_titles(_unmarked(lines))
    if len(lines) == 1:
        lines = _cards(lines[0])
    if _alternates(lines[:SAMPLE]):
        return zip(lines[::2], [*lines[1::2], ""], strict=False)
    separator = separator_of(lines)
    if separator is None:
        return _spaced_entries(lines)
    if separator == GLOSS:
        return table_entries(_glossed(lines), paired=True, word_first=True)
    return table_entries(_delimited(lines, separator), paired=separator == "\t")


def _uncommented(text: str) -> list[str]:
    if "#html:true" in text[:200]:  # a flash-card export that says its fields are HTML
        from html import unescape

        text = unescape(re.sub(r"</?\w[^<>\n]*>", "", re.sub(r"<br ?/?>|</div>", " ", text)))
    if front_matter := re.match(FRONT_MATTER, text):
        text = text[front_matter.end() :]
    lines = text.splitlines()
    if any(comment in text for comment in COMMENTS):
        lines = [line for line in lines if not _is_comment(line.lstrip(' "'))]
    return lines


def _is_comment(line: str) -> bool:
    """But # alone in its cell heads a table's column of numbers."""
    return line.startswith(COMMENTS) and not (
        re.match(f'#"?[{DELIMITERS}]', line) and any(has_label(c, LABELS) for c in cells_of(line))
    )


def _unmarked(lines: list[str]) -> list[str]:
    """The lines without their numbers or bullets. A line with no letter is made empty."""
    marker, letter = re.compile(MARKER).match, re.compile(r"[^\W_]").search
    sample = [line for line in lines[:SAMPLE] if letter(line)]
    marked = [line for line in sample if marker(line)]
    # Among numbered or bulleted lines, one with no marker is a heading or a run-on meaning.
    only_marked = len(marked) > 1 and 2 * len(marked) > len(sample)
    for index, line in enumerate(lines):
        if not only_marked and line[:2].isalpha():  # most lines, and far quicker than a pattern
            continue
        if found := marker(line):
            lines[index] = line[found.end() :]
        elif only_marked or not letter(line):
            lines[index] = ""
    return lines


def _cards(line: str) -> list[str]:
    """Flash cards can be exported on one line, between semicolons."""
    cards = line.rstrip("; ").split(";")
    return cards if all(separator_of([card]) for card in cards[:SAMPLE]) else [line]


def _alternates(lines: list[str]) -> bool:
    """Whether each word has its meaning on the next line."""
    words, meanings = lines[::2], lines[1::2]
    prose = sum(len(line.split()) > 2 for line in meanings)
    return (
        prose > 0
        and len(meanings) > 1
        and 3 * sum(map(is_word, meanings)) <= len(meanings)
        and 10 * sum(map(is_word, words)) > 8 * len(words)
    )


def _delimited(lines: list[str], delimiter: str) -> Iterator[Cells]:
    # Quotes that do not open and close whole cells are just text.
    sample = "\n".join(lines[:SAMPLE])
    quoted = re.search(rf'(?m)(?:^|[{delimiter}]) *"(?:[^"]|"")*"(?:[{delimiter}]|$)', sample)
    reader = csv.reader(
        (line + "\n" for line in _used_up(lines)),
        delimiter=delimiter,
        skipinitialspace=True,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
        strict=True,
    )
    first_line = lines[0]
    try:
        for row in reader:
            first_line = lines[-1] if lines else ""
            yield row
    except csv.Error:
        raise WordListError(
            f"a cell is too long or its quotes do not pair, at {first_line[:30]!r}; mend that line"
        ) from None


def _glossed(lines: list[str]) -> Iterator[Cells]:
    split = re.compile(GLOSS).split
    margin = min(len(line) - len(line.lstrip()) for line in lines[:SAMPLE])
    if all(re.fullmatch(CATEGORY, line) for line in lines[:SAMPLE]):
        raise WordListError(
            f'"{lines[0][:40]}" may be a heading and its words, or a word and its meaning; '
            'take the headings out, or write "word - meaning"'
        )
    has_meaning = False
    for line in _used_up(lines):
        cells = line.split(" - ", 1)  # the usual case, in a quarter of the pattern's time
        if not cells[0].isalpha():
            cells = split(line.strip(), 1)
        if len(cells) > 1:
            has_meaning = True
            cells[1] = cells[1].lstrip(" -–—>")
            yield cells
        elif not (has_meaning and line[: margin + 1].isspace()):  # indented: a run-on meaning
            has_meaning = False
            yield [cells[0], ""]


def _used_up(lines: list[str]) -> Iterator[str]:
    """Each line in turn, freed once it is read. The next one is always `lines[-1]`."""
    lines.reverse()
    while lines:
        yield lines.pop()


def _spaced_entries(lines: list[str]) -> Iterator[Entry]:
    """Lines with nothing but spaces in them: words, phrases, or words with their counts."""
    rows = [row for row in map(_without_numbers, lines[:SAMPLE]) if row]
    several = [row for row in rows if len(row) > 1]
    if len(rows) > 1 and all(_is_counted(line) for line in lines[1:SAMPLE]):
        return table_entries((line.split() for line in lines), paired=True)
    if 2 * len(several) <= len(rows) and not any(
        len(row) > 4 and not _is_prose(row) for row in several
    ):
        return ((line, "") for line in lines)
    if 10 * sum(map(_is_prose, several)) > len(several):
        raise WordListError(
            f'"{" ".join(several[0])[:40]}" may be words to play or a word and its meaning; '
            f"{PLAINEST_FORMS}"
        )
    return table_entries(map(_without_numbers, lines), paired=False)


def _without_numbers(line: str) -> Cells:
    return [cell for cell in line.split() if cell.isalpha() or not is_number(cell)]


def _is_counted(line: str) -> bool:
    return any(map(is_number, line.split()[:5])) and len(_without_numbers(line)) <= 2


def _is_prose(row: Cells) -> bool:
    return len(row) < 30 and not SMALL_WORDS.isdisjoint(row[1:])
