"""A word that someone chose: the player's own, or a friend's challenge."""

from dataclasses import replace

from wordle_tui.core.game import Game
from wordle_tui.core.record import Mode, Record
from wordle_tui.core.spelling import WITHOUT_ACCENTS
from wordle_tui.play.dealers import Dealer
from wordle_tui.play.player import Player
from wordle_tui.play.session import Session
from wordle_tui.play.settings import Accents, Tab
from wordle_tui.words.language import ENGLISH
from wordle_tui.words.lists import DEFAULT_LIST, WordList, open_list


class SetWordDealer(Dealer):
    mode, tab = Mode.SET_WORD, Tab.CHALLENGE
    giving_up_costs = "The word will be shown."
    is_counted = False

    def __init__(self, player: Player, answer: str) -> None:
        super().__init__(player)
        self._answer = answer

    def deal(self) -> None:
        self.resume(self._new_record(self._answer))

    def come_back(self) -> None:
        """A finished game stays, since there is no other."""
        self.follow_options()

    def _save(self, record: Record) -> Record:
        return record

    def _has_other_words(self) -> bool:
        return self.session.words is not self.player.options.puzzles.words

    def _game(self, answer: str, words: WordList) -> Game:
        game = super()._game(answer, words)
        is_foreign = not game.answer.isascii() and not _is_english(game.answer)
        if is_foreign and game.answer not in words.meanings:
            ignores = self.player.settings.accents is Accents.IGNORE
            return replace(game, spelling=game.spelling._replace(ignores_accents=ignores))
        return game


class ChallengeDealer(SetWordDealer):
    """The code gives the rules, and the player's own list plays no part."""

    follows_options = False

    def __init__(self, player: Player, challenge: Game) -> None:
        super().__init__(player, challenge.answer)
        self._challenge = challenge

    def deal(self) -> None:
        words, game = open_list(DEFAULT_LIST), self._challenge
        record = self._record(game, words, game.length)
        self.session = Session(record, words, self._save, not _is_english(self._answer))

    def _has_other_words(self) -> bool:
        return False

    def _game(self, answer: str, words: WordList) -> Game:
        return self._challenge


def _is_english(word: str) -> bool:
    return ENGLISH.has(word, WITHOUT_ACCENTS)
