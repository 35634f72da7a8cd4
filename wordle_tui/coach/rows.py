"""Reading a guess and its marks from text, such as `crane:-yy--`."""

import re
from collections.abc import Iterable

from wordle_tui.core.marks import Mark, Reply
from wordle_tui.core.position import Scored
from wordle_tui.core.rules import LENGTHS
from wordle_tui.core.spelling import Spelling
from wordle_tui.core.text import counted, printable

MARKS = {
    **dict.fromkeys("gG🟩🟧", Mark.CORRECT),
    **dict.fromkeys("yY🟨🟦", Mark.WRONG_PLACE),
    **dict.fromkeys("-.bBxX⬛⬜", Mark.INCORRECT),
}
VARIATION_SELECTORS = re.compile("[\ufe0e\ufe0f]")
"""Chat programs put these unseen characters after a square."""
SHOWN = 40
"""So much of a malformed row is quoted."""


class MalformedRow(ValueError):
    """The message names the row, the cause and the remedy, in one line."""


def parse_rows(rows: Iterable[str], spelling: Spelling) -> Scored:
    scored: list[tuple[str, Reply]] = []
    for number, row in enumerate(rows, 1):
        text = VARIATION_SELECTORS.sub("", row).strip()
        try:
            scored.append(_parse_row(text, spelling, len(scored[0][0]) if scored else None))
        except MalformedRow as error:
            shown = printable(text[:SHOWN]) + "…" * (len(text) > SHOWN)
            raise MalformedRow(f'row {number}, "{shown}": {error}') from None
    return tuple(scored)


def _parse_row(text: str, spelling: Spelling, length: int | None) -> tuple[str, Reply]:
    word, *rest = re.split(r"\s*:|\s", text, maxsplit=1)
    guess, marks = spelling.fold(word), "".join("".join(rest).split())
    if not guess or not marks:
        raise MalformedRow("it needs a guess and its marks; write it like crane:-yy--")
    if not guess.isalpha():
        raise MalformedRow("the guess is not all letters; write it like crane:-yy--")
    letters = counted(len(guess), "letter")
    if len(guess) not in LENGTHS:
        raise MalformedRow(f"the guess has {letters}; give {LENGTHS[0]} to {LENGTHS[-1]}")
    if length and len(guess) != length:
        raise MalformedRow(f"it has {letters} and row 1 has {length}; give rows of one length")
    if unknown := [mark for mark in marks if mark not in MARKS]:
        raise MalformedRow(
            f"{unknown[0]!r} is not a mark; use g for green, y for yellow, - for gray"
        )
    if len(marks) != len(guess):
        raise MalformedRow(
            f"it has {letters} and {counted(len(marks), 'mark')}; give one mark to a letter"
        )
    return guess, tuple(MARKS[mark] for mark in marks)
