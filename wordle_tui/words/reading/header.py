"""Finding the row of labels at the top of a table."""

from wordle_tui.words.reading.cells import Kind, bare, is_number, is_word, kind_of
from wordle_tui.words.reading.labels import LABELS, SURE_LABELS, has_label
from wordle_tui.words.reading.table import Row

DEPTH = 10
WIDEST = 50
"""A row with more cells is a run of words, and its far end shows nothing new."""


def header_index(rows: list[Row], names: set[str]) -> int | None:
    """The first row of labels, or with the player's `names`. Only titles may stand above it."""
    widest_above = 0
    for index, row in enumerate(rows[:DEPTH]):
        filled = [cell for cell in row[:WIDEST] if cell]
        if names and names <= set(map(bare, filled)):
            return index
        below = rows[index + 1 : index + 20]
        if len(filled) > max(1, widest_above) and _is_header(row[:WIDEST], below):
            return index
        widest_above = max(widest_above, len(filled))
    return None


def _is_header(row: Row, below: list[Row]) -> bool:
    filled = [cell for cell in row if cell]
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


def _stands_out(row: Row, body: list[Row]) -> bool:
    """In any language: text over a column of numbers, or capitals over rows that have none."""
    if any(cell and all(is_number(cells[x]) for cells in body) for x, cell in enumerate(row)):
        return True
    titled = all(kind_of(cell) is Kind.WORD and cell[0].isupper() for cell in row if cell)
    return titled and len(body) > 1 and not any(c[:1].isupper() for cells in body for c in cells)
