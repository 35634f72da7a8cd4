"""What outlasts any one game: the history, the options, and what there is to tell."""

import os
from collections.abc import Callable, Mapping
from datetime import date, datetime

from wordle_tui.core.challenge import Challenge
from wordle_tui.core.record import Puzzle, Record
from wordle_tui.core.share import share_text
from wordle_tui.core.text import printable
from wordle_tui.play.options import Options
from wordle_tui.play.settings import Settings
from wordle_tui.store.database import data_file
from wordle_tui.store.history import History
from wordle_tui.words.language import ENGLISH, LANGUAGES
from wordle_tui.words.lists import BUNDLED, language_of_list


def new_id() -> str:
    """For a game or a review. It is random, so that two machines never make the same one."""
    return os.urandom(12).hex()


def challenge_from(record: Record) -> Challenge:
    """A game's word and rules for a friend. A word that is only English is sent as English."""
    game, language = record.game, language_of_list(record.word_list)
    if ENGLISH.has(game.answer) and not language.has(game.answer, language.spelling):
        language = ENGLISH
    return Challenge(game.after(0), LANGUAGES.index(language))


class Notices:
    """Things to tell the player when there is a moment, each of them once."""

    def __init__(self) -> None:
        self._waiting: list[str] = []

    def add(self, notice: str) -> None:
        if printable(notice) not in self._waiting:
            self._waiting.append(printable(notice))

    def take(self) -> list[str]:
        taken, self._waiting = self._waiting, []
        return taken


class Player:
    def __init__(
        self, flags: Mapping[str, object], clock: Callable[[], datetime] = datetime.now
    ) -> None:
        self.clock = clock
        self.notices = Notices()
        self.history = History(data_file(), self.notices.add)
        self.options = Options(self.history, flags, self.notices.add)

    @property
    def settings(self) -> Settings:
        return self.options.settings

    @property
    def puzzle(self) -> Puzzle:
        """The one that the options ask for, or the nearest that the list has words for."""
        puzzles = self.options.puzzles
        return Puzzle(puzzles.words.name, puzzles.length, puzzles.most_boards(self.settings.boards))

    @property
    def today(self) -> date:
        return self.clock().date()

    @property
    def timestamp(self) -> float:
        now = self.clock()
        # Windows has none for a time before 1970, and the store needs room after the last.
        return now.timestamp() if 1970 < now.year < 9000 else 0.0

    def save(self, record: Record) -> Record:
        """Keep a step of a game. Returns the game as it is saved, which another window may have."""
        return self.history.save(record._replace(updated=self.timestamp))

    def share(self, record: Record, in_words: bool = False) -> str:
        squares = None if in_words else self.settings.theme.squares
        title, language = BUNDLED.get(record.word_list), challenge_from(record).language
        return share_text(record, title, squares, language)
