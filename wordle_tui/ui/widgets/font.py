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
_SHORT_VOWELS_AND_N = """
    .###. ##### .###. ##..# .###. #...#
    #...# ###.. ..#.. #.#.# #...# #...#
    ##### #.... ..#.. #..## #...# #...#
    #...# ##### .###. #...# .###. .###.
""".split()
GLYPHS |= {
    accented: [pixels, ".....", *_SHORT_VOWELS_AND_N[column::6]]
    for column, letter in enumerate("AEINOU")
    for accent, pixels in _ACCENTS.items()
    if len(accented := normalize("NFC", letter + accent)) == 1
}
GLYPHS["Ç"] = [".####", "#....", "#....", "#....", ".####", "..#.."]
_CELLS = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}


@cache
def large(letter: str) -> tuple[str, ...]:
    """A capital's lines, with a pixel's margin above and below."""
    rows = GLYPHS[letter]
    margin = "." * len(rows[0])
    rows = [margin, *rows, margin]
    return tuple(
        "".join(_CELLS[upper + lower] for upper, lower in zip(*pair, strict=True))
        for pair in zip(rows[::2], rows[1::2], strict=True)
    )
