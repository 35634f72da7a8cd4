"""What both front ends drive: start, resume, guess, give up. Each step is saved as it is made."""

import os
from collections.abc import Callable
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from random import Random
from typing import NamedTuple

from wordle_tui.core.game import Game, InvalidGuess
from wordle_tui.core.record import Record, daily_id
from wordle_tui.core.rules import ANY_LENGTH, Difficulty
from wordle_tui.core.share import share_text
from wordle_tui.core.stats import Stats
from wordle_tui.settings import Settings
from wordle_tui.store.history import RECENT, History
from wordle_tui.words.deck import Deck, daily_number
from wordle_tui.words.lists import (
    BUNDLED,
    LegalGuesses,
    WordList,
    list_argument,
    list_title,
    open_list,
)

HINT_STEPS = 2


class Request(NamedTuple):
    """What the command line insists on. An unfinished game is resumed only if it agrees."""

    answer: str | None = None
    day: date | None = None
    seed: int | None = None
    difficulty: Difficulty | None = None
    attempts: int | None = None

    def allows(self, record: Record) -> bool:
        return (
            (self.seed is None or (not record.day and record.number == self.seed))
            and self.difficulty in (None, record.game.difficulty)
            and self.attempts in (None, record.game.attempts)
        )


class MovedOn(InvalidGuess):
    """Another window played this game first. The session now holds that window's game."""


