"""A word that someone chose: the player's own, or a friend's challenge."""

from dataclasses import replace

from wordle_tui.core.boards import Games
from wordle_tui.core.challenge import Challenge, challenge_of
from wordle_tui.core.record import Mode, Record
from wordle_tui.core.rules import LENGTHS
from wordle_tui.core.spelling import WITHOUT_ACCENTS
from wordle_tui.play.dealers import Dealer
from wordle_tui.play.player import Player
from wordle_tui.play.session import Session
from wordle_tui.play.settings import Accents, Tab
from wordle_tui.words.language import LANGUAGES
from wordle_tui.words.lists import LIST_OF, WordList, open_list
from wordle_tui.words.puzzles import Deal
from wordle_tui.words.report import WordListError


def read_code(code: str) -> Challenge:
    """Raises `ValueError` with the cause and the remedy."""
    try:
        found = challenge_of(code)
    except ValueError:
        raise ValueError(f"{code[:40]!r} is mistyped or cut short; copy it again") from None
    if found.language >= len(LANGUAGES):
        raise ValueError("its language is from a later release; upgrade wordle-tui")
    return found


def challenge_in(pasted: str) -> Challenge | None:
    """The one whose code ends the text, as it ends a challenge's command and its share text."""
    try:
        return read_code("".join(pasted.split()[-1:]))
    except ValueError:
        return None


class SetWordDealer(Dealer):
    mode, tab = Mode.SET_WORD, Tab.CHALLENGE
    giving_up_costs = "The word will be shown."
    is_counted = False

    def __init__(self, player: Player, answer: str) -> None:
        super().__init__(player)
        self._answer = answer

    def deal(self) -> None:
        self.resume(self._new_record((self._answer,)))

    def come_back(self) -> None:
        """A finished game stays, since there is no other."""
        self.follow_options()

    def follow_options(self) -> None:
        try:
            super().follow_options()
        except WordListError as error:  # the word does not fit the new list, and keeps the old
            self.player.notices.add(str(error))

    def _save(self, record: Record) -> Record:
        return record

    def _has_other_words(self) -> bool:
        return self.session.words is not self.player.options.puzzles.words

    def _games(self, answers: Deal, words: WordList) -> Games:
        (answer,), language = answers, words.language
        (game,) = super()._games((words.typed(answer),), words)
        if game.length not in LENGTHS:
            too_long = f"{answer} plays as {game.answer}, which has {game.length} letters"
            raise WordListError(f"{too_long}; give a word of up to {LENGTHS[-1]}")
        has_own_letters = all(c.isascii() or c in language.letters for c in game.answer)
        is_known = game.answer in words.meanings or language.has(game.answer, WITHOUT_ACCENTS)
        if has_own_letters or is_known:
            return (game,)
        # The word is from another language, so the list's rule for accents says nothing of it.
        ignores = self.player.settings.accents is Accents.IGNORE
        return (replace(game, spelling=game.spelling._replace(ignores_accents=ignores)),)


class ChallengeDealer(SetWordDealer):
    """The code gives the rules, and the player's own list plays no part."""

    follows_options = False

    def __init__(self, player: Player, challenge: Challenge) -> None:
        super().__init__(player, challenge.game.answer)
        self._challenge = challenge

    def deal(self) -> None:
        game, language = self._challenge.game, LANGUAGES[self._challenge.language]
        words = open_list(LIST_OF[language])
        record = self._record((game,), words, game.length)
        is_unknown = not language.has(game.answer, WITHOUT_ACCENTS)
        self.session = Session(record, words, self._save, takes_any_letters=is_unknown)

    def _has_other_words(self) -> bool:
        return False

    def _games(self, answers: Deal, words: WordList) -> Games:
        return (self._challenge.game,)
