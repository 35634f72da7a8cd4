"""The turns of one game, a line to each."""

from collections.abc import Sequence

from wordle_tui.cli.lines import speech
from wordle_tui.cli.lines.prompt import (
    WITHOUT_THE_SLASH,
    Command,
    SecondChance,
    ask,
    obey,
    tell_notices,
)
from wordle_tui.core.game import InvalidGuess
from wordle_tui.core.position import Position
from wordle_tui.core.row import Row
from wordle_tui.core.text import counted
from wordle_tui.play.dealers import Dealer
from wordle_tui.play.session import MovedOn


class Turns:
    """The terse form. Scripts read its standard output, so its lines do not change."""

    def __init__(self, dealer: Dealer) -> None:
        self.dealer, self.session = dealer, dealer.session
        self.commands = {
            "/board": Command("repeats the guesses", self._board, self._board_number),
            "/letters": Command("sorts the alphabet by mark", self._letters, self._board_number),
            "/hint": Command("gives a hint, as ? does", self._hint),
            "/giveup": Command("ends the game as a loss, and tells the answer", self._give_up),
        }

    @property
    def goal(self) -> str:
        return f"Type a {self.session.game.length}-letter word and press Enter."

    def play(self) -> None:
        """Until the game is over or left. Raises `EOFError` if the input ends first."""
        session, player = self.session, self.dealer.player
        self.recap()
        while not session.record.over:
            line = self.ask()
            if line is None:
                is_kept = self.dealer.is_counted and not player.history.problem
                saved = "; it is saved" if is_kept and session.game.guesses else ""
                raise EOFError(f"input ended before the game did{saved}")
            try:
                self.take(line)
            except InvalidGuess as refusal:
                print(f"{refusal}.")
            except MovedOn as news:
                print(f"{news}.")
                self.recap()
            tell_notices(player)

    def recap(self) -> None:
        for number, position in enumerate(self.session.positions, 1):
            for guess, reply in position.scored:
                print(f"{self.name(number)}{guess}:", speech.marks(guess, reply, position.spelling))

    def ask(self) -> str | None:
        reveals = [position.reveal for position in self.session.positions if position.reveal]
        if not reveals:
            return ask(self.counter, end=" ")
        # A single reveal is typed over, but a guess would cover only the first of several.
        return ask(" ".join(reveals), end="\r" if len(reveals) == 1 else "\n")

    def take(self, line: str) -> None:
        if obey(line, self.goal, self.commands):
            return
        word = self.word_in(line)
        if word.isalpha():
            self.guess(word)
        elif word:
            print("Use letters only, or ? for a hint.")

    def guess(self, word: str) -> None:
        game = self.session.game
        self.session.guess(word if game.difficulty.needs_words else word[: game.length])
        if game.difficulty.reveals:
            return
        for number, position in self.just_played():
            print(self.name(number) + speech.marks(*position.scored[-1], position.spelling))

    def word_in(self, line: str) -> str:
        return self.session.game.spelling.fold(self.session.words.typed(line))

    def just_played(self) -> list[tuple[int, Position]]:
        """The boards that took the last guess, with their numbers."""
        made, boards = len(self.session.game.guesses), enumerate(self.session.positions, 1)
        return [(number, position) for number, position in boards if len(position.scored) == made]

    def name(self, number: int) -> str:
        """What starts a line about that board."""
        return f"Board {number}: " if self.session.record.boards > 1 else ""

    @property
    def counter(self) -> str:
        game = self.session.game
        return f"Guess {len(game.guesses) + 1} of {game.attempts}:"

    @property
    def _board_number(self) -> str:
        return "[NUMBER]" if self.session.record.boards > 1 else ""

    def _board(self, typed: str = "") -> None:
        """Of several boards, one in full, or what is known of each open one."""
        guesses = self.session.game.guesses
        if typed or self.session.record.boards == 1:
            for _, position in self._chosen(typed):
                print(speech.board(position))
        elif guesses:
            print(f"Guesses: {', '.join(guesses)}.")
            for number, position in self._chosen(""):
                print(self.name(number) + " ".join(speech.so_far(position)))
        else:
            print("No guess yet.")

    def _letters(self, typed: str = "") -> None:
        for number, position in self._chosen(typed):
            print(self.name(number) + speech.letters(position, self.session.letters))

    def _chosen(self, typed: str) -> list[tuple[int, Position]]:
        """The board with that number, or else those that are open, or else all."""
        boards = list(enumerate(self.session.positions, 1))
        if not typed:
            return [(number, each) for number, each in boards if not each.won] or boards
        chosen = [(number, each) for number, each in boards if str(number) == typed]
        if not chosen:
            print(f"The boards are 1 to {len(boards)}.")
        return chosen

    def _hint(self) -> None:
        hint = self.session.hint(lambda _: None)
        self.session.took_hint(hint)
        print(f"{hint.sentence}.")

    def _give_up(self) -> None:
        self.session.give_up()


class SpokenTurns(Turns):
    """For a screen reader: nothing is overwritten, a slip costs nothing, and only news is said."""

    def __init__(self, dealer: Dealer) -> None:
        super().__init__(dealer)
        self._second_chance = SecondChance()

    @property
    def goal(self) -> str:
        difficulty = self.session.game.difficulty
        return f"{super().goal} On {difficulty}: {difficulty.summary}"

    def recap(self) -> None:
        if self.session.record.under_way:
            self._board()

    def ask(self) -> str | None:
        return ask(self.counter)

    def take(self, line: str) -> None:
        word, length = self.word_in(line), self.session.game.length
        if word.isalpha() and len(word) == length:
            self.session.check(word)  # a refusal is better news than a doubt
            if not self._second_chance.holds(word, self.session.warning_about(Row(word))):
                self.guess(word)
            return
        self._second_chance = SecondChance()
        if word.isalpha():
            misfit = f"That has {counted(len(word), 'letter')}, and a guess needs {length}"
            print(f"{WITHOUT_THE_SLASH.get(word, misfit)}.")
        else:
            super().take(line)

    def guess(self, word: str) -> None:
        before = self.session.positions
        self.session.guess(word)
        if self.session.game.won:
            return  # the ending says so
        for number, position in self.just_played():
            print(self.name(number) + " ".join(self._news(before[number - 1], position)))

    def _news(self, before: Position, now: Position) -> Sequence[str]:
        if now.won:
            return ["Solved."]
        is_one_board = self.session.record.boards == 1
        news = [speech.by_mark(*now.scored[-1], now.spelling, with_incorrect=is_one_board)]
        if speech.in_place(now) != speech.in_place(before) and not self.session.record.over:
            news.append(speech.in_place(now))
        return news
