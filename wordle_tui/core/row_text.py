"""Reading a guess and its marks from text, such as `crane:-yy--` or a line of a share."""

import re
from collections.abc import Iterable, Sequence

from wordle_tui.core.marks import Mark, Reply, score
from wordle_tui.core.position import Position, Scored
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


def has_marks(text: str) -> bool:
    """Whether the text has a coloured square in it."""
    return any(character in MARKS and not character.isascii() for character in text)


def parse_rows(
    rows: Iterable[str], spelling: Spelling, answer: str = "", boards: int = 1
) -> Scored:
    """Each guess and its marks, from text such as `crane:-yy--`. Given answers, from `crane`."""
    scored: Scored = ()
    answers = spelling.fold(answer).split()
    for number, row in enumerate(rows, 1):
        length = len(scored[0][0]) if scored else None
        scored += (
            numbered_row(number, row, spelling, open_boards(scored, boards), length, answers),
        )
    return scored


def by_board(scored: Scored, boards: int) -> list[Scored]:
    """Of several boards, each stops at the row that solves it."""
    found = []
    for board in range(boards):
        rows = [(g, reply[board * len(g) : (board + 1) * len(g)]) for g, reply in scored]
        solved = (turn for turn, (_, reply) in enumerate(rows, 1) if set(reply) == {Mark.CORRECT})
        found.append(tuple(rows[: next(solved, None)] if boards > 1 else rows))
    return found


def open_boards(scored: Scored, boards: int) -> list[bool]:
    return [
        boards == 1 or not green_word(Position(scored=rows)) for rows in by_board(scored, boards)
    ]


def green_word(position: Position) -> str:
    return next((guess for guess, reply in position.scored if set(reply) == {Mark.CORRECT}), "")


def numbered_row(
    number: int,
    row: str,
    spelling: Spelling,
    are_open: list[bool],
    length: int | None = None,
    answers: Sequence[str] = (),
) -> tuple[str, Reply]:
    text = VARIATION_SELECTORS.sub("", row).strip()
    word, *rest = guess_and_marks(text)
    guess, marks = spelling.fold(word), "".join("".join(rest).split())
    try:
        if not guess or not (marks or answers):
            raise MalformedRow("it needs a guess and its marks; write it like crane:-yy--")
        _check_guess(guess, length)
        reply = _reply(guess, marks, are_open) if marks else None
        return guess, reply if reply and not answers else _answered(
            guess, reply, answers, spelling, are_open
        )
    except MalformedRow as error:
        shown = printable(text[:SHOWN]) + "…" * (len(text) > SHOWN)
        raise MalformedRow(f'row {number}, "{shown}": {error}') from None


def guess_and_marks(text: str) -> list[str]:
    """With nothing between them, as on the screen, it takes a dash or a square to tell."""
    text = VARIATION_SELECTORS.sub("", text).strip()
    if has_marks(text) and len(words := re.findall(r"[^\W\d_]+", text)) == 1:  # in either order
        return [words[0], "".join(c for c in text if c in MARKS and not c.isascii())]
    half = len(text) // 2
    guess, marks = text[:half], text[half:]
    if guess.isalpha() and set(marks) <= set(MARKS) and not marks.isalpha():
        return [guess, marks]
    parts = re.split(r"\s*:\s*|\s+", text, maxsplit=1)
    are_swapped = (
        set(parts[0]) <= set(MARKS) and parts[-1].isalpha() and not set(parts[-1]) <= set(MARKS)
    )
    return parts[::-1] if are_swapped and parts[0] and not parts[0].isalpha() else parts


def _check_guess(guess: str, length: int | None) -> None:
    letters = counted(len(guess), "letter")
    if not guess.isalpha():
        raise MalformedRow("the guess is not all letters; write it like crane:-yy--")
    if len(guess) not in LENGTHS:
        raise MalformedRow(f"the guess has {letters}; give {LENGTHS[0]} to {LENGTHS[-1]}")
    if length and len(guess) != length:
        raise MalformedRow(f"it has {letters} and row 1 has {length}; give rows of one length")


def _reply(guess: str, marks: str, are_open: list[bool]) -> Reply:
    """A solved board needs no marks, and is given gray ones."""
    length, boards, wanted = len(guess), len(are_open), sum(are_open)
    if unknown := [mark for mark in marks if mark not in MARKS and mark != "/"]:
        raise MalformedRow(
            f"{unknown[0]!r} is not a mark; use g for green, y for yellow, - for gray"
        )
    parts = [part for part in marks.split("/") if part]
    if len(parts) == 1 and boards > 1:
        parts = [parts[0][at : at + length] for at in range(0, len(parts[0]), length)]
    if len(parts) not in (wanted, boards):
        remedy = f"give those of {counted(wanted, 'open board')}" if boards > 1 else "add --boards"
        raise MalformedRow(f"it has marks for {counted(len(parts), 'board')}; {remedy}")
    if odd := [part for part in parts if len(part) != length]:
        counts = f"{counted(length, 'letter')} and {counted(len(odd[0]), 'mark')}"
        raise MalformedRow(f"it has {counts}; give one mark to a letter")
    if len(parts) < boards:
        parts = [parts.pop(0) if is_open else "-" * length for is_open in are_open]
    return tuple(MARKS[mark] for mark in "".join(parts))


def _answered(
    guess: str,
    given: Reply | None,
    answers: Sequence[str],
    spelling: Spelling,
    are_open: list[bool],
) -> Reply:
    reply: Reply = ()
    for answer, is_open in zip(answers, are_open, strict=False):
        if len(guess) != len(answer):
            raise MalformedRow(f"the answer has {len(answer)} letters; give guesses of that length")
        marks = marks_for(guess, answer, spelling)
        if given and is_open and given[len(reply) :][: len(guess)] != marks:
            raise MalformedRow(f"{answer} gives other marks; check them, or leave them out")
        reply += marks
    return reply


def is_gray(reply: Reply) -> bool:
    return set(reply) == {Mark.INCORRECT}


def marks_for(guess: str, answer: str, spelling: Spelling) -> Reply:
    return score(spelling.compared(guess), spelling.compared(answer))
