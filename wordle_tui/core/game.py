"""One game: its rules, its answer and its guesses. Everything else is derived."""

from collections.abc import Container
from dataclasses import dataclass, field, replace

from wordle_tui.core.marks import score_as_given
from wordle_tui.core.position import Position, Scored
from wordle_tui.core.rules import DEFAULT_ATTEMPTS, Difficulty, demands
from wordle_tui.core.spelling import AS_WRITTEN, Spelling
from wordle_tui.core.text import GAP


class InvalidGuess(ValueError):
    """A refused guess. The message names the rule, in words for the player."""


@dataclass(frozen=True)
class Game:
    answer: str
    attempts: int = DEFAULT_ATTEMPTS
    difficulty: Difficulty = Difficulty.EASY
    legal_guesses: Container[str] | None = field(default=None, compare=False, repr=False)
    guesses: tuple[str, ...] = field(default=(), kw_only=True)
    spelling: Spelling = field(default=AS_WRITTEN, kw_only=True, repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "answer", self.spelling.fold(self.answer))
        object.__setattr__(self, "difficulty", Difficulty(self.difficulty))
        if not self.answer.isalpha():
            raise ValueError("the answer must be letters only")
        if self.attempts < 1:
            raise ValueError("a game needs at least one attempt")

    @property
    def length(self) -> int:
        return len(self.answer)

    @property
    def won(self) -> bool:
        return self.answer in self.guesses

    @property
    def over(self) -> bool:
        return self.won or len(self.guesses) >= self.attempts

    @property
    def tally(self) -> str:
        """`3/6`, or `X/6` without a win."""
        return f"{len(self.guesses) if self.won else 'X'}/{self.attempts}"

    @property
    def scored(self) -> Scored:
        compared, answer = self.spelling.compared, self.spelling.compared(self.answer)
        return tuple((guess, score_as_given(compared(guess), answer)) for guess in self.guesses)

    @property
    def reveal(self) -> str:
        """The answer with a gap for each letter that no guess has contained: `_a__r`."""
        compared = self.spelling.compared
        guessed = compared("".join(self.guesses))
        return "".join(letter if compared(letter) in guessed else GAP for letter in self.answer)

    @property
    def position(self) -> Position:
        reveal = self.reveal if self.difficulty.reveals else None
        return Position(
            self.length, self.attempts, self.difficulty, self.scored, reveal, self.spelling
        )

    def after(self, guesses: int) -> "Game":
        """The game as it stood after so many guesses."""
        return replace(self, guesses=self.guesses[:guesses])

    def guess(self, word: str) -> "Game":
        """The game after this guess. A refused guess raises `InvalidGuess`."""
        word = self.spelling.fold(word.strip())
        if self.spelling.compared(word) == self.spelling.compared(self.answer):
            word = self.answer  # so that the winning row shows its accents
        if refusal := self._refusal(word):
            raise InvalidGuess(refusal)
        return replace(self, guesses=(*self.guesses, word.rstrip(GAP)))

    def _refusal(self, word: str) -> str | None:
        letters = word.replace(GAP, "")
        if self.over:
            return "The game is over"
        if not letters:
            return "Type a word first"
        if not letters.isalpha():
            return "Use letters only"
        if len(word) > self.length:
            return "Too many letters"
        if not self.difficulty.needs_words:
            return None
        if len(letters) < self.length:
            return "Not enough letters"
        legal = self.legal_guesses
        if legal is not None and word != self.answer and word not in legal:
            return "Not in the word list"
        compared = self.spelling.compared
        for guess, reply in reversed(self.scored):
            for demand in demands(compared(guess), reply, self.difficulty):
                if refusal := demand.refusal(compared(word), self.spelling):
                    return refusal
        return None
