"""The solver: copy in a game from elsewhere, and the panel keeps up."""

from contextlib import suppress
from typing import TYPE_CHECKING

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.screen import Screen
from textual.worker import Worker, WorkerCancelled

from wordle_tui.core.position import Position
from wordle_tui.core.solver_rows import SolverRows
from wordle_tui.play.player import Player
from wordle_tui.play.settings import Tab
from wordle_tui.play.solver import Solver
from wordle_tui.ui import bindings
from wordle_tui.ui.background import in_background
from wordle_tui.ui.bindings import command, described, first_word, typed
from wordle_tui.ui.dialogs.help import HelpDialog
from wordle_tui.ui.messages import LookChanged, OptionsChanged, ReviewWanted, TabChosen
from wordle_tui.ui.screens import solve_text
from wordle_tui.ui.themes import uses_symbols
from wordle_tui.ui.widgets.area import BoardArea
from wordle_tui.ui.widgets.bars import Header, KeyHints
from wordle_tui.ui.widgets.board import Board
from wordle_tui.ui.widgets.panel import Panel
from wordle_tui.words.lists import list_title

if TYPE_CHECKING:
    from wordle_tui.coach.solver import Solution


class SolveScreen(Screen[None]):
    AUTO_FOCUS = ""
    BINDINGS = [
        *bindings.SCROLLING,
        bindings.HELP,
        bindings.MENU,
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
        *bindings.TABS,
        bindings.OPTIONS,
        bindings.QUIT,
    ]

    def __init__(self, player: Player) -> None:
        super().__init__()
        self.header, self.board, self.panel = Header(Tab.SOLVE), Board(), Panel()
        self.area = BoardArea(self.board, self.panel)
        self.player = player
        self._solver = Solver(player)
        self._rows = SolverRows.of(self._solver.start)
        self._coach: Worker[Solution | None] | None = None

    @property
    def position(self) -> Position:
        position = self._rows.position
        return position._replace(attempts=max(position.attempts, len(position.scored)))

    def compose(self) -> ComposeResult:
        yield self.header
        yield self.area
        yield KeyHints()

    def on_mount(self) -> None:
        self.panel.text = solve_text.panel("Thinking…", [solve_text.INVITATION])
        self._change(self._rows)
        self._show()
        # Later, so that loading the coach does not delay the board.
        self.call_after_refresh(lambda: self._coach or self._think())

    @on(TabChosen)
    @on(OptionsChanged)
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
        self._show()

    @on(LookChanged)
    def _show(self) -> None:
        words, difficulty = self._solver.words, self.position.difficulty
        self.area.show(self.position, words.letters, words.language, self.player.settings)
        self.header.details = [f"{list_title(words.name)} · {difficulty}", difficulty]
        self.header.is_saving = not self.player.history.problem
        self.panel.add_notices(self.player.notices.take())
        self.refresh_bindings()

    async def action_help(self) -> None:
        explanation = solve_text.explanation(uses_symbols(self.player.settings))
        await self.app.push_screen(HelpDialog(explanation, described(self)))

    def action_scroll_panel(self, pages: int) -> None:
        self.panel.turn_page(pages)

    def on_key(self, event: events.Key) -> None:
        if letters := typed(event):
            event.stop()
            self._type(letters)

    def on_paste(self, event: events.Paste) -> None:
        self._type(first_word(event.text))

    def _type(self, letters: str) -> None:
        rows = self._rows
        self._change(
            rows.turn(1) if letters == " " else rows.type(self.position.spelling.fold(letters))
        )

    @on(Board.Clicked)
    def turn_tile(self, event: Board.Clicked) -> None:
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

    def action_go_on(self) -> None:
        if self.position.won:
            self.action_review()
        else:
            self._change(self._rows.go_on())

    async def action_take_best(self) -> None:
        """The best for the rows as they now stand, even if that means a moment's wait."""
        with suppress(WorkerCancelled):  # the app is closing
            solution = await (self._coach or self._think()).wait()
            if solution and solution.suggestions:
                self._change(self._rows.take(solution.suggestions[0].word))

    def action_review(self) -> None:
        if game := self._rows.game:
            self.post_message(ReviewWanted(game, self._solver.words.name))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "review":
            return self.position.won
        return action != "take_best" or self._rows.has_room

    def _change(self, rows: SolverRows) -> None:
        before, self._rows = self._rows, rows
        self.board.row, self.board.selected = rows.row if rows.has_room else None, rows.cursor
        if rows.position != before.position:
            self._think()
            self._show()

    def _think(self) -> "Worker[Solution | None]":
        solver, rows = self._solver, self._rows

        def show(solution: "Solution") -> None:
            self.panel.text = solve_text.panel(*solve_text.findings(solution, rows))

        self._coach = in_background(
            self, lambda progress: solver.solution(rows.position, progress), show
        )
        return self._coach
