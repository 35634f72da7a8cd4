"""What differs between the modes of play: which game is next, and how it counts."""

from abc import ABC, abstractmethod
from datetime import date, datetime, time, timedelta
from random import choice
from typing import ClassVar, NamedTuple

from wordle_tui.core.boards import Games, with_guesses
from wordle_tui.core.game import Game
from wordle_tui.core.record import Mode, Puzzle, Record, daily_id
from wordle_tui.core.stats import Scope, Stats
from wordle_tui.play.player import Player, new_id
from wordle_tui.play.session import Session
from wordle_tui.play.settings import Tab
from wordle_tui.words.lists import WordList
from wordle_tui.words.puzzles import FIRST_DAILY, Deal, Puzzles, daily_number


class Dealer(ABC):
    """It always has a game, in `session`. A front end asks it, and never tests its type."""

    mode: ClassVar[Mode]
    tab: ClassVar[Tab]
    giving_up_costs: ClassVar[str]
    is_counted: ClassVar[bool] = True
    """Whether its games are saved, and have numbers and statistics."""
    follows_options: ClassVar[bool] = True
    """Whether the player chooses the rules."""

    session: Session

    def __init__(self, player: Player) -> None:
        self.player = player

    @property
    def puzzle(self) -> Puzzle:
        """What it deals next."""
        return self.player.puzzle

    @property
    def counted_puzzle(self) -> Puzzle:
        """The one whose statistics go with this game. A set word has none of its own."""
        return self.session.record.puzzle if self.is_counted else self.puzzle

    @property
    def _puzzles(self) -> Puzzles:
        return self.player.options.puzzles

    @abstractmethod
    def deal(self) -> None:
        """Turn to the game that is waiting, or else to a new one."""

    @property
    def another(self) -> str:
        """What the mode calls its next game, if it has one to give now."""
        return ""

    @property
    def has_newer(self) -> bool:
        """Whether this game is from an earlier day, and today's is waiting."""
        return False

    def deal_another(self) -> None:
        """Leave this game for `another`."""
        self.come_back()

    def come_back(self) -> None:
        """The player has asked for this mode again, so a finished game makes way."""
        if self.session.record.over:
            self.deal()
        self.follow_options()

    def follow_options(self) -> None:
        """Bring the game into line with the options, if it has no guess yet."""
        if not self.session.game.guesses and self._has_other_words():
            self.deal()
        if not self.session.game.guesses:
            self.session.record = self.session.record._replace(games=self._under_the_options())

    @property
    def is_outdated(self) -> bool:
        """Whether the options would now give a game other rules or other words."""
        return self._has_other_words() or self._under_the_options() != self.session.games

    @property
    def rule_set_aside(self) -> str:
        """A sentence, if this game is on normal because of its boards."""
        record, chosen = self.session.record, self.player.settings.difficulty
        return "" if record.game.difficulty.reveals else chosen.caveat(record.boards)

    def resume(self, record: Record) -> None:
        self.session = Session(record, self._puzzles.words, self._save)

    def stats(self) -> Stats | None:
        """Those of this game's puzzle, in a mode that counts."""
        outcomes, scope = self.player.history.outcomes, Scope(*self.session.record.puzzle)
        return outcomes.stats(self.mode, scope, self.player.today) if self.is_counted else None

    def recent(self, count: int) -> list[Record]:
        """The last games that count in `stats`."""
        return self.player.history.outcomes.recent(
            self.mode, Scope(*self.session.record.puzzle), count
        )

    def streak(self) -> int | None:
        outcomes, scope = self.player.history.outcomes, Scope(*self.session.record.puzzle)
        return outcomes.streak(self.mode, scope, self.player.today) if self.is_counted else None

    def wait_for_next(self) -> str:
        """When there will be another game, in a sentence, in a mode that makes the player wait."""
        return ""

    def _save(self, record: Record) -> Record:
        return self.player.save(record)

    def _has_other_words(self) -> bool:
        return self.puzzle != self.session.record.puzzle

    def _under_the_options(self) -> Games:
        session = self.session
        return with_guesses(
            self._games(session.record.answers, session.words), session.game.guesses
        )

    def _games(self, answers: Deal, words: WordList) -> Games:
        settings, spelling = self.player.settings, self.player.options.spelling(words.spelling)
        boards = len(answers)
        attempts, difficulty = settings.attempts_for(boards), settings.difficulty.on_boards(boards)
        return tuple(Game(answer, attempts, difficulty, spelling=spelling) for answer in answers)

    def _new_record(self, answers: Deal) -> Record:
        words, length = self._puzzles.words, self._puzzles.length
        return self._record(self._games(answers, words), words, length)

    def _record(self, games: Games, words: WordList, length: int) -> Record:
        return Record(new_id(), self.mode, games, words.name, length, self.player.today)


