"""The statistics of each puzzle, and its recent games."""

from collections.abc import Callable
from datetime import date

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, VerticalScroll
from textual.content import Content
from textual.geometry import Size
from textual.reactive import reactive
from textual.widget import Widget
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from wordle_tui.core.record import Mode, Puzzle, Record
from wordle_tui.play.statistics import recent_games, scope_title, scopes_from, statistics
from wordle_tui.store.outcomes import Outcomes
from wordle_tui.ui import text
from wordle_tui.ui.dialogs.dialog import Box, Choices, Dialog
from wordle_tui.ui.messages import ReviewWanted
from wordle_tui.ui.widgets import charts
from wordle_tui.ui.widgets.bars import KeyHints
from wordle_tui.words.lists import list_title

OPENERS = 4
TREND_HEIGHT = 8
ROOM_FOR_BOTH = 36
"""The rows in which the recent games stand under the figures, instead of taking their place."""


class Fitted(Widget):
    """Text that is drawn to the widget's width."""

    draw: reactive[Callable[[int], Content]] = reactive(lambda: lambda _: Content(), layout=True)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self.draw(width).split())

    def render(self) -> Content:
        return self.draw(self.size.width)


class StatisticsDialog(Dialog[None]):
    AUTO_FOCUS = ""
    BINDINGS = [
        Binding("escape", "back", "close"),
        Binding("right", "turn(1)", "puzzle", key_display="←→", priority=True),
        Binding("left", "turn(-1)", priority=True),
        Binding("tab", "other_mode", "mode", priority=True),
        Binding("enter,space", "games", "recent games"),
        Binding("space", "review", "review", key_display="enter"),
    ]

    def __init__(self, outcomes: Outcomes, mode: Mode, puzzle: Puzzle, today: date) -> None:
        """It opens on that mode and puzzle."""
        super().__init__()
        self._outcomes, self._today = outcomes, today
        self._mode, self._scopes, self._place = mode, scopes_from(outcomes, puzzle), 0
        self._recent: list[Record] = []
        self._has_asked_for_games = False
        self._heading, self._summary, self._games = Static(), VerticalScroll(), Choices()
        self._headline, self._bars, self._trend = Fitted(), Fitted(), Fitted()
        self._levels, self._openers = Fitted(), Fitted()
        self._games.border_title = "Recent games"

    def compose(self) -> ComposeResult:
        with Box():
            yield self._heading
            with self._summary:
                yield self._headline
                yield Container(self._bars, self._trend, self._levels, self._openers, id="charts")
            yield self._games
        yield KeyHints()

    def on_mount(self) -> None:
        self._show()

    def on_resize(self) -> None:
        self._arrange()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return {
            "turn": len(self._scopes) > 1,
            "games": not self._games.display,
            "review": self._games.display and bool(self._recent),
        }.get(action, True)

    def action_turn(self, steps: int) -> None:
        self._place = (self._place + steps) % len(self._scopes)
        self._show()

    def action_other_mode(self) -> None:
        self._mode = Mode.PRACTICE if self._mode is Mode.DAILY else Mode.DAILY
        self._show()

    def action_games(self) -> None:
        self._has_asked_for_games = True
        self._arrange()

    def action_back(self) -> None:
        if self._summary.display:
            self.dismiss()
        else:
            self._has_asked_for_games = False
            self._arrange()

    def action_review(self) -> None:
        self._games.action_select()

    @on(OptionList.OptionSelected)
    def ask_for_review(self, event: OptionList.OptionSelected) -> None:
        record = self._recent[event.option_index]
        self.post_message(ReviewWanted(record.games, record.word_list))

    def _show(self) -> None:
        scope = self._scopes[self._place]
        stats, breakdown = statistics(self._outcomes, self._mode, scope, self._today)
        levels = {level.value: each for level, each in breakdown.difficulties.items()}
        openers = {word.upper(): each for word, each in [*breakdown.openers.items()][:OPENERS]}
        self.query_one(Box).border_title = f"{self._mode.capitalize()} statistics"
        self._heading.update(_heading(scope_title(scope), len(self._scopes) > 1))
        self._headline.draw = lambda width: charts.headline(stats, width)
        self._bars.draw = lambda width: charts.distribution(stats, width)
        self._trend.draw = lambda width: charts.trend(breakdown.months, width, TREND_HEIGHT)
        self._levels.draw = lambda width: charts.table("Level", levels, width)
        self._openers.draw = lambda width: charts.table("Opener", openers, width)
        self._games.clear_options()
        self._arrange()

    def _arrange(self) -> None:
        has_room = self.app.size.height >= ROOM_FOR_BOTH
        self._summary.display = has_room or not self._has_asked_for_games
        self._games.display = has_room or self._has_asked_for_games
        if self._games.display and not self._games.option_count:  # not before, to open sooner
            self._list_games()
        self.set_focus(self._games if self._games.display else self._summary)
        self.refresh_bindings()

    def _list_games(self) -> None:
        scope = self._scopes[self._place]
        self._recent = recent_games(self._outcomes, scope, [self._mode])
        lines = [_line(record, names_list=scope.word_list is None) for record in self._recent]
        self._games.add_options(lines or [Option("No finished games yet.", disabled=True)])
        self._games.action_first()


def _heading(title: str, has_others: bool) -> Content:
    if not has_others:
        return text.strong(title)
    back, on = (
        text.clickable(Content.styled(arrow, "$primary"), f"screen.turn({steps})")
        for arrow, steps in (("‹ ", -1), (" ›", 1))
    )
    return back + text.strong(title) + on


def _line(record: Record, names_list: bool) -> Content:
    answers = record.game.spelling.capitals(" ".join(record.answers))
    source = f" · {list_title(record.word_list)}" if names_list else ""
    return Content.assemble(
        f"{record.filed_under}  {record.tally:>{2 * len(str(record.game.attempts)) + 1}}  ",
        text.strong(answers),
        text.muted(f"  #{record.number}{source}"),
    )
