"""Help with a game played elsewhere, whose answer may be any legal word."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from wordle_tui.coach.lexicon import SLUR_WEIGHT, lexicon_for
from wordle_tui.coach.pool import GuessStats, Pool
from wordle_tui.coach.progress import Progress
from wordle_tui.coach.scorer import Array, marks_of
from wordle_tui.coach.strategy import best_guesses
from wordle_tui.core.marks import Mark
from wordle_tui.core.position import Position
from wordle_tui.core.rules import Difficulty
from wordle_tui.core.text import ordinal, percent
from wordle_tui.words.lists import WordList

SUGGESTIONS = 3
DECIMALS = 4
TYPO = 0.01
"""The chance that a tile is mistyped."""
TYPO_IN_UNKNOWN_WORD = 0.1
"""The same in a guess that is no known word, which suggests a mistyped letter."""


class LikelyTypo(NamedTuple):
    """The mark that was most likely mistyped, when no word fits them all."""

    row: int
    place: int | None
    """None where no one tile takes most of the blame. Both count from 0."""

    def __str__(self) -> str:
        tile = "" if self.place is None else f"the {ordinal(self.place + 1)} tile of "
        return f"No word fits. Check {tile}row {self.row + 1}"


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
    typo: LikelyTypo | None = None
    """Set when no word fits the rows, unless no word has their length."""

    @property
    def count(self) -> int:
        return len(self.likely) + len(self.unlikely)

    @property
    def why_none_fits(self) -> str:
        return f"{self.typo or 'No word has that length'}."

    def suggestion_table(self, position: Position) -> list[tuple[str, str]]:
        """The headings and then each suggestion, as a padded word and its aligned figures."""
        width = max(position.length, len("Best next"))
        return [("Best next".ljust(width), "  leaves  wins now")] + [
            (position.spelling.capitals(word).ljust(width), f"{left:8.1f}{percent(chance):>10}")
            for word, left, chance in self.suggestions
        ]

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
        return Solution([], [], [], _likely_typo(answers, lexicon.legal, position, progress))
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
    stats = GuessStats(guess, possible, position)
    return Suggestion(
        guess, round(stats.expected_left, DECIMALS), round(stats.win_chance, DECIMALS)
    )


def _likely_typo(answers: Pool, legal: Pool, position: Position, progress: Progress) -> LikelyTypo:
    """Each answer blames the tiles that it contradicts, the louder the fewer they are."""
    evidence = np.log(answers.weights)
    # For each row, a table of places by answers: where that answer gives another mark.
    wrong: list[Array] = []
    for guess, reply in position.scored:
        progress(len(wrong) / len(position.scored))
        marks = marks_of(answers.replies(guess, position.spelling), len(reply))
        wrong.append(marks != [[mark.value] for mark in reply])
        known = legal.spelled(guess, position.spelling).any()
        evidence += wrong[-1].sum(axis=0) * np.log(TYPO if known else TYPO_IN_UNKNOWN_WORD)
    chances = np.exp(evidence - evidence.max())
    # Of rows that are equally to blame, the latest has been looked over least.
    _, row = max((chances[tiles.any(axis=0)].sum(), row) for row, tiles in enumerate(wrong))
    blame = np.array([chances[tile].sum() for tile in wrong[row]])
    stands_out = blame.max() > blame.sum() / 2
    return LikelyTypo(row, int(blame.argmax()) if stands_out else None)
