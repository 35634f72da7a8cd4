"""Asking for the answer to a game that was played elsewhere."""

from textual import on
from textual.app import ComposeResult
from textual.widgets import Input, Static

from wordle_tui.core.boards import Games
from wordle_tui.core.row_text import MalformedRow
from wordle_tui.core.solver_rows import SolverRows
from wordle_tui.ui import text
from wordle_tui.ui.dialogs.dialog import CLOSE, Box, Dialog, Field
from wordle_tui.ui.widgets.bars import KeyHints
from wordle_tui.words.word_list import WordList


class AnswerDialog(Dialog[Games]):
    """Returns the game that these rows and the answer make."""

    BINDINGS = [CLOSE]

    def __init__(self, rows: SolverRows, words: WordList, typed: str) -> None:
        super().__init__()
        self._rows, self._words, self._typed = rows, words, typed

    def compose(self) -> ComposeResult:
        is_one = self._rows.boards == 1
        with Box("What was the answer?" if is_one else "What were the answers?"):
            what = "it" if is_one else "them in order"
            yield Static(
                f"Type {what} and press Enter, to review the game. The rows need no colours."
            )
            yield Field(self._typed, select_on_focus=False)
            yield Static(id="about")
        yield KeyHints()

    @on(Input.Submitted)
    def take_answer(self, event: Input.Submitted) -> None:
        try:
            self.dismiss(self._rows.games_of(self._words.typed(event.value)))
        except MalformedRow as error:
            self.query_one("#about", Static).update(text.warning(str(error)))
