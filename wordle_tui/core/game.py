"""One game: its rules, its answer and its guesses. Everything else is derived."""

from collections.abc import Container
from dataclasses import dataclass, field, replace

from wordle_tui.core.marks import Mark, Reply, score
from wordle_tui.core.rules import DEFAULT_ATTEMPTS, Difficulty, demands
from wordle_tui.core.text import GAP, fold


class InvalidGuess(ValueError):
    """A refused guess. The message names the rule, in words for the player."""


@dataclass(frozen=True)
class Game:
    answer: str
    attempts: int = DEFAULT_ATTEMPTS
    difficulty: Difficulty = Difficulty.EASY
    legal_guesses: Container[str] | None = field(default=None, compare=False, repr=False)
    guesses: tuple[str, ...] = field(default=(), kw_only=True)

    def __post_init__(self) -> None:
        object.__setattr__(self, "answer", fold(self.answer))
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
    def scored(self) -> tuple[tuple[str, Reply], ...]:
        """Each guess with its marks."""
        return tuple((guess, score(guess, self.answer)) for guess in self.guesses)

    @property
    def reveal(self) -> str:
        """The answer with a gap for each letter that no guess has contained: `_a__r`."""
        guessed = "".join(self.guesses)
        return "".join(letter if letter in guessed else GAP for letter in self.answer)

    @property
    def best_marks(self) -> dict[str, Mark]:
        """The best mark so far of each letter guessed."""
        pairs = [pair for guess, reply in self.scored for pair in zip(guess, reply, strict=True)]
        return dict(sorted(pairs, key=lambda pair: pair[1].value))

    def guess(self, word: str) -> "Game":
        """The game after this guess. A refused guess raises `InvalidGuess`."""
        word = fold(word.strip())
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
        for guess, reply in reversed(self.scored):
            for demand in demands(guess, reply, self.difficulty):
                if refusal := demand.refusal(word):
                    return refusal
        return None
