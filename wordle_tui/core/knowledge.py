"""What the marks so far have said, gathered by letter. Nothing is deduced."""

from collections import Counter
from typing import NamedTuple, Self

from wordle_tui.core.marks import Mark
from wordle_tui.core.position import Position
from wordle_tui.core.text import GAP, listed, ordinal


class Found(NamedTuple):
    """A letter that is in the answer."""

    letter: str
    copies: int
    is_exact: bool
    """Whether a gray has said that there are no more copies."""
    unplaced: int
    ruled_out: list[int]
    """The places, from 0, where it was tried and is not."""

    @property
    def not_there(self) -> str:
        """`not 1st or 4th`"""
        return f"not {listed([ordinal(place + 1) for place in self.ruled_out], 'or')}"

    @property
    def how_many(self) -> str:
        """`at least twice`, `only once`, or nothing if the marks have not said."""
        times = {1: "once", 2: "twice"}.get(self.copies, f"{self.copies} times")
        if self.is_exact:
            return f"{'only' if self.copies == 1 else 'exactly'} {times}"
        return f"at least {times}" if self.copies > 1 else ""


class Knowledge(NamedTuple):
    in_place: str
    """The correct letters, with a gap in every other place."""
    found: list[Found]

    @classmethod
    def of(cls, position: Position) -> Self:
        in_place, copies, exact = [GAP] * position.length, Counter[str](), set[str]()
        wrong = set[tuple[int, str]]()
        for guess, reply in position.scored:
            marked = list(zip(position.spelling.compared(guess), reply, strict=True))
            copies |= Counter(letter for letter, mark in marked if mark is not Mark.INCORRECT)
            exact |= {letter for letter, mark in marked if mark is Mark.INCORRECT}
            for place, (letter, mark) in enumerate(marked):
                if mark is Mark.CORRECT:
                    in_place[place] = letter
                else:
                    wrong.add((place, letter))
        placed = Counter(letter for letter in in_place if letter != GAP)
        found = [
            Found(
                letter,
                count,
                letter in exact,
                unplaced=count - placed[letter],
                ruled_out=sorted(place for place, tried in wrong if tried == letter),
            )
            for letter, count in (copies | placed).items()
        ]
        return cls("".join(in_place), found)

    @property
    def somewhere(self) -> list[Found]:
        return [each for each in self.found if each.unplaced]
