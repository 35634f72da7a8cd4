"""What the player is told: a hint during a game, and a review after it."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from wordle_tui.coach.adviser import Adviser, Position, Words
from wordle_tui.coach.replies import Array, Scorer, spell
from wordle_tui.coach.search import Progress
from wordle_tui.core.game import Game
from wordle_tui.core.marks import Reply
from wordle_tui.core.record import Record
from wordle_tui.core.text import capitals, counted
from wordle_tui.words.lists import LegalGuesses, WordList

FEW = 6
"""So many remaining words are listed."""


class Step(NamedTuple):
    """The review of one guess. It has no scores where no known word was possible."""

    guess: str
    reply: Reply
    before: int
    after: int
    remaining: list[str]
    """The words left, if they are few and the game went on."""
    choice: str | None = None
    skill: int = 0
    luck: int = 0


def hint(words: WordList, record: Record, progress: Progress) -> str:
    """The next step of help: how many answers are possible, and then a guess."""
    adviser, position = _adviser(words, record.game.length), Position.of(record.game)
    if record.hints_here:
        advice = adviser.suggest(position, progress)
        if advice is None:
            return "No word I know fits"
        is_probe = advice not in adviser.possible(position).words
        return f"Try {capitals(advice)}{' to narrow it down' * is_probe}"
    if count := len(adviser.candidates(position).words):
        possible = f"{counted(count, 'answer')} {'is' if count == 1 else 'are'} still possible"
        return f"{possible}. Ask again for more"
    return "No word of this list fits"


def review(words: WordList, game: Game, progress: Progress) -> list[Step]:
    adviser = _adviser(words, game.length)
    return [_step(adviser, game, turn, progress) for turn in range(len(game.guesses))]


@lru_cache(maxsize=1)
def _adviser(words: WordList, length: int) -> Adviser:
    return Adviser(words.meanings, LegalGuesses(words, length), length)


def _step(adviser: Adviser, game: Game, turn: int, progress: Progress) -> Step:
    def advance(done: float) -> None:
        progress((turn + done) / len(game.guesses))

    advance(0)
    before, after = (Position.of(replace(game, guesses=game.guesses[:n])) for n in (turn, turn + 1))
    guess, reply = game.scored[turn]
    won = guess == game.answer
    possible, left = adviser.possible(before), list(adviser.possible(after).words)
    remaining = left if len(left) <= FEW and not won else []
    step = Step(guess, reply, len(possible.words), len(left), remaining)
    choice = adviser.suggest(before, advance)
    if choice is None:
        return step
    gain, would_leave = _prospects(guess, possible, before)
    best, _ = _prospects(choice, possible, before)
    did_leave = 0 if won else len(left)
    luck = np.mean(would_leave > did_leave) + np.mean(would_leave == did_leave) / 2
    return step._replace(
        choice=choice, skill=round(99 * min(1, gain / best)), luck=round(99 * luck)
    )


def _prospects(guess: str, possible: Words, position: Position) -> tuple[float, Array]:
    """A guess's expected bits plus its chance to win, and the words that each answer leaves."""
    scorer = Scorer(spell([guess], position.length))
    codes = scorer.codes(possible.letters, position.difficulty.reveals)[0]
    _, group, sizes = np.unique(codes, return_inverse=True, return_counts=True)
    wins = possible.words == guess
    gain = np.mean(np.log2(len(codes) / sizes[group]) + wins)
    return float(gain), np.where(wins, 0, sizes[group])
