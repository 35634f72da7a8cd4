"""The coach's two hints: how many answers are possible, and what to guess."""

from collections.abc import Sequence

from wordle_tui.coach.lexicon import lexicon_for
from wordle_tui.coach.strategy import Strategy
from wordle_tui.coach.work import Progress
from wordle_tui.core.position import ASK_AGAIN, Hint, Position
from wordle_tui.core.text import counted, listed
from wordle_tui.words.lists import WordList


def count_hint(words: WordList, positions: Sequence[Position], progress: Progress) -> Hint:
    """How many of the list's words fit each open board. `positions` has every board."""
    answers = lexicon_for(words, positions[0], progress).listed
    counts = {
        number: answers.fitting(position).size
        for number, position in enumerate(positions, 1)
        if not position.won
    }
    if not any(counts.values()):
        return Hint("No word of this list fits", "no answer")
    if len(positions) > 1 and positions[0].scored:
        each = listed([f"{count:,} on board {number}" for number, count in counts.items()])
        gist = "/".join(f"{count:,}" for count in counts.values())
        return Hint(f"Answers still possible: {each}. {ASK_AGAIN}", f"{gist} left")
    count = max(counts.values())
    gist, verb = counted(count, "answer"), "is" if count == 1 else "are"
    return Hint(f"{gist} {verb} still possible. {ASK_AGAIN}", gist)


def guess_hint(words: WordList, positions: Sequence[Position], progress: Progress) -> Hint:
    """The coach's guess. `positions` has every board."""
    lexicon = lexicon_for(words, positions[0], progress)
    unsolved = [position for position in positions if not position.won]
    possible = [pool for pool in map(lexicon.possible, unsolved) if pool.size]
    if not possible:
        return Hint("No word I know fits", "no word")
    spelling = unsolved[0].spelling
    guess = Strategy(possible, lexicon.probes, unsolved[0], progress).best()[0]
    may_win = any(pool.spelled(guess, spelling).any() for pool in possible)
    word = spelling.capitals(guess)
    return Hint(f"Try {word}{'' if may_win else ' to narrow it down'}", f"try {word}")
