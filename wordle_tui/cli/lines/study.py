"""Study, word after word until the day's words or the input end."""

from wordle_tui.cli.lines import speech
from wordle_tui.cli.lines.prompt import Command, ask, tell_notices
from wordle_tui.cli.lines.turns import SpokenTurns, Turns
from wordle_tui.play.study import StudyDealer, StudySession
from wordle_tui.words.lists import list_title


class StudyTurns(Turns):
    """Marks and the reveal both, since they lead to the word."""

    def ask(self) -> str | None:
        return ask(self.session.position.reveal or "")

    def answer(self) -> None:
        game = self.session.game
        if not game.won:
            print(speech.marks(*game.scored[-1], game.spelling))


def study(dealer: StudyDealer, in_words: bool) -> None:
    session, day = dealer.deal(), dealer.day
    tell_notices(dealer.player)
    print(
        f"Studying {list_title(dealer.standing.words.name)}: {len(day.due + day.missed):,} due, "
        f"{len(day.new):,} new. Type /help for help."
    )
    while session:
        try:
            _study_word(dealer, session, in_words)
        except EOFError:
            if session.game.guesses:
                raise
            return
        session = dealer.deal()
    print("\nDone for today.", *dealer.standing.summary(), sep="\n")


def _study_word(dealer: StudyDealer, session: StudySession, in_words: bool) -> None:
    day = dealer.day
    print(f"\n{len(day.got):,} of {day.total:,} done. {dealer.last_time(session)}.")
    question = f"Which {session.game.length}-letter word means: {session.clue}"
    print(question)
    turns = (SpokenTurns if in_words else StudyTurns)(session, dealer.player)
    turns.goal = question
    turns.commands["/hint"] = turns.commands["/hint"]._replace(does="gives a letter, as ? does")
    turns.commands["/show"] = Command("shows the word", session.give_up)
    turns.play()
    print(f"{session.headword}: {session.meaning}")
    if in_words and not session.game.won:
        print(f"It is spelt {', '.join(session.game.spelling.capitals(session.game.answer))}.")
    print(dealer.verdict(session)[1])
