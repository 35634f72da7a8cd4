"""Reading a list as people save it: bytes -> text -> lines -> rows -> columns -> entries."""

from collections.abc import Iterator

from wordle_tui.words.account import Account
from wordle_tui.words.errors import WordListError
from wordle_tui.words.reading.columns import entries_of
from wordle_tui.words.reading.entries import word_list_of
from wordle_tui.words.reading.markup import with_clozes_opened
from wordle_tui.words.reading.rows import table_of
from wordle_tui.words.reading.table import Entry
from wordle_tui.words.reading.text import text_of
from wordle_tui.words.reading.workbook import is_workbook, sheets_of
from wordle_tui.words.word_list import WordList


def read(name: str, data: bytes, columns: str | None = None) -> WordList:
    if not is_workbook(data):
        account = Account()
        return word_list_of(name, _entries(text_of(data), columns, account), account)
    failures = []
    for sheet, text in sheets_of(data):
        account = Account(sources=[f'sheet "{sheet}"'])
        try:
            return word_list_of(name, _entries(text, columns, account), account)
        except WordListError as failure:
            failures.append((len(text), f'on sheet "{sheet}", {failure}'))
    # The fullest sheet is the one that was meant.
    raise WordListError(max(failures)[1] if failures else "it shows no sheet; unhide one")


def _entries(text: str, columns: str | None, account: Account) -> Iterator[Entry]:
    entries = entries_of(table_of(text, account), columns, account)
    return with_clozes_opened(entries) if "{{c" in text else entries
