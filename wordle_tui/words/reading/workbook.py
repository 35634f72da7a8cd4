"""From a workbook's bytes to the text of its sheets, as if each were saved with tabs."""

import re
from collections.abc import Iterator
from io import BytesIO

from wordle_tui.words.report import MAX_BYTES, TOO_BIG, WordListError

ZIP, OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
UNREADABLE = "it is not a workbook, or is damaged or locked; save it as CSV or plain text"
MOST_CELLS = 8_000_000
"""A sheet is unpacked as a full rectangle, at 32 bytes a cell, however few are filled."""


def is_workbook(data: bytes) -> bool:
    return data.startswith((ZIP, OLD_EXCEL))


def sheets_of(data: bytes) -> Iterator[tuple[str, str]]:
    """The name and the text of each visible sheet."""
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    try:
        if data.startswith(ZIP):
            _check_packed(data)
        workbook = CalamineWorkbook.from_filelike(BytesIO(data))
        for sheet in workbook.sheets_metadata:
            if sheet.visible == SheetVisibleEnum.Visible:
                rows = workbook.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
                yield sheet.name, "\n".join("\t".join(map(_cell, row)) for row in rows)
    except WordListError:
        raise
    except Exception:  # the two unpackers have a dozen errors, and all mean the same here
        raise WordListError(UNREADABLE) from None


def _check_packed(data: bytes) -> None:
    from zipfile import ZipFile

    archive = ZipFile(BytesIO(data))
    if any(name.startswith("collection.anki") for name in archive.namelist()):
        raise WordListError(
            'it is an Anki package; in Anki, choose File > Export and "Notes in Plain Text"'
        )
    if sum(part.file_size for part in archive.infolist()) > MAX_BYTES:
        raise WordListError(f"unpacked, {TOO_BIG}")
    for part in archive.infolist():  # reading a part fails if it understated its size
        extent = re.search(rb'<dimension ref="\w+:([A-Z]+)(\d+)"', archive.read(part))
        if extent and _column_number(extent[1]) * int(extent[2]) > MOST_CELLS:
            raise WordListError("a sheet has cells far from the rest; delete them, or save as CSV")


def _column_number(letters: bytes) -> int:
    return 26 * _column_number(letters[:-1]) + letters[-1] - ord("A") + 1 if letters else 0


def _cell(value: object) -> str:
    text = " ".join(value.split()) if isinstance(value, str) else str(value).removesuffix(".0")
    return '"' + text.replace('"', '""') + '"' if text.startswith('"') else text
