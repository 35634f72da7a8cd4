from itertools import combinations

import pytest
from rich.color import Color, ColorSystem
from rich.terminal_theme import TerminalTheme

from wordle_tui import Mark
from wordle_tui.settings import Theme
from wordle_tui.ui.palette import palette_for
from wordle_tui.ui.tiles import marked

XTERM_COLOURS = [
    tuple(bytes.fromhex(code))
    for code in """000000 cd0000 00cd00 cdcd00 0000ee cd00cd 00cdcd e5e5e5
    7f7f7f ff0000 00ff00 ffff00 5c5cff ff00ff 00ffff ffffff""".split()
]
XTERM = TerminalTheme((0, 0, 0), (229, 229, 229), XTERM_COLOURS[:8], XTERM_COLOURS[8:])
DEPTHS = ["truecolor", "256", "standard"]


def contrast(style):
    """The WCAG ratio."""

    def luminance(colour):
        channels = colour.get_truecolor(XTERM).normalized
        r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05

    darker, lighter = sorted(map(luminance, (style.color, style.bgcolor)))
    return lighter / darker


@pytest.mark.parametrize("depth", DEPTHS)
@pytest.mark.parametrize("theme", Theme)
def test_every_letter_has_a_contrast_of_at_least_4_5(theme, depth):
    p = palette_for(theme, False, depth)
    texts = [
        ground + ink
        for ground in (p.screen, p.panel, p.bar)
        for ink in (p.strong, p.muted, p.accent, p.found, p.error)
    ]
    for style in [*map(p.of, Mark), p.key, p.spent_key, *texts]:
        assert contrast(style) >= 4.5, style


@pytest.mark.parametrize("depth", DEPTHS)
@pytest.mark.parametrize("theme", Theme)
def test_marks_differ_from_each_other_and_from_the_screen(theme, depth):
    p = palette_for(theme, False, depth)
    for one, other in combinations([*map(p.of, Mark), p.screen], 2):
        pairs = zip(
            one.bgcolor.get_truecolor(XTERM), other.bgcolor.get_truecolor(XTERM), strict=True
        )
        assert max(abs(a - b) for a, b in pairs) >= 50
    assert depth != "standard" or all(p.of(mark).bgcolor.number < 16 for mark in Mark)


@pytest.mark.parametrize("theme", Theme)
def test_at_256_colours_the_style_sheet_matches_what_is_painted(theme):
    palette = palette_for(theme, False, "256")
    variables = palette.css_variables()
    for name in ("screen", "panel"):
        styled = Color.parse(variables[f"{name}-colour"]).downgrade(ColorSystem.EIGHT_BIT)
        assert styled.number == getattr(palette, name).bgcolor.number


@pytest.mark.parametrize(("symbols", "depth"), [(True, "truecolor"), (False, None)])
def test_marks_can_differ_without_colour(symbols, depth):
    palette = palette_for(Theme.DARK, symbols, depth)
    assert [marked("a", mark, palette).label for mark in Mark] == ["-A-", "(A)", "[A]"]
