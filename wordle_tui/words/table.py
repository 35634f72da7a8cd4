"""Rows of cells: which is the header, and which columns hold the words and their meanings."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice

from wordle_tui.words.cells import (
    DOUBTFUL_LABELS,
    LABELS,
    MEANING_LABELS,
    OTHER_LABELS,
    PARTS_OF_SPEECH,
    WORD_LABELS,
    bare,
    has_label,
    is_number,
    is_word,
)
from wordle_tui.words.errors import WordListError
from wordle_tui.words.separators import SAMPLE

Cells = list[str]
Entry = tuple[str, str]
"""A cell that should be a word, and its meaning."""

HEADER_DEPTH = 10
WIDEST = 50
"""A row with more cells is a run of words, and its far end shows nothing new."""


def table_entries(
    rows: Iterable[Cells], paired: bool, header: Cells | None = None
) -> Iterator[Entry]:
    """The entries of a table, or every cell where the rows are just runs of words.

    `paired` says that two words on a row are known to be a word and its meaning.
    """
    rows = iter(rows)
    sample = [[cell.strip() for cell in row] for row in islice(rows, SAMPLE)]
    if header is None:
        found = _header_index(sample)
        header, sample = ([], sample) if found is None else (sample[found], sample[found + 1 :])
    columns = [[row[x] for row in sample if x < len(row) and row[x]] for x in range(_width(sample))]
    if not header and _is_run_of_words(sample, columns, paired):
        yield from ((cell, "") for row in chain(sample, rows) for cell in row)
        return
    word = _word_column(header, columns)
    meaning = _meaning_column(header, columns, word)
    # Cells past a table's last column are the rest of a meaning with unquoted commas.
    last = (len(header) or min(map(len, sample))) - 1
    for row in chain(sample, rows):
        if word < len(row) and row != header:
            if meaning is None:
                yield row[word], ""
            elif last <= meaning < len(row) - 1:
                yield row[word], ", ".join(filter(None, map(str.strip, row[meaning:])))
            else:
                yield row[word], row[meaning] if meaning < len(row) else ""


def _width(rows: list[Cells]) -> int:
    return min(WIDEST, max(map(len, rows), default=0))


def _share(cells: Cells, test: Callable[[str], bool]) -> float:
    return sum(map(test, cells)) / len(cells) if cells else 0.0


def _is_grammar(cell: str) -> bool:
    return bare(cell) in PARTS_OF_SPEECH


def _header_index(rows: list[Cells]) -> int | None:
    """The first row of labels. Only titles, which fill fewer cells, may stand above it."""
    widest_above = 0
    for index, row in enumerate(rows[:HEADER_DEPTH]):
        filled = [cell for cell in row if cell]
        if len(filled) > max(1, widest_above) and _is_header(row, rows[index + 1 : index + 20]):
            return index
        widest_above = max(widest_above, len(filled))
    return None


def _is_header(row: Cells, below: list[Cells]) -> bool:
    row = row[:WIDEST]
    filled = [cell for cell in row if cell]
    exact = [bare(cell) in LABELS for cell in filled]
    named = [has_label(cell, LABELS) for cell in filled]
    body = [cells for cells in below if len(cells) >= len(row)]
    if not body:
        return any(exact) and all(named)
    # Text over a column of numbers is a label in any language.
    for x, cell in enumerate(row):
        if cell and all(is_number(cells[x]) for cells in body) and not any(map(is_number, row)):
            return True
    if any(map(is_number, filled)) or not any(exact):
        return all(named)
    # One label among plain words is a word itself, unless the rows below are a table.
    brief = all(
        len(cell.split()) == 1 or is_named for cell, is_named in zip(filled, named, strict=True)
    )
    prose_below = any(cell and not is_word(cell) for cells in body for cell in cells)
    return sum(named) >= 2 or (brief and (prose_below or len(filled) == 2))


def _is_run_of_words(rows: list[Cells], columns: list[Cells], paired: bool) -> bool:
    columns = [column for column in columns if column]
    if len(rows) == 1 and len(columns) > 2:
        return _share(rows[0][:SAMPLE], is_word) > 0.5 and not any(map(_is_grammar, rows[0][:3]))
    # A column that few rows reach says nothing about the form, unless it is the second.
    telling = [c for x, c in enumerate(columns) if x < 2 or 2 * len(c) > len(rows)]
    limit = 0.5 if len(columns) > 2 else 1.0
    if any(_share(c, is_word) < limit or _share(c, _is_grammar) > 0.5 for c in telling[1:]):
        return False
    if telling and _share(telling[0], is_word) < 0.5:
        return False
    if len(columns) != 2:
        return True
    if paired:
        return False
    first, second = next(cells[:2] for row in rows if len(cells := list(filter(None, row))) > 1)
    raise WordListError(
        f'in "{first}, {second}" the second word may be a word to play or a meaning; '
        'put one word on a line, or write "word - meaning"'
    )


def _word_column(header: Cells, columns: list[Cells]) -> int:
    """The column so labelled, or else the first that holds mostly different single words."""
    labels = header + [""] * (len(columns) - len(header))
    words = [[bare(c) for c in cells if is_word(c) and not _is_grammar(c)] for cells in columns]
    usable = [
        x
        for x in range(len(columns))
        if words[x] and not has_label(labels[x], MEANING_LABELS | OTHER_LABELS)
    ]

    def plausibility(x: int) -> tuple[bool, ...]:
        return (
            has_label(labels[x], WORD_LABELS - DOUBTFUL_LABELS),
            2 * len(words[x]) >= max(map(len, columns)),
            has_label(labels[x], DOUBTFUL_LABELS),
            len(set(words[x])) > 0.7 * len(words[x]),
        )

    return max(usable, key=plausibility, default=0)


def _meaning_column(header: Cells, columns: list[Cells], word: int) -> int | None:
    """The column so labelled, or else the nearest with text, to the right for choice."""
    for x, label in enumerate(header):
        if x != word and has_label(label, MEANING_LABELS):
            return x
    texts = [
        x
        for x, cells in enumerate(columns)
        if x != word
        and _share(cells, lambda cell: not is_number(cell) and not _is_grammar(cell)) > 0.5
        and not (x < len(header) and has_label(header[x], OTHER_LABELS))
    ]
    return min(texts, key=lambda x: (x < word, abs(x - word)), default=None)
