"""Changing the rules and the look, without a restart."""

from collections.abc import Sequence

from textual.strip import Strip

from wordle_tui.core.rules import ANY_LENGTH
from wordle_tui.session import Session
from wordle_tui.settings import CHOICES
from wordle_tui.ui.commands import Command
from wordle_tui.ui.overlays.listing import MOVE, ListOverlay
from wordle_tui.ui.overlays.overlay import CLOSE
from wordle_tui.ui.strips import BLANK, join, paragraph, shorten, span
from wordle_tui.words.errors import WordListError
from wordle_tui.words.lists import BUNDLED, list_title

# Each option's label, and a line about it.
OPTIONS = {
    "difficulty": ("Difficulty", ""),
    "word_list": ("List", "To add your own, run: wordle FILE"),
    "length": ("Length", "Any sizes the board to each word."),
    "attempts": ("Attempts", "The rows on the board."),
    "theme": ("Theme", "Colour-blind is orange and blue."),
    "symbols": ("Symbols", "[A] correct, (A) wrong place, -A- incorrect."),
    "animation": ("Animation", "Tiles flip, and a refused row shakes."),
    "keyboard": ("Keyboard", "The keys on the screen."),
}
LABEL_WIDTH = 11
NARROW = 32
"""The width at which the values need the room that spaces would take."""


class OptionsOverlay(ListOverlay):
    WIDTH = 44
    heading = "Options"
    hints = (CLOSE._replace(hint="done"), MOVE, Command("", "", "←→", "change"))

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        known = [*BUNDLED, session.settings.word_list, *session.history.lists_played()]
        self._lists = list(dict.fromkeys(known))
        self._trouble = ""

    @property
    def item_count(self) -> int:
        return len(OPTIONS)

    def above(self, width: int) -> list[Strip]:
        return self.air

    def body(self, width: int) -> list[Strip]:
        pad = " " if width > NARROW else ""
        lines, room = [], max(1, width - LABEL_WIDTH - 4 - 5 * len(pad))
        for index, (name, (label, _)) in enumerate(OPTIONS.items()):
            arrows = self.palette.accent if index == self.item else self.palette.muted
            content = join(
                self.item_text(index, label.ljust(LABEL_WIDTH) + pad),
                span(f"{pad}‹{pad}", arrows, f"turn({index}, -1)"),
                self.item_text(index, shorten(self._value_text(name), room).center(room)),
                span(f"{pad}›{pad}", arrows, f"turn({index}, 1)"),
            )
            lines.append(self.item_line(index, content, width))
        return lines

    def below(self, width: int) -> list[Strip]:
        about = list(OPTIONS.values())[self.item][1] or self.session.settings.difficulty.summary
        style = self.palette.error if self._trouble else self.palette.muted
        lines = paragraph(self._trouble or about, width, style, most=2)
        return self.air + [*lines, BLANK][:2]

    def action_down(self, steps: int) -> None:
        self._trouble = ""
        super().action_down(steps)

    async def action_across(self, steps: int) -> None:
        await self.action_turn(self.item, steps)

    async def action_pick(self, index: int) -> None:
        await self.action_turn(index, 1)

    async def action_turn(self, index: int, steps: int) -> None:
        self.item, self._trouble = index, ""
        name = list(OPTIONS)[index]
        choices = self._choices(name)
        value = choices[(choices.index(self._value(name)) + steps) % len(choices)]
        try:
            self.session.change(name, value)
        except WordListError:
            self._lists.remove(str(value))
            self._trouble = f"{list_title(str(value))} can no longer be read."
        await self.app.run_action("apply_theme")
        self.draw()

    async def action_select(self) -> None:
        await self.action_close()

    async def action_close(self) -> None:
        await self.action_leave_for("apply_options")

    def _choices(self, name: str) -> Sequence[object]:
        if name == "word_list":
            return self._lists
        if name == "length":
            return [*self.session.deck.words.lengths, ANY_LENGTH]
        return CHOICES[name]

    def _value(self, name: str) -> object:
        return (
            self.session.deck.length if name == "length" else getattr(self.session.settings, name)
        )

    def _value_text(self, name: str) -> str:
        value = self._value(name)
        if isinstance(value, bool):
            return "on" if value else "off"
        if name == "word_list":
            return list_title(str(value))
        return "any" if (name, value) == ("length", ANY_LENGTH) else str(value)
