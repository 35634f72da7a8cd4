"""Every action, for a terminal or a player without Ctrl."""

from textual.strip import Strip

from wordle_tui.ui import commands
from wordle_tui.ui.commands import Command
from wordle_tui.ui.overlays.listing import MOVE, ListOverlay
from wordle_tui.ui.overlays.overlay import CLOSE, SELECT, leaving_by_key
from wordle_tui.ui.strips import span, spread


class MenuOverlay(ListOverlay):
    WIDTH = 28
    BINDINGS = leaving_by_key(commands.HINT, commands.CLEAR, *commands.ALWAYS)
    heading = "Menu"
    hints = (CLOSE, MOVE, SELECT)

    @property
    def commands(self) -> list[Command]:
        finished = [commands.RESULT, commands.REVIEW, commands.SHARE]
        return [
            *(finished if self.session.record.over else [commands.HINT, commands.CLEAR]),
            *commands.ALWAYS,
            commands.QUIT,
        ]

    @property
    def item_count(self) -> int:
        return len(self.commands)

    def above(self, width: int) -> list[Strip]:
        return self.air

    def below(self, width: int) -> list[Strip]:
        return self.air

    def body(self, width: int) -> list[Strip]:
        lines = []
        for index, command in enumerate(self.commands):
            key = span(command.key_label, self.palette.muted)
            content = spread(self.item_text(index, command.title), key, width - 3)
            lines.append(self.item_line(index, content, width))
        return lines

    async def action_select(self) -> None:
        await self.action_leave_for(self.commands[self.item].action)
