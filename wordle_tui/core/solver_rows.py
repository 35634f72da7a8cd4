"""The rows of a game played elsewhere, as they are typed, read from text and mended."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import reduce
from itertools import takewhile
from typing import NamedTuple, Self

from wordle_tui.core.game import Game, InvalidGuess
from wordle_tui.core.marks import Mark, Reply, score
from wordle_tui.core.position import Position, Scored
from wordle_tui.core.row import Row
from wordle_tui.core.rules import LENGTHS, Difficulty
from wordle_tui.core.spelling import Spelling
from wordle_tui.core.text import GAP, counted, printable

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


class SolverRows(NamedTuple):
    """An edit gives new rows. The cursor is on a marked tile, or else past them all."""

    position: Position
    row: Row
    selected: int | None = None
    """The marked tile under the cursor, counted in reading order."""
    is_mending: bool = False
    """Whether the player has just moved to that tile, rather than come to it by colouring."""

    @classmethod
    def of(cls, rules: Position, scored: Scored = ()) -> Self:
        """These rows, at their own length, under the rules of that position."""
        length = len(scored[0][0]) if scored else rules.length
        return cls(rules._replace(length=length, scored=scored), Row.blank(length))

    @property
    def cursor(self) -> tuple[int, int] | None:
        """The selected tile's row and place."""
        return None if self.selected is None else divmod(self.selected, self.position.length)

    @property
    def has_room(self) -> bool:
        return self.position.attempts_left > 0 and not self.position.won

    @property
    def is_lost(self) -> bool:
        return self.position.attempts_left <= 0 and not self.position.won

    @property
    def awaits_marks(self) -> bool:
        """Whether the cursor is in a row that has no colour yet."""
        return self.cursor is not None and _is_gray(self.position.scored[self.cursor[0]][1])

    @property
    def game(self) -> Game | None:
        """The game up to the all-green row, unless there is none or another row disagrees."""
        scored, spelling = self.position.scored, self.position.spelling
        answer = next((guess for guess, reply in scored if set(reply) == {Mark.CORRECT}), None)
        if answer and all(reply == _marks(guess, answer, spelling) for guess, reply in scored):
            return self.game_of(answer)
        return None

    def game_of(self, answer: str) -> Game:
        """The game with this answer, which is also its last guess if an attempt was left for it."""
        position, compared = self.position, self.position.spelling.compared
        answer = position.spelling.fold(answer.strip())
        if not answer.isalpha() or len(answer) != position.length:
            raise MalformedRow(f"The answer must be {position.length} letters, as the guesses are.")
        for number, (guess, reply) in enumerate(position.scored, 1):
            if not _is_gray(reply) and reply != _marks(guess, answer, position.spelling):
                raise MalformedRow(f"That gives row {number} other colours. Check it, or the row.")
        guesses = [guess for guess, _ in position.scored]
        missed = list(takewhile(lambda guess: compared(guess) != compared(answer), guesses))
        is_won = missed != guesses or len(missed) < position.attempts
        played = (*missed, answer) if is_won else tuple(missed)
        attempts = max(position.attempts, len(played))
        game = Game(answer, attempts, position.difficulty, spelling=position.spelling)
        try:
            return reduce(Game.guess, played, game)
        except InvalidGuess:  # so the other game was not on hard or ultra
            return replace(game, difficulty=Difficulty.NORMAL, guesses=played)

    def read(self, line: str) -> Self:
        """Add a row from its text, or mend the marks of that guess. The first sets the length."""
        position, scored = self.position, dict(self.position.scored)
        guess, reply = _numbered_row(len(position.scored) + 1, line, position.spelling)
        if scored and len(guess) != position.length:
            raise MalformedRow(
                f"{guess} has {len(guess)} letters, and the rows above have {position.length}."
            )
        scored[guess] = reply
        return self.of(position, tuple(scored.items()))

    def type(self, text: str) -> Self:
        """A mark colours the selected tile. Another letter mends it, or begins the next row."""
        rows = self
        for character in text:
            if rows.selected is not None and character in MARKS:
                rows = rows._mended(mark=MARKS[character]).select(rows.selected + 1)
            elif character.isalpha() and rows.cursor and rows.is_mending:
                rows = rows._mended(letter=character).move(1)
            elif (character.isalpha() or not rows.cursor) and rows.has_room:
                rows = rows.go_on()._typed(rows.row.type(character.strip()))
        return rows

    def begins_answer(self, text: str) -> bool:
        """Whether typing this would begin a row, after the last attempt has failed."""
        is_for_tile = self.cursor and (text in MARKS or self.is_mending)
        return self.is_lost and text.isalpha() and not is_for_tile

    def paste(self, text: str) -> Self:
        """Rows with or without their marks, or what could have been typed at the cursor."""
        length, mark = self.position.length, f"[{re.escape(''.join(MARKS))}]"
        text = self.position.spelling.fold(VARIATION_SELECTORS.sub("", text)).strip()
        if re.fullmatch(rf"({mark}|\s)*" if self.cursor else rf"\w{{,{length - 1}}}", text):
            return self.type(text)
        row = re.compile(rf"([^\W\d_]{{{length}}})[\s:]*((?:{mark} ?){{{length}}})?(?:[\s,;]+|$)")
        if row.sub("", text):
            example = f"{'abcdefghijkl'[:length]}:{'gy':-<{length}}"
            raise MalformedRow(f"Paste guesses of {length} letters, with marks like {example}.")
        rows = self
        for guess, marks in row.findall(text):
            rows = rows.read(f"{guess}:{marks or '-' * length}")
            if rows.position.attempts_left < 0:
                raise MalformedRow("That is more rows than attempts; the options can allow more.")
        # A guess that came without its marks is ready for them.
        return rows.go_on() if marks else rows.select(rows._tiles - length)

    def take(self, word: str) -> Self:
        """Enter a whole word as the next row."""
        return self._typed(self.row.clear().type(word)) if self.has_room else self

    def turn(self, steps: int) -> Self:
        """Change the selected tile's mark. From the row being typed, go back to the last tile."""
        if self.cursor is None:
            return self.select(self._tiles - 1)
        turn, place = self.cursor
        mark = self.position.scored[turn][1][place]
        return self._mended(mark=Mark((mark.value + steps) % len(Mark)))

    def select(self, tile: int) -> Self:
        """Past the last marked tile is the row being typed, if there is room for one."""
        if max(0, tile) >= self._tiles:
            return self._with(self.position.scored, self.row if self.has_room else self.row.clear())
        return self._replace(selected=max(0, tile), is_mending=False)

    def move(self, steps: int) -> Self:
        if self.selected is None and self.has_room and self.row.cursor + steps >= 0:
            return self._replace(row=self.row.move_to(self.row.cursor + steps))
        tile = self._tiles if self.selected is None else self.selected
        return self.select(tile + steps)._replace(is_mending=True)

    def go_on(self) -> Self:
        return self.select(self._tiles)

    def backspace(self) -> Self:
        """Take back a letter or a colour. From its first tile, the last row opens again."""
        scored = self.position.scored
        if self.cursor is None and not (scored and self.row.empty):
            return self._replace(row=self.row.backspace())
        if self.cursor == (len(scored) - 1, 0) and self.row.empty:
            return self._with(scored[:-1], self.row.clear().type(scored[-1][0]).backspace())
        return self.select((self._tiles if self.selected is None else self.selected) - 1)._mended(
            mark=Mark.INCORRECT
        )

    def remove(self) -> Self:
        """Take out the row that the cursor is on or, if that is empty, the one above."""
        if self.cursor is None and not self.row.empty:
            return self._replace(row=self.row.clear())
        scored = self.position.scored
        turn = self.cursor[0] if self.cursor else len(scored) - 1
        return self._with(scored[:turn] + scored[turn + 1 :], self.row).go_on()

    @property
    def _tiles(self) -> int:
        return len(self.position.scored) * self.position.length

    def _with(self, scored: Scored, row: Row) -> Self:
        return self._replace(position=self.position._replace(scored=scored), row=row, selected=None)

    def _typed(self, row: Row) -> Self:
        """A complete row joins the others, all gray, with the cursor ready to mark it."""
        if GAP in row.letters:
            return self._replace(row=row)
        gray = (Mark.INCORRECT,) * len(row.letters)
        rows = self._with((*self.position.scored, (row.letters, gray)), row.clear())
        return rows.select(self._tiles)

    def _mended(self, letter: str | None = None, mark: Mark | None = None) -> Self:
        assert self.cursor
        scored, (turn, place) = list(self.position.scored), self.cursor
        word, reply = scored[turn]
        scored[turn] = (
            word[:place] + (letter or word[place]) + word[place + 1 :],
            (*reply[:place], reply[place] if mark is None else mark, *reply[place + 1 :]),
        )
        position = self.position._replace(scored=tuple(scored))
        return self._replace(position=position, is_mending=False)


