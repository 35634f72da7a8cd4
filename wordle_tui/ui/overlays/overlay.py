"""The panel that every overlay is: a body that scrolls, over a row of buttons."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.screen import ModalScreen
from textual.strip import Strip

from wordle_tui.session import Session
from wordle_tui.ui.bars import key_hints
from wordle_tui.ui.base import SessionScreen
from wordle_tui.ui.commands import Command, bind
from wordle_tui.ui.painted import Painted
from wordle_tui.ui.strips import BLANK, centre, flow, span, spread

BORDER, PADDING = 2, 2
ROOMY = 18
"""The terminal's height from which a panel can afford empty lines and large tiles."""

CLOSE = Command("close", "Close", "escape", "close")
SELECT = Command("select", "Select", "enter", "select")
SCROLL = Command("", "", "↑↓", "scroll")
CHOOSE = Command("", "", "←→", "choose")


class Overlay(SessionScreen, ModalScreen[None]):
    WIDTH: ClassVar = 56
    """The body's width, where the terminal allows it."""
    BINDINGS = [
        bind("escape", "close", "Close"),
        bind("enter,space", "select", "Select"),
        bind("left,shift+tab", "across(-1)", "Previous button"),
        bind("right,tab", "across(1)", "Next button"),
        bind("up", "down(-1)", "Up"),
        bind("down", "down(1)", "Down"),
        bind("pageup", "down(-8)", "Up a page"),
        bind("pagedown", "down(8)", "Down a page"),
    ]
    heading = ""
    buttons: Sequence[Command] = (CLOSE,)
    hints: Sequence[Command] = (CLOSE,)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.button = 0
        self.top = 0
        """The first line of the body in view."""
        self._panel = Painted(id="panel")
        self._hints = Painted(id="hints")

    @property
    def roomy(self) -> bool:
        return self.app.size.height >= ROOMY

    @property
    def air(self) -> list[Strip]:
        """An empty line, if there is room for one."""
        return [BLANK] * self.roomy

    def body(self, width: int) -> list[Strip]:
        raise NotImplementedError

    def above(self, width: int) -> list[Strip]:
        """Lines that stay over the body as it scrolls."""
        return []

    def below(self, width: int) -> list[Strip]:
        """Lines that stay under it."""
        return self.air + self.button_lines(width) if self.buttons else []

    def button_lines(self, width: int) -> list[Strip]:
        palette = self.palette
        pieces = []
        for index, button in enumerate(self.buttons):
            chosen = index == self.button
            ends = "[]" if chosen and palette.symbols else "  "
            style = palette.correct if chosen else palette.key
            pieces.append(span(button.title.join(ends), style, f"press({index})"))
        tight = sum(piece.cell_length + 2 for piece in pieces) > width
        return [centre(line, width) for line in flow(pieces, width, gap=1 if tight else 2)]

    def scroll_for(self, room: int) -> int:
        """The line to show first when only `room` of them fit."""
        return self.top

    def compose(self) -> ComposeResult:
        self._panel.border_title = self.heading or None
        yield from (self._panel, self._hints)

    def draw(self) -> None:
        size, palette = self.app.size, self.palette
        width = max(8, min(self.WIDTH, size.width - BORDER - PADDING))
        above, body, below = self.above(width), self.body(width), self.below(width)
        room = max(1, size.height - 1 - BORDER - len(above) - len(below))
        scrolls = len(body) > room
        if scrolls:
            body = self._window(self.body(width - 2), room, width)
        lines = above + body + below
        self._panel.styles.width = width + BORDER + PADDING
        self._panel.styles.height = len(lines) + BORDER
        self._panel.show(lines, palette.panel)
        needs_hint = scrolls and not any(hint.key == SCROLL.key for hint in self.hints)
        hints = [self.hints[0], *[SCROLL] * needs_hint, *self.hints[1:]]
        self._hints.show([key_hints(hints, size.width, palette)], palette.bar)

    def _window(self, body: list[Strip], room: int, width: int) -> list[Strip]:
        """The lines in view, with a scroll bar."""
        hidden, palette = max(1, len(body) - room), self.palette
        self.top = max(0, min(self.scroll_for(room), hidden))
        thumb = max(1, room * room // len(body))
        start = round((room - thumb) * self.top / hidden)
        track, grip = span("│", palette.faint), span("┃", palette.accent)
        return [
            spread(line.crop(0, width - 2), grip if start <= y < start + thumb else track, width)
            for y, line in enumerate(body[self.top : self.top + room])
        ]

    def on_screen_suspend(self) -> None:
        self._panel.visible = False  # or it would show round the edges of the one above

    def on_screen_resume(self) -> None:
        self._panel.visible = True

    def on_unmount(self) -> None:
        self.refresh()  # drops the backdrop's lines, for the reason that `Painted` gives

    def on_mouse_scroll_down(self) -> None:
        self.action_down(1)

    def on_mouse_scroll_up(self) -> None:
        self.action_down(-1)

    def action_down(self, steps: int) -> None:
        self.top += steps
        self.draw()

    async def action_across(self, steps: int) -> None:
        self.button = (self.button + steps) % max(1, len(self.buttons))
        self.draw()

    async def action_press(self, index: int) -> None:
        self.button = index
        await self.action_select()

    async def action_select(self) -> None:
        await self.app.run_action(self.buttons[self.button].action, self)

    async def action_close(self) -> None:
        await self.app.pop_screen()

    async def action_leave_for(self, action: str) -> None:
        """Close, and run one of the game screen's actions."""
        app = self.app
        await app.pop_screen()
        await app.run_action(action, app.screen)


def leaving(command: Command) -> Command:
    """The command, run from an overlay."""
    return command._replace(action=f"leave_for({command.action!r})")


def leaving_by_key(*commands: Command) -> list[BindingType]:
    return [bind(command.key, leaving(command).action, command.title) for command in commands]
