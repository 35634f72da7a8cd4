from itertools import combinations

import pytest
from textual.color import Color

from tests.examples import history
from tests.ui.driving import app_for, playing
from wordle_tui.play.settings import Theme
from wordle_tui.ui.themes import theme_for

XTERM = """000000 cd0000 00cd00 cdcd00 0000ee cd00cd 00cdcd e5e5e5
7f7f7f ff0000 00ff00 ffff00 5c5cff ff00ff 00ffff ffffff""".split()
MARKS = ("correct", "wrong-place", "incorrect")
each_look = pytest.mark.parametrize(
    "colours",
    [theme_for(theme, depth).variables for theme in Theme for depth in ("256", "standard")],
)


def rgb(name):
    colour = Color.parse(name)
    return colour.rgb if colour.ansi is None else tuple(bytes.fromhex(XTERM[colour.ansi]))


def contrast(one, other):
    """The WCAG ratio."""

    def luminance(colour):
        channels = (c / 255 for c in rgb(colour))
        r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05

    darker, lighter = sorted(map(luminance, (one, other)))
    return lighter / darker


@each_look
def test_every_letter_has_a_contrast_of_at_least_4_5(colours):
    inks = ("foreground", "muted", "primary", "success", "error")
    pairs = [(ink, ground) for ink in inks for ground in ("background", "panel")]
    pairs += [(f"on-{ground}", ground) for ground in (*MARKS, "key", "spent", "primary")]
    pairs += [("on-correct", "lit"), ("cursor", "raised"), ("foreground", "raised")]
    assert [pair for pair in pairs if contrast(*map(colours.get, pair)) < 4.5] == []


@each_look
def test_marks_differ_from_each_other_the_screen_the_cursor_and_the_key_hints(colours):
    pairs = [*combinations([*MARKS, "background"], 2)]
    pairs += [(mark, other) for mark in MARKS for other in ("cursor", "primary")]
    for pair in pairs:
        one, other = (rgb(colours[name]) for name in pair)
        assert max(abs(a - b) for a, b in zip(one, other, strict=True)) >= 50, pair


@pytest.mark.parametrize(
    ("colours", "flags", "remembered", "theme"),
    [
        ("0;15", (), None, "light"),
        ("0;default;7", (), None, "light"),
        ("15;0", (), None, "dark"),
        ("0;15", ("--theme", "dark"), None, "dark"),
        ("0;15", (), "dark", "dark"),
    ],
)
def test_a_light_terminal_starts_light_unless_a_theme_was_chosen(
    monkeypatch, colours, flags, remembered, theme
):
    monkeypatch.setenv("COLORFGBG", colours)
    if remembered:
        history().remember("theme", remembered)
    assert app_for(*flags).theme == f"wordle-{theme}"
    assert history().options().get("theme") == remembered


async def test_without_colour_marks_have_symbols_and_what_is_chosen_is_reversed(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with playing("--seed", 1) as window:
        await window.send("sixth\r", ["ctrl+n"])
        await window.shows("Keep playing")
        assert window.cell("Keep playing").reverse
        assert not window.cell("Give up", nth=-1).reverse
        await window.send("n")
        await window.shows("[S]", "(I)", "-X-", "F G -H- J")
        assert window.cell("Practice").reverse
        cells = [cell for row in window.screen.buffer.values() for cell in row.values()]
        assert {cell.fg for cell in cells} == {cell.bg for cell in cells} == {"default"}
