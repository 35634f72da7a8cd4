"""An overlay whose body is a list to choose from with Up and Down."""

from collections.abc import Sequence

from textual.strip import Strip

from wordle_tui.ui.commands import Command
from wordle_tui.ui.overlays.overlay import Overlay
from wordle_tui.ui.strips import clickable, join, span

MOVE = Command("", "", "↑↓", "move")


class ListOverlay(Overlay):
    buttons: Sequence[Command] = ()
    item = 0

    @property
    def item_count(self) -> int:
        raise NotImplementedError

    def item_line(self, index: int, content: Strip, width: int) -> Strip:
        """The content, two columns narrower than the body, behind the place for the pointer."""
        pointer = span("› " if index == self.item else "  ", self.palette.accent)
        line = join(pointer, content).adjust_cell_length(width)
        return line.apply_style(clickable(f"pick({index})"))

    def item_text(self, index: int, text: str) -> Strip:
        return span(text, self.palette.accent) if index == self.item else span(text)

    def scroll_for(self, room: int) -> int:
        if not self.item_count:
            return self.top
        return max(self.item - room + 1, min(self.top, self.item))

    def action_down(self, steps: int) -> None:
        if not self.item_count:
            super().action_down(steps)
            return
        # A single step wraps round, so that the last item is one key away.
        item = (self.item + steps) % self.item_count if abs(steps) == 1 else self.item + steps
        self.item = max(0, min(item, self.item_count - 1))
        self.draw()

    async def action_pick(self, index: int) -> None:
        self.item = index
        await self.action_select()
