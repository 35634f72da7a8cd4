"""Standard streams that survive any locale, and one line on standard error."""

import codecs
import errno
import io
import os
import sys
import unicodedata
from locale import getencoding
from typing import TextIO

from wordle_tui.core.text import printable

LOOKALIKES = {
    glyph: plain
    for plain, glyphs in {
        "+": "┌┐└┘╭╮╰╯╔╗╚╝▗▖▝▘",
        "-": "─▄▀▔",
        "=": "━═",
        "|": "│║▐▌▏",
        "#": "┏┓┗┛┃█▇🟩🟧",
        "o": "🟨🟦",
        ".": "·…░⬛⬜",
        "<": "←‹",
        ">": "→›↵",
        "^": "↑",
        "*": "✓•",
        "x": "✗",
        " ": "▁▂▃▅▆▎▍▋▊▉",
        "v": "↓",
    }.items()
    for glyph in glyphs
}


def prepare_streams() -> None:
    """From here on no stream is missing, and no character or byte raises an error."""
    codecs.register_error("lookalike", _lookalike)
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, mode))  # noqa: PTH123, SIM115 - open until exit
        elif isinstance(stream, io.TextIOWrapper):
            # A file or a pipe loses nothing in UTF-8, as it would in Windows' own code page.
            encoding = terminal_encoding() if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="replace" if mode == "r" else "lookalike")


def terminal_encoding() -> str:
    """What the locale says, which Python's UTF-8 mode overrides under `LC_ALL=C`."""
    return getencoding() if os.name == "posix" else "utf-8"


def can_show(text: str) -> bool:
    """Whether the terminal's locale has all of these characters."""
    encoding = terminal_encoding()
    return not sys.stdout.isatty() or text.encode(encoding, "ignore").decode(encoding) == text


def note(text: str) -> None:
    """Tell the player something that is no part of a command's output."""
    print(printable(text), file=sys.stderr, flush=True)


def is_closed_pipe(error: OSError) -> bool:
    """Windows calls writing to one an invalid argument."""
    is_invalid_write = error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or (os.name == "nt" and is_invalid_write)


def silence(stream: TextIO) -> None:
    """Python flushes a stream that has failed again at exit, and would then exit with 120."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _lookalike(error: UnicodeError) -> tuple[str, int]:
    """ASCII of the same width, so that the screen keeps its shape."""
    assert isinstance(error, UnicodeEncodeError)
    stand_ins = (
        LOOKALIKES.get(glyph, "?") * (2 if unicodedata.east_asian_width(glyph) in "WF" else 1)
        for glyph in error.object[error.start : error.end]
        if not unicodedata.combining(glyph)
    )
    return "".join(stand_ins), error.end
