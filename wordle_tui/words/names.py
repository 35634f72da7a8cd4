"""What a list is called: as it is typed, in saved games and on the screen."""

import os
from pathlib import Path

from wordle_tui.core.text import fold, printable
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
OTHER_NAMES = {
    **dict.fromkeys(("english", "en"), DEFAULT_LIST),
    **dict.fromkeys(("español", "espanol", "es"), "spanish"),
    **dict.fromkeys(("français", "francais", "fr"), "french"),
    **dict.fromkeys(("deutsch", "de"), "german"),
}
"""What else a player may type for a bundled list."""


def language_of_list(name: str) -> Language:
    """The language whose answers have this name, or else English."""
    return next((each for each in LANGUAGES if LIST_OF[each] == name), ENGLISH)


def list_meant(typed: str) -> str:
    """What a player means by a name: a file in the current folder comes before a bundled list.

    Names that the game has saved do not go through this, so they mean the same in any folder.
    """
    name = OTHER_NAMES.get(fold(typed), fold(typed))
    if name not in BUNDLED:
        return typed
    return f"./{typed}" if os.path.isfile(typed) else name  # noqa: PTH113 - never raises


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


def _is_bundled(path: Path) -> bool:
    """Whether it is a copy of a bundled list."""
    if path.name not in ENGLISH_LISTS:
        return False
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
