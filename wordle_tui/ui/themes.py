"""Every colour, for each theme and each depth of terminal.

The full themes keep to the 256-colour table, so they look the same at either depth.
"""

import os
from typing import Any

from textual.app import App
from textual.theme import Theme

from wordle_tui.play import settings

Colours = dict[str, str]

DARK: Colours = {
    "background": "#121212",
    "foreground": "#e4e4e4",
    "muted": "#a8a8a8",
    "faint": "#4e4e4e",  # frames and rules, never text
    "primary": "#87afff",
    "on-primary": "#000000",
    "success": "#87d787",
    "error": "#ff8787",
    "panel": "#262626",
    "raised": "#3a3a3a",
    "cursor": "#ffffff",
    "correct": "#5faf5f",
    "on-correct": "#000000",
    "wrong-place": "#d7af5f",
    "on-wrong-place": "#000000",
    "incorrect": "#444444",
    "on-incorrect": "#ffffff",
    "lit": "#afffaf",
    "key": "#626262",
    "on-key": "#ffffff",
    "spent": "#1c1c1c",
    "on-spent": "#8a8a8a",
    "backdrop": "#121212 70%",
    "filled-style": "bold",
    "chosen-style": "bold",
    "correct-style": "bold",
    "spent-style": "not bold",
    "hover-style": "not underline",
}
LIGHT = DARK | {
    "background": "#ffffff",
    "foreground": "#1c1c1c",
    "muted": "#585858",
    "faint": "#b2b2b2",
    "primary": "#005faf",
    "on-primary": "#ffffff",
    "success": "#005f00",
    "error": "#af0000",
    "panel": "#e4e4e4",
    "raised": "#c6c6c6",
    "cursor": "#000000",
    "wrong-place": "#ffd75f",
    "incorrect": "#6c6c6c",
    "lit": "#87ff87",
    "key": "#d0d0d0",
    "on-key": "#000000",
    "spent": "#6c6c6c",
    "on-spent": "#ffffff",
    "backdrop": "#ffffff 70%",
}
COLOUR_BLIND = DARK | {
    "primary": "#d7afff",
    "success": "#ffaf5f",
    "correct": "#ff8700",
    "wrong-place": "#5fafff",
    "lit": "#ffd7af",
}


def _ansi(names: dict[str, str]) -> Colours:
    """From each ANSI colour to the variables that take it."""
    return {name: f"ansi_{colour}" for colour, listed in names.items() for name in listed.split()}


# Nothing on a colour is bold, because many terminals would turn bold black into gray.
STYLES_16 = dict.fromkeys(
    ("filled-style", "chosen-style", "correct-style", "spent-style"), "not bold"
)
STYLES_16 |= {"backdrop": "transparent", "hover-style": "underline"}
DARK_16 = STYLES_16 | _ansi(
    {
        "black": "background panel raised spent on-primary on-correct on-wrong-place "
        "on-incorrect on-key",
        "bright_white": "foreground",
        "white": "muted incorrect key",
        "bright_black": "faint on-spent",
        "bright_cyan": "primary cursor",
        "bright_green": "success lit",
        "bright_red": "error",
        "green": "correct",
        "yellow": "wrong-place",
    }
)
LIGHT_16 = DARK_16 | _ansi(
    {
        "bright_white": "background panel raised on-primary on-incorrect on-spent",
        "black": "foreground muted success incorrect",
        "blue": "primary cursor",
        "red": "error",
    }
)
COLOUR_BLIND_16 = DARK_16 | _ansi(
    {
        "yellow": "correct",  # the nearest to orange
        "bright_yellow": "success lit",
        "blue": "wrong-place",  # cyan would pass for the gray
        "bright_white": "on-wrong-place",
        "bright_magenta": "primary cursor",
    }
)
NO_COLOUR = (
    dict.fromkeys(DARK, "ansi_default")
    | STYLES_16
    | dict.fromkeys(("chosen-style", "correct-style"), "bold reverse")
    | {"spent-style": "dim"}
)
BORROWED = {
    "ansi-background": "background",
    "ansi-foreground": "foreground",
    "scrollbar": "muted",
    "scrollbar-hover": "primary",
    "scrollbar-active": "primary",
    "scrollbar-background": "panel",
    "scrollbar-background-hover": "panel",
    "scrollbar-background-active": "panel",
}
"""The variables that Textual's own styles use, and which of ours each one takes."""
THEMES = {
    settings.Theme.DARK: (DARK, DARK_16),
    settings.Theme.LIGHT: (LIGHT, LIGHT_16),
    settings.Theme.COLOUR_BLIND: (COLOUR_BLIND, COLOUR_BLIND_16),
}


def uses_symbols(chosen: settings.Settings) -> bool:
    """Without colours, only symbols can tell the marks apart."""
    return chosen.symbols or bool(os.environ.get("NO_COLOR"))


def register_theme(app: App[Any], choice: settings.Theme) -> str:
    """Give the app the theme, as far as its terminal can show it. Returns the theme's name."""
    theme = theme_for(choice, None if app.no_color else app.console.color_system or "standard")
    app.register_theme(theme)
    return theme.name


def theme_for(choice: settings.Theme, colour_system: str | None) -> Theme:
    """`colour_system` is Rich's name for the terminal's depth, or None under NO_COLOR."""
    full, sixteen = THEMES[choice]
    is_full = colour_system in ("256", "truecolor")
    colours = full if is_full else sixteen if colour_system else NO_COLOUR
    return Theme(
        f"wordle-{choice}",
        primary=colours["primary"],
        foreground=colours["foreground"],
        background=colours["background"],
        dark=choice is not settings.Theme.LIGHT,
        ansi=not is_full,
        variables=colours | {name: colours[ours] for name, ours in BORROWED.items()},
    )
