"""Finding the row of labels at the top of a table."""

from wordle_tui.words.cells import LABELS, Cells, bare, has_label, is_number, is_word

DEPTH = 10
WIDEST = 50
"""A row with more cells is a run of words, and its far end shows nothing new."""


def header_index(rows: list[Cells]) -> int | None:
    """The first row of labels. Only titles, which fill fewer cells, may stand above it."""
    widest_above = 0
    for index, row in enumerate(rows[:DEPTH]):
        filled = [cell for cell in row if cell]
        below = rows[index + 1 : index + 20]
        if len(filled) > max(1, widest_above) and _is_header(row[:WIDEST], below):
            return index
        widest_above = max(widest_above, len(filled))
    return None


def _is_header(row: Cells, below: list[Cells]) -> bool:
    filled = [cell for cell in row if cell]
    exact = [bare(cell) in LABELS for cell in filled]
    named = [has_label(cell, LABELS) for cell in filled]
    body = [cells for cells in below if len(cells) >= len(row)]
    if not body:
        return any(exact) and all(named)
    if any(cells[:2] == row[:2] for cells in body) and not all(named):
        return False
    if any(map(is_number, filled)):
        return all(named)
    if _stands_out(row, body):
        return True
    if not any(exact):
        return all(named)
    # Labels among plain words are words themselves, unless the rows below are a table.
    brief = all(
        len(cell.split()) == 1 or is_named for cell, is_named in zip(filled, named, strict=True)
    )
    if any(cell and not is_word(cell) for cells in body for cell in cells):
        return brief or sum(named) >= 2
    return 2 * sum(named) > len(filled) or (brief and len(filled) == 2)


def _stands_out(row: Cells, body: list[Cells]) -> bool:
    """In any language: text over a column of numbers, or capitals over rows that have none."""
    if any(cell and all(is_number(cells[x]) for cells in body) for x, cell in enumerate(row)):
        return True
    titled = all(is_word(cell) and cell[0].isupper() for cell in row if cell)
    return titled and len(body) > 1 and not any(c[:1].isupper() for cells in body for c in cells)
