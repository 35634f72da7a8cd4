"""Practice: as many games as the player likes, with no word twice until all have been played."""

from random import Random

from wordle_tui.core.record import Mode, Record
from wordle_tui.play.dealer import GameDealer
from wordle_tui.play.session import Session


class PracticeDealer(GameDealer):
    mode = Mode.PRACTICE

    def deal(self) -> Session:
        puzzles = self.player.options.puzzles
        for record in self.player.history.unfinished(puzzles.words.name, puzzles.length):
            if record.mode is self.mode:
                return self.take_up(record)
        return self.deal_new()

    def deal_new(self, seed: int | None = None, last: str | None = None) -> Session:
        """The game with that number, or else any but the word just played."""
        puzzles = self.player.options.puzzles
        lap, used = self.player.history.lap(puzzles.words.name, puzzles.length)
        if seed is None:
            if used.issuperset(puzzles.answers):
                lap, used = lap + 1, set()
            seed = puzzles.draw(used, last, Random())
        return self.take_up(self._from_list(puzzles.seeded(seed))._replace(number=seed, lap=lap))

    def save(self, record: Record) -> Record:
        """A game counts from its first guess."""
        return super().save(record) if record.game.guesses else record
