"""One game in the terse form, for scripts and dumb terminals."""

from wordle_tui.cli.lines.prompt import tell_notices
from wordle_tui.cli.lines.turns import Turns
from wordle_tui.core.record import Record
from wordle_tui.core.text import counted, listed
from wordle_tui.play.dealers import Dealer
from wordle_tui.streams import note


def play_tersely(dealer: Dealer) -> None:
    session, player = dealer.session, dealer.player
    was_over = session.record.over
    tell_notices(player)
    print(f"Wordle (Difficulty: {session.game.difficulty})")
    print(f"{goal(session.record)} (Enter lowercase letters only.)", flush=True)
    if dealer.is_counted:
        note(f"This is {title(session.record)}.")
    if dealer.rule_set_aside:
        note(dealer.rule_set_aside)
    Turns(dealer).play()
    record = session.record
    for game in record.games:
        if meaning := session.meaning_of(game):
            is_the_lists_own = session.words.meanings.get(game.answer)
            (print if is_the_lists_own else note)(f"{game.answer}: {meaning}")
    if record.result:
        print(f"Success! You guessed {the_words(record)} in {record.result} attempt(s)!")
    else:
        were = "word was" if record.boards == 1 else "words were"
        print(f"Better luck next time! The {were} {listed(record.answers)}.")
    if was_over:
        print(f"\n{player.share(record)}\n\n{dealer.wait_for_next()}")
    elif not dealer.follows_options:  # a challenge, whose sender will want to hear
        for line in player.share(record).splitlines():
            note(line)


def goal(record: Record) -> str:
    length, boards = record.game.length, record.boards
    words = f"a {length}-letter word" if boards == 1 else f"{boards} words of {length} letters"
    return f"You have {counted(record.game.attempts, 'attempt')} to guess {words}."


def title(record: Record) -> str:
    if not record.under_way:
        return record.title
    return f"{record.title}, resumed after {counted(len(record.game.guesses), 'guess', 'guesses')}"


def the_words(record: Record) -> str:
    return "the word" if record.boards == 1 else f"the {record.boards} words"
