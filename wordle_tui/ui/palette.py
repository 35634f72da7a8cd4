"""Every colour on the screen, for each theme and each depth of terminal.

The colours come from the 256-colour table. They look the same on a true-colour terminal, and
their escape codes are half as long, which a slow link feels.
"""

from functools import cache
from typing import NamedTuple

from rich.color import Color
from rich.style import Style

from wordle_tui.core.marks import Mark
from wordle_tui.settings import Theme

SYMBOLS = {Mark.CORRECT: "[]", Mark.WRONG_PLACE: "()", Mark.INCORRECT: "--"}


class Palette(NamedTuple):
    screen: Style
    panel: Style
    bar: Style
    """The header, the key hints and empty compact tiles."""
    strong: Style
    muted: Style
    faint: Style
    """Frames and rules, never text."""
    accent: Style
    found: Style
    error: Style
    correct: Style
    wrong_place: Style
    incorrect: Style
    key: Style
    spent_key: Style
    symbols: bool
    """Whether marks are also shown by `SYMBOLS`."""

    def of(self, mark: Mark) -> Style:
        return (self.incorrect, self.wrong_place, self.correct)[mark.value]

    def css_variables(self) -> dict[str, str]:
        """The same colours for the style sheet."""
        colours = (self.screen.bgcolor, self.panel.bgcolor, self.muted.color, self.correct.bgcolor)
        screen, panel, frame, won = map(_css, colours)
        is_ansi = screen.startswith("ansi")
        return {
            "screen-colour": screen,
            "panel-colour": panel,
            "frame-colour": frame,
            "won-colour": won,
            "backdrop-colour": "transparent" if is_ansi else f"{screen}a0",
            "ansi-background": screen,
            "ansi-foreground": frame,
        }


GROUNDS = ("screen", "panel", "bar")
DARK = {
    "screen": "grey93 on grey7",
    "panel": "grey93 on grey15",
    "bar": "grey93 on grey15",
    "strong": "bold",
    "muted": "grey66",
    "faint": "grey30",
    "accent": "bold color(179)",
    "found": "bold color(114)",
    "error": "bold color(210)",
    "correct": "bold grey0 on color(71)",
    "wrong_place": "bold grey0 on color(179)",
    "incorrect": "bold grey100 on grey27",
    "key": "bold grey100 on grey39",
    "spent_key": "grey58 on grey11",
}
LIGHT = DARK | {
    "screen": "grey11 on grey100",
    "panel": "grey11 on grey100",
    "bar": "grey11 on grey89",
    "muted": "grey35",
    "faint": "grey70",
    "accent": "bold color(25)",
    "found": "bold color(22)",
    "error": "bold color(124)",
    "wrong_place": "bold grey0 on color(220)",
    "incorrect": "bold grey100 on grey42",
    "key": "bold grey0 on grey78",
    "spent_key": "grey42 on grey100",
}
COLOUR_BLIND = DARK | {
    "accent": "bold color(117)",
    "found": "bold color(215)",
    "correct": "bold grey0 on color(208)",
    "wrong_place": "bold grey0 on color(75)",
}
# At 16 colours nothing black is bold, because many terminals would turn it gray.
DARK_16 = {
    **dict.fromkeys(GROUNDS, "bright_white on black"),
    "strong": "bold",
    "muted": "white",
    "faint": "bright_black",
    "accent": "bright_yellow",
    "found": "bright_green",
    "error": "bright_red",
    "correct": "black on green",
    "wrong_place": "black on yellow",
    "incorrect": "black on white",
    "key": "black on white",
    "spent_key": "bright_black on black",
}
LIGHT_16 = DARK_16 | {
    **dict.fromkeys(GROUNDS, "black on bright_white"),
    "strong": "none",
    "muted": "black",
    "accent": "blue",
    "found": "blue",
    "error": "red",
    "incorrect": "bright_white on black",
    "spent_key": "bright_white on black",
}
COLOUR_BLIND_16 = DARK_16 | {
    "accent": "bright_cyan",
    "found": "bright_yellow",
    "correct": "black on yellow",  # the nearest to orange
    "wrong_place": "bright_white on blue",  # cyan would pass for the gray
}
NO_COLOUR = {
    **dict.fromkeys(GROUNDS, "default on default"),
    **dict.fromkeys(("strong", "accent", "found", "error", "wrong_place"), "bold"),
    **dict.fromkeys(("muted", "incorrect", "key"), "none"),
    **dict.fromkeys(("faint", "spent_key"), "dim"),
    "correct": "bold reverse",
}
THEMES = {
    Theme.DARK: (DARK, DARK_16),
    Theme.LIGHT: (LIGHT, LIGHT_16),
    Theme.COLOUR_BLIND: (COLOUR_BLIND, COLOUR_BLIND_16),
}


@cache
def palette_for(theme: Theme, symbols: bool, colour_system: str | None) -> Palette:
    """`colour_system` is Rich's name for the terminal's depth, or None under NO_COLOR."""
    full, sixteen = THEMES[theme]
    inks = (
        full if colour_system in ("256", "truecolor") else sixteen if colour_system else NO_COLOUR
    )
    styles = {name: Style.parse(ink) for name, ink in inks.items()}
    return Palette(**styles, symbols=symbols or inks is NO_COLOUR)


def solid(style: Style) -> Style:
    """The style in which block characters take the colour of `style`'s background."""
    return Style(color=style.bgcolor)


def _css(colour: Color | None) -> str:
    if colour is None or colour.is_system_defined:
        return f"ansi_{colour.name if colour else 'default'}"
    return colour.get_truecolor().hex