class PracticeDealer(Dealer):
    """As many games as the player likes, with no word twice until all have been played."""

    mode, tab = Mode.PRACTICE, Tab.PRACTICE
    giving_up_costs = "It counts as a loss."

    def deal(self) -> None:
        for record in self.player.history.unfinished(self.puzzle):
            if record.mode is self.mode:
                self.resume(record)
                return
        self.deal_new()

    @property
    def another(self) -> str:
        return "New game"

    def deal_another(self) -> None:
        self.deal_new(last=self.session.record.answers)

    def deal_new(self, seed: int | None = None, last: Deal = ()) -> None:
        """The game with that number, or else any but the one just played."""
        puzzles, boards = self._puzzles, self.puzzle.boards
        lap, played = self.player.history.lap(self.puzzle)
        if seed is None:
            if not puzzles.unplayed(lap, boards, played):
                lap, played = lap + 1, set()
            others = puzzles.unplayed(lap, boards, {*played, last})
            seed = choice(others or puzzles.unplayed(lap, boards, played))
        self.resume(self._new_record(puzzles.seeded(seed, boards))._replace(number=seed, lap=lap))

    def _save(self, record: Record) -> Record:
        """A game counts from its first guess."""
        return super()._save(record) if record.game.guesses else record


class _Visit(NamedTuple):
    puzzle: Puzzle
    puzzles: Puzzles
    instead_of: Puzzle
    """The visit ends if the player chooses any other in the options."""


class DailyDealer(Dealer):
    """One word to a date, played once."""

    mode, tab = Mode.DAILY, Tab.DAILY
    giving_up_costs = "It counts as a loss. To leave it for later, go to another tab."

    def __init__(
        self, player: Player, day: date | None = None, visit: Puzzle | None = None
    ) -> None:
        """`visit` is a puzzle to play this once, in place of the one that the options ask for.

        A list that can no longer be read raises `WordListError`.
        """
        super().__init__(player)
        self.day = max(day or player.today, FIRST_DAILY)
        self._visit: _Visit | None = None
        if visit and visit != player.puzzle:
            puzzles = Puzzles(player.options.open(visit.word_list), visit.length)
            puzzles.require(visit.boards)
            self._visit = _Visit(visit, puzzles, instead_of=player.puzzle)

    @property
    def puzzle(self) -> Puzzle:
        return self._visit.puzzle if self._visit else super().puzzle

    @property
    def _puzzles(self) -> Puzzles:
        return self._visit.puzzles if self._visit else super()._puzzles

    def deal(self) -> None:
        """The day's puzzle, in whatever state it was left."""
        puzzle, day = self.puzzle, self.day
        record_id = daily_id(puzzle, day)
        record = self.player.history.find(record_id)
        if record is None:
            record = self._new_record(self._puzzles.daily(day, puzzle.boards))
            record = record._replace(id=record_id, number=daily_number(day), day=day)
        elif not record.game.guesses:
            # A hint alone does not begin a daily, or it could keep a streak open for later.
            record = record._replace(began=self.player.today)
        self.resume(record)

    @property
    def is_unplayed(self) -> bool:
        """Whether today's is still to be finished."""
        today = self.player.today
        return not any(record.over for record in self.between(today, today).values())

    @property
    def has_newer(self) -> bool:
        return self.day < self.player.today and self.is_unplayed

    @property
    def another(self) -> str:
        return "New daily" if self.has_newer else ""

    def follow_options(self) -> None:
        if self._visit and self._visit.instead_of != self.player.puzzle:
            self._visit = None
        super().follow_options()

    def come_back(self) -> None:
        """A past daily makes way for today's too."""
        if self.session.record.over and not self.has_newer:
            self._visit = None
        self.day = max(self.player.today, FIRST_DAILY)
        if self.session.record.over or self.session.record.day != self.day:
            self.deal()
        self.follow_options()

    def between(self, first: date, last: date) -> dict[date, Record]:
        """The dailies of those dates that have been begun."""
        saved = self.player.history.dailies(self.puzzle, first, last)
        return {record.filed_under: record for record in saved if record.game.guesses}

    def wait_for_next(self) -> str:
        if self.is_unplayed:
            return "Today's daily is ready to play."
        now = self.player.clock()
        midnight = datetime.combine(now.date() + timedelta(days=1), time())
        # Timestamps, because a day on which the clocks change is not 24 hours long.
        hours, minutes = divmod(int(midnight.timestamp() - now.timestamp() + 59) // 60, 60)
        return f"Next daily in {hours} h {minutes} min."
