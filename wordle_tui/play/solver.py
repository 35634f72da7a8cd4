"""Help with a game played elsewhere. Nothing here is saved or counted."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from wordle_tui.core.position import Position, Scored
from wordle_tui.core.rules import DEFAULT_LENGTH
from wordle_tui.core.solver_rows import SolverRows
from wordle_tui.play.player import Player
from wordle_tui.play.settings import Tab
from wordle_tui.words.puzzles import Puzzles
from wordle_tui.words.word_list import LegalGuesses

if TYPE_CHECKING:
    from wordle_tui.coach.solver import Solution


class Solver:
    tab = Tab.SOLVE

    def __init__(
        self, player: Player, length: int | None = None, boards: int | None = None
    ) -> None:
        """`length` is the flag. One that no known word has raises `WordListError`."""
        self.player = player
        settings = player.settings
        self.words = words = player.options.puzzles.words
        wanted = settings.length
        # A list without words of the default length plays its own, unless that one is asked for.
        is_asked = length is not None or wanted != DEFAULT_LENGTH
        is_known = wanted in words.lengths or (is_asked and any(LegalGuesses(words, wanted)))
        if length is not None and not is_known:
            Puzzles(words, length)  # refuses it, and names the list's lengths
        boards = boards or settings.boards
        rules = Position(
            wanted if is_known else words.usual_length,
            settings.attempts_for(boards),
            settings.solver_difficulty.on_boards(boards),
            spelling=player.options.spelling(words.spelling),
        )
        self.start = SolverRows.of(rules, boards=boards)
        """Before any row."""

    def following_the_options(self, rows: SolverRows) -> "tuple[Solver, SolverRows]":
        """The solver that they now give. The rows stay, unless their length or boards differ."""
        solver = Solver(self.player)
        before, now = self.start, solver.start
        if (solver.words, now) == (self.words, before):
            return self, rows
        if (now.position.length, now.boards) != (before.position.length, before.boards):
            return solver, now
        position = now.position._replace(scored=rows.position.scored, length=rows.position.length)
        return solver, rows._replace(position=position).go_on()

    def rows(self, scored: Scored) -> SolverRows:
        return SolverRows.of(self.start.position, scored, self.start.boards)

    def solution(self, rows: SolverRows, progress: Callable[[float], None]) -> "Solution":
        from wordle_tui.coach.solver import solution  # late: it loads numpy

        return solution(self.words, rows.positions, progress)
