"""The meanings to choose from, each behind its key."""

from collections.abc import Sequence

from textual.content import Content
from textual.widgets import OptionList

from wordle_tui.play.cards import Choice
from wordle_tui.ui import text

KEY_WIDTH, NARROWEST = 5, 16
"""Textual cannot wrap text to no width, so a tiny terminal cuts the lines off instead."""


class Meanings(OptionList, can_focus=False):
    def __init__(self) -> None:
        super().__init__(compact=True)

    def show(
        self, choices: Sequence[Choice], is_answered: bool, width: int, is_spaced: bool
    ) -> None:
        self.clear_options()
        self.styles.width = width = max(width, NARROWEST)
        for choice in choices:
            self.add_option(_line(choice, is_answered, width - 2 * KEY_WIDTH))
            if is_spaced and choice is not choices[-1]:
                self.add_option(None)


def _line(choice: Choice, is_answered: bool, width: int) -> Content:
    """The signs say what the colours do, for a terminal without them."""
    label, colours, style = choice.key.upper(), "$on-key on $key", ""
    if is_answered and choice.is_right:
        label, colours, style = "✓", "$on-correct on $correct", "bold"
    elif is_answered:
        label, style = (
            "✗" if choice.is_chosen else label,
            "$error" if choice.is_chosen else "$muted",
        )
        colours = style
    lines = text.meaning(choice.meaning, style).wrap(width)
    return Content.assemble(
        (f" {label} ", colours), "  ", Content("\n" + " " * KEY_WIDTH).join(lines)
    )
