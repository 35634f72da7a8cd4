"""Opening a list by its name or path. The rest of the program imports lists from here."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache

from wordle_tui.core.rules import LENGTHS
from wordle_tui.core.text import printable
from wordle_tui.words.language import DICT, ENGLISH
from wordle_tui.words.names import (
    BUNDLED,
    DEFAULT_LIST,
    LIST_OF,
    language_of_list,
    list_meant,
    list_name,
    list_path,
    list_title,
)
from wordle_tui.words.report import WordListError
from wordle_tui.words.word_list import LegalGuesses, WordList

__all__ = [
    "BUNDLED",
    "DEFAULT_LIST",
    "DICT",
    "LIST_OF",
    "LegalGuesses",
    "WordList",
    "language_of_list",
    "list_meant",
    "list_name",
    "list_title",
    "load_words",
    "naming",
    "open_list",
    "with_guesses",
]


def load_words(path_or_name: str | os.PathLike[str]) -> dict[str, str]:
    """The words of a bundled list or a file, each with its meaning or an empty string.

    A list that cannot be read raises a `ValueError` that names the file and the cause.
    """
    given = os.fspath(path_or_name)
    if meanings := open_list(list_meant(given)).meanings:
        return meanings
    raise _failure(given, f"its words all have over {LENGTHS[-1]} letters; use it with --study")


def with_guesses(words: WordList, file: str) -> WordList:
    """The file is read now, so that a bad one is reported at the start and not in mid-game."""
    try:
        return replace(words, guesses=list(open_list(file).entries))
    except WordListError as error:
        raise WordListError(f"--guesses {error}") from None


def open_list(given: str, columns: str | None = None) -> WordList:
    """`columns` is the value of --columns."""
    name = list_name(given)
    if name in BUNDLED:
        if columns is not None:
            raise _failure(given, "a bundled list has no columns to choose; leave out --columns")
        return _bundled(name)
    from wordle_tui.words.reading import read  # late: only a file needs chardet

    with naming(given):
        return read(name, list_path(given), columns)


@contextmanager
def naming(given: str) -> Iterator[None]:
    """Make a failure to read a file into a `WordListError` that starts with its name."""
    try:
        yield
        return
    except OSError as error:
        if error.errno in (errno.ENOENT, errno.EINVAL):  # Windows finds "?" in a name invalid
            cause = f"no such file; give a file's path, or one of {', '.join(BUNDLED)}"
        else:
            cause = f"it cannot be read ({error.strerror}); check its path and permissions"
    except WordListError as error:
        error.args = _failure(given, str(error)).args  # it keeps its type, and what that carries
        raise
    raise _failure(given, cause)


def _failure(given: str, cause: str) -> WordListError:
    return WordListError(printable(f"{given}: {cause}"))


@cache
def _bundled(name: str) -> WordList:
    """Their form is known, so the general reader stays off the start-up path."""
    language = language_of_list(name)
    text = language.read(name if language is ENGLISH else "answers")
    if "\t" not in text:
        return WordList(name, dict.fromkeys(text.split(), ""), known_language=language)
    rows = [line.split("\t")[:2] for line in text.splitlines()[1:]]
    playable = {word: meaning for word, meaning in rows if len(word) in LENGTHS}
    long_words = {word: meaning for word, meaning in rows if len(word) not in LENGTHS}
    return WordList(name, playable, long_words=long_words, known_language=language)
