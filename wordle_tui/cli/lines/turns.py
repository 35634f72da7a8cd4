"""The turns of one game, a line to each."""

from wordle_tui.cli.lines import speech
from wordle_tui.cli.lines.prompt import Command, ask, obey, tell_notices
from wordle_tui.core.game import InvalidGuess
from wordle_tui.core.text import counted
from wordle_tui.play.player import Player
from wordle_tui.play.session import MovedOn, Session


class Turns:
    """The terse form, whose standard output is released."""

    def __init__(self, session: Session, player: Player, is_saved: bool = True) -> None:
        self.session, self._player, self._is_saved = session, player, is_saved
        self.goal = f"Type a {session.game.length}-letter word and press Enter."
        self.commands = {
            "/board": Command("repeats the guesses", lambda: print(speech.board(session.position))),
            "/letters": Command("sorts the alphabet by mark", self._letters),
            "/hint": Command("gives a hint, as ? does", self._hint),
        }

    def play(self) -> None:
        """Until the game is over. Raises `EOFError` if the input ends first."""
        session, player = self.session, self._player
        self.recap()
        while not session.record.over:
            line = self.ask()
            if line is None:
                is_kept = self._is_saved and not player.history.problem
                saved = "; it is saved" if is_kept and session.game.guesses else ""
                raise EOFError(f"input ended before the game did{saved}")
            try:
                self._take(line)
            except InvalidGuess as refusal:
                print(f"{refusal}.")
            except MovedOn as news:
                print(f"{news}.")
                self.recap()
            tell_notices(player)

    def recap(self) -> None:
        for guess, reply in self.session.game.scored:
            print(f"{guess}: {speech.marks(guess, reply, self.session.game.spelling)}")

    def ask(self) -> str | None:
        reveal = self.session.position.reveal
        return ask(reveal, end="\r") if reveal else ask(self.counter, end=" ")

    def guess(self, word: str) -> None:
        self.session.guess(word[: self.session.game.length])
        self.answer()

    def answer(self) -> None:
        game = self.session.game
        if not game.difficulty.reveals:
            print(speech.marks(*game.scored[-1], game.spelling))

    @property
    def counter(self) -> str:
        game = self.session.game
        return f"Guess {len(game.guesses) + 1} of {game.attempts}:"

    def _take(self, line: str) -> None:
        if obey(line, self.goal, self.commands):
            return
        word = self.session.game.spelling.fold(self.session.words.typed(line))
        if word.isalpha():
            self.guess(word)
        elif word:
            print("Use letters only, or ? for a hint.")

    def _letters(self) -> None:
        print(speech.letters(self.session.position, self.session.letters))

    def _hint(self) -> None:
        hint = self.session.hint(lambda _: None)
        self.session.took_hint(hint)
        print(f"{hint.sentence}.")


class SpokenTurns(Turns):
    """For a screen reader: nothing is overwritten, and everything is said in words."""

    def recap(self) -> None:
        if self.session.game.guesses or self.session.record.hints:
            print(speech.board(self.session.position))

    def ask(self) -> str | None:
        return ask(self.counter)

    def guess(self, word: str) -> None:
        length = self.session.game.length
        if len(word) > length:
            print(
                f"That is too long, so it is cut to {counted(length, 'letter')}: {word[:length]}."
            )
        super().guess(word)

    def answer(self) -> None:
        position = self.session.position
        print(speech.row(position, len(position.scored)))
        if not self.session.record.over:
            print(*speech.so_far(position))
