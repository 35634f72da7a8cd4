"""Asking the player what only they can know."""

from collections.abc import Callable
from datetime import date

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Input, OptionList, Static

from wordle_tui.play.decks import read_exam_date
from wordle_tui.play.questions import Question
from wordle_tui.ui import text
from wordle_tui.ui.dialogs.dialog import CLOSE, Box, Choices, Dialog, Field
from wordle_tui.ui.widgets.bars import KeyHints


class QuestionDialog(Dialog[bool]):
    """It does what the chosen answer does, and returns True."""

    BINDINGS = [
        Binding("space", "choose", "choose", key_display="enter"),
        Binding("escape", "dismiss", "not now"),
    ]

    def __init__(self, question: Question) -> None:
        super().__init__()
        self._question = question

    def compose(self) -> ComposeResult:
        first, *rest = self._question.lines
        with Box(self._question.title):
            with VerticalScroll(can_focus=False):
                yield Static(Content("\n").join([Content(first), *map(text.muted, rest)]))
            yield Choices(*map(Content, self._question.answers))
        yield KeyHints()

    def action_choose(self) -> None:
        self.query_one(OptionList).action_select()

    @on(OptionList.OptionSelected)
    def answer(self, event: OptionList.OptionSelected) -> None:
        list(self._question.answers.values())[event.option_index]()
        self.dismiss(True)


class ExamDialog(Dialog[str]):
    """Returns the date by which to be ready, or an empty string for none."""

    BINDINGS = [CLOSE]
    NO_DATE = "With no date, the new words a day are as the options say."

    def __init__(self, exam: date | None, today: date, forecast: Callable[[date], str]) -> None:
        super().__init__()
        self._today, self._forecast = today, forecast
        self._field, self._about = Field(str(exam or ""), "YYYY-MM-DD"), Static(id="forecast")

    def compose(self) -> ComposeResult:
        with Box("Ready by a date"):
            yield Static("Type the date of your exam. You will meet every word a week before it.")
            yield self._field
            yield self._about
        yield KeyHints()

    @on(Input.Changed)
    def foresee(self) -> None:
        try:
            exam = read_exam_date(self._field.value, self._today)
        except ValueError:
            self._about.update()  # it may be half typed
        else:
            self._about.update(Content(self._forecast(exam)) if exam else text.muted(self.NO_DATE))

    @on(Input.Submitted)
    def take_date(self) -> None:
        try:
            self.dismiss(str(read_exam_date(self._field.value, self._today) or ""))
        except ValueError as error:
            self._about.update(text.warning(f"{error}."))
