"""Rows of cells: which is the header, and which columns hold the words and their meanings."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice

from wordle_tui.words.cells import (
    DOUBTFUL_LABELS,
    GROUP_LABELS,
    MEANING_LABELS,
    OTHER_LABELS,
    SURE_LABELS,
    WORD_LABELS,
    Cells,
    bare,
    has_label,
    is_grammar,
    is_number,
    is_word,
)
from wordle_tui.words.errors import PLAINEST_FORMS, WordListError
from wordle_tui.words.header import WIDEST, header_index
from wordle_tui.words.separators import SAMPLE

Entry = tuple[str, str]
"""A cell that should be a word, and its meaning."""

NEARLY_A_WORD = r"(?i:to|the|an?|der|die|das|les?|la|el|il|une?) \w+|[^\W\d]+-[^\W\d]+"
"""A word behind its article, or one that a hyphen joins to what follows."""


def table_entries(
    rows: Iterable[Cells], paired: bool, header: Cells | None = None, word_first: bool = False
) -> Iterator[Entry]:
    """The entries of a table, or every cell where the rows are just runs of words.

    `paired` says that two words on a row are known to be a word and its meaning, and
    `word_first` that only a header can say that they come the other way round.
    """
    rows = iter(rows)
    sample = [[cell.strip() for cell in row] for row in islice(rows, SAMPLE)]
    if header is None:
        found = header_index(sample)
        header, sample = ([], sample) if found is None else (sample[found], sample[found + 1 :])
    columns = [[row[x] for row in sample if x < len(row) and row[x]] for x in range(_width(sample))]
    names_columns = any(has_label(label, WORD_LABELS | MEANING_LABELS) for label in header)
    if not names_columns and _is_run_of_words(sample, columns, paired):
        if not all(has_label(label, GROUP_LABELS) for label in header if label):
            raise _no_word_column(header)
        yield from ((cell, "") for row in chain(sample, rows) for cell in row)
        return
    word = 0 if word_first and not header else _word_column(header, columns)
    is_named = any(has_label(label, SURE_LABELS | MEANING_LABELS) for label in header)
    if not is_named and any(_share(cells, _is_nearly_a_word) > 0.7 for cells in columns[:word]):
        raise _no_word_column(header or sample[0])
    if any(header[word : word + 1]) and header.count(header[word]) > 1:
        yield from _side_by_side(chain(sample, rows), header, header.index(header[word]))
        return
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


def _side_by_side(rows: Iterable[Cells], header: Cells, word: int) -> Iterator[Entry]:
    """The entries of a table whose columns repeat across the page."""
    places = [x for x, label in enumerate(header) if label == header[word]]
    step = places[1] - word
    first = next(
        x for x in range(max(0, word - step + 1), word + 1) if header[x] == header[x + step]
    )
    starts = [place - word + first for place in places]
    parts = (row[x : x + step] for row in rows for x in starts)
    return table_entries(parts, paired=True, header=header[first : first + step])


def _no_word_column(row: Cells) -> WordListError:
    return WordListError(
        f'in "{", ".join(row)[:40]}" the words to play may be in any column; '
        'give their column the header "word"'
    )


def _is_nearly_a_word(cell: str) -> bool:
    return re.fullmatch(NEARLY_A_WORD, cell) is not None


def _width(rows: list[Cells]) -> int:
    return min(WIDEST, max(map(len, rows), default=0))


def _share(cells: Cells, test: Callable[[str], bool]) -> float:
    return sum(map(test, cells)) / len(cells) if cells else 0.0


def _is_run_of_words(rows: list[Cells], columns: list[Cells], paired: bool) -> bool:
    columns = [column for column in columns if column]
    if len(rows) == 1 and len(columns) > 2:
        return _share(rows[0][:SAMPLE], is_word) > 0.5 and not any(map(is_grammar, rows[0][:3]))
    # A column that few rows reach says nothing about the form, unless it is the second.
    telling = [c for x, c in enumerate(columns) if x < 2 or 2 * len(c) > len(rows)]
    limit = 0.5 if len(columns) > 2 else 1.0
    if any(_share(c, is_word) < limit or _share(c, is_grammar) > 0.5 for c in telling[1:]):
        return False
    if telling and _share(telling[0], is_word) < 0.5:
        return False
    if len(columns) > 2 and any(len(c) > 2 and 2 * len(set(c)) <= len(c) for c in telling):
        return False  # a column that repeats itself holds tags
    pairs = [cells[:2] for row in rows if len(cells := list(filter(None, row))) > 1]
    if len(columns) != 2 or not pairs:
        return True
    if paired:
        return False
    first, second = pairs[0]
    raise WordListError(
        f'in "{first}, {second}" the second word may be a word to play or a meaning; '
        f"{PLAINEST_FORMS}"
    )


def _word_column(header: Cells, columns: list[Cells]) -> int:
    """The column so labelled, or else the first that holds mostly different single words."""
    labels = header + [""] * (len(columns) - len(header))
    words = [[bare(c) for c in cells if is_word(c) and not is_grammar(c)] for cells in columns]
    exact = [bare(label).replace(" ", "") in SURE_LABELS for label in labels]
    usable = [
        x
        for x in range(len(columns))
        if words[x] and (exact[x] or not has_label(labels[x], MEANING_LABELS | OTHER_LABELS))
    ]

    def plausibility(x: int) -> tuple[bool, ...]:
        return (
            exact[x],
            has_label(labels[x], SURE_LABELS),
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
        and _share(cells, lambda cell: not is_number(cell) and not is_grammar(cell)) > 0.5
        and not (x < len(header) and has_label(header[x], OTHER_LABELS))
    ]
    return min(texts, key=lambda x: (x < word, abs(x - word)), default=None)
