"""The rows of a game played elsewhere, as they are copied in and mended."""

from typing import NamedTuple, Self

from wordle_tui.core.marks import Mark
from wordle_tui.core.position import Position, Scored
from wordle_tui.core.row import Row
from wordle_tui.core.text import GAP


class Sheet(NamedTuple):
    """An edit gives a new sheet. The cursor is on a marked tile, or else in the row being typed."""

    position: Position
    row: Row
    selected: int | None = None
    """The marked tile under the cursor, counted in reading order."""

    @classmethod
    def blank(cls, position: Position) -> Self:
        return cls(position._replace(scored=()), Row.blank(position.length))

    @property
    def cursor(self) -> tuple[int, int] | None:
        """The selected tile's row and place."""
        return None if self.selected is None else divmod(self.selected, self.position.length)

    @property
    def has_room(self) -> bool:
        return self.position.attempts_left > 0 and not self.position.won

    def type(self, text: str) -> Self:
        """Mend the selected tile's letter, or go on with the next row."""
        sheet = self
        for character in text:
            if sheet.cursor is None:
                sheet = sheet._typed(sheet.row.type(character))
            elif character.isalpha():
                sheet = sheet._mended(letter=character).move(1)
        return sheet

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
        if not self._tiles or (tile >= self._tiles and self.has_room):
            return self._replace(selected=None)
        return self._replace(selected=max(0, min(tile, self._tiles - 1)))

    def move(self, steps: int) -> Self:
        if self.selected is not None:
            return self.select(self.selected + steps)
        if self.row.cursor + steps >= 0:
            return self._replace(row=self.row.move_to(self.row.cursor + steps))
        return self.select(self._tiles + steps)

    def go_on(self) -> Self:
        return self.select(self._tiles)

    def backspace(self) -> Self:
        """With nothing typed below it, the last row opens again, less its last letter."""
        scored = self.position.scored
        on_last_row = self.cursor is None or self.cursor[0] == len(scored) - 1
        if scored and self.row.empty and on_last_row:
            return self._with(scored[:-1], self.row.clear().type(scored[-1][0]).backspace())
        return self.move(-1) if self.cursor else self._replace(row=self.row.backspace())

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
        sheet = self._with((*self.position.scored, (row.letters, gray)), row.clear())
        return sheet.select(self._tiles)

    def _mended(self, letter: str | None = None, mark: Mark | None = None) -> Self:
        assert self.cursor
        scored, (turn, place) = list(self.position.scored), self.cursor
        word, reply = scored[turn]
        scored[turn] = (
            word[:place] + (letter or word[place]) + word[place + 1 :],
            (*reply[:place], mark or reply[place], *reply[place + 1 :]),
        )
        return self._replace(position=self.position._replace(scored=tuple(scored)))
