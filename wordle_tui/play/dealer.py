"""What every mode has to answer: which word is next, and how a game counts."""

import os
from abc import ABC, abstractmethod
from collections.abc import Container
from dataclasses import replace
from functools import lru_cache
from typing import ClassVar

from wordle_tui.core.game import Game
from wordle_tui.core.record import COUNTED, Mode, Record
from wordle_tui.play.player import Player
from wordle_tui.play.session import Session
from wordle_tui.words.lists import LegalGuesses, WordList

_legal_guesses = lru_cache(maxsize=1)(LegalGuesses)
"""Gathering a long list's is too slow to do at every guess."""


class Dealer(ABC):
    mode: ClassVar[Mode]
    follows_options: ClassVar[bool] = True
    """Whether the player chooses the rules."""

    def __init__(self, player: Player) -> None:
        self.player = player

    @abstractmethod
    def deal(self) -> Session | None:
        """The game that is waiting, or else a new one. None if there is no more to play."""

    def save(self, record: Record) -> Record:
        """Keep a step of a game. Returns the game as it is saved, which another window may have."""
        now = self.player.clock()
        # Windows has no timestamp for a time before 1970.
        updated = now.timestamp() if now.year > 1970 else 0.0
        return self.player.history.save(record._replace(updated=updated))

    def streak(self) -> int | None:
        """None in a mode that has no statistics."""
        history, today = self.player.history, self.player.today
        return history.streak(self.mode, today) if self.mode in COUNTED else None

    def legal_guesses(self, session: Session) -> Container[str] | None:
        return _legal_guesses(session.words, session.game.length, session.game.spelling)

    def _record(self, game: Game, words: WordList, length: int) -> Record:
        return Record(os.urandom(12).hex(), self.mode, game, words.name, length, self.player.today)


class GameDealer(Dealer):
    """A dealer that always has a game, under the rules that the options give."""

    @abstractmethod
    def deal(self) -> Session: ...

    def is_outdated(self, session: Session) -> bool:
        """Whether the options would now give a game other rules or other words."""
        return self._has_other_words(session) or self._ruled(session) != session.game

    def refitted(self, session: Session) -> Session:
        """The game brought into line with the options, if it has no guess yet."""
        if not session.game.guesses and self._has_other_words(session):
            session = self.deal()
        if not session.game.guesses:
            session.record = session.record._replace(game=self._ruled(session))
        return session

    def _has_other_words(self, session: Session) -> bool:
        puzzles, record = self.player.options.puzzles, session.record
        return (puzzles.words.name, puzzles.length) != (record.word_list, record.length)

    def _ruled(self, session: Session) -> Game:
        return replace(self._game(session.game.answer, session.words), guesses=session.game.guesses)

    def _game(self, answer: str, words: WordList) -> Game:
        settings, spelling = self.player.settings, self.player.options.spelling(words)
        return Game(answer, settings.attempts, settings.difficulty, spelling=spelling)

    def _from_list(self, answer: str) -> Record:
        puzzles = self.player.options.puzzles
        return self._record(self._game(answer, puzzles.words), puzzles.words, puzzles.length)

    def take_up(self, record: Record) -> Session:
        return Session(self, record, self.player.options.puzzles.words)
