"""Reading a file as people save it: bytes -> text -> lines -> table -> entries or cards."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from wordle_tui.words.reading.anki import package_table
from wordle_tui.words.reading.columns import Body, body_of
from wordle_tui.words.reading.entries import playable_list
from wordle_tui.words.reading.files import OLD_EXCEL, ZIP, Source, contents_of, text_of, unpacked
from wordle_tui.words.reading.forms import table_of
from wordle_tui.words.report import ReadReport, WordListError
from wordle_tui.words.word_list import WordList

T = TypeVar("T")


def read(name: str, source: Source, columns: str | None = None) -> WordList:
    """The words to play. `columns` is the value of --columns."""
    return first_table(name, source, columns, None, partial(playable_list, name))


def first_table(
    name: str,
    source: Source,
    columns: str | None,
    part: str | None,
    use: Callable[[Body, ReadReport], T],
) -> T:
    """What `use` makes of the file's table, or of a workbook's first that it does not refuse.

    `part` is the value of --deck.
    """
    contents = contents_of(source) if isinstance(source, Path) else source
    no_decks = WordListError("only an Anki package has decks", "leave out --deck, or give it auto")
    if isinstance(contents, bytes) and not contents.startswith((ZIP, OLD_EXCEL)):
        if part:
            raise no_decks
        report = ReadReport()
        table = table_of(
            text_of(contents, report), report, name.lower().endswith((".md", ".markdown"))
        )
        del contents  # it may be 64 MB, and the words are yet to be gathered
        return use(body_of(table, columns, report), report)
    failures = []
    for found in unpacked(contents):
        if "notes" in found:
            report = ReadReport(notes=["Anki's review history is not imported."])
            return use(body_of(package_table(found, part, report), columns, report), report)
        if part:
            raise no_decks
        report = ReadReport(sources=[f'sheet "{found["sheet"]}"'])
        try:
            return use(body_of(table_of(found["text"], report), columns, report), report)
        except WordListError as failure:
            failures.append((len(found["text"]), f'on sheet "{found["sheet"]}", {failure}'))
    # The fullest sheet is the one that was meant.
    raise WordListError(max(failures)[1] if failures else "it shows no sheet; unhide one")
