"""The coach's review as lines."""

from wordle_tui.cli.lines import speech
from wordle_tui.coach.review import OWN_GAME, GuessFigures, Step, review
from wordle_tui.coach.work import unwatched
from wordle_tui.core.boards import Games
from wordle_tui.core.spelling import Spelling
from wordle_tui.core.text import counted, listed, percent
from wordle_tui.words.word_list import WordList


def print_review(words: WordList, games: Games, *, elsewhere: bool = False) -> None:
    whole, spelling = review(words, games, unwatched, elsewhere=elsewhere), games[0].spelling
    print(whole.verdict(spelling))
    for number, step in enumerate(whole.steps, 1):
        marks = [(b.number, speech.marks(step.guess, b.reply, spelling)) for b in step.boards]
        if len(games) == 1:
            print(f"\n{number}. {step.guess}: {marks[0][1]}")
        else:
            print(
                f"\n{number}. {step.guess}",
                *(f"   Board {n}: {said}" for n, said in marks),
                sep="\n",
            )
        for line in _lines(step, spelling):
            print(f"   {line}")
    if guesses := whole.coach_guesses:
        print(f"\nThe coach's game: {', '.join(guesses)}. {OWN_GAME}")
        print(f"The coach would have needed {counted(len(guesses), 'guess', 'guesses')}.")
    else:
        print(f"\nThe coach does not know the word {listed([g.answer for g in games], 'or')}.")


def _lines(step: Step, spelling: Spelling) -> list[str]:
    before, after = step.before, step.after
    lines = [f"Words possible: {len(before.likely):,} before, {len(after.likely):,} after."]
    if scores := step.judged:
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
