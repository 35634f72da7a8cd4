"""Help with a game played elsewhere, whose answer may be any legal word."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from wordle_tui.coach.lexicon import Fitting, inoffensive, lexicon_for
from wordle_tui.coach.pool import GuessStats, Pool
from wordle_tui.coach.scorer import Array, marks_of
from wordle_tui.coach.strategy import Strategy
from wordle_tui.coach.work import Progress
from wordle_tui.core.position import Position
from wordle_tui.core.row_text import green_word
from wordle_tui.core.rules import Difficulty
from wordle_tui.core.text import ordinal, percent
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

    board: int | None = None
    """From 1, if there are several."""

    def __str__(self) -> str:
        tile = "" if self.place is None else f"the {ordinal(self.place + 1)} tile of "
        board = f" on board {self.board}" if self.board else ""
        return f"No word fits{board}. Check {tile}row {self.row + 1}"


class Suggestion(NamedTuple):
    word: str
    expected_left: float
    """How many of the words that fit it leaves on average. A win leaves none."""
    win_chance: float
    """From 0 to 1. Of several boards, the chance of solving one."""
    expected_guesses: float
    """To finish, with this one. The suggestions are in the order of this figure."""


@dataclass(frozen=True)
class Solution:
    boards: list[Fitting]
    """The words that fit each."""
    suggestions: list[Suggestion]
    typo: LikelyTypo | None = None
    """Set when no word fits a board's rows, unless no word has their length."""

    @property
    def fits(self) -> bool:
        return all(words.total for words in self.boards)

    @property
    def why_none_fits(self) -> str:
        if self.typo is None:
            return "No word has that length."
        return f"{self.typo}. If the rows are right, the word may be one that we lack."

    def suggestion_table(self, position: Position) -> list[tuple[str, str]]:
        """The headings and then each suggestion, as a padded word and its aligned figures."""
        width = max(position.length, len("Best next"))
        return [("Best next".ljust(width), "  to go  wins now")] + [
            (position.spelling.capitals(word).ljust(width), f"{to_go:7.2f}{percent(chance):>10}")
            for word, _, chance, to_go in self.suggestions
        ]

    def as_json(self) -> dict[str, Any]:
        boards = [{"count": w.total, "candidates": w.likely + w.unlikely} for w in self.boards]
        suggestions = [suggestion._asdict() for suggestion in self.suggestions]
        return {
            **(boards[0] if len(boards) == 1 else {"boards": boards}),
            "suggestions": suggestions,
        }


def solution(words: WordList, positions: Sequence[Position], progress: Progress) -> Solution:
    """`positions` has every board."""
    if positions[0].difficulty.reveals:  # which no other game does
        positions = [p._replace(difficulty=Difficulty.NORMAL, reveal=None) for p in positions]
    lexicon = lexicon_for(words, positions[0], progress)
    boards, pools, typo = [], [], None
    for number, position in enumerate(positions, 1):
        answers = _green_word(lexicon.legal, position) if position.won else lexicon.legal
        possible = answers.fitting(position)
        if answers.size and not (possible.size or typo):
            typo = _likely_typo(answers, lexicon.legal, position, progress)
            typo = typo._replace(board=number if len(positions) > 1 else None)
        if position.won or not possible.size:
            boards.append(Fitting(possible.words.tolist(), [], []))
        else:
            boards.append(lexicon.fitting(position))
            pools.append(possible.where(inoffensive(possible)))
    pools = [pool for pool in pools if pool.size]
    if typo or not pools:
        return Solution(boards, [], typo)
    position = next(position for position in positions if not position.won)
    return Solution(boards, _suggestions(pools, lexicon.probes, position, progress))


def _suggestions(
    possible: list[Pool], probes: Pool, position: Position, progress: Progress
) -> list[Suggestion]:
    """The coach's choice leads. One that looks quicker may risk the game, and is left out."""
    strategy = Strategy(possible, probes, position, progress)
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
        stats = [GuessStats(guess, pool, position) for pool in possible]
        wins = min(1.0, sum(each.win_chance for each in stats))
        figures = sum(each.expected_left for each in stats), wins, to_go[guess]
        suggestions.append(Suggestion(guess, *(round(figure, DECIMALS) for figure in figures)))
    return suggestions


def _green_word(legal: Pool, position: Position) -> Pool:
    """The other game has said that this is its answer, so it is one even if unknown here."""
    word = green_word(position)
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
