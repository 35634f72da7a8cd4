"""Help with a game played elsewhere, whose answer may be any legal word."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from wordle_tui.coach.doubt import Doubt, doubt
from wordle_tui.coach.lexicon import SLUR_WEIGHT, lexicon_for
from wordle_tui.coach.pool import Pool
from wordle_tui.coach.progress import Progress
from wordle_tui.coach.prospects import Prospects
from wordle_tui.coach.strategy import best_guesses
from wordle_tui.core.marks import Mark
from wordle_tui.core.position import Position
from wordle_tui.core.rules import Difficulty
from wordle_tui.words.lists import WordList

SUGGESTIONS = 3
DECIMALS = 4


class Suggestion(NamedTuple):
    word: str
    expected_left: float
    """How many of the words that fit it leaves on average. A win leaves none."""
    win_chance: float
    """From 0 to 1."""


@dataclass(frozen=True)
class Solution:
    likely: list[str]
    unlikely: list[str]
    """With `likely`, every legal word that fits, the likeliest first."""
    suggestions: list[Suggestion]
    doubt: Doubt | None = None
    """Set when no word fits the rows, unless no word has their length."""

    @property
    def count(self) -> int:
        return len(self.likely) + len(self.unlikely)

    def as_json(self) -> dict[str, Any]:
        return {
            "count": self.count,
            "candidates": self.likely + self.unlikely,
            "suggestions": [suggestion._asdict() for suggestion in self.suggestions],
        }


def solution(words: WordList, position: Position, progress: Progress) -> Solution:
    if position.difficulty.reveals:  # which no other game does
        position = position._replace(difficulty=Difficulty.NORMAL, reveal=None)
    lexicon = lexicon_for(words, position, progress)
    answers = _green_word(lexicon.legal, position) if position.won else lexicon.legal
    if not answers.size:
        return Solution([], [], [])
    possible = answers.fitting(position)
    if not possible.size:
        return Solution([], [], [], doubt(answers, lexicon.legal, position, progress))
    suggestions, likely = [], possible.likely & (possible.weights > SLUR_WEIGHT)
    if likely.any() and not position.won:
        for guess in best_guesses(possible, lexicon.probes, position, progress, SUGGESTIONS):
            progress(1)
            suggestions.append(_suggestion(guess, possible, position))
    return Solution(
        likely=possible.words[likely].tolist(),
        unlikely=possible.words[~likely].tolist(),
        suggestions=suggestions,
    )


def _green_word(legal: Pool, position: Position) -> Pool:
    """The other game has said that this is its answer, so it is one even if unknown here."""
    green = (Mark.CORRECT,) * position.length
    word = next(guess for guess, reply in position.scored if reply == green)
    known = legal.where(legal.spelled(word, position.spelling))
    return known if known.size else Pool.of([word], position.length, position.spelling)


def _suggestion(guess: str, possible: Pool, position: Position) -> Suggestion:
    prospects = Prospects(guess, possible, position)
    return Suggestion(
        guess, round(prospects.expected_left, DECIMALS), round(prospects.win_chance, DECIMALS)
    )
