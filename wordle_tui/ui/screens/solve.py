"""The solver: copy in a game from elsewhere, and the panel keeps up."""

from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from textual.binding import Binding
from textual.content import Content
from textual.worker import Worker, WorkerCancelled

from wordle_tui.core.position import Position
from wordle_tui.core.solver_rows import SolverRows
from wordle_tui.play.solver import Solver
from wordle_tui.ui import solver_text
from wordle_tui.ui.bindings import HELP, MENU, MODES, OPTIONS, QUIT, SCROLLING, command
from wordle_tui.ui.consult import consult
from wordle_tui.ui.screens.table import Seat, Speech, TableScreen
from wordle_tui.ui.widgets.board import Board
from wordle_tui.words.lists import list_title

if TYPE_CHECKING:
    from wordle_tui.coach.solver import Solution


class SolveScreen(TableScreen):
    HAS_KEYBOARD = False
    BINDINGS = [
        *SCROLLING,
        HELP,
        MENU,
        Binding("up", "turn(1)", "colour", key_display="↑↓"),
        Binding("down", "turn(-1)"),
        Binding("left", "move(-1)", "Move the cursor", show=False, key_display="← →"),
        Binding("right", "move(1)"),
        Binding("enter", "go_on", "Next row", show=False),
        Binding("backspace,shift+backspace,ctrl+h", "backspace"),
        command("tab,ctrl+t", "take_best", "Use the best", "use the best"),
        command("ctrl+r", "review", "Review", "review"),
        command("ctrl+u,delete", "remove", "Remove the row"),
        command("ctrl+n", "start_again", "Start again", "start again"),
        *MODES,
        OPTIONS,
        QUIT,
    ]

    def __init__(self, seat: Seat) -> None:
        super().__init__(seat)
        self._solver = Solver(seat.player)
        self._rows = SolverRows.of(self._solver.start)
        self._coach: Worker[Solution | None] | None = None
        self._speech = Speech("Thinking…", [solver_text.INVITATION])

    @property
    def position(self) -> Position:
        position = self._rows.position
        return position._replace(attempts=max(position.attempts, len(position.scored)))

    @property
    def letters(self) -> frozenset[str]:
        return self._solver.words.letters

    def begin(self) -> None:
        self._change(self._rows)
        # Later, so that loading the coach does not delay the board.
        self.call_after_refresh(lambda: self._coach or self._think())

    def arrive(self) -> None:
        self.follow_options()

    def follow_options(self) -> None:
        """The rows stay, unless the length has changed."""
        before, solver = self._solver, Solver(self.player)
        if (solver.words, solver.start) != (before.words, before.start):
            self._solver, rows = solver, SolverRows.of(solver.start)
            if solver.start.length == before.start.length:
                position = solver.start._replace(scored=self._rows.position.scored)
                rows = self._rows._replace(position=position).go_on()
            self._change(rows)
            self._think()
        self.show()

    def explanation(self) -> Sequence[Content]:
        return solver_text.explanation(self.symbols)

    def details(self) -> Sequence[str]:
        difficulty = self.position.difficulty
        return [f"{list_title(self._solver.words.name)} · {difficulty}", difficulty]

    def speech(self) -> Speech:
        if self.panel.is_framed:
            return self._speech
        title, paragraphs, *_ = self._speech  # there is no frame to carry the title
        is_cramped = self.panel.room.height < 4
        return Speech(title, [Content(f"{title}."), *paragraphs], insists=is_cramped)

    def type(self, letters: str) -> None:
        rows = self._rows
        self._change(
            rows.turn(1) if letters == " " else rows.type(self.position.spelling.fold(letters))
        )

    def on_board_clicked(self, event: Board.Clicked) -> None:
        rows = self._rows.select(event.turn * self.position.length + event.place)
        self._change(rows.turn(1) if event.turn < len(self.position.scored) else rows)

    def action_turn(self, steps: int) -> None:
        self._change(self._rows.turn(steps))

    def action_move(self, steps: int) -> None:
        self._change(self._rows.move(steps))

    def action_backspace(self) -> None:
        self._change(self._rows.backspace())

    def action_remove(self) -> None:
        self._change(self._rows.remove())

    def action_start_again(self) -> None:
        self._change(SolverRows.of(self._solver.start))

    async def action_go_on(self) -> None:
        if self.position.won:
            await self.action_review()
        else:
            self._change(self._rows.go_on())

    async def action_take_best(self) -> None:
        """The best for the rows as they now stand, even if that means a moment's wait."""
        with suppress(WorkerCancelled):  # the app is closing
            solution = await (self._coach or self._think()).wait()
            if solution and solution.suggestions:
                self._change(self._rows.take(solution.suggestions[0].word))

    async def action_review(self) -> None:
        from wordle_tui.ui.screens.review import ReviewDialog

        if game := self._rows.game:
            await self.app.push_screen(ReviewDialog(self, game, self._solver.words.name))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "review":
            return self.position.won
        return action != "take_best" or self._rows.has_room

    def _change(self, rows: SolverRows) -> None:
        before, self._rows = self._rows, rows
        self.board.row, self.board.selected = rows.row if rows.has_room else None, rows.cursor
        if rows.position != before.position:
            self._think()
            self.show()

    def _think(self) -> "Worker[Solution | None]":
        solver, rows = self._solver, self._rows

        def show(solution: "Solution") -> None:
            self._speech = Speech(*solver_text.findings(solution, rows), insists=False)
            self.speak()

        self._coach = consult(self, lambda progress: solver.solution(rows.position, progress), show)
        return self._coach
