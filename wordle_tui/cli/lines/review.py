"""The coach's review as lines."""

import sys
from collections.abc import Sequence

from wordle_tui.cli.lines import speech
from wordle_tui.coach.review import GuessFigures, Step, review
from wordle_tui.coach.work import unwatched
from wordle_tui.core.game import Game
from wordle_tui.core.spelling import Spelling
from wordle_tui.core.text import counted, percent
from wordle_tui.words.word_list import WordList


def print_review(words: WordList, games: Sequence[Game] | Game, *, elsewhere: bool = False) -> None:
    game = games if isinstance(games, Game) else games[0]
    whole = review(words, game, unwatched, elsewhere=elsewhere)
    for number, step in enumerate(whole.steps, 1):
        print(f"\n{number}. {step.guess}: {speech.marks(step.guess, step.reply, game.spelling)}")
        for line in _lines(step, game.spelling):
            print(f"   {line}")
    if whole.skill is not None:
        print(f"\nOverall: skill {whole.skill}, luck {whole.luck}.")
    if whole.coach_game:
        guesses = whole.coach_game.guesses
        print(f"The coach's game: {', '.join(guesses)}.")
        print(f"The coach would have needed {counted(len(guesses), 'guess', 'guesses')}.")
    else:
        print(f"The coach does not know the word {game.answer}.")


def _lines(step: Step, spelling: Spelling) -> list[str]:
    before, after = step.before, step.after
    lines = [f"Words possible: {len(before.likely):,} before, {len(after.likely):,} after."]
    # A script may look for the scores of every guess, even a forced one.
    if scores := step.judged if sys.stdout.isatty() else step.comparison:
        choice = f"Coach's choice: {scores.chosen.word}."
        lines.append(f"Skill {scores.skill}, luck {scores.luck}. {choice}")
    if step.remaining:
        lines.append(f"Remaining: {', '.join(step.remaining)}.")
    if before.unlikely or after.unlikely:
        lines.append(
            f"Unlikely words: {len(before.unlikely):,} before, {len(after.unlikely):,} after."
        )
    lines.append(step.verdict(spelling))
    if step.judged:
        lines += map(_figures, step.judged.guesses)
    return lines


def _figures(guess: GuessFigures) -> str:
    return (
        f"With {guess.word}, {guess.guesses:.2f} guesses to go; "
        f"wins now {percent(guess.win_chance)}; "
        f"{counted(len(guess.groups), 'group')}, the largest of {len(guess.groups[0]):,}."
    )
