"""Drawing the game: the header, board, keyboard, message and key hints in their places."""

from textual.app import ComposeResult
from textual.geometry import Region, Size
from textual.strip import Strip

from wordle_tui.core.row import Row
from wordle_tui.session import Session
from wordle_tui.ui.bars import Message, header, key_hints, message_lines
from wordle_tui.ui.base import SessionScreen
from wordle_tui.ui.board import Board, BoardView
from wordle_tui.ui.commands import DAILY, HELP, HINT, MENU, NEW, OPTIONS, QUIT, RESULT, STATS
from wordle_tui.ui.keyboard import Keyboard, key_rows
from wordle_tui.ui.layout import Layout, Shape, arrange, smallest_size
from wordle_tui.ui.painted import Painted
from wordle_tui.ui.strips import BLANK, paragraph, span


class GameView(SessionScreen):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.row = Row.blank(session.game.length)
        self.message = Message()
        self.streak: int | None = None
        self.board = Board()
        self._keyboard = Keyboard()
        self._header = Painted(id="header")
        self._message = Painted(id="message")
        self._hints = Painted(id="hints")
        self.arranged: Layout | None = None

    def compose(self) -> ComposeResult:
        yield from (self._header, self.board, self._message, self._keyboard, self._hints)

    def draw(self) -> None:
        session, game, size = self.session, self.session.game, self.app.size
        rows = key_rows(session.settings.keyboard, session.letters)
        shape = Shape(game.length, game.attempts, game.difficulty.reveals, rows)
        layout = self.arranged = arrange(shape, size)
        self._place(layout, size)
        if layout is None:
            self._ask_for_room(smallest_size(shape), size)
            return
        palette = self.palette
        self._header.show(
            [header(session.record, self._status(), size.width, palette)], palette.bar
        )
        if layout.keyboard:
            self._keyboard.draw(rows, game.position.best_marks, layout.key, palette)
        self.draw_row()
        self.draw_message()

    def draw_row(self) -> None:
        """All that a typed letter changes."""
        if self.arranged:
            row = None if self.session.record.over else self.row
            self.board.draw(BoardView(self.session.game, row, self.arranged.tile, self.palette))

    def draw_message(self) -> None:
        layout, palette, width = self.arranged, self.palette, self.app.size.width
        if layout is None:
            return
        record = self.session.record
        commands = (HELP, MENU, RESULT if record.over else HINT, NEW, DAILY, STATS, OPTIONS, QUIT)
        bottom = [key_hints(commands, width, palette)]
        if layout.message:
            turn = min(len(record.game.guesses), record.game.attempts - 1)
            self._message.show(message_lines(self.message, layout, turn, palette), palette.screen)
        elif self.message.text:
            bottom = paragraph(self.message.text, width, self.message.style(palette), most=1)
        self._hints.show(bottom, palette.bar)

    def _place(self, layout: Layout | None, size: Size) -> None:
        self._header.place(layout and Region(0, 0, size.width, 1))
        self.board.place(layout and layout.board)
        self._message.place(layout.message if layout else size.region)
        self._keyboard.place(layout and layout.keyboard)
        self._hints.place(layout and Region(0, size.height - 1, size.width, 1))

    def _ask_for_room(self, needed: Size, size: Size) -> None:
        text = "Too small: needs {}x{}, has {}x{}.".format(*needed, *size)
        lines = paragraph(text, size.width, self.palette.accent)
        self._message.show([BLANK] * ((size.height - len(lines)) // 2) + lines, self.palette.screen)

    def _status(self) -> Strip:
        if self.session.history.problem:
            return span("not saving ", self.palette.error)
        if self.streak is None or not self.session.record.counts:
            return BLANK
        return span(f"streak {self.streak} ", self.palette.muted)