def has_marks(text: str) -> bool:
    """Whether the text has a coloured square in it."""
    return any(character in MARKS and not character.isascii() for character in text)


def parse_rows(rows: Iterable[str], spelling: Spelling, answer: str | None = None) -> Scored:
    """Each guess and its marks, from text such as `crane:-yy--`. Given an answer, from `crane`."""
    scored: list[tuple[str, Reply]] = []
    for number, row in enumerate(rows, 1):
        length = len(scored[0][0]) if scored else None
        scored.append(_numbered_row(number, row, spelling, length, answer))
    return tuple(scored)


def _numbered_row(
    number: int, row: str, spelling: Spelling, length: int | None = None, answer: str | None = None
) -> tuple[str, Reply]:
    text = VARIATION_SELECTORS.sub("", row).strip()
    word, *rest = _guess_and_marks(text)
    guess, marks = spelling.fold(word), "".join("".join(rest).split())
    try:
        if not guess or not (marks or answer):
            raise MalformedRow("it needs a guess and its marks; write it like crane:-yy--")
        _check_guess(guess, length)
        return guess, _answered(guess, marks, answer, spelling) if answer else _reply(guess, marks)
    except MalformedRow as error:
        shown = printable(text[:SHOWN]) + "…" * (len(text) > SHOWN)
        raise MalformedRow(f'row {number}, "{shown}": {error}') from None


