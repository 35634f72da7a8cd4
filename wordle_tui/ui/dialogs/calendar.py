"""The calendar of dailies."""

from calendar import Calendar, monthrange
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import date, timedelta

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.geometry import Size
from textual.message import Message
from textual.reactive import reactive
from textual.style import Style
from textual.widget import Widget
from textual.widgets import Static

from wordle_tui.core.record import Record
from wordle_tui.ui import text
from wordle_tui.ui.dialogs.dialog import CLOSE, Box, Dialog
from wordle_tui.ui.messages import ReviewWanted
from wordle_tui.ui.widgets.bars import KeyHints
from wordle_tui.words.puzzles import FIRST_DAILY, daily_number

# Each has a sign as well as a colour.
WON, LOST = ("✓", "$on-correct on $correct"), ("✗", "$on-incorrect on $incorrect")
BEGUN, UNPLAYED = ("…", "$on-wrong-place on $wrong-place"), (" ", "")
LEGEND = Content("  ").join(
    Content.assemble((f" {sign} ", style), text.muted(f" {name}"))
    for name, (sign, style) in {"won": WON, "lost": LOST, "begun": BEGUN}.items()
)
CHOSEN = "$chosen-style $on-primary on $primary"
WEEKDAYS = "Mo Tu We Th Fr Sa Su".split()
WEEKS = 6


class Month(Widget, can_focus=True):
    BINDINGS = [
        Binding("left", "move(-1)"),
        Binding("right", "move(1)"),
        Binding("up", "move(-7)"),
        Binding("down", "move(7)"),
        Binding("enter,space", "choose"),
    ]

    day = reactive(FIRST_DAILY)
    records: reactive[Mapping[date, Record]] = reactive({})

    @dataclass
    class Chosen(Message):
        day: date

    def __init__(self, today: date, day: date) -> None:
        super().__init__()
        self._today = max(today, FIRST_DAILY)
        self.day = day

    def validate_day(self, day: date) -> date:
        return max(FIRST_DAILY, min(day, self._today))

    def action_move(self, days: int) -> None:
        self.day += timedelta(days)

    def action_choose(self) -> None:
        self.post_message(self.Chosen(self.day))

    def on_click(self, event: events.Click) -> None:
        if ordinal := event.style.meta.get("day"):
            self.day = date.fromordinal(ordinal)
            self.action_choose()

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return 1 + WEEKS * len(self._line_end)

    def render(self) -> Content:
        width = self.size.width // len(WEEKDAYS)
        lines = [text.muted("".join(f"{name} ".center(width) for name in WEEKDAYS))]
        for week in Calendar().monthdatescalendar(self.day.year, self.day.month):
            lines.append(Content().join(self._cell(day, width) for day in week))
        return Content(self._line_end).join(lines)

    @property
    def _line_end(self) -> str:
        """With an empty line between the weeks, where there is room."""
        return "\n\n" if self.app.size.height >= 24 else "\n"

    def _cell(self, day: date, width: int) -> Content:
        if day.month != self.day.month:
            return Content(" " * width)
        if day > self._today:
            return Content.styled(f"{day.day:>2} ".center(width), "dim $muted")
        record = self.records.get(day)
        looks = (
            UNPLAYED if not record else BEGUN if not record.over else WON if record.result else LOST
        )
        sign, style = looks
        face, is_chosen = f"{day.day:>2}{sign}", day == self.day
        if width < len("[31✓]"):
            cell = Content.styled(face.ljust(width), CHOSEN if is_chosen else style)
        else:
            left, right = ((side, "bold $primary") for side in ("[]" if is_chosen else "  "))
            cell = Content.assemble(left, (face.center(width - 2), style), right)
        return cell.stylize(Style.from_meta({"day": day.toordinal()}))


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
            self.post_message(ReviewWanted(record.games, record.word_list))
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
