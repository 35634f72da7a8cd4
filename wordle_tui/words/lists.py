"""Finding a list by its name or path, and the legal guesses that go with it."""

import os
from collections import Counter
from collections.abc import Iterator
from functools import cache, cached_property, lru_cache
from itertools import islice
from pathlib import Path

from wordle_tui.core.text import printable
from wordle_tui.words.errors import WordListError

DEFAULT_LIST = "common-words"
BUNDLED = {DEFAULT_LIST: "common words", "gre-words": "GRE words"}
MAX_BYTES = 64 * 2**20

_PACKAGE = Path(__file__).parent.parent
# A wheel has dict/ inside the package; a checkout has it beside the package.
DICT = _PACKAGE / "dict" if (_PACKAGE / "dict").is_dir() else _PACKAGE.parent / "dict"


class WordList:
    def __init__(self, name: str, meanings: dict[str, str], skipped: Counter[str]) -> None:
        self.name = name
        """A bundled list's name, or a file's absolute path."""
        self.meanings = meanings
        """Every word, with its meaning or an empty string."""
        self.skipped = skipped

    @cached_property
    def lengths(self) -> list[int]:
        return sorted(set(map(len, self.meanings)))

    @cached_property
    def has_meanings(self) -> bool:
        return any(self.meanings.values())

    @cached_property
    def letters(self) -> frozenset[str]:
        return frozenset("".join(self.meanings))

    @cached_property
    def is_english(self) -> bool:
        """Whether at least half of an even sample is in the bundled dictionary."""
        if self.name in BUNDLED:
            return True
        step = max(1, len(self.meanings) // 60)
        sample = sorted(islice(self.meanings, 0, None, step), key=len)
        return 2 * sum(map(_in_dictionary, sample)) >= len(sample)


class LegalGuesses:
    """The words of one length that a list accepts, read only when a guess needs them."""

    def __init__(self, words: WordList, length: int) -> None:
        self._words = words
        self._length = length

    def __contains__(self, word: object) -> bool:
        return word in self._words.meanings or (
            self._words.is_english and _in_dictionary(str(word))
        )

    def __iter__(self) -> Iterator[str]:
        """Every legal guess, some of them twice."""
        yield from (word for word in self._words.meanings if len(word) == self._length)
        if self._words.is_english:
            yield from _dictionary(self._length).split()


def load_words(path_or_name: str | os.PathLike[str]) -> dict[str, str]:
    """The words of a bundled list or a file, each with its meaning or an empty string.

    A list that cannot be read raises a `ValueError` that names the file and the cause.
    """
    return open_list(os.fspath(path_or_name)).meanings


def open_list(given: str) -> WordList:
    if given in BUNDLED:
        return _bundled(given)
    path = Path(os.path.expanduser(given))  # noqa: PTH111 - Path.expanduser raises on "~nobody"
    try:
        if path == Path("dict", path.name) and path.name in BUNDLED and not path.exists():
            return _bundled(path.name)
        data = _bytes(path)
        if path.name in BUNDLED and data == (DICT / path.name).read_bytes():
            return _bundled(path.name)
        from wordle_tui.words.reader import read  # late: the bundled lists start without it

        return WordList(os.fsencode(path.resolve()).decode(errors="replace"), *read(data))
    except FileNotFoundError:
        cause = f"no such file; give a file's path, {' or '.join(BUNDLED)}"
    except OSError as error:
        cause = f"it cannot be read ({error.strerror}); check its path and permissions"
    except WordListError as error:
        cause = str(error)
    raise WordListError(printable(f"{given}: {cause}"))


def list_title(name: str) -> str:
    return BUNDLED.get(name) or printable(Path(name).name)


def list_argument(name: str) -> str:
    """The list as a shell command names it, without the name of the player's home folder."""
    from shlex import quote

    home = os.path.expanduser("~") + os.sep  # noqa: PTH111 - never raises
    if name.startswith(home):
        return "~/" + quote(printable(name.removeprefix(home)))
    return quote(printable(name))


def _bytes(path: Path) -> bytes:
    if path.is_dir():
        raise WordListError("it is a folder; give a file inside it")
    with path.open("rb") as file:
        # A pipe or device claims no size, so the read is bounded too.
        if path.stat().st_size > MAX_BYTES or len(data := file.read(MAX_BYTES + 1)) > MAX_BYTES:
            raise WordListError(f"it is over {MAX_BYTES >> 20} MB; give a shorter list")
    return data


@cache
def _bundled(name: str) -> WordList:
    """Their form is known, so the general reader stays off the start-up path."""
    text = (DICT / name).read_text("utf-8")
    if "\t" not in text:
        return WordList(name, dict.fromkeys(text.split(), ""), Counter())
    entries = (line.split("\t") for line in text.splitlines() if line[0] != "#")
    return WordList(name, dict(entries), Counter())


@lru_cache(maxsize=1)
def _dictionary(length: int) -> str:
    """One string, which searches fast enough and takes a tenth of a set's memory."""
    return "\n" + (DICT / "guesses" / str(length)).read_text("utf-8")


def _in_dictionary(word: str) -> bool:
    return f"\n{word}\n" in _dictionary(len(word))
