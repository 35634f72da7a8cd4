"""The row being typed, and its cursor."""

import unicodedata
from collections.abc import Sequence
from typing import NamedTuple, Self

from wordle_tui.core.text import GAP, fold


class Row(NamedTuple):
    """An edit gives a new row. Letters keep their places: nothing ever shifts."""

    letters: str
    """One character to a tile, `GAP` where it is empty."""
    cursor: int = 0
    """The tile that the next letter goes to; past the end, letters are ignored."""
    recalled: int = 0
    """How many guesses back the letters came from."""
    draft: str = ""
    """What was being typed before a guess was recalled."""

    @classmethod
    def blank(cls, length: int) -> Self:
        return cls(GAP * length)

    @property
    def empty(self) -> bool:
        return not self.letters.strip(GAP)

    @property
    def complete(self) -> bool:
        return GAP not in self.letters

    def type(self, text: str) -> Self:
        """Overwrite from the cursor. A space leaves a gap; other non-letters do nothing."""
        row = self
        for character in fold(text):
            if character.isalpha() or character == " ":
                letter = GAP if character == " " else character
                row = row._put(row.cursor, letter)._replace(cursor=row.cursor + 1)
            elif unicodedata.combining(character) and 0 < row.cursor <= len(row.letters):
                accented = fold(row.letters[row.cursor - 1] + character)
                if len(accented) == 1:
                    row = row._put(row.cursor - 1, accented)
        return row

    def backspace(self) -> Self:
        return self.left().delete() if self.cursor else self

    def delete(self) -> Self:
        return self._put(self.cursor, GAP)

    def clear(self) -> Self:
        return self.blank(len(self.letters))

    def move_to(self, place: int) -> Self:
        return self._replace(cursor=max(0, min(place, len(self.letters))))

    def left(self) -> Self:
        return self.move_to(min(self.cursor, len(self.letters)) - 1)

    def right(self) -> Self:
        return self.move_to(self.cursor + 1)

    def home(self) -> Self:
        return self.move_to(0)

    def end(self) -> Self:
        return self.move_to(len(self.letters.rstrip(GAP)))

    def recall(self, guesses: Sequence[str], steps: int) -> Self:
        """Go back through the guesses, or forward again to what was being typed."""
        recalled = self.recalled + steps
        if not 0 <= recalled <= len(guesses):
            return self
        draft = self.draft if self.recalled else self.letters
        letters = guesses[-recalled].ljust(len(self.letters), GAP) if recalled else draft
        return self._replace(letters=letters, recalled=recalled, draft=draft).end()

    def _put(self, place: int, letter: str) -> Self:
        if place >= len(self.letters):
            return self
        return self._replace(letters=self.letters[:place] + letter + self.letters[place + 1 :])


class FreeRow(NamedTuple):
    """Study's row, which has no set length. It is edited as a line of text is."""

    before: tuple[str, ...] = ()
    after: tuple[str, ...] = ()
    """The letters on either side of the cursor. One may be several characters."""

    @property
    def text(self) -> str:
        return "".join(self.before + self.after)

    def backspace(self) -> Self:
        return self._replace(before=self.before[:-1])

    def delete(self) -> Self:
        return self._replace(after=self.after[1:])

    def clear(self) -> Self:
        return type(self)()

    def left(self) -> Self:
        return self._move_to(max(0, len(self.before) - 1))

    def right(self) -> Self:
        return self._move_to(len(self.before) + 1)

    def home(self) -> Self:
        return self._move_to(0)

    def end(self) -> Self:
        return self._move_to(len(self.before + self.after))

    def _move_to(self, place: int) -> Self:
        letters = self.before + self.after
        return type(self)(letters[:place], letters[place:])
