"""From a table to its body: the rows under its header, and the columns that are used."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, count, islice, starmap
from typing import NamedTuple

from wordle_tui.core.text import fold
from wordle_tui.words.reading.cells import (
    LABELS,
    SURE_LABELS,
    Kind,
    bare,
    has_label,
    is_number,
    is_word,
    kind_of,
)
from wordle_tui.words.reading.clozes import opened
from wordle_tui.words.reading.roles import (
    WIDEST,
    Column,
    columns_of,
    is_run_of_words,
    is_unsure,
    play_columns,
)
from wordle_tui.words.reading.table import SAMPLE, Cells, Entry, Form, Table
from wordle_tui.words.report import ReadReport, Skipped, UsedColumns, WordListError

HEADER_DEPTH = 10


class Body(NamedTuple):
    table: Table
    """With only the rows under the header."""
    columns: list[Column]
    used: UsedColumns
    """By play."""
    is_chosen: bool = False
    """Whether the player named those."""
    is_judged: bool = False
    """Whether the file's own are picked for what they hold, and not by its form."""
    full_width: int = 0
    """Cells past it are the rest of a meaning with unquoted commas."""

    def clozes_opened(self, entries: Iterable[Entry]) -> Iterator[Entry]:
        """Each hidden word is an entry, whose meaning starts with its sentence around a blank."""
        return (
            chain.from_iterable(starmap(opened, entries))
            if self.table.has_clozes
            else iter(entries)
        )

    def entries(self, rows: Iterable[Cells], used: UsedColumns) -> Iterator[Entry]:
        """One for each row that has cells."""
        word, meaning = (used.answer or 1) - 1, used.question and used.question - 1
        for row in filter(None, rows):
            width = len(row)
            cell = row[word] if word < width else ""
            if meaning is None or meaning >= width:
                yield cell, ""
            elif width > meaning + 1 >= self.full_width and word < meaning:
                yield cell, ", ".join(filter(None, map(str.strip, row[meaning:])))
            else:
                yield cell, row[meaning]


def body_of(table: Table, choice: str | None, report: ReadReport) -> Body:
    """`choice` is the player's --columns, which settles every ambiguity."""
    if table.ambiguity and choice is None:
        raise WordListError(table.ambiguity)
    names = [] if choice is None else [name.strip() for name in choice.split(",")]
    top = [[cell.strip() for cell in row] for row in islice(table.rows, SAMPLE)]
    header, start = _header(table, top, names, report)
    rows: Iterator[Cells] = chain(top[start:], table.rows)
    numbers: Iterable[int] = islice(table.numbers or count(1), start, None)
    if header:
        rows = _without_repeats(header, rows, report)
    sample = list(filter(None, top[start:]))
    columns = columns_of(header, sample)
    width = max(map(len, [header, *sample, [""]]))
    table = table._replace(rows=rows, numbers=numbers)
    is_judged = table.form is not Form.PAIRS or bool(report.header)
    if names:
        used = _chosen(names, header or report.header, width, table.has_border)
    elif not is_judged:
        used = UsedColumns(1, 2)
    elif is_run_of_words(sample, columns, table.form):
        if len(sample) > 1:
            report.sources.append("words from every column")
            report.is_unsure = not header
        cells = ([cell] for row in rows for cell in row if cell.strip())
        return Body(table._replace(rows=cells, numbers=count(1)), columns, UsedColumns())
    else:
        used = play_columns(columns)
        word = columns[(used.answer or 1) - 1]
        twins = [c for c in columns if c.label and c.label == word.label and c is not word]
        report.is_unsure = not twins and is_unsure(columns, used)
        if twins:
            report.sources.append(f"{len(twins) + 1} tables side by side")
            steps = [column.index - word.index for column in (word, *twins)]
            numbers = (number for number in numbers for _ in steps)
            table = table._replace(rows=_side_by_side(rows, steps, used), numbers=numbers)
    report.columns = used if width > 1 else UsedColumns()
    full_width = len(header) or min((len(row) for row in sample if len(row) > 1), default=0)
    return Body(table, columns, used, bool(names), is_judged, width if table.sides else full_width)


def _header(
    table: Table, top: list[Cells], names: list[str], report: ReadReport
) -> tuple[Cells, int]:
    """The header, and how many of the top rows are not entries."""
    labels = {bare(name) for name in names if name and not name.isdecimal()}
    if table.header is not None or (index := _header_index(top, labels)) is None:
        return table.header or [], 0
    report.titles += [", ".join(filter(None, row)) for row in top[:index] if row]
    report.header = top[index]
    return top[index], index + 1


