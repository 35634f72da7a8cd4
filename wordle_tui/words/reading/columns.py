"""From rows to entries: which cells are the words, and which their meanings."""

from collections.abc import Iterator
from itertools import chain, islice

from wordle_tui.words.reading.cells import bare
from wordle_tui.words.reading.header import WIDEST, header_index
from wordle_tui.words.reading.roles import (
    Column,
    is_guess,
    is_run_of_words,
    meaning_column,
    word_columns,
)
from wordle_tui.words.reading.table import SAMPLE, Entry, Form, Row, Table
from wordle_tui.words.report import ReadReport, Skipped, WordListError


def entries_of(table: Table, choice: str | None, report: ReadReport) -> Iterator[Entry]:
    """`choice` is the player's --columns, which settles every doubt."""
    if table.doubt and choice is None:
        raise WordListError(table.doubt)
    names = [] if choice is None else [name.strip() for name in choice.split(",")]
    header, sample = _header_and_sample(table, names, report)
    rows: Iterator[Row] = chain(sample, table.rows)
    if header:
        rows = _without_repeats(header, rows, report)
    width = max(map(len, [header, *sample, [""]]))
    columns = [Column(index, header, sample) for index in range(min(width, WIDEST))]
    if names:
        word, meaning = _chosen(names, header or report.header, width)
    elif table.form is Form.PAIRS and not header:
        word, meaning = 0, 1
    elif is_run_of_words(sample, columns, table.form):
        if len(sample) > 1:
            report.sources.append("words from every column")
            report.is_guess = not header
        return ((cell, "") for row in rows for cell in row if cell.strip())
    else:
        first, *twins = word_columns(columns)
        second = meaning_column(columns, first)
        report.is_guess = is_guess([c for c in columns if c not in twins], first, second)
        word, meaning = first.index, second.index if second else None
        if twins:
            report.sources.append(f"{len(twins) + 1} tables side by side")
            steps = [column.index - word for column in (first, *twins)]
            rows = _side_by_side(rows, steps, {word, (second or first).index})
    if width > 1:
        report.sources.append(f"words from column {word + 1}")
        if meaning is not None:
            report.sources.append(f"meanings from column {meaning + 1}")
    full = len(header) or min((len(row) for row in sample if len(row) > 1), default=0)
    return _entries(rows, word, meaning, full)


def _header_and_sample(table: Table, names: list[str], report: ReadReport) -> tuple[Row, list[Row]]:
    sample = [[cell.strip() for cell in row] for row in islice(table.rows, SAMPLE)]
    labels = {bare(name) for name in names if name and not name.isdecimal()}
    if table.header is not None or (index := header_index(sample, labels)) is None:
        return table.header or [], sample
    report.titles += [", ".join(filter(None, row)) for row in sample[:index]]
    report.header = sample[index]
    return sample[index], sample[index + 1 :]


def _without_repeats(header: Row, rows: Iterator[Row], report: ReadReport) -> Iterator[Row]:
    """Files that were joined, or made for printing, have their header again and again."""
    for row in rows:
        if row == header:
            report.skipped[Skipped.NOTE] += 1
        else:
            yield row


def _chosen(names: list[str], header: Row, width: int) -> tuple[int, int | None]:
    if len(names) > 2 or not all(names):
        raise WordListError("--columns takes WORD or WORD,MEANING, such as --columns 2,1")
    word, *meaning = (_index_of(name, header, width) for name in names)
    if [word] == meaning:
        raise WordListError("--columns names one column twice; give two, or only that of the words")
    return word, meaning[0] if meaning else None


def _index_of(name: str, header: Row, width: int) -> int:
    for known in (map(str, range(1, width + 1)), map(bare, header)):
        for index, label in enumerate(known):
            if label and label == bare(name):
                return index
    numbers = f"a number from 1 to {width}" if width > 1 else "1"
    labels = f" or one of {', '.join(filter(None, header))[:80]}" if any(header) else ""
    raise WordListError(f'it has no column "{name[:30]}"; give --columns {numbers}{labels}')


def _side_by_side(rows: Iterator[Row], steps: list[int], used: set[int]) -> Iterator[Row]:
    """Columns that repeat across the page, moved under the first of them."""
    parts = (row[step:] for row in rows for step in steps)
    return (part for part in parts if any(part[x].strip() for x in used if x < len(part)))


def _entries(rows: Iterator[Row], word: int, meaning: int | None, full: int) -> Iterator[Entry]:
    """Cells past the `full` width of a row are the rest of a meaning with unquoted commas."""
    for row in rows:
        width = len(row)
        cell = row[word] if word < width else ""
        if meaning is None or meaning >= width:
            yield cell, ""
        elif meaning + 1 < width and meaning + 1 >= full and word < meaning:
            yield cell, ", ".join(filter(None, map(str.strip, row[meaning:])))
        else:
            yield cell, row[meaning]
