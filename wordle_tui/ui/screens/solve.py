"""The solver: copy in a game from elsewhere, and the panel keeps up."""

from contextlib import suppress
from typing import TYPE_CHECKING

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.screen import Screen
from textual.worker import Worker, WorkerCancelled

from wordle_tui.core.boards import Games
from wordle_tui.core.position import Position
from wordle_tui.core.row_text import MalformedRow
from wordle_tui.core.solver_rows import Cursor, SolverRows
from wordle_tui.play.settings import Tab
from wordle_tui.play.solver import Solver
from wordle_tui.ui import bindings, text
from wordle_tui.ui.background import in_background
from wordle_tui.ui.bindings import command, described, typed
from wordle_tui.ui.dialogs.answer import AnswerDialog
from wordle_tui.ui.dialogs.help import HelpDialog
from wordle_tui.ui.dialogs.words import WordsDialog
from wordle_tui.ui.messages import LookChanged, OptionsChanged, ReviewWanted, TabChosen, TimePassed
from wordle_tui.ui.screens import solve_text
from wordle_tui.ui.themes import uses_symbols
from wordle_tui.ui.widgets.area import BoardArea
from wordle_tui.ui.widgets.bars import Header, KeyHints
from wordle_tui.ui.widgets.board import Board
from wordle_tui.ui.widgets.boards import Boards
from wordle_tui.ui.widgets.panel import Panel
from wordle_tui.words.lists import DEFAULT_LIST, list_title

if TYPE_CHECKING:
    from wordle_tui.coach.solver import Solution


class SolveScreen(Screen[None]):
    AUTO_FOCUS = ""
    BINDINGS = [
        *bindings.SCROLLING,
        bindings.HELP,
        bindings.MENU,
        Binding("up", "turn(1)", "colour", key_display="g y -"),
        Binding("down", "turn(-1)"),
        Binding("left", "move(-1)", "Move the cursor", show=False, key_display="← →"),
        Binding("right", "move(1)"),
        Binding("enter", "go_on", "Next row", show=False),
        Binding("backspace,shift+backspace,ctrl+h", "backspace"),
        command("tab,ctrl+t", "take_best", "Use the best", "use the best"),
        command("ctrl+r", "review", "Review", "review"),
        command("ctrl+l", "list_words", "List every word"),
        command("ctrl+u,delete", "remove", "Remove the row"),
        command("ctrl+n", "start_again", "Start again", "start again"),
        *bindings.TABS,
        bindings.OPTIONS,
        bindings.QUIT,
    ]

    def __init__(self, solver: Solver) -> None:
        super().__init__()
        self.header, self.board, self.panel = Header(Tab.SOLVE), Boards(), Panel()
        self.area = BoardArea(self.board, self.panel)
        self.player, self._solver = solver.player, solver
        self._rows = self._solver.start
        self._coach: Worker[Solution | None] | None = None

    @property
    def position(self) -> Position:
        return self._rows.position

    def compose(self) -> ComposeResult:
        yield self.header
        yield self.area
        yield KeyHints()

    def on_mount(self) -> None:
        self.panel.text = solve_text.THINKING
        self._change(self._rows)
        self._show()
        # Later, so that loading the coach does not delay the board.
        self.call_after_refresh(lambda: self._coach or self._think())

    @on(TabChosen)
    @on(OptionsChanged)
    def follow_options(self) -> None:
        solver, rows = self._solver.following_the_options(self._rows)
        if solver is not self._solver:
            self._solver = solver
            self._change(rows)
            self._think()
        self._show()

    @on(LookChanged)
    @on(TimePassed)
    def _show(self) -> None:
        words, difficulty = self._solver.words, self.position.difficulty
        attempts = max(self.position.attempts, len(self.position.scored))
        positions = tuple(each._replace(attempts=attempts) for each in self._rows.positions)
        self.area.show(positions, words.letters, words.language, self.player.settings)
        named = [] if words.name == DEFAULT_LIST else [f"{list_title(words.name)} · {difficulty}"]
        self.header.details = [*named, difficulty]
        self.header.is_saving = not self.player.history.problem
        self.panel.add_notices(self.player.notices.take())
        self.refresh_bindings()

    async def action_help(self) -> None:
        explanation = solve_text.explanation(uses_symbols(self.player.settings))
        await self.app.push_screen(HelpDialog(explanation, described(self)))

    def action_scroll_panel(self, pages: int) -> None:
        self.panel.turn_page(pages)

    async def on_key(self, event: events.Key) -> None:
        if letters := self.position.spelling.fold(self._solver.words.typed(typed(event))):
            event.stop()
            rows = self._rows
            if rows.begins_answer(letters):
                await self.action_review(letters)
            else:
                self._change(rows.turn(1) if letters == " " and rows.cursor else rows.type(letters))

    def on_paste(self, event: events.Paste) -> None:
        try:
            self._change(self._rows.paste(self._solver.words.typed(event.text)))
        except MalformedRow as error:
            self.panel.text = self.panel.text._replace(news=[text.warning(str(error))])

    @on(Board.Clicked)
    def turn_tile(self, event: Board.Clicked) -> None:
        rows = self._rows.select_at(Cursor(event.turn, event.board, event.place))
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
        if self.position.scored:
            self.panel.text = solve_text.THINKING
        self._change(self._solver.start)

    async def action_go_on(self) -> None:
        if self._rows.has_room:
            self._change(self._rows.go_on())
        else:
            await self.action_review()

    async def action_take_best(self) -> None:
        solution = await self._solution()
        if solution and solution.suggestions:
            self._change(self._rows.take(solution.suggestions[0].word))

    async def action_list_words(self) -> None:
        if (solution := await self._solution()) and solution.fits:
            words = solve_text.every_word(solution, self._solver.words.language)
            await self.app.push_screen(WordsDialog(*words))

    async def action_review(self, answer: str = "") -> None:
        def review(games: Games | None) -> None:
            if games:
                self.post_message(ReviewWanted(games, self._solver.words.name, elsewhere=True))

        if games := self._rows.games:
            review(games)
        else:
            await self.app.push_screen(AnswerDialog(self._rows, self._solver.words, answer), review)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "review":
            return bool(self.position.scored)
        return action != "take_best" or self._rows.has_room

    async def _solution(self) -> "Solution | None":
        """For the rows as they now stand, even if that means a moment's wait."""
        with suppress(WorkerCancelled):  # the app is closing
            return await (self._coach or self._think()).wait()
        return None

    def _change(self, rows: SolverRows) -> None:
        before, self._rows = self._rows, rows
        self.board.row, self.board.selected = rows.row if rows.has_room else None, rows.cursor
        if (rows.position, rows.awaits_marks) != (before.position, before.awaits_marks):
            self._think()
            self._show()

    def _think(self) -> "Worker[Solution | None]":
        solver, rows = self._solver, self._rows

        def show(solution: "Solution") -> None:
            self.panel.text = solve_text.findings(solution, rows)

        self._coach = in_background(self, lambda progress: solver.solution(rows, progress), show)
        return self._coach
