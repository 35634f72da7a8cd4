"""Help during a game, a step at a time."""

from wordle_tui.coach.lexicon import lexicon_for
from wordle_tui.coach.progress import Progress
from wordle_tui.coach.strategy import best_guesses
from wordle_tui.core.position import Position
from wordle_tui.core.text import counted
from wordle_tui.words.lists import WordList


def hint(words: WordList, position: Position, step: int, progress: Progress) -> str:
    """At step 0, how many answers are possible. At any later one, a guess."""
    lexicon = lexicon_for(words, position, progress)
    if step == 0:
        return _how_many(lexicon.listed.fitting(position).size)
    possible = lexicon.possible(position)
    if not possible.size:
        return "No word I know fits"
    (guess,) = best_guesses(possible, lexicon.probes, position, progress)
    may_win = possible.spelled(guess, position.spelling).any()
    return f"Try {position.spelling.capitals(guess)}{'' if may_win else ' to narrow it down'}"


def _how_many(count: int) -> str:
    if not count:
        return "No word of this list fits"
    verb = "is" if count == 1 else "are"
    return f"{counted(count, 'answer')} {verb} still possible. Ask again for more"
