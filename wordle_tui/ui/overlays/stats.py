"""The statistics: a summary, recent games and missed words."""

from textual.strip import Strip

from wordle_tui.core.record import Record
from wordle_tui.core.stats import Stats, missed
from wordle_tui.core.text import capitals
from wordle_tui.session import Session
from wordle_tui.store.history import RECENT
from wordle_tui.ui.commands import Command
from wordle_tui.ui.overlays.distribution import distribution
from wordle_tui.ui.overlays.listing import MOVE, ListOverlay
from wordle_tui.ui.overlays.overlay import CLOSE, SELECT
from wordle_tui.ui.overlays.review import ReviewOverlay
from wordle_tui.ui.strips import BLANK, join, paragraph, shorten, side_by_side, span
from wordle_tui.words.lists import list_title

SUMMARY, GAMES, MISSES = range(3)
NOTHING = {GAMES: "No finished games yet.", MISSES: "No missed words."}
PAGES = Command("", "", "←→", "page")
TWO_COLUMNS = 60
PAGE_HEIGHT = 12


class StatsOverlay(ListOverlay):
    WIDTH = 68
    heading = "Statistics"
    buttons = tuple(Command("", title) for title in ("Summary", "Recent", "Missed"))

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._stats = {"Daily": session.stats(daily=True), "Practice": session.stats(daily=False)}
        recent = session.history.recent(RECENT)
        self._pages: dict[int, list[Record]] = {SUMMARY: [], GAMES: recent, MISSES: missed(recent)}
        self.hints = (CLOSE, PAGES)

    @property
    def item_count(self) -> int:
        return len(self._pages[self.button])

    def above(self, width: int) -> list[Strip]:
        return self.air + self.button_lines(width) + self.air

    def below(self, width: int) -> list[Strip]:
        return self.air

    def body(self, width: int) -> list[Strip]:
        if self.button == SUMMARY:
            lines = self._summary(width)
        elif records := self._pages[self.button]:
            column = max(record.game.length for record in records) + 2
            lines = [
                self._game(index, record, column, width) for index, record in enumerate(records)
            ]
        else:
            lines = [BLANK, *paragraph(NOTHING[self.button], width, self.palette.muted)]
        # Pages of one height keep the buttons from jumping.
        return lines + self.air * (min(PAGE_HEIGHT, self.app.size.height - 7) - len(lines))

    async def action_across(self, steps: int) -> None:
        await self.action_press((self.button + steps) % len(self.buttons))

    async def action_press(self, index: int) -> None:
        self.button, self.item, self.top = index, 0, 0
        self.hints = (CLOSE, PAGES, *[SELECT._replace(hint="review"), MOVE] * bool(self.item_count))
        self.draw()

    async def action_select(self) -> None:
        if self.item_count:
            await self.app.push_screen(
                ReviewOverlay(self.session, self._pages[self.button][self.item])
            )
        else:
            await self.action_close()

    def _summary(self, width: int) -> list[Strip]:
        column = width // 2 - 1 if width >= TWO_COLUMNS else width
        daily, practice = (self._column(*kind, column) for kind in self._stats.items())
        if column < width:
            return side_by_side(daily, practice, column + 3)
        first, second = (daily, practice) if self._stats["Daily"].played else (practice, daily)
        return [*first, BLANK, *second]

    def _column(self, title: str, stats: Stats, width: int) -> list[Strip]:
        palette = self.palette
        figures = {
            "played": f"{stats.played:,}",
            "win rate": f"{stats.win_percent}%",
            "streak": f"{stats.current_streak:,}",
            "best": f"{stats.best_streak:,}",
        }
        cells = [
            max(len(label), len(value)) + (2 if width > 30 else 1)
            for label, value in figures.items()
        ]
        return [
            join(
                span(f"{title} ", palette.accent),
                span("─" * (width - len(title) - 2), palette.faint),
            ),
            *self.air,
            span("".join(map(str.center, figures.values(), cells)), palette.strong),
            span("".join(map(str.center, figures, cells)), palette.muted),
            *self.air,
            *distribution(stats, width, palette),
        ]

    def _game(self, index: int, record: Record, column: int, width: int) -> Strip:
        palette, game = self.palette, record.game
        details = f"{record.began}  {record.title} · {list_title(record.word_list)}"
        if self.button == MISSES:
            details = self.session.meaning_of(record) or details
        content = join(
            self.item_text(index, capitals(game.answer)).adjust_cell_length(column),
            span(f"{record.tally:<6}", palette.found if record.result else palette.error),
            span(shorten(details, width - column - 8), palette.muted),
        )
        return self.item_line(index, content, width)
