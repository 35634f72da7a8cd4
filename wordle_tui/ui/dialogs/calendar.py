"""The calendar of dailies."""

from calendar import monthrange
from collections.abc import Callable, Mapping
from datetime import date, timedelta

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Static

from wordle_tui.core.record import Record
from wordle_tui.ui import text
from wordle_tui.ui.dialogs.dialog import CLOSE, Box, Dialog
from wordle_tui.ui.messages import ReviewWanted
from wordle_tui.ui.widgets.bars import KeyHints
from wordle_tui.ui.widgets.month import LEGEND, Month
from wordle_tui.words.puzzles import daily_number

ROOM_FOR_ALL = 12
"""The rows that a month of six weeks needs, with the lines about it."""


class CalendarDialog(Dialog[date]):
    """Returns a day to play. A finished one is reviewed."""

    BINDINGS = [
        CLOSE,
        Binding("pagedown", "turn(1)", "month", key_display="pgup pgdn"),
        Binding("pageup", "turn(-1)"),
    ]

    def __init__(
        self, today: date, day: date, dailies: Callable[[date, date], Mapping[date, Record]]
    ) -> None:
        """`dailies` gives those that were begun between two dates."""
        super().__init__()
        self._dailies, self._month = dailies, Month(today, day)
        self._about = Static(id="about")

    def compose(self) -> ComposeResult:
        with Box():
            yield self._month
            yield self._about
        yield KeyHints()

    def on_mount(self) -> None:
        self.watch(self._month, "day", self._show_day)

    def on_resize(self) -> None:
        self._about.display = self.size.height >= ROOM_FOR_ALL

    def action_turn(self, months: int) -> None:
        day = self._month.day
        other = (day.replace(day=15) + timedelta(30 * months)).replace(day=1)
        self._month.day = other.replace(day=min(day.day, monthrange(other.year, other.month)[1]))

    @on(Month.Chosen)
    def play_or_review(self, event: Month.Chosen) -> None:
        record = self._month.records.get(event.day)
        if record and record.over:
            self.post_message(ReviewWanted(record.game, record.word_list))
        else:
            self.dismiss(event.day)

    def _show_day(self, day: date) -> None:
        last = day.replace(day=monthrange(day.year, day.month)[1])
        self._month.records = self._dailies(day.replace(day=1), last)
        self.query_one(Box).border_title = Content(f"Dailies of {day:%B %Y}")
        record = self._month.records.get(day)
        state, verb = "unplayed", "plays"
        if record and record.over:
            state, verb = f"{'won' if record.result else 'lost'} {record.game.tally}", "reviews"
        elif record:
            state, verb = "begun", "resumes"
        about = Content.assemble(
            f"#{daily_number(day)}, {state}. ", text.key_tip("enter", f"{verb} it.")
        )
        self._about.update(Content("\n").join((about, LEGEND)))