def _guess_and_marks(text: str) -> list[str]:
    """With nothing between them, as on the screen, it takes a dash or a square to tell."""
    half = len(text) // 2
    guess, marks = text[:half], text[half:]
    if guess.isalpha() and set(marks) <= set(MARKS) and not marks.isalpha():
        return [guess, marks]
    return re.split(r"\s*:|\s", text, maxsplit=1)


def _check_guess(guess: str, length: int | None) -> None:
    letters = counted(len(guess), "letter")
    if not guess.isalpha():
        raise MalformedRow("the guess is not all letters; write it like crane:-yy--")
    if len(guess) not in LENGTHS:
        raise MalformedRow(f"the guess has {letters}; give {LENGTHS[0]} to {LENGTHS[-1]}")
    if length and len(guess) != length:
        raise MalformedRow(f"it has {letters} and row 1 has {length}; give rows of one length")


def _reply(guess: str, marks: str) -> Reply:
    if unknown := [mark for mark in marks if mark not in MARKS]:
        raise MalformedRow(
            f"{unknown[0]!r} is not a mark; use g for green, y for yellow, - for gray"
        )
    if len(marks) != len(guess):
        counts = f"{counted(len(guess), 'letter')} and {counted(len(marks), 'mark')}"
        raise MalformedRow(f"it has {counts}; give one mark to a letter")
    return tuple(MARKS[mark] for mark in marks)


def _answered(guess: str, marks: str, answer: str, spelling: Spelling) -> Reply:
    if len(guess) != len(answer):
        raise MalformedRow(f"the answer has {len(answer)} letters; give guesses of that length")
    reply = _marks(guess, spelling.fold(answer), spelling)
    if marks and _reply(guess, marks) != reply:
        raise MalformedRow(f"{answer} gives other marks; check them, or leave them out")
    return reply


def _is_gray(reply: Reply) -> bool:
    return set(reply) == {Mark.INCORRECT}


def _marks(guess: str, answer: str, spelling: Spelling) -> Reply:
    return score(spelling.compared(guess), spelling.compared(answer))
