"""A daily, a practice game or a set word, line by line."""

from wordle_tui.cli.lines.prompt import Command, ask, at_a_terminal, obey, tell_notices
from wordle_tui.cli.lines.statistics import say_statistics
from wordle_tui.cli.lines.turns import SpokenTurns, Turns
from wordle_tui.core.text import counted
from wordle_tui.play.dealers import Dealer, PracticeDealer
from wordle_tui.play.opening import dealt
from wordle_tui.play.session import Session
from wordle_tui.streams import note


def play_game(dealer: Dealer, in_words: bool) -> None:
    tell_notices(dealer.player)
    if not in_words:
        _play_tersely(dealer)
        return
    while True:
        _play_in_words(dealer)
        if not (at_a_terminal() and _wants_another(dealer)):
            return
        if dealer.another:
            dealer.deal_another()
        else:
            dealer = dealt(PracticeDealer(dealer.player))


def _wants_another(dealer: Dealer) -> bool:
    """Offer what may follow a game, until the player asks for another or leaves."""

    def review() -> None:
        from wordle_tui.cli.lines.review import print_review  # late: it loads numpy

        print_review(dealer.session.words, dealer.session.game)

    commands = {
        "/review": Command("gives the coach's review of this game", review),
        "/stats": Command("gives your statistics", lambda: say_statistics(dealer.player.stats())),
        "/new": Command("starts another game", lambda: None),
    }
    while (line := ask("Type /review, /stats, /new for another game, or /quit:")) is not None:
        command = f"/{line.lower().removeprefix('/')}"
        if obey(command, "The game is over.", commands) and command == "/new":
            return True
    return False


def _play_tersely(dealer: Dealer) -> None:
    session, player = dealer.session, dealer.player
    game, played_before = session.game, session.record.over
    print(f"Wordle (Difficulty: {game.difficulty})")
    print(f"{_goal(session)} (Enter lowercase letters only.)", flush=True)
    if dealer.is_counted:
        note(f"This is {_title(session)}.")
    Turns(session, dealer.player, dealer.is_counted).play()
    record, answer = session.record, session.game.answer
    if session.words.meanings.get(answer):
        print(f"{answer}: {session.meaning}")
    elif session.meaning:
        note(f"{answer}: {session.meaning}")
    if record.result:
        print(f"Success! You guessed the word in {record.result} attempt(s)!")
    else:
        print(f"Better luck next time! The word was {answer}.")
    if played_before:
        print(f"\n{player.share(record)}\n\n{dealer.wait_for_next()}")
    elif not dealer.follows_options:  # a challenge, whose sender will want to hear
        for line in player.share(record).splitlines():
            note(line)


def _play_in_words(dealer: Dealer) -> None:
    session, difficulty = dealer.session, dealer.session.game.difficulty
    print(f"Wordle, {_title(session)}, on {difficulty}. {_goal(session)} Type /help for help.")
    turns = SpokenTurns(session, dealer.player, dealer.is_counted)
    turns.goal += f" On {difficulty}: {difficulty.summary}"
    turns.play()
    record, answer = session.record, session.game.answer
    if record.result:
        print(f"Success! You guessed the word in {counted(record.result, 'attempt')}.")
    else:
        spelt = ", ".join(session.game.spelling.capitals(answer))
        print(f"Better luck next time! The word was {answer}: {spelt}.")
    if session.meaning:
        print(f"{answer}: {session.meaning}")
    if (streak := dealer.streak()) is not None:
        print(f"Your {record.mode} streak is {streak:,}.")
    if wait := dealer.wait_for_next():
        print(wait)
    print(f"To share:\n{dealer.player.share(record, in_words=True)}")


def _goal(session: Session) -> str:
    game = session.game
    return f"You have {counted(game.attempts, 'attempt')} to guess a {game.length}-letter word."


def _title(session: Session) -> str:
    resumed = f", resumed after {counted(len(session.game.guesses), 'guess', 'guesses')}"
    return session.record.title + resumed * session.record.under_way