def _header_index(rows: list[Cells], names: set[str]) -> int | None:
    """The first row of labels, or with the player's `names`. Only titles may stand above it."""
    widest_above = 0
    for index, row in enumerate(rows[:HEADER_DEPTH]):
        filled = [cell for cell in row[:WIDEST] if cell]
        if names and names <= set(map(bare, filled)):
            return index
        below = rows[index + 1 : index + 20]
        if len(filled) > max(1, widest_above) and is_header(row[:WIDEST], below):
            return index
        widest_above = max(widest_above, len(filled))
    return None


def is_header(row: Cells, below: list[Cells]) -> bool:
    filled = [cell for cell in row if cell]
    # `No.` heads a column of numbers, but a deck may begin with `no` or with `no, gracias`.
    if all(re.match(r"no\b", fold(cell)) for cell in filled):
        return False
    unnamed = [cell for cell in filled if not has_label(cell, LABELS)]
    has_exact = any(bare(cell) in LABELS for cell in filled)
    body = [cells[:WIDEST] for cells in below if len(cells) >= len(row)]
    if not unnamed or not body:
        return not unnamed and (has_exact or bool(body))
    if any(map(is_number, filled)) or any(cells[:2] == row[:2] for cells in body):
        return False
    if (stands_out := _stands_out(row, body)) or not has_exact:
        return stands_out
    is_card = len(row) == 2 and row[0].islower() and row[0] in unnamed and row[1] in SURE_LABELS
    if is_card and all(is_word(cells[0]) for cells in body):  # `λόγος`, which means `word`
        return False
    # Labels among plain words are words themselves, unless the rows below are a table.
    is_brief, named = all(" " not in cell for cell in unnamed), len(filled) - len(unnamed)
    if any(cell and not bare(cell).isalpha() for cells in body for cell in cells):
        return is_brief or named >= 2
    return named > len(unnamed) or (is_brief and len(filled) == 2)


def _stands_out(row: Cells, body: list[Cells]) -> bool:
    """In any language: text over a column of numbers, or capitals over rows that have none."""
    if any(cell and all(is_number(cells[x]) for cells in body) for x, cell in enumerate(row)):
        return True
    titled = all(kind_of(cell) is Kind.WORD and cell[0].isupper() for cell in row if cell)
    return titled and len(body) > 1 and not any(c[:1].isupper() for cells in body for c in cells)


def _without_repeats(header: Cells, rows: Iterator[Cells], report: ReadReport) -> Iterator[Cells]:
    """Files that were joined, or made for printing, have their header again and again."""
    for row in rows:
        if row == header:
            report.skipped[Skipped.NOTE] += 1
            row = []
        yield row


def _chosen(names: list[str], header: Cells, width: int, has_border: bool) -> UsedColumns:
    if len(names) > len(UsedColumns._fields) or not all(names):
        raise WordListError("--columns takes WORD[,MEANING[,EXAMPLE]], such as --columns 2,1")
    if has_border and str(width + 1) in names and "1" not in names:
        # Release 1.1.0 counted an empty column before the first bar, and remembered such choices.
        names = [str(int(name) - 1) if name.isdecimal() else name for name in names]
    numbers = [_number_of(name, header, width) for name in names]
    if len(set(numbers)) < len(numbers):
        raise WordListError("--columns names one column twice; give each its own job")
    return UsedColumns(*numbers)


def _number_of(name: str, header: Cells, width: int) -> int:
    for known in (map(str, range(1, width + 1)), map(bare, header)):
        for number, label in enumerate(known, 1):
            if label and label == bare(name):
                return number
    numbers = f"a number from 1 to {width}" if width > 1 else "1"
    labels = f" or one of {', '.join(filter(None, header))[:80]}" if any(header) else ""
    raise WordListError(f'it has no column "{name[:30]}"; give --columns {numbers}{labels}')


def _side_by_side(rows: Iterator[Cells], steps: list[int], used: UsedColumns) -> Iterator[Cells]:
    """Columns that repeat across the page, moved under the first of them."""
    for part in (row[step:] for row in rows for step in steps):
        yield part if any(part[n - 1].strip() for n in used if n and n <= len(part)) else []
