"""Help during a game, a step at a time."""

from wordle_tui.coach.lexicon import lexicon_for
from wordle_tui.coach.progress import Progress
from wordle_tui.coach.strategy import Strategy
from wordle_tui.core.position import Hint, Position
from wordle_tui.core.text import counted
from wordle_tui.words.lists import WordList


def hint(words: WordList, position: Position, step: int, progress: Progress) -> Hint:
    """At step 0, how many answers are possible. At any later one, a guess."""
    lexicon = lexicon_for(words, position, progress)
    if step == 0:
        return _how_many(lexicon.listed.fitting(position).size)
    possible = lexicon.possible(position)
    if not possible.size:
        return Hint("No word I know fits", "no word")
    guess = Strategy(possible, lexicon.probes, position, progress).best()[0]
    may_win = possible.spelled(guess, position.spelling).any()
    word = position.spelling.capitals(guess)
    return Hint(f"Try {word}{'' if may_win else ' to narrow it down'}", f"try {word}")


def _how_many(count: int) -> Hint:
    if not count:
        return Hint("No word of this list fits", "no answer")
    verb = "is" if count == 1 else "are"
    answers = counted(count, "answer")
    return Hint(f"{answers} {verb} still possible. Ask again for more", answers)
