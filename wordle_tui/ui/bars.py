"""The header, the key hints and the messages."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.style import Style
from textual.strip import Strip

from wordle_tui.core.record import Record
from wordle_tui.ui.commands import Command
from wordle_tui.ui.layout import Layout
from wordle_tui.ui.palette import Palette
from wordle_tui.ui.strips import BLANK, flow, indent, join, paragraph, shorten, span, spread, wrap
from wordle_tui.words.lists import list_title


class Message(NamedTuple):
    text: str = ""
    is_refusal: bool = False
    """A refusal goes with the next edit; other messages stay until the next guess."""

    def style(self, palette: Palette) -> Style:
        return palette.error if self.is_refusal else palette.accent


def header(record: Record, status: Strip, width: int, palette: Palette) -> Strip:
    """As much as fits. The difficulty and the game's number go last."""
    words, difficulty = shorten(list_title(record.word_list), 24), record.game.difficulty
    title = record.title + (f" · {record.day}" if record.day else "")
    short = record.title.removeprefix("practice ")
    name = span(" WORDLE ", palette.strong)
    for logo, details, right in (
        (name, f"{words} · {difficulty} · {title}", status),
        (name, f"{words} · {difficulty} · {short}", status),
        (name, f"{difficulty} · {short}", status),
        (BLANK, f"{difficulty} · {short}", status),
        (BLANK, f"{difficulty} · {short}", BLANK),
    ):
        left = join(logo, span(f" {details} ", palette.muted))
        if left.cell_length + right.cell_length < width:
            break
    return spread(left, right, width)


def key_hints(commands: Sequence[Command], width: int, palette: Palette) -> Strip:
    """As many as fit, from the first."""
    hints = (
        join(span(c.key_label, palette.accent, c.action), span(f" {c.hint}", action=c.action))
        for c in commands
    )
    return indent(flow(hints, width - 1, gap=2)[0], 1)


def message_lines(message: Message, layout: Layout, turn: int, palette: Palette) -> list[Strip]:
    """Centred under the board, or beside the row being typed."""
    assert layout.message
    region, style = layout.message, message.style(palette)
    if region.x == 0:
        lines = paragraph(message.text, region.width, style, region.height)
        return [BLANK] * ((region.height - len(lines)) // 2) + lines
    lines = wrap(message.text, region.width, style, region.height)
    middle = turn * (layout.tile.height + layout.tile.row_gap) + layout.tile.height // 2
    return [BLANK] * min(middle - (len(lines) - 1) // 2, region.height - len(lines)) + lines
