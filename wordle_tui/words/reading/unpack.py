"""A program of its own, which prints the sheets of a workbook or the notes of an Anki package.

A file of 2 KB can make its unpacker ask for gigabytes, or abort. Run apart from the game, that
ends only this process. Its arguments are the most bytes to unpack, and a path unless the file
comes on standard input. Each line printed is JSON: a sheet, or else a string that says why not.
It fails only if the file is too much for it.
"""

import json
import sqlite3
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO
from typing import BinaryIO
from zipfile import ZipFile, is_zipfile

from python_calamine import CalamineWorkbook, SheetVisibleEnum

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

MOST_MEMORY = 450 * 2**20
COLLECTIONS = ("collection.anki21b", "collection.anki21", "collection.anki2")
"""The newest first. Beside a newer one, the oldest holds only a plea to upgrade Anki."""
DAMAGED = "it is not a workbook or an Anki package, or is damaged or locked; save it as plain text"

Sheet = tuple[str, list[str] | None, str]
"""A name, Anki's names for the fields if it is a package, and the rows as if saved with tabs."""


class TooBig(Exception):
    pass


def main(limit: int, path: str = "") -> None:
    _cap_memory()
    try:
        with open(path, "rb") if path else BytesIO(sys.stdin.buffer.read()) as file:  # noqa: PTH123
            for sheet in _sheets(file, limit):
                print(json.dumps(sheet), flush=True)
    except TooBig:
        print(json.dumps(f"unpacked, it is over {limit >> 20} MB; give a shorter list"))
    except Exception as error:  # the unpackers have a dozen errors, and most mean the same here
        if isinstance(error, MemoryError) or "limit exceeded" in str(error):
            raise
        print(json.dumps(DAMAGED))


def _cap_memory() -> None:
    """Windows has no such cap, and macOS may refuse it. There, only the time is limited."""
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))


def _sheets(file: BinaryIO, limit: int) -> Iterator[Sheet]:
    if is_zipfile(file):
        archive = ZipFile(file)
        if name := next((name for name in COLLECTIONS if name in archive.namelist()), None):
            yield _notes(_collection(archive, name, limit))
            return
        if sum(part.file_size for part in archive.infolist()) > limit:
            raise TooBig
    file.seek(0)
    workbook = CalamineWorkbook.from_filelike(file)
    for sheet in workbook.sheets_metadata:
        if sheet.visible == SheetVisibleEnum.Visible:
            rows = workbook.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
            text = "\n".join("\t".join(map(_cell, row)) for row in rows)
            if (limit := limit - len(text)) < 0:  # a cell can be stored once and used everywhere
                raise TooBig
            yield sheet.name, None, text


def _cell(value: object) -> str:
    text = " ".join(value.split()) if isinstance(value, str) else str(value).removesuffix(".0")
    return '"' + text.replace('"', '""') + '"' if text.startswith('"') else text


def _collection(archive: ZipFile, name: str, limit: int) -> sqlite3.Connection:
    part = archive.open(name)
    data = bytearray((zstd.open(part) if name == COLLECTIONS[0] else part).read(limit + 1))
    if len(data) > limit:
        raise TooBig
    data[18:20] = b"\1\1"  # a database in memory cannot have a write-ahead log
    database = sqlite3.connect(":memory:")
    database.deserialize(data)
    database.create_collation("unicase", lambda one, other: (one > other) - (one < other))
    return database


def _notes(database: sqlite3.Connection) -> Sheet:
    """In the order that they were added, under the field names of the commonest type of note."""
    notes = database.execute("SELECT mid, flds FROM notes ORDER BY id").fetchall()
    names = _field_names(database)
    commonest = Counter(note_type for note_type, _ in notes).most_common(1)
    header = names[commonest[0][0]] if notes else []
    lines = []
    for note_type, fields in notes:
        cells = fields.split("\x1f")
        by_name = dict(zip(names.get(note_type, []), cells, strict=False))
        if by_name.keys() >= set(header[:2]):  # the same fields, perhaps in another order
            cells = [by_name.pop(name, "") for name in header] + list(by_name.values())
        lines.append("\t".join(" ".join(cell.split()) for cell in cells))
    return "", header, "\n".join(lines)


def _field_names(database: sqlite3.Connection) -> dict[int, list[str]]:
    """For each type of note."""
    [(legacy,)] = database.execute("SELECT models FROM col")
    names = {
        int(note_type): [field["name"] for field in model["flds"]]
        for note_type, model in json.loads(legacy or "{}").items()
    }
    if not names:
        for note_type, name in database.execute("SELECT ntid, name FROM fields ORDER BY ord"):
            names.setdefault(note_type, []).append(name)
    return names


if __name__ == "__main__":
    main(int(sys.argv[1]), *sys.argv[2:])
