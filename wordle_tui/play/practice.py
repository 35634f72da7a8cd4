"""Practice: as many games as the player likes, with no word twice until all have been played."""

from random import Random

from wordle_tui.core.record import Mode, Record
from wordle_tui.play.dealer import GameDealer
from wordle_tui.play.session import Session


class PracticeDealer(GameDealer):
    mode = Mode.PRACTICE

    def deal(self) -> Session:
        deck = self.player.options.deck
        for record in self.player.history.unfinished(deck.words.name, deck.length):
            if record.mode is self.mode:
                return self.take_up(record)
        return self.deal_new()

    def deal_new(self, seed: int | None = None, last: str | None = None) -> Session:
        """The game with that number, or else any but the word just played."""
        deck = self.player.options.deck
        lap, used = self.player.history.lap(deck.words.name, deck.length)
        if seed is None:
            if used.issuperset(deck.answers):
                lap, used = lap + 1, set()
            seed = deck.draw(used, last, Random())
        return self.take_up(self._from_deck(deck.seeded(seed))._replace(number=seed, lap=lap))

    def save(self, record: Record) -> Record:
        """A game counts from its first guess."""
        return super().save(record) if record.game.guesses else record
