"""The coach's review as lines."""

from wordle_tui.cli.lines import speech
from wordle_tui.coach.progress import unwatched
from wordle_tui.coach.review import review
from wordle_tui.core.game import Game
from wordle_tui.core.text import counted
from wordle_tui.words.lists import WordList

FEW = 6
"""So many remaining words are listed."""


def print_review(words: WordList, game: Game) -> None:
    verdict = review(words, game, unwatched)
    for number, step in enumerate(verdict.steps, 1):
        print(f"\n{number}. {step.guess}: {speech.marks(step.guess, step.reply, game.spelling)}")
        print(f"   Words possible: {step.before:,} before, {step.after:,} after.")
        if step.choice:
            print(f"   Skill {step.skill}, luck {step.luck}. Coach's choice: {step.choice}.")
        if 0 < len(step.remaining) <= FEW:
            print(f"   Remaining: {', '.join(step.remaining)}.")
    if verdict.skill is not None:
        print(f"\nOverall: skill {verdict.skill}, luck {verdict.luck}.")
    if verdict.coach_guesses:
        print(f"The coach would have needed {counted(verdict.coach_guesses, 'guess', 'guesses')}.")
