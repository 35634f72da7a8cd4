"""The statistics, and the recent games."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import OptionList, Static, TabbedContent, TabPane

from wordle_tui.core.record import COUNTED, Record
from wordle_tui.ui import text
from wordle_tui.ui.screens.dialog import Dialog
from wordle_tui.ui.screens.table import TableScreen
from wordle_tui.ui.widgets.choices import Choices
from wordle_tui.ui.widgets.figures import Figures
from wordle_tui.words.lists import list_title

RECENT = 50


class Statistics(Dialog[None]):
    HEADING = "Statistics"
    AUTO_FOCUS = "#modes"
    BINDINGS = [
        Binding("escape", "dismiss", "close"),
        Binding("left,right,tab", "turn_page", "page", key_display="←→", priority=True),
        Binding("space", "review", "review", key_display="enter"),
    ]

    def __init__(self, table: TableScreen) -> None:
        super().__init__(table)
        self._recent = self.player.history.recent(RECENT)
        self._pages, self._games = TabbedContent(), Choices()

    def content(self) -> ComposeResult:
        with self._pages:
            with TabPane("Summary", id="summary"), VerticalScroll(id="modes"):
                for mode in COUNTED:
                    figures = Figures(self.player.history.stats(mode, self.player.today), mode)
                    figures.border_title = mode.capitalize()
                    yield figures
            with TabPane("Recent games", id="recent"):
                yield self._games if self._recent else Static(text.muted("No finished games yet."))

    def action_turn_page(self) -> None:
        self._pages.active = "recent" if self._pages.active == "summary" else "summary"
        self._enter_page()

    def on_tabbed_content_tab_activated(self) -> None:
        self._enter_page()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "review" or self.focused is self._games

    def action_review(self) -> None:
        self._games.action_select()

    async def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        from wordle_tui.ui.screens.review import ReviewDialog

        record = self._recent[event.option_index]
        await self.app.push_screen(ReviewDialog(self.table, record.game, record.word_list))

    def _enter_page(self) -> None:
        if self._pages.active == "summary":
            self.set_focus(self.query_one("#modes"))
        elif self._recent:
            if not self._games.option_count:  # left until now, so that the dialog opens sooner
                width = max(record.game.length for record in self._recent)
                self._games.add_options(_line(record, width) for record in self._recent)
                self._games.highlighted = 0
            self.set_focus(self._games)


def _line(record: Record, width: int) -> Content:
    game = record.game
    return Content.assemble(
        text.strong(game.spelling.capitals(game.answer).ljust(width + 2)),
        f"{record.tally:<5} {record.filed_under}  {record.title} · {list_title(record.word_list)}",
    )
