"""One game in play. Each step is saved as it is made."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import lru_cache

from wordle_tui.core.boards import Games, play
from wordle_tui.core.game import Game, InvalidGuess
from wordle_tui.core.position import Hint, Position
from wordle_tui.core.record import Record
from wordle_tui.core.row import Row
from wordle_tui.core.text import GAP
from wordle_tui.play.hints import given_from_the_answer, has_had_every_step, next_hint
from wordle_tui.play.settings import other_alphabet
from wordle_tui.words.glossary import meaning_of
from wordle_tui.words.lists import LegalGuesses, WordList

_legal_guesses = lru_cache(maxsize=1)(LegalGuesses)
"""Gathering a long list's is too slow to do at every guess."""


class MovedOn(Exception):
    """Another window played this game first. The session now holds that window's game."""

    def __init__(self, news: str = "This game moved on in another window") -> None:
        super().__init__(news)


@dataclass(eq=False)
class Session:
    record: Record
    words: WordList
    """The list that the answer was drawn from."""
    save: Callable[[Record], Record]
    """Keeps a step, and returns the game as it is saved, which another window may have changed."""
    takes_any_letters: bool = False
    """Whether there is no dictionary to check a guess against."""
    hints: dict[int, list[Hint]] = field(init=False)
    """By the number of guesses that had been made. The coach's are only those of this window."""

    def __post_init__(self) -> None:
        self.hints = given_from_the_answer(self.record, self.words)

    @property
    def game(self) -> Game:
        return self.record.game

    @property
    def games(self) -> Games:
        return self.record.games

    @property
    def positions(self) -> tuple[Position, ...]:
        return tuple(game.position for game in self.games)

    @property
    def position(self) -> Position:
        return self.game.position

    @property
    def meaning(self) -> str:
        return self.meaning_of(self.game)

    def meaning_of(self, board: Game) -> str:
        return meaning_of(board.answer, self.words)

    @property
    def letters(self) -> frozenset[str]:
        """Those to offer. Of an answer from outside the list they tell only the alphabet."""
        letters, answer = self.words.letters, frozenset(self.game.answer)
        if letters.isdisjoint(answer):
            letters = frozenset("".join(other_alphabet(answer))) or letters
        return letters | set("".join(self.game.guesses)) - {GAP}

    def check(self, word: str) -> Games:
        """The boards as a guess would leave them. A refusal raises `InvalidGuess`."""
        if self.record.gave_up:
            raise InvalidGuess("The game is over")
        length, spelling = self.game.length, self.game.spelling
        legal = None if self.takes_any_letters else _legal_guesses(self.words, length, spelling)
        return play(tuple(replace(game, legal_guesses=legal) for game in self.games), word)

    def warning_about(self, row: Row) -> str | None:
        """Why a guess that the rules allow may not be what the player meant."""
        compared = self.game.spelling.compared
        if compared(row.letters.rstrip(GAP)) in map(compared, self.game.guesses):
            return "You have tried that already"
        return None if row.complete else "Not enough letters"

    def guess(self, word: str) -> None:
        """Play a guess, if `check` allows it. A refusal costs nothing."""
        self._step(self.record._replace(games=self.check(word)))

    def give_up(self) -> None:
        self._step(self.record._replace(gave_up=True))

    def hint(self, progress: Callable[[float], None]) -> Hint:
        """The next step of help. It takes a while, and changes nothing."""
        return next_hint(self.record, self.words, progress)

    def took_hint(self, hint: Hint) -> None:
        """Count a hint. Seeing the last step again is free."""
        if not has_had_every_step(self.record, self.words):
            self._step(self.record._replace(hints=(*self.record.hints, len(self.game.guesses))))
        given = self.hints.setdefault(len(self.game.guesses), [])
        if hint not in given:
            given.append(hint)

    def _step(self, record: Record) -> None:
        self.record = self.save(record)
        if (self.games, self.record.gave_up) != (record.games, record.gave_up):
            raise MovedOn
