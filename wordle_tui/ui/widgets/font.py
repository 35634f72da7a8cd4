"""The board's large letters: five pixels by six, two pixels to a character cell."""

from functools import cache
from unicodedata import normalize

_SHEETS = {
    "ABCDEFGHI": """
        .###. ####. .#### ####. ##### ##### .#### #...# .###.
        #...# #...# #.... #...# #.... #.... #.... #...# ..#..
        #...# ####. #.... #...# ####. ####. #.... ##### ..#..
        ##### #...# #.... #...# #.... #.... #..## #...# ..#..
        #...# #...# #.... #...# #.... #.... #...# #...# ..#..
        #...# ####. .#### ####. ##### #.... .#### #...# .###.
    """,
    "JKLMNOPQR": """
        ....# #...# #.... #...# #...# .###. ####. .###. ####.
        ....# #..#. #.... ##.## ##..# #...# #...# #...# #...#
        ....# ###.. #.... #.#.# #.#.# #...# #...# #...# #...#
        ....# #..#. #.... #...# #..## #...# ####. #.#.# ####.
        #...# #...# #.... #...# #...# #...# #.... #..#. #..#.
        .###. #...# ##### #...# #...# .###. #.... .##.# #...#
    """,
    "STUVWXYZ_": """
        .#### ##### #...# #...# #...# #...# #...# ##### .....
        #.... ..#.. #...# #...# #...# .#.#. #...# ....# .....
        .###. ..#.. #...# #...# #...# ..#.. .#.#. ...#. .....
        ....# ..#.. #...# #...# #.#.# ..#.. ..#.. ..#.. .....
        ....# ..#.. #...# .#.#. ##.## .#.#. ..#.. .#... .....
        ####. ..#.. .###. ..#.. #...# #...# ..#.. ##### #####
    """,
}
GLYPHS = {
    letter: sheet.split()[column :: len(letters)]
    for letters, sheet in _SHEETS.items()
    for column, letter in enumerate(letters)
}
_ACCENTS = {
    "\u0301": "...##",
    "\u0300": "##...",
    "\u0302": ".###.",
    "\u0308": ".#.#.",
    "\u0303": "#####",
}
"""Acute, grave, circumflex, diaeresis and tilde."""


def _shortened(letter: str) -> list[str]:
    """Without one of two rows that are alike, to leave room for an accent."""
    rows = GLYPHS[letter]
    spare = next(at for at in range(len(rows)) if rows[at] == rows[at + 1])
    return rows[:spare] + rows[spare + 1 :]


_ACCENTED = {
    accented: [pixels, *_shortened(letter)]
    for letter in "AEINOU"
    for accent, pixels in _ACCENTS.items()
    if len(accented := normalize("NFC", letter + accent)) == 1
}
GLYPHS |= _ACCENTED | {"Ç": [*_shortened("C"), "..#.."]}
_CELLS = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}


@cache
def large(letter: str, scale: int) -> tuple[str, ...]:
    """A capital's lines, with a pixel's margin below it, and above it or under its accent."""
    rows = ["".join(pixel * scale for pixel in row) for row in GLYPHS[letter] for _ in range(scale)]
    margin = "." * len(rows[0])
    top = scale if letter in _ACCENTED else 0
    rows = [*rows[:top], margin, *rows[top:], margin]
    return tuple(
        "".join(_CELLS[upper + lower] for upper, lower in zip(*pair, strict=True))
        for pair in zip(rows[::2], rows[1::2], strict=True)
    )
