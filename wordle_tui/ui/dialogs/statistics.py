"""The statistics, and the recent games."""

from collections.abc import Mapping, Sequence

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import OptionList, Tab, Tabs
from textual.widgets.option_list import Option

from wordle_tui.core.record import Mode, Record
from wordle_tui.core.stats import Stats
from wordle_tui.ui import text
from wordle_tui.ui.dialogs.dialog import CLOSE, Box, Choices, Dialog
from wordle_tui.ui.messages import ReviewWanted
from wordle_tui.ui.widgets.bars import KeyHints
from wordle_tui.ui.widgets.result import Figures
from wordle_tui.words.lists import list_title

RECENT = 50


class StatisticsDialog(Dialog[None]):
    AUTO_FOCUS = "#modes"
    BINDINGS = [
        CLOSE,
        Binding("left,right,tab", "turn_page", "page", key_display="←→", priority=True),
        Binding("space", "review", "review", key_display="enter"),
    ]

    def __init__(self, stats: Mapping[Mode, Stats], recent: Sequence[Record]) -> None:
        super().__init__()
        self._stats, self._recent = stats, recent
        self._tabs = Tabs(Tab("Summary", id="summary"), Tab("Recent games", id="recent"))
        self._summary, self._games = VerticalScroll(id="modes"), Choices()
        self._tabs.can_focus = self._games.display = False

    def compose(self) -> ComposeResult:
        with Box("Statistics"):
            yield self._tabs
            with self._summary:
                for mode, stats in self._stats.items():
                    figures = Figures(stats, mode)
                    figures.border_title = mode.capitalize()
                    yield figures
            yield self._games
        yield KeyHints()

    def action_turn_page(self) -> None:
        self._tabs.action_next_tab()
        self._show_page()  # now, because the next key is for that page

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "review" or (self.focused is self._games and bool(self._recent))

    def action_review(self) -> None:
        self._games.action_select()

    @on(OptionList.OptionSelected)
    def ask_for_review(self, event: OptionList.OptionSelected) -> None:
        record = self._recent[event.option_index]
        self.post_message(ReviewWanted(record.game, record.word_list))

    @on(Tabs.TabActivated)
    def _show_page(self) -> None:
        is_recent = self._tabs.active == "recent"
        if is_recent and not self._games.option_count:  # not before, so the dialog opens sooner
            width = max((record.game.length for record in self._recent), default=0)
            lines = [_line(record, width) for record in self._recent]
            self._games.add_options(lines or [Option("No finished games yet.", disabled=True)])
            self._games.action_first()
        self._summary.display, self._games.display = not is_recent, is_recent
        self.set_focus(self._games if is_recent else self._summary)


def _line(record: Record, width: int) -> Content:
    game = record.game
    return Content.assemble(
        text.strong(game.spelling.capitals(game.answer).ljust(width + 2)),
        f"{game.tally:<5} {record.filed_under}  {record.title} · {list_title(record.word_list)}",
    )
