"""Games for a screen reader, with a command for whatever the full screen can do."""

from contextlib import suppress

from wordle_tui.cli.lines.game import goal, the_words, title
from wordle_tui.cli.lines.options import choose, options_command
from wordle_tui.cli.lines.past import past_commands
from wordle_tui.cli.lines.prompt import GOING, Command, Go, ask, at_a_terminal, obey, tell_notices
from wordle_tui.cli.lines.turns import SpokenTurns
from wordle_tui.core.rules import LENGTHS
from wordle_tui.core.text import counted, fold, listed
from wordle_tui.play.dealers import DailyDealer, Dealer, PracticeDealer
from wordle_tui.play.learning import learn, to_learn
from wordle_tui.play.opening import dealt
from wordle_tui.play.player import challenge_from
from wordle_tui.play.set_word import ChallengeDealer, SetWordDealer, read_code
from wordle_tui.play.settings import Tab
from wordle_tui.play.today import next_task, tasks
from wordle_tui.ui import clipboard
from wordle_tui.words.lists import DEFAULT_LIST, list_title
from wordle_tui.words.report import WordListError


class _AnotherGame(Exception):
    """A command has dealt another game, or changed the rules of this one."""


class SpokenGame:
    def __init__(self, dealer: Dealer) -> None:
        self._dealer, self._player = dealer, dealer.player
        self._is_first_game = True

    def play(self) -> None:
        """At a terminal, game after game. Raises `EOFError` if the input ends during one."""
        while True:
            with suppress(_AnotherGame):
                turns = SpokenTurns(self._dealer)
                turns.commands |= self._commands()
                self._introduce()
                turns.play()
                self._conclude()
                if at_a_terminal():
                    self._offer_more(turns)
                else:
                    print(f"To share:\n{self._player.share(turns.session.record, in_words=True)}")
                return

    def _commands(self) -> dict[str, Command]:
        def difficulty(typed: str) -> None:
            choose(self._player, "difficulty", typed, self._follow_options)

        return {
            "/new": Command("starts another game", self._new),
            "/difficulty": Command("says or sets the difficulty", difficulty, "[LEVEL]"),
            "/options": options_command(self._player, self._follow_options),
            **past_commands(self._dealer),
            "/challenge": Command("makes a challenge for a friend", self._challenge, "[WORD]"),
            "/code": Command("plays a friend's challenge", self._code, "CODE"),
            "/share": Command("copies a finished game, in words or squares", self._share, "[grid]"),
            "/learn": Command(
                "makes a finished game's word a card to study", self._learn, "[WORD]"
            ),
            "/today": Command("says what is left of today", self._today),
            "/next": Command("goes to the next of those", self._next),
            **GOING,
        }

    # Before and after a game

    def _introduce(self) -> None:
        dealer, record = self._dealer, self._dealer.session.record
        tell_notices(self._player)
        parts = ["Wordle", title(record)]
        if record.day and record.day != self._player.today:
            parts.append(f"{record.day.day} {record.day:%B %Y}")
        if record.word_list != DEFAULT_LIST:
            parts.append(list_title(record.word_list))
        sentences = [f"{', '.join(parts)}, on {record.game.difficulty}.", dealer.rule_set_aside]
        sentences.append("You have played it." if record.over else goal(record))
        if self._is_first_game:
            sentences.append("Type /help for help.")
        self._is_first_game = False
        print(*filter(None, sentences))

    def _conclude(self) -> None:
        dealer, session = self._dealer, self._dealer.session
        record = session.record
        if record.result:
            attempts = counted(record.result, "attempt")
            print(f"Success! You guessed {the_words(record)} in {attempts}.")
        else:
            missed = (
                f"{'The word' if record.boards == 1 else f'Board {number}'} was {game.answer}: "
                f"{', '.join(game.spelling.capitals(game.answer))}."
                for number, game in enumerate(record.games, 1)
                if not game.won
            )
            print("Better luck next time!", *missed)
        for game in record.games:
            if meaning := session.meaning_of(game):
                print(f"{game.answer}: {meaning}")
        if (streak := dealer.streak()) is not None:
            print(f"Your {record.mode} streak is {streak:,}.")
        if wait := dealer.wait_for_next():
            print(wait)
        if not at_a_terminal():
            return
        if not record.result:
            print("Type /learn to study what you missed.")
        if record.day and (task := next_task(tasks(self._player))):
            print(f"Still to do today: {task.name}. Type /next for it.")

    def _offer_more(self, turns: SpokenTurns) -> None:
        """Until a command leads elsewhere, or the input ends. No slash is needed here."""
        commands = {n: c for n, c in turns.commands.items() if n not in ("/hint", "/giveup")}
        prompt = "Type /new for another game, /review, /share, /help or /quit:"
        while (line := ask(prompt)) is not None:
            if line:
                obey(f"/{line.removeprefix('/')}", "The game is over.", commands)
            tell_notices(self._player)
            prompt = "Command:"

    # Commands

    def _new(self) -> None:
        dealer = self._dealer
        if dealer.session.record.under_way:
            print("Finish this game first, or type /giveup.")
            return
        if dealer.another:
            dealer.deal_another()
        else:
            self._dealer = dealt(PracticeDealer(self._player))
        raise _AnotherGame

    def _follow_options(self, _: str) -> None:
        dealer = self._dealer
        session, games = dealer.session, dealer.session.games
        if session.record.under_way and dealer.is_outdated:
            print("The new rules start with the next game.")
        dealer.follow_options()
        if dealer.session is not session or session.games != games:
            raise _AnotherGame

    def _learn(self, typed: str) -> None:
        session = self._dealer.session
        named = [answer for answer in session.record.answers if answer == fold(typed)]
        if not session.record.over:
            print("The game is not over yet.")
        elif answers := named or ([] if typed else to_learn(session.record)):
            print(*(learn(self._player, answer, session.words) for answer in answers))
        else:
            print(f"Type /learn and {listed(session.record.answers, 'or')}.")

    def _today(self) -> None:
        lines = (f"{task.name}: {task.status or 'unplayed'}." for task in tasks(self._player))
        print("\n".join(lines) or "No daily has been played of late, and no word is due.")

    def _next(self) -> None:
        if (task := next_task(tasks(self._player))) is None:
            print("Nothing is left for today.")
        elif task.puzzle is None:
            raise Go(Tab.STUDY)
        else:
            try:
                self._dealer = dealt(DailyDealer(self._player, visit=task.puzzle))
            except WordListError as error:
                print(f"{error}.")
            else:
                raise _AnotherGame

    def _share(self, form: str) -> None:
        record = self._dealer.session.record
        if record.over:
            _send(self._player.share(record, in_words=form.lower() != "grid"))
        else:
            print("The game is not over yet.")

    def _challenge(self, word: str) -> None:
        record = self._dealer.session.record
        word = word or (record.game.answer if record.over else "")
        if not (fold(word).isalpha() and len(fold(word)) in LENGTHS):
            print(f"Give a word of {LENGTHS[0]} to {LENGTHS[-1]} letters, as in /challenge major.")
            return
        try:
            _send(challenge_from(dealt(SetWordDealer(self._player, word)).session.record).command)
        except WordListError as error:
            print(f"{error}.")

    def _code(self, pasted: str) -> None:
        try:
            challenge = read_code("".join(pasted.split()[-1:]))
        except ValueError as error:
            print(f"The code cannot be played: {error}.")
            return
        self._dealer = dealt(ChallengeDealer(self._player, challenge))
        raise _AnotherGame


def _send(text: str) -> None:
    print(text)
    if at_a_terminal() and clipboard.copy(text):
        print("Copied to the clipboard.")
