"""The end of a day's study."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from wordle_tui.play.progress import StudyProgress
from wordle_tui.ui import text
from wordle_tui.ui.bindings import HELP, MODES, OPTIONS, QUIT, unlisted
from wordle_tui.ui.screens.aside import Aside
from wordle_tui.ui.screens.dialog import buttons, handing_back
from wordle_tui.ui.screens.study import MY_WORDS
from wordle_tui.ui.screens.table import TableScreen


class DayDone(Aside):
    HEADING = "Done for today"
    BINDINGS = [
        Binding("escape", "dismiss", "close"),
        *handing_back(MY_WORDS, *unlisted(HELP, OPTIONS, *MODES)),
        QUIT,
    ]

    def __init__(self, table: TableScreen, standing: StudyProgress) -> None:
        super().__init__(table)
        self._standing = standing

    def content(self) -> ComposeResult:
        standing = self._standing
        with VerticalScroll(can_focus=False):
            yield from (Static(Content(sentence)) for sentence in standing.summary())
            yield Static(text.muted(standing.tally))
        offers = {}
        if len(standing.cards) < len(standing.meanings):
            offers["More words"] = "dismiss('more')"
        if standing.cards:
            offers["Drill hardest"] = "dismiss('drill')"
        yield buttons(offers)
