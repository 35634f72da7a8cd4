"""The line-by-line front end, for screen readers, scripts and dumb terminals.

Standard output is the game and nothing else; remarks about it go to standard error.
"""

import sys

from wordle_tui.core.game import InvalidGuess
from wordle_tui.core.marks import Reply
from wordle_tui.core.text import capitals, counted, fold
from wordle_tui.session import MovedOn, Session, share
from wordle_tui.store.history import History
from wordle_tui.streams import note

LONGEST_LINE = 1000
"""Characters kept of a line, so that an endless one takes no memory."""


def play(session: Session) -> int:
    """Play one game. Returns the attempts that a win took, or 0 for a loss.

    Raises `EOFError` if the input ends first.
    """
    game, played_before = session.game, session.record.over
    tell_notices(session.history)
    print(f"Wordle (Difficulty: {game.difficulty})")
    print(
        f"You have {counted(game.attempts, 'attempt')} to guess a {game.length}-letter word. "
        "(Enter lowercase letters only.)",
        flush=True,
    )
    if session.record.counts:
        resumed = f", resumed after {counted(len(game.guesses), 'guess', 'guesses')}"
        note(f"This is {session.record.title}{resumed if session.record.under_way else ''}.")
    _recap(session)
    while not session.record.over:
        _take_turn(session, _ask(session))
        tell_notices(session.history)
    _conclude(session, played_before)
    return session.record.result or 0


def spoken(guess: str, reply: Reply) -> str:
    """`A wrong place, R correct, ...`, which a screen reader says letter by letter."""
    marked = zip(capitals(guess), reply, strict=True)
    return ", ".join(f"{letter} {mark.spoken}" for letter, mark in marked if letter.isalpha()) + "."


def tell_notices(history: History) -> None:
    while history.notices:
        note(history.notices.pop(0))


def _recap(session: Session) -> None:
    for guess, reply in session.game.scored:
        print(f"{guess}: {spoken(guess, reply)}")


def _ask(session: Session) -> str:
    game, on_terminal = session.game, sys.stdin.isatty() and sys.stdout.isatty()
    if game.difficulty.reveals:
        print(game.reveal, end="\r" if on_terminal else "\n", flush=True)
    else:
        prompt = f"Guess {len(game.guesses) + 1} of {game.attempts}:"
        print(prompt, end=" " if on_terminal else "\n", flush=True)
    line = rest = sys.stdin.readline(LONGEST_LINE)
    if not line:
        if on_terminal:
            print(flush=True)
        saved = session.record.counts and game.guesses and not session.history.problem
        raise EOFError(f"input ended before the game did{'; it is saved' if saved else ''}")
    while len(rest) == LONGEST_LINE and not rest.endswith("\n"):
        rest = sys.stdin.readline(LONGEST_LINE)
    return fold(line.lstrip("\ufeff").strip())


def _take_turn(session: Session, line: str) -> None:
    if line == "?":
        from wordle_tui.coach.advice import hint

        text = hint(session.words, session.record, lambda _: None)
        session.took_hint()
        print(f"{text}.")
    elif line.isalpha():
        _guess(session, line[: session.game.length])
    elif line:
        print("Use letters only, or ? for a hint.")


def _guess(session: Session, word: str) -> None:
    try:
        session.guess(word)
    except InvalidGuess as refusal:
        print(f"{refusal}.")
        if isinstance(refusal, MovedOn):
            _recap(session)
    else:
        if not session.game.difficulty.reveals:
            print(spoken(*session.game.scored[-1]))


def _conclude(session: Session, played_before: bool) -> None:
    record = session.record
    if session.meaning:
        print(f"{record.game.answer}: {session.meaning}")
    if record.result:
        print(f"Success! You guessed the word in {record.result} attempt(s)!")
    else:
        print(f"Better luck next time! The word was {record.game.answer}.")
    if played_before:
        print(f"\n{share(record, session.settings)}\n\n{session.next_daily()}")
