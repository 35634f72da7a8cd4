"""The rows of a game played elsewhere, as they are typed, pasted and mended."""

import re
from dataclasses import replace
from functools import reduce
from itertools import takewhile
from typing import NamedTuple, Self

from wordle_tui.core.boards import Games, play, with_guesses
from wordle_tui.core.game import Game, InvalidGuess
from wordle_tui.core.marks import Mark
from wordle_tui.core.position import Position, Scored
from wordle_tui.core.row import Row
from wordle_tui.core.row_text import (
    MARKS,
    VARIATION_SELECTORS,
    MalformedRow,
    by_board,
    green_word,
    guess_and_marks,
    has_marks,
    is_gray,
    marks_for,
    numbered_row,
    open_boards,
)
from wordle_tui.core.rules import Difficulty
from wordle_tui.core.text import GAP, counted


class Cursor(NamedTuple):
    """A marked tile. Each counts from 0."""

    turn: int
    board: int
    place: int


class SolverRows(NamedTuple):
    """An edit gives new rows. The cursor is on a marked tile, or else past them all."""

    position: Position
    """Of several boards, each reply is those of all the boards, end to end."""
    row: Row
    boards: int = 1
    selected: int | None = None
    """The marked tile under the cursor, counted in reading order."""
    is_mending: bool = False
    """Whether the player has just moved to that tile, rather than come to it by colouring."""

    @classmethod
    def of(cls, rules: Position, scored: Scored = (), boards: int = 1) -> Self:
        """These rows, at their own length, under the rules of that position."""
        length = len(scored[0][0]) if scored else rules.length
        return cls(rules._replace(length=length, scored=scored), Row.blank(length), boards)

    @property
    def positions(self) -> tuple[Position, ...]:
        """One for each board."""
        scored = by_board(self.position.scored, self.boards)
        return tuple(self.position._replace(scored=each) for each in scored)

    @property
    def cursor(self) -> Cursor | None:
        return None if self.selected is None else self._cursor_at(self.selected)

    @property
    def is_won(self) -> bool:
        return all(position.won for position in self.positions)

    @property
    def has_room(self) -> bool:
        return self.position.attempts_left > 0 and not self.is_won

    @property
    def is_lost(self) -> bool:
        return self.position.attempts_left <= 0 and not self.is_won

    @property
    def awaits_marks(self) -> bool:
        """Whether the cursor is in a row that has no colour yet."""
        return self.cursor is not None and is_gray(self.position.scored[self.cursor.turn][1])

    @property
    def games(self) -> Games | None:
        """The game up to the last all-green row, unless a board has none or a row disagrees."""
        answers = list(map(green_word, self.positions))
        for answer, board in zip(answers, self.positions, strict=True):
            if not answer or any(
                r != marks_for(g, answer, board.spelling) for g, r in board.scored
            ):
                return None
        return self.games_of(" ".join(answers)) if len(set(answers)) == self.boards else None

    def games_of(self, typed: str) -> Games:
        """The game with these answers. Each is also a last guess, if an attempt was left for it."""
        position, compared = self.position, self.position.spelling.compared
        answers = self._answers(typed)
        found = set(map(compared, answers))
        guesses = []
        for guess, _ in position.scored:
            if found:
                guesses.append(next((a for a in answers if compared(a) == compared(guess)), guess))
                found.discard(compared(guess))
        unplayed = [answer for answer in answers if compared(answer) in found]
        guesses += unplayed[: max(0, position.attempts - len(guesses))]
        attempts = max(position.attempts, len(guesses))
        games = tuple(
            Game(a, attempts, position.difficulty, spelling=position.spelling) for a in answers
        )
        try:
            return reduce(play, guesses, games)
        except InvalidGuess:  # so the other game was not on hard or ultra
            return with_guesses(
                (replace(g, difficulty=Difficulty.NORMAL) for g in games), tuple(guesses)
            )

    def _answers(self, typed: str) -> list[str]:
        """One for each board. Of several, those of the solved boards may be left out."""
        length, spelling = self.position.length, self.position.spelling
        answers = spelling.fold(typed).replace("/", " ").replace(",", " ").split()
        known = list(map(green_word, self.positions))
        if len(answers) == known.count("") < self.boards:
            answers = [answer or answers.pop(0) for answer in known]
        if not answers or any(not each.isalpha() or len(each) != length for each in answers):
            raise MalformedRow(f"The answer must be {length} letters, as the guesses are.")
        if not len(answers) == len(set(answers)) == self.boards:
            raise MalformedRow(f"Give {counted(self.boards, 'answer', 'different answers')}.")
        for answer, position in zip(answers, self.positions, strict=True):
            for number, (guess, reply) in enumerate(position.scored, 1):
                if not is_gray(reply) and reply != marks_for(guess, answer, spelling):
                    raise MalformedRow(
                        f"That gives row {number} other colours. Check it, or the row."
                    )
        return answers

    def read(self, line: str) -> Self:
        """Add a row from its text, or mend the marks of that guess. The first sets the length."""
        position, scored = self.position, dict(self.position.scored)
        word = position.spelling.fold(guess_and_marks(line)[0])
        above = tuple(takewhile(lambda row: row[0] != word, position.scored))
        are_open = open_boards(above, self.boards)
        guess, reply = numbered_row(len(position.scored) + 1, line, position.spelling, are_open)
        if scored and len(guess) != position.length:
            raise MalformedRow(
                f"{guess} has {len(guess)} letters, and the rows above have {position.length}."
            )
        scored[guess] = reply
        return self.of(position, tuple(scored.items()), self.boards)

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
        if re.fullmatch(rf"({mark}|[\s/])*" if self.cursor else rf"\w{{,{length - 1}}}", text):
            return self.type(text)
        if has_marks(text):  # from a share, whose other lines are its heading
            text = "\n".join(
                ":".join(guess_and_marks(x)) for x in text.splitlines() if has_marks(x)
            )
        marks_of_a_row = rf"(?:(?:{mark} ?){{{length}}}/?){{1,{self.boards}}}"
        row = re.compile(rf"([^\W\d_]{{{length}}})[\s:]*({marks_of_a_row})?(?:[\s,;]+|$)")
        if row.sub("", text):
            example = f"{'abcdefghijkl'[:length]}:{'gy':-<{length}}"
            raise MalformedRow(f"Paste guesses of {length} letters, with marks like {example}.")
        rows = self
        for guess, marks in row.findall(text):
            rows = rows.read(f"{guess}:{marks or '-' * self._width}")
            if rows.position.attempts_left < 0:
                raise MalformedRow("That is more rows than attempts; the options can allow more.")
        # A guess that came without its marks is ready for them.
        return rows.go_on() if marks else rows.select(rows._tiles - self._width)

    def take(self, word: str) -> Self:
        """Enter a whole word as the next row."""
        return self._typed(self.row.clear().type(word)) if self.has_room else self

    def turn(self, steps: int) -> Self:
        """Change the selected tile's mark. From the row being typed, go back to the last tile."""
        if self.selected is None:
            return self.select(self._tiles - 1, -1)
        turn, place = divmod(self.selected, self._width)
        mark = self.position.scored[turn][1][place]
        return self._mended(mark=Mark((mark.value + steps) % len(Mark)))

    def select(self, tile: int, onward: int = 1) -> Self:
        """Past the last marked tile is the row being typed. A solved board is passed over."""
        tile, heights = max(0, tile), [len(position.scored) for position in self.positions]
        while tile < self._tiles and (at := self._cursor_at(tile)).turn >= heights[at.board]:
            tile += onward
        if tile >= self._tiles:
            return self._with(self.position.scored, self.row if self.has_room else self.row.clear())
        return self._replace(selected=tile, is_mending=False)

    def select_at(self, cursor: Cursor) -> Self:
        return self.select(
            cursor.turn * self._width + cursor.board * self.position.length + cursor.place
        )

    def move(self, steps: int) -> Self:
        if self.selected is None and self.has_room and self.row.cursor + steps >= 0:
            return self._replace(row=self.row.move_to(self.row.cursor + steps))
        tile = self._tiles if self.selected is None else self.selected
        return self.select(tile + steps, steps)._replace(is_mending=True)

    def go_on(self) -> Self:
        return self.select(self._tiles)

    def backspace(self) -> Self:
        """Take back a letter or a colour. From its first tile, the last row opens again."""
        scored = self.position.scored
        if self.cursor is None and not (scored and self.row.empty):
            return self._replace(row=self.row.backspace())
        if (
            self.cursor
            and self.row.empty
            and self.selected == self.select(self._tiles - self._width).selected
        ):
            return self._with(scored[:-1], self.row.clear().type(scored[-1][0]).backspace())
        tile = self._tiles if self.selected is None else self.selected
        return self.select(tile - 1, -1)._mended(mark=Mark.INCORRECT)

    def remove(self) -> Self:
        """Take out the row that the cursor is on or, if that is empty, the one above."""
        if self.cursor is None and not self.row.empty:
            return self._replace(row=self.row.clear())
        scored = self.position.scored
        turn = self.cursor.turn if self.cursor else len(scored) - 1
        return self._with(scored[:turn] + scored[turn + 1 :], self.row).go_on()

    @property
    def _tiles(self) -> int:
        return len(self.position.scored) * self._width

    @property
    def _width(self) -> int:
        return self.position.length * self.boards

    def _cursor_at(self, tile: int) -> Cursor:
        turn, across = divmod(tile, self._width)
        return Cursor(turn, *divmod(across, self.position.length))

    def _with(self, scored: Scored, row: Row) -> Self:
        return self._replace(position=self.position._replace(scored=scored), row=row, selected=None)

    def _typed(self, row: Row) -> Self:
        """A complete row joins the others, all gray, with the cursor ready to mark it."""
        if GAP in row.letters:
            return self._replace(row=row)
        gray = (Mark.INCORRECT,) * self._width
        rows = self._with((*self.position.scored, (row.letters, gray)), row.clear())
        return rows.select(self._tiles)

    def _mended(self, letter: str | None = None, mark: Mark | None = None) -> Self:
        assert self.cursor
        scored, (turn, board, place) = list(self.position.scored), self.cursor
        across = board * self.position.length + place
        word, reply = scored[turn]
        scored[turn] = (
            word[:place] + (letter or word[place]) + word[place + 1 :],
            (*reply[:across], reply[across] if mark is None else mark, *reply[across + 1 :]),
        )
        position = self.position._replace(scored=tuple(scored))
        return self._replace(position=position, is_mending=False)
