"""What a list is called: in saved games, on the screen and in a shell command."""

import os
from pathlib import Path
from shlex import quote

from wordle_tui.core.text import printable
from wordle_tui.words.language import DICT, ENGLISH, LANGUAGES, Language
from wordle_tui.words.report import WordListError

DEFAULT_LIST = "common-words"
LIST_OF = {each: DEFAULT_LIST if each is ENGLISH else each.name.lower() for each in LANGUAGES}
"""The name of each bundled language's answers."""
ENGLISH_LISTS = {
    DEFAULT_LIST: "common words",
    "gre-words": "GRE words",
    "gre-extended": "GRE extended",
}
BUNDLED = ENGLISH_LISTS | {LIST_OF[each]: each.name for each in LANGUAGES[1:]}
"""Each bundled list's name, and its title."""
NEVER_FILES = (DEFAULT_LIST, "gre-words")
"""These names have always meant the bundled list. A player may have a file with any other."""


def language_of_list(name: str) -> Language:
    """The language whose answers have this name, or else English."""
    return next((each for each in LANGUAGES if LIST_OF[each] == name), ENGLISH)


def list_meant(typed: str) -> str:
    """What a player means by a name: a file in the current folder comes before a bundled list.

    Names that the game has saved do not go through this, so they mean the same in any folder.
    """
    may_be_file = typed in BUNDLED and typed not in NEVER_FILES
    return f"./{typed}" if may_be_file and os.path.isfile(typed) else typed  # noqa: PTH113 - never raises


def list_name(given: str) -> str:
    """A bundled list's name, or a file's absolute path, whether or not the file can be read."""
    if given in BUNDLED:
        return given
    path = list_path(given)
    try:
        return path.name if _is_bundled(path) else _storable(os.path.realpath(path))
    except OSError:  # opening the list gives the cause
        return _storable(str(path))


def list_path(given: str) -> Path:
    """The file that an argument or a list's name stands for."""
    try:
        is_possible = b"\0" not in os.fsencode(given)
    except UnicodeEncodeError:
        is_possible = False
    if not is_possible:
        raise WordListError(f"{printable(given)}: no file can have that name; check its path")
    return _as_on_disk(Path(os.path.expanduser(given)))  # noqa: PTH111 - Path's raises on "~nobody"


def list_title(name: str) -> str:
    return BUNDLED.get(name) or printable(Path(name).name)


def list_argument(name: str) -> str:
    """The list as a shell command names it, without the name of the player's home folder."""
    home = os.path.expanduser("~") + os.sep  # noqa: PTH111 - never raises
    if os.name == "nt" and name not in BUNDLED:  # cmd knows only double quotes
        return f'"{printable(name.replace(home, "~/", 1))}"'
    if name.startswith(home):
        return "~/" + quote(printable(name.removeprefix(home)))
    return quote(printable(name))


def _is_bundled(path: Path) -> bool:
    """Whether it is a copy of a bundled list, or `dict/NAME` where there is no such file."""
    if path.name not in ENGLISH_LISTS:
        return False
    if not path.exists():
        return path == Path("dict", path.name)
    own = (DICT / path.name).read_bytes()
    return path.stat().st_size == len(own) and path.read_bytes() == own


def _storable(path: str) -> str:
    """Saved games hold text, so bytes that are not UTF-8 become U+FFFD."""
    return os.fsencode(path).decode(errors="replace")


def _as_on_disk(path: Path) -> Path:
    """Undo `_storable`, by looking in each folder for the name that it would have changed."""
    if "\ufffd" not in str(path) or os.path.lexists(path):
        return path
    folder = _as_on_disk(path.parent)
    try:
        return min(found for found in folder.iterdir() if _storable(found.name) == path.name)
    except (OSError, ValueError):
        return folder / path.name
