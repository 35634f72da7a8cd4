"""What every tab has: the header, the board, the panel, the keyboard and the key hints."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Container, Vertical
from textual.content import Content
from textual.geometry import Region
from textual.screen import Screen
from textual.widgets import Static

from wordle_tui.core.position import Position
from wordle_tui.play.player import Player
from wordle_tui.streams import can_show
from wordle_tui.ui import text
from wordle_tui.ui.key_rows import key_rows
from wordle_tui.ui.layout import PANEL, Layout, Shape, arrange, smallest_size
from wordle_tui.ui.themes import apply_theme
from wordle_tui.ui.widgets.board import Board
from wordle_tui.ui.widgets.font import GLYPHS
from wordle_tui.ui.widgets.header import Header
from wordle_tui.ui.widgets.key_hints import KeyHints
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
        self._too_small = Static(id="too-small")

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

    def compose(self) -> ComposeResult:
        yield self.header
        yield Container(self.board, self._side, id="table")
        yield self._too_small
        yield KeyHints()

    def on_resize(self) -> None:
        self.show()

    def on_header_chosen(self, event: Header.Chosen) -> None:
        self.app.call_later(self.app.run_action, f"go({event.mode!r})")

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
        self.header.details.wordings = wordings
        self.speak()
        self.refresh_bindings()

    def restyle(self) -> None:
        """Follow a change to the theme, the symbols or the keyboard."""
        apply_theme(self.app, self.player.settings.theme)
        self.show()

    def speak(self) -> None:
        """Bring just the panel up to date."""
        self.notices += [new for new in self.player.notices.take() if new not in self.notices]
        speech, panel = self.speech(), self.panel
        titles = Content(speech.title), Content(speech.footnote)
        if titles != (Content(panel.border_title or ""), Content(panel.border_subtitle or "")):
            panel.border_title, panel.border_subtitle = titles
        panel.paragraphs = [*speech.paragraphs, *map(text.muted, self.notices), *speech.advice]
        if layout := self.arranged:
            most = layout.panel.height
            if not layout.beside and (speech.insists or self.notices):
                most += max(0, layout.board.height - LEAST_BOARD)
            panel.styles.max_height = most
            panel.display = most > 0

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
        self.header.set_class(size.width < 70, "-narrow")
        if layout is None:
            needed = smallest_size(shape)
            self._too_small.update("Too small: needs {}x{}, has {}x{}.".format(*needed, *size))
            return
        self.set_class(not layout.beside, "-stacked")
        self.board.tile_size = layout.tile
        self.board.styles.width, self.board.styles.max_height = layout.board
        self.panel.room, self._side.styles.width = layout.panel, layout.panel.width
        self._side.styles.offset = (0, layout.drop)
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
