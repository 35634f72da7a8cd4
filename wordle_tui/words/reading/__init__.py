"""Reading a list as people save it: bytes -> text -> lines -> rows -> columns -> entries."""

from collections.abc import Iterator

from wordle_tui.words.reading.columns import entries_of
from wordle_tui.words.reading.entries import word_list_of
from wordle_tui.words.reading.exports import with_clozes_opened
from wordle_tui.words.reading.forms import table_of
from wordle_tui.words.reading.table import Entry
from wordle_tui.words.reading.text import text_of
from wordle_tui.words.reading.workbook import is_workbook, sheets_of
from wordle_tui.words.report import ReadReport, WordListError
from wordle_tui.words.word_list import WordList


def read(name: str, data: bytes, columns: str | None = None) -> WordList:
    if not is_workbook(data):
        report = ReadReport()
        return word_list_of(name, _entries(text_of(data), columns, report), report)
    failures = []
    for sheet, text in sheets_of(data):
        report = ReadReport(sources=[f'sheet "{sheet}"'])
        try:
            return word_list_of(name, _entries(text, columns, report), report)
        except WordListError as failure:
            failures.append((len(text), f'on sheet "{sheet}", {failure}'))
    # The fullest sheet is the one that was meant.
    raise WordListError(max(failures)[1] if failures else "it shows no sheet; unhide one")


def _entries(text: str, columns: str | None, report: ReadReport) -> Iterator[Entry]:
    entries = entries_of(table_of(text, report), columns, report)
    return with_clozes_opened(entries) if "{{c" in text else entries
