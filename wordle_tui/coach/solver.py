"""Help with a game played elsewhere, whose answer may be any legal word."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from wordle_tui.coach.lexicon import Fitting, inoffensive, lexicon_for
from wordle_tui.coach.pool import GuessStats, Pool
from wordle_tui.coach.scorer import Array, marks_of
from wordle_tui.coach.strategy import Strategy
from wordle_tui.coach.work import Progress
from wordle_tui.core.marks import Mark
from wordle_tui.core.position import Position
from wordle_tui.core.rules import Difficulty
from wordle_tui.core.text import counted, ordinal, percent
from wordle_tui.words.lists import WordList

SUGGESTIONS = 3
MOST_TRIED = 10
"""The guesses that are forecast to find them."""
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
    expected_guesses: float
    """To finish, with this one. The suggestions are in the order of this figure."""


@dataclass(frozen=True)
class Solution:
    words: Fitting
    suggestions: list[Suggestion]
    typo: LikelyTypo | None = None
    """Set when no word fits the rows, unless no word has their length."""

    @property
    def count(self) -> int:
        return sum(map(len, self.words))

    @property
    def headline(self) -> str:
        likely = len(self.words.likely)
        return counted(likely, "likely word") if likely else "No likely word"

    @property
    def whole_count(self) -> str:
        return counted(self.count, "word fits", "words fit")

    @property
    def why_none_fits(self) -> str:
        return f"{self.typo or 'No word has that length'}."

    def suggestion_table(self, position: Position) -> list[tuple[str, str]]:
        """The headings and then each suggestion, as a padded word and its aligned figures."""
        width = max(position.length, len("Best next"))
        return [("Best next".ljust(width), "  to go  wins now")] + [
            (position.spelling.capitals(word).ljust(width), f"{to_go:7.2f}{percent(chance):>10}")
            for word, _, chance, to_go in self.suggestions
        ]

    def as_json(self) -> dict[str, Any]:
        return {
            "count": self.count,
            "candidates": self.words.likely + self.words.unlikely,
            "suggestions": [suggestion._asdict() for suggestion in self.suggestions],
        }


def solution(words: WordList, position: Position, progress: Progress) -> Solution:
    if position.difficulty.reveals:  # which no other game does
        position = position._replace(difficulty=Difficulty.NORMAL, reveal=None)
    lexicon = lexicon_for(words, position, progress)
    answers = _green_word(lexicon.legal, position) if position.won else lexicon.legal
    possible = answers.fitting(position)
    if not possible.size:
        typo = _likely_typo(answers, lexicon.legal, position, progress) if answers.size else None
        return Solution(Fitting([], [], []), [], typo)
    if position.won:
        return Solution(Fitting(possible.words.tolist(), [], []), [])
    possible = possible.where(inoffensive(possible))
    suggestions = _suggestions(possible, lexicon.probes, position, progress)
    return Solution(lexicon.fitting(position), suggestions)


def _suggestions(
    possible: Pool, probes: Pool, position: Position, progress: Progress
) -> list[Suggestion]:
    """The coach's choice leads. One that looks quicker may risk the game, and is left out."""
    if not possible.size:
        return []
    strategy = Strategy([possible], probes, position, progress)
    choice, *others = strategy.best(SUGGESTIONS)
    to_go = {choice: strategy.forecast(choice).guesses}
    for guess in others[:MOST_TRIED]:
        if (
            len(to_go) < SUGGESTIONS
            and (figure := strategy.forecast(guess).guesses) >= to_go[choice]
        ):
            to_go[guess] = figure
    suggestions = []
    for guess in sorted(to_go, key=to_go.__getitem__):
        stats = GuessStats(guess, possible, position)
        figures = stats.expected_left, stats.win_chance, to_go[guess]
        suggestions.append(Suggestion(guess, *(round(figure, DECIMALS) for figure in figures)))
    return suggestions


def _green_word(legal: Pool, position: Position) -> Pool:
    """The other game has said that this is its answer, so it is one even if unknown here."""
    green = (Mark.CORRECT,) * position.length
    word = next(guess for guess, reply in position.scored if reply == green)
    known = legal.where(legal.spelled(word, position.spelling))
    return known if known.size else Pool.of([word], position.length, position.spelling)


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
