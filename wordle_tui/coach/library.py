"""The coach and the solver as other programs use them."""

import os
from collections.abc import Container, Iterable, Sequence
from typing import Any

from wordle_tui.coach.lexicon import Lexicon
from wordle_tui.coach.pool import Pool
from wordle_tui.coach.solver import solution
from wordle_tui.coach.strategy import THOROUGH, Strategy
from wordle_tui.coach.work import unwatched
from wordle_tui.core.game import Game
from wordle_tui.core.position import Position
from wordle_tui.core.row_text import parse_rows
from wordle_tui.core.rules import BOARDS, Difficulty, usual_attempts
from wordle_tui.core.solver_rows import SolverRows
from wordle_tui.core.spelling import Spelling
from wordle_tui.words.lists import DEFAULT_LIST, list_meant, open_list

REMEMBERED = 4096
"""The positions whose suggestion is kept."""


class Coach:
    """Advises on games whose answer is among `answers`. It suggests those and `guesses`."""

    def __init__(self, answers: Iterable[str], guesses: Iterable[str]) -> None:
        self._answers = list(answers)
        self._guesses = list(guesses)
        self._lexicons: dict[tuple[int, Spelling], Lexicon] = {}
        self._suggestions: dict[tuple[Position, ...], str] = {}

    def candidates(self, game: Game) -> list[str]:
        """The answers that are still possible, in alphabetical order."""
        return list(self._lexicon(game.position).listed.fitting(game.position).words)

    def suggest(self, game: Game, *other_boards: Game) -> str:
        """The best legal guess found; the same position always gets the same one.

        Games that share their guesses are several boards. Raises `ValueError` if every game is
        over, or if no known word fits the marks or is legal.
        """
        games = [each for each in (game, *other_boards) if not each.over]
        if not games:
            raise ValueError("the game is over")
        positions, accepted = tuple(each.position for each in games), games[0].legal_guesses
        guess = self._suggestions.get(positions) or self._best(positions, None)
        if len(self._suggestions) >= REMEMBERED:
            self._suggestions.clear()
        self._suggestions[positions] = guess
        # A game always accepts its answer, which the last candidate must be.
        if accepted is None or guess in accepted or [guess] in map(self.candidates, games):
            return guess
        return self._best(positions, accepted)

    def _best(self, positions: Sequence[Position], accepted: Container[str] | None) -> str:
        lexicon = self._lexicon(positions[0])
        possible = list(map(lexicon.possible, positions))
        if not all(pool.size for pool in possible):
            raise ValueError("no known word fits the marks")
        best = Strategy(
            possible, lexicon.probes, positions[0], unwatched, effort=THOROUGH, accepted=accepted
        ).best()
        if not best:
            raise ValueError("no known word is among the game's legal guesses")
        return best[0]

    def _lexicon(self, position: Position) -> Lexicon:
        length, spelling = key = position.length, position.spelling

        def pool(words: Iterable[str]) -> Pool:
            folded = {word for word in map(spelling.fold, words) if len(word) == length}
            return Pool.of(sorted(folded), length, spelling)

        if key not in self._lexicons:
            legal = pool(self._answers + self._guesses)
            self._lexicons[key] = Lexicon(pool(self._answers), legal, probes=legal)
        return self._lexicons[key]


def solve(
    rows: Iterable[str],
    word_list: str | os.PathLike[str] = DEFAULT_LIST,
    difficulty: str = "normal",
    boards: int = 1,
) -> dict[str, Any]:
    """The words that fit rows such as `crane:-yy--`, and the best next guesses.

    On several boards, a row has the marks of each open one: `crane:-yy--/g----`. A malformed row,
    a list that cannot be read, or an unknown difficulty or number of boards raises `ValueError`.
    """
    if boards not in BOARDS:
        raise ValueError(f"boards is one of {', '.join(map(str, BOARDS))}")
    words = open_list(list_meant(os.fspath(word_list)))
    scored = parse_rows(map(words.typed, rows), words.spelling, boards=boards)
    level = Difficulty(difficulty).on_boards(boards)
    rules = Position(words.usual_length, usual_attempts(boards), level, spelling=words.spelling)
    return solution(words, SolverRows.of(rules, scored, boards).positions, unwatched).as_json()
