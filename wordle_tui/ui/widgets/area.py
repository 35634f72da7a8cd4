"""The space between the bars, shared out among the boards, a panel and perhaps a keyboard."""

from textual import events, on
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.geometry import Size
from textual.widget import Widget
from textual.widgets import Static

from wordle_tui.core.position import Position
from wordle_tui.play.settings import Settings
from wordle_tui.ui.key_rows import key_rows
from wordle_tui.ui.layout import Layout, Shape, arrange, smallest_size
from wordle_tui.ui.themes import uses_symbols
from wordle_tui.ui.widgets.boards import Boards
from wordle_tui.ui.widgets.keyboard import Keyboard
from wordle_tui.ui.widgets.panel import Panel
from wordle_tui.ui.widgets.result import Result
from wordle_tui.ui.widgets.tiles import has_large_letters
from wordle_tui.words.language import Language


class BoardArea(Widget):
    """It sizes its parts, and CSS places them."""

    def __init__(self, boards: Boards, panel: Panel, keyboard: Keyboard | None = None) -> None:
        super().__init__()
        self._boards, self._panel, self._keyboard = boards, panel, keyboard
        self._side, self._too_small = Vertical(id="side"), Static(id="too-small")
        self._shape: Shape | None = None

    @property
    def fits(self) -> bool:
        return not self.has_class("-too-small")

    def compose(self) -> ComposeResult:
        yield self._boards
        with self._side:
            yield self._panel
            if self._keyboard:
                yield self._keyboard
        yield self._too_small

    def show(
        self,
        positions: tuple[Position, ...],
        letters: frozenset[str],
        language: Language,
        settings: Settings,
    ) -> None:
        """`letters` are those that the boards may have to show."""
        position, symbols, written = positions[0], uses_symbols(settings), "".join(letters)
        self._boards.show(positions, symbols)
        rows: tuple[str, ...] = ()
        if keyboard := self._keyboard:
            keys = frozenset(position.spelling.compared(written))
            rows = key_rows(settings.keyboard_for(language), keys)
            keyboard.positions, keyboard.symbols, keyboard.rows = positions, symbols, rows
        has_font = has_large_letters(position.spelling.capitals(written))
        self._shape = Shape(
            position.length, position.attempts, rows, has_font, len(positions), symbols
        )
        self._fit()

    @on(events.Resize)
    def _fit(self) -> None:
        if self._shape is None:
            return
        layout = arrange(self._shape, self.app.size)
        self.set_class(layout is None, "-too-small")
        if layout:
            self._size_parts(layout)
        else:
            sizes = *smallest_size(self._shape), *self.app.size
            needs = "Too small: needs {}x{}, has {}x{}.".format(*sizes)
            self._too_small.update(needs)

    async def cover_side(self, result: Result) -> None:
        """Show the result in place of the panel and the keyboard, so that it hides no tile."""
        if not result.is_mounted:
            await self._side.mount(result)
        self.add_class("-covered")
        self._fit()

    def uncover_side(self) -> None:
        self.remove_class("-covered")

    def _size_parts(self, layout: Layout) -> None:
        self.set_class(not layout.beside, "-stacked")
        self._boards.fit(layout)
        self._side.styles.width = layout.panel.width
        self._side.styles.height = layout.side_height if layout.beside else None
        self._panel.room, self._panel.board_rows = layout.panel, layout.spare_rows
        if keyboard := self._keyboard:
            keyboard.set_class(layout.key is None, "-hidden")
            if layout.key:
                keyboard.tile_size = layout.key
                keyboard.styles.height = layout.key.span(1, len(keyboard.rows)).height
                keyboard.styles.margin = (layout.key.row_gap, 0, 0, 0)
        for result in self.query(Result):
            result.room = Size(layout.panel.width, layout.side_height)