class Session:
    record: Record
    """The game in play."""
    words: WordList
    """The list that it was drawn from."""

    def __init__(
        self,
        history: History,
        settings: Settings,
        deck: Deck,
        request: Request,
        clock: Callable[[], datetime] = datetime.now,
    ) -> None:
        self.history = history
        self.settings = settings
        self.deck = deck
        """With `settings`, what the next game will use."""
        self._clock = clock
        self._chance = Random()
        if request.answer:
            self._deal(request.answer)
        elif request.day:
            self.play_daily(request.day)
        else:
            self._resume_or_deal(request)
        # A saved game can outlive the last of its list's words of that length.
        if deck.length not in (*deck.words.lengths, ANY_LENGTH):
            self.deck = Deck(deck.words, ANY_LENGTH)

    @property
    def game(self) -> Game:
        return self.record.game

    @property
    def meaning(self) -> str:
        return self.meaning_of(self.record)

    @property
    def letters(self) -> frozenset[str]:
        """What the keyboard offers: the list's letters, and those of an answer from outside it."""
        return self.words.letters | set(self.game.answer)

    @property
    def rules_are_waiting(self) -> bool:
        """Whether the next game's rules differ from this one's."""
        game, rules, deck = self.game, self.settings, self.deck
        now = (self.record.word_list, self.record.length, game.difficulty, game.attempts)
        return now != (deck.words.name, deck.length, rules.difficulty, rules.attempts)

    @property
    def today(self) -> date:
        return self._clock().date()

    def guess(self, word: str) -> None:
        """Play a guess and commit it. A refusal raises `InvalidGuess` and costs nothing."""
        if self.record.gave_up:
            raise InvalidGuess("The game is over")
        game = self.game.guess(word)
        self._save(self.record._replace(game=game))
        if self.game != game:
            raise MovedOn("This game moved on in another window")

    def give_up(self) -> None:
        """Count the game as lost. With no guess made, there is nothing to count."""
        if self.record.under_way:
            self._save(self.record._replace(gave_up=True))

    def took_hint(self) -> None:
        """Count a hint. Seeing the last step again is free."""
        record = self.record
        if record.hints_here < HINT_STEPS:
            self._save(record._replace(hints=(*record.hints, len(self.game.guesses))))

    def play_daily(self, day: date | None = None) -> None:
        """That date's puzzle, today's by default, in whatever state it was left."""
        day, deck = day or self.today, self.deck
        record_id = daily_id(deck.words.name, deck.length, day)
        if saved := self.history.find(record_id):
            # A hint alone does not begin a daily, or it could keep a streak open for later.
            began = saved.began if saved.game.guesses else self.today
            self._take_up(saved._replace(began=began), deck.words)
        else:
            self._deal(deck.daily(day), daily_number(day))
            self.record = self.record._replace(id=record_id, day=day)

    def play_practice(self) -> None:
        """The unfinished practice game if there is one, or else a new one."""
        deck = self.deck
        unfinished = self.history.unfinished(deck.words.name, deck.length)
        if saved := next((record for record in unfinished if not record.day), None):
            self._take_up(saved, deck.words)
        else:
            self.new_game()

    def new_game(self) -> None:
        self._deal_practice(last=self.game.answer)

    def change(self, name: str, value: object) -> None:
        """Set and remember an option. A list that cannot be read raises `WordListError`."""
        words = open_list(str(value)) if name == "word_list" else self.deck.words
        self.settings = self.settings.updated({name: value})
        if name in ("word_list", "length"):
            self.deck = Deck.preferring(words, self.settings.length)
        self.history.remember(name, value)

    def apply_rules(self) -> None:
        """Bring a game with no guess yet into line with the options."""
        if self.game.guesses or not self.rules_are_waiting:
            return
        deck = self.deck
        if (deck.words.name, deck.length) != (self.record.word_list, self.record.length):
            if self.record.day:
                self.play_daily(self.record.day)
            else:
                self.play_practice()
        if not self.game.guesses:
            rules = self.settings
            game = replace(self.game, attempts=rules.attempts, difficulty=rules.difficulty)
            self.record = self.record._replace(game=game)

    def words_of(self, record: Record) -> WordList:
        """The list of a past game. One that can no longer be read raises `WordListError`."""
        return self.words if record.word_list == self.words.name else open_list(record.word_list)

    def meaning_of(self, record: Record) -> str:
        """Where that needs no file of the player's to be read again."""
        at_hand = record.word_list in (*BUNDLED, self.words.name)
        return self.words_of(record).meanings.get(record.game.answer, "") if at_hand else ""

    def stats(self, daily: bool) -> Stats:
        return self.history.stats(daily, self.today)

    def streak(self) -> int:
        return self.history.streak(bool(self.record.day), self.today)

    def next_daily(self) -> str:
        """When there is another daily to play, in a sentence."""
        now, record = self._clock(), self.record
        today = self.history.find(daily_id(record.word_list, record.length, now.date()))
        if not (today and today.over):
            return "Today's daily is ready to play."
        midnight = datetime.combine(now.date() + timedelta(days=1), time())
        # Timestamps, because a day on which the clocks change is not 24 hours long.
        hours, minutes = divmod(int(midnight.timestamp() - now.timestamp() + 59) // 60, 60)
        return f"Next daily in {hours} h {minutes} min."

    def _resume_or_deal(self, request: Request) -> None:
        deck = self.deck
        # The two lengths differ if the list has lost its words of that length since.
        for length in dict.fromkeys((deck.length, self.settings.length)):
            for saved in filter(request.allows, self.history.unfinished(deck.words.name, length)):
                self._take_up(saved, deck.words)
                return
        self._deal_practice(seed=request.seed)

    def _deal_practice(self, seed: int | None = None, last: str | None = None) -> None:
        deck = self.deck
        lap, used = self.history.lap(deck.words.name, deck.length)
        if seed is None and deck.words.has_meanings:
            seed = deck.retry(self.history.recent(RECENT, deck.words.name), last)
        if seed is None:
            if used.issuperset(deck.answers):
                lap, used = lap + 1, set()
            seed = deck.draw(used, last, self._chance)
        self._deal(deck.seeded(seed), seed, lap)

    def _deal(self, answer: str, number: int | None = None, lap: int = 0) -> None:
        deck = self.deck
        game = Game(answer, self.settings.attempts, self.settings.difficulty)
        record = Record(os.urandom(12).hex(), game, deck.words.name, deck.length, self.today)
        self._take_up(record._replace(number=number, lap=lap), deck.words)

    def _take_up(self, record: Record, words: WordList) -> None:
        legal = LegalGuesses(words, record.game.length)
        self.record = record._replace(game=replace(record.game, legal_guesses=legal))
        self.words = words

    def _save(self, record: Record) -> None:
        # A daily is saved even with only a hint taken, or restarting would hide the hint.
        if record.counts and (record.game.guesses or record.day):
            record = self.history.save(record._replace(updated=self._clock().timestamp()))
        self._take_up(record, self.words)


def share(record: Record, settings: Settings) -> str:
    name = record.word_list
    return share_text(record, list_title(name), list_argument(name), settings.theme.squares)
