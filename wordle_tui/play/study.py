"""Study: the meaning is the question, and the schedule chooses the word."""

import os
from collections.abc import Callable
from datetime import date
from zlib import crc32

from wordle_tui.core.card import Card as Entry
from wordle_tui.core.game import Game
from wordle_tui.core.position import Position
from wordle_tui.core.record import Mode, Record
from wordle_tui.core.rules import ANY_LENGTH, Difficulty
from wordle_tui.core.study import Day, Grade, grade, reveal_with_hints
from wordle_tui.core.text import GAP, relative_day
from wordle_tui.play.player import Player
from wordle_tui.play.progress import StudyProgress
from wordle_tui.play.session import Session
from wordle_tui.play.settings import Tab
from wordle_tui.words.clue import question_of
from wordle_tui.words.lists import BUNDLED

DRILL = 10
"""The words in a drill of the hardest."""


class StudySession(Session):
    @property
    def position(self) -> Position:
        return self.game.position._replace(reveal=reveal_with_hints(self.record))

    @property
    def clue(self) -> str:
        """The meaning without the word, then any article or "to" that goes with the word."""
        answer = self.game.answer
        prefix = self.words.prefixes.get(answer)
        return question_of(Entry(answer, self.meaning)) + (f" ({prefix} …)" if prefix else "")

    @property
    def headword(self) -> str:
        answer = self.game.answer
        return f"{self.words.prefixes.get(answer, '')} {answer}".lstrip()

    def hint(self, progress: Callable[[float], None]) -> str:
        hidden = reveal_with_hints(self.record).find(GAP)
        if hidden < 0:
            return "Every letter is shown"
        return f"Letter {hidden + 1} is {self.game.spelling.capitals(self.game.answer[hidden])}"

    def took_hint(self) -> None:
        if GAP in reveal_with_hints(self.record):
            self._count_hint()


class StudyDealer:
    tab = Tab.STUDY

    def __init__(self, player: Player) -> None:
        """Raises `WordListError` if the list has nothing to study."""
        self.player = player
        self.standing = StudyProgress(player)
        if self.standing.words.name not in BUNDLED:
            player.notices.add(self.standing.how_it_was_read)
        # An order that looks random, and that editing the list does not disturb.
        self._order = sorted(self.standing.meanings, key=lambda word: crc32(word.encode()))
        self._quota: dict[date, int] = {}
        """The new words allowed on a date for which more were asked."""
        self._drill: list[str] = []

    @property
    def day(self) -> Day:
        today, cards = self.player.today, self.standing.cards
        quota = self._quota.get(today, self.player.settings.new_words)
        return Day.of(today, cards.values(), (w for w in self._order if w not in cards), quota)

    @property
    def drill_left(self) -> int:
        return len(self._drill)

    def deal(self) -> StudySession | None:
        history, words = self.player.history, self.standing.words
        self.standing.refresh()
        for record in history.unfinished_study():
            if record.game.answer in self.standing.meanings:
                return StudySession(record, words, self.save)
        word = self.day.next_word(history.studied_on(self.player.today), self._drill)
        if word is None:
            return None
        game, today = self._game(word), self.player.today
        record = Record(os.urandom(12).hex(), Mode.STUDY, game, words.name, ANY_LENGTH, today)
        return StudySession(record, words, self.save)

    def save(self, record: Record) -> Record:
        """Even a hint is saved, or starting again would hide it from the grade."""
        saved = self.player.save(record._replace(day=self.player.today))
        self.player.options.change("study_list", self.standing.words.name)
        if saved.over:
            self._drill = [word for word in self._drill if word != saved.game.answer]
            self.standing.refresh()
        return saved

    def is_outdated(self, session: Session) -> bool:
        """Whether a word that has not been begun would now be dealt under other rules."""
        record, rules = session.record, self._game(session.game.answer)
        return not (record.game.guesses or record.hints or record.over) and record.game != rules

    def _game(self, word: str) -> Game:
        spelling = self.player.options.spelling(self.standing.words)
        return Game(word, self.player.settings.attempts, Difficulty.EASY, spelling=spelling)

    def add_new_words(self) -> None:
        """Allow another day's worth today."""
        today, cards = self.player.today, self.standing.cards.values()
        begun = sum(card.first == today for card in cards)
        self._quota = {today: begun + (self.player.settings.new_words or DRILL)}

    def drill_hardest(self) -> None:
        cards = sorted(self.standing.cards.values(), key=lambda card: -card.difficulty)
        self._drill = [card.word for card in cards[:DRILL]]

    def last_time(self, session: Session) -> str:
        """How the word went before: `Missed 2 days ago`."""
        card = self.standing.cards.get(session.game.answer)
        if card is None:
            return "A new word"
        verb = "Missed" if card.grade is Grade.MISS else "Got"
        return f"{verb} {relative_day(card.last, self.player.today)}"

    def verdict(self, session: Session) -> tuple[Grade, str]:
        """A finished game's grade, and what comes of it in a sentence or two."""
        record = session.record
        card = self.standing.card_after(record)
        earned = grade(record, is_new=card.games == 1)
        if earned is not Grade.MISS:
            when = relative_day(card.due, self.player.today)
            return earned, f"{earned.name.capitalize()}. It is due again {when}."
        why = ""
        if record.game.won:
            why = ", with a hint" if record.hints else ", with over two guesses"
        return earned, f"A miss{why}. It will come back shortly."
