"""What every tab has: the header, the board, the panel, the keyboard and the key hints."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.geometry import Region, Size
from textual.screen import Screen

from wordle_tui.core.position import Position
from wordle_tui.play.player import Player
from wordle_tui.streams import can_show
from wordle_tui.ui import text
from wordle_tui.ui.key_rows import key_rows
from wordle_tui.ui.layout import PANEL, Layout, Shape, arrange, smallest_size
from wordle_tui.ui.themes import register_theme
from wordle_tui.ui.widgets.bars import Header, KeyHints
from wordle_tui.ui.widgets.board import Board
from wordle_tui.ui.widgets.font import GLYPHS
from wordle_tui.ui.widgets.keyboard import Keyboard
from wordle_tui.ui.widgets.panel import Panel

LEAST_BOARD = 3
"""The lines that a growing panel leaves to the board."""


class Seat(NamedTuple):
    """Whose screen it is, and where it stands among the tabs."""

    player: Player
    modes: Sequence[str]
    mode: str


class Speech(NamedTuple):
    """What the panel shows."""

    title: str
    paragraphs: Sequence[Content]
    footnote: str = ""
    advice: Sequence[Content] = ()
    """What is always true, and so comes after any notice."""
    insists: bool = True
    """Whether it may take rows from the board, where the two are stacked."""


class TableScreen(Screen[None]):
    """A subclass says what there is to show, and calls `show` when that has changed."""

    AUTO_FOCUS = ""
    HAS_KEYBOARD = True

    def __init__(self, seat: Seat) -> None:
        super().__init__()
        self.player = seat.player
        self.header = Header(seat.modes, seat.mode)
        self.board, self.panel, self.keyboard = Board(), Panel(), Keyboard()
        self.arranged: Layout | None = None
        """None while the terminal is too small."""
        self.notices: list[str] = []
        self._side = Vertical(self.panel, self.keyboard, id="side")

    @property
    def position(self) -> Position:
        raise NotImplementedError

    @property
    def letters(self) -> frozenset[str]:
        """Those that the board may have to show."""
        raise NotImplementedError

    def details(self) -> Sequence[str]:
        """Wordings for the header, from the fullest to the briefest."""
        raise NotImplementedError

    def speech(self) -> Speech:
        raise NotImplementedError

    def explanation(self) -> Sequence[Content]:
        """The paragraphs of the help."""
        raise NotImplementedError

    def type(self, letters: str) -> None:
        raise NotImplementedError

    def arrive(self) -> None:
        """The player has asked for this tab."""
        raise NotImplementedError

    def follow_options(self) -> None:
        raise NotImplementedError

    def begin(self) -> None:
        """Show the first thing, before the widgets are mounted, so that they are styled once."""
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        self.begin()
        yield self.header
        yield self.board
        yield self._side
        yield KeyHints()

    def on_resize(self) -> None:
        self.show()

    def paste(self, pasted: str) -> None:
        """Type the letters of the first word."""
        self.type(next((word for word in pasted.split() if any(map(str.isalpha, word))), ""))

    @property
    def symbols(self) -> bool:
        return self.player.settings.symbols or self.app.no_color

    def room_beside_board(self) -> Region | None:
        """Where a dialog can stand without hiding a tile."""
        side = self._side.region
        if self.arranged and not self.arranged.beside:
            side = Region(side.x, side.y, side.width, self.size.height - 1 - side.y)
        return side if self.arranged and side.height >= PANEL.height - 1 else None

    def show(self) -> None:
        self._arrange()
        for grid in (self.board, self.keyboard):
            grid.position, grid.symbols = self.position, self.symbols
        wordings = [text.muted(wording) for wording in self.details()]
        if self.player.history.problem:
            alarm = text.warning("not saving")
            wordings = [*(Content(" · ").join((alarm, each)) for each in wordings), alarm]
        self.header.details = wordings
        self.speak()
        self.refresh_bindings()

    def restyle(self) -> None:
        """Follow a change to the theme, the symbols or the keyboard."""
        self.app.theme = register_theme(self.app, self.player.settings.theme)
        self.show()

    def speak(self) -> None:
        """Bring just the panel up to date."""
        self.notices += [new for new in self.player.notices.take() if new not in self.notices]
        layout, panel = self.arranged, self.panel
        if layout is None:
            return
        speech = self.speech()
        if (speech.title, speech.footnote) != (panel.border_title, panel.border_subtitle or ""):
            panel.border_title, panel.border_subtitle = speech.title, speech.footnote
        panel.paragraphs = [*speech.paragraphs, *map(text.muted, self.notices), *speech.advice]
        most = layout.panel.height
        if not layout.beside and (speech.insists or self.notices):
            most += max(0, layout.board.height - LEAST_BOARD)
        panel.styles.max_height, panel.display = most, most > 0

    def _arrange(self) -> None:
        position, size = self.position, self.app.size
        spelling, letters = position.spelling, "".join(self.letters)
        keys = frozenset(spelling.compared(letters))
        rows = key_rows(self.player.settings.keyboard, keys, spelling.turkish)
        has_font = set(spelling.capitals(letters)) <= GLYPHS.keys() and can_show("▀")
        shape = Shape(
            position.length,
            position.attempts,
            rows if self.HAS_KEYBOARD else (),
            large_letters=has_font and not self.symbols,
        )
        layout = self.arranged = arrange(shape, size)
        self.set_class(layout is None, "-too-small")
        if layout is None:
            needed = "Too small: needs {}x{}, has {}x{}.".format(*smallest_size(shape), *size)
            self.panel.paragraphs = [Content(needed)]
            self.panel.room, self._side.styles.width = Size(size.width, 0), size.width
            self._side.styles.offset, self.panel.styles.max_height = (0, 0), size.height
            self.panel.display, self.keyboard.display = True, False
            return
        self.set_class(not layout.beside, "-stacked")
        self.board.tile_size = layout.tile
        self.board.styles.width, self.board.styles.max_height = layout.board
        self.panel.room, self._side.styles.width = layout.panel, layout.panel.width
        self._side.styles.offset = (0, max(0, layout.drop))
        self.board.styles.offset = (0, max(0, -layout.drop))
        self.keyboard.display = layout.key is not None
        if layout.key:
            self.keyboard.rows, self.keyboard.tile_size = rows, layout.key
            self.keyboard.styles.height = layout.key.span(1, len(rows)).height
            self.keyboard.styles.margin = (layout.key.row_gap, 0, 0, 0)

    def action_scroll_panel(self, pages: int) -> None:
        self.panel.scroll_relative(y=pages * max(1, self.panel.size.height - 1), animate=False)

    async def action_menu(self) -> None:
        from wordle_tui.ui.screens.menu import Menu

        await self.app.push_screen(Menu(self), self.run_command)

    async def run_command(self, action: str | None) -> None:
        """What a dialog has handed back, if it was not just closed."""
        if action:
            await self.app.run_action(action, self)

    async def action_help(self) -> None:
        from wordle_tui.ui.screens.help import Help

        await self.app.push_screen(Help(self))

    async def action_options(self) -> None:
        from wordle_tui.ui.screens.options import OptionsDialog

        await self.app.push_screen(OptionsDialog(self), lambda _: self.follow_options())
