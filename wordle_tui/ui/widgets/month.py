"""A month of dailies, with a cursor."""

from calendar import Calendar
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta

from textual import events
from textual.binding import Binding
from textual.content import Content
from textual.geometry import Size
from textual.message import Message
from textual.reactive import reactive
from textual.style import Style
from textual.widget import Widget

from wordle_tui.core.record import Record
from wordle_tui.ui import text
from wordle_tui.words.puzzles import FIRST_DAILY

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
        lines = [text.muted("".join(name.center(width) for name in WEEKDAYS))]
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
