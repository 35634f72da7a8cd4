"""What a player has been shown. The board draws it, and the coach sees nothing else."""

from typing import NamedTuple

from wordle_tui.core.marks import Mark, Reply
from wordle_tui.core.rules import DEFAULT_ATTEMPTS, DEFAULT_LENGTH, Difficulty
from wordle_tui.core.spelling import AS_WRITTEN, Spelling

Scored = tuple[tuple[str, Reply], ...]
"""Each guess with its marks."""


class Position(NamedTuple):
    length: int = DEFAULT_LENGTH
    attempts: int = DEFAULT_ATTEMPTS
    difficulty: Difficulty = Difficulty.NORMAL
    scored: Scored = ()
    reveal: str | None = None
    """None where the rules do not show it."""
    spelling: Spelling = AS_WRITTEN

    @property
    def attempts_left(self) -> int:
        return self.attempts - len(self.scored)

    @property
    def won(self) -> bool:
        return any(reply == (Mark.CORRECT,) * self.length for _, reply in self.scored)

    @property
    def best_marks(self) -> dict[str, Mark]:
        """The best mark so far of each letter guessed, as the scorer sees it."""
        pairs = [
            pair
            for guess, reply in self.scored
            for pair in zip(self.spelling.compared(guess), reply, strict=True)
        ]
        return dict(sorted(pairs, key=lambda pair: pair[1].value))


ASK_AGAIN = "Ask again for more"
"""How every hint ends but the last step."""


class Hint(NamedTuple):
    sentence: str
    gist: str
    """A few words to recall it by, after the next guess."""
