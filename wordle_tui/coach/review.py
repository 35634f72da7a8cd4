"""A finished game, guess by guess, beside what the coach would have done."""

from collections.abc import Callable
from dataclasses import replace
from statistics import mean
from typing import NamedTuple

from wordle_tui.coach.lexicon import Lexicon, lexicon_for
from wordle_tui.coach.pool import GuessStats, Pool
from wordle_tui.coach.progress import Progress, stage
from wordle_tui.coach.strategy import best_guesses
from wordle_tui.core.game import Game
from wordle_tui.core.marks import Reply
from wordle_tui.core.position import Position
from wordle_tui.words.language import ENGLISH
from wordle_tui.words.lists import WordList

TOP_SCORE = 99
USUAL_GUESSES = 4
"""About how many the coach takes, for telling progress before it has played."""

Chooser = Callable[[Position], str | None]
"""The coach's guess, or None if no word that it knows fits."""


class Step(NamedTuple):
    """The review of one guess. It has no choice or scores where no known word was possible."""

    guess: str
    reply: Reply
    before: int
    after: int
    remaining: list[str]
    """Every word left, the likeliest first; none after the winning guess."""
    choice: str | None = None
    skill: int = 0
    luck: int = 0


class Review(NamedTuple):
    steps: list[Step]
    skill: int | None
    """Like `luck`, the mean over the steps that have scores; None if none has."""
    luck: int | None
    coach_guesses: int | None
    """How many guesses the coach would have needed; None if it does not know the answer."""


def review(words: WordList, game: Game, progress: Progress) -> Review:
    lexicon = lexicon_for(words, game.position, progress)
    known, possible = _pools(lexicon, game)
    knows_answer = known is possible
    choose = _chooser(known, lexicon.probes, len(game.guesses) + USUAL_GUESSES, progress)
    steps = []
    for turn in range(len(game.guesses)):
        before, after = (game.after(n).position for n in (turn, turn + 1))
        left = possible.fitting(after)
        remaining = [] if after.won else list(map(ENGLISH.veiled, left.words))
        step = Step(*after.scored[-1], possible.size, left.size, remaining, choose(before))
        steps.append(_scored(step, possible, before))
        possible = left
    scored = [step for step in steps if step.choice]
    return Review(
        steps,
        skill=round(mean(step.skill for step in scored)) if scored else None,
        luck=round(mean(step.luck for step in scored)) if scored else None,
        coach_guesses=_guesses_needed(game, choose) if knows_answer else None,
    )


def _pools(lexicon: Lexicon, game: Game) -> tuple[Pool, Pool]:
    """The words that the coach chooses among, and those counted, which include the answer."""
    for known in (lexicon.listed, lexicon.legal):
        if known.spelled(game.answer, game.spelling).any():
            return known, known
    answer = Pool.of([game.answer], game.length, game.spelling)
    rarest = answer._replace(weights=answer.weights * known.weights.min(initial=1))
    return known, Pool.joined(known, rarest)


def _chooser(known: Pool, probes: Pool, searches: int, progress: Progress) -> Chooser:
    """The player's game and the coach's share positions, so each is searched once."""
    choices: dict[Position, str | None] = {}

    def choose(position: Position) -> str | None:
        if position not in choices:
            start, end = (min(1, done / searches) for done in (len(choices), len(choices) + 1))
            progress(start)
            possible = known.fitting(position)
            best = best_guesses(possible, probes, position, stage(progress, start, end))
            choices[position] = best[0] if best else None
        return choices[position]

    return choose


def _scored(step: Step, possible: Pool, position: Position) -> Step:
    if step.choice is None:
        return step
    played, chosen = (GuessStats(guess, possible, position) for guess in (step.guess, step.choice))
    skill, luck = min(1, played.gain / chosen.gain), played.luck(len(step.remaining))
    return step._replace(skill=round(TOP_SCORE * skill), luck=round(TOP_SCORE * luck))


def _guesses_needed(game: Game, choose: Chooser) -> int:
    """The coach plays the same answer by the same rules, and on past the last attempt."""
    game = game.after(0)
    while not game.position.won:
        choice = choose(game.position)
        assert choice, "the answer is a known word, and it always fits"
        game = replace(game, guesses=(*game.guesses, choice))
    return len(game.guesses)
