"""A program of its own, which prints the sheets of a workbook or the notes of an Anki package.

A file of 2 KB can make its unpacker ask for gigabytes, or abort. Run apart from the game, that
ends only this process. Its arguments are the most bytes to unpack, a folder to work in, and a path
unless the file comes on standard input. Each line printed is JSON: a sheet, a package, or else a
string that says why not.
"""

import json
import sqlite3
import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, suppress
from importlib import import_module
from io import BytesIO
from pathlib import Path
from typing import Any, BinaryIO
from zipfile import ZipFile, is_zipfile

MOST_MEMORY = 450 * 2**20
HISTORY = 32
"""A collection may be this many times the limit, since most of it can be its review history."""
COLLECTIONS = ("collection.anki21b", "collection.anki21", "collection.anki2")
"""The newest first. Beside a newer one, the oldest holds only a plea to upgrade Anki."""
ZSTD = "compression.zstd" if sys.version_info >= (3, 14) else "backports.zstd"
DAMAGED = "it is not a workbook or an Anki package, or is damaged or locked; save it as plain text"
SUSPENDED = -1
"""The queue of such a card."""


class TooBig(Exception):
    pass


def main(limit: int, folder: str, path: str = "") -> None:
    _cap_memory()
    try:
        with Path(path).open("rb") if path else BytesIO(sys.stdin.buffer.read()) as file:
            for found in _contents(file, limit, Path(folder)):
                print(json.dumps(found), flush=True)
    except TooBig as error:
        print(json.dumps(f"unpacked, it is over {error.args[0] >> 20:,} MB; give a shorter list"))
    except ImportError as error:
        print(json.dumps(f"this Python cannot unpack it ({error}); save it as plain text"))
    except Exception as error:  # the unpackers have a dozen errors, and most mean the same here
        if isinstance(error, MemoryError) or "limit exceeded" in str(error):
            raise MemoryError from None
        cause = isinstance(error, OSError) and error.strerror
        print(
            json.dumps(
                f"it cannot be unpacked ({cause}); save it as plain text" if cause else DAMAGED
            )
        )


def _cap_memory() -> None:
    """Windows has no such cap, and macOS may refuse it. There, only the time is limited."""
    if sys.platform != "win32":
        import resource

        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
            resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))


def _contents(file: BinaryIO, limit: int, folder: Path) -> Iterator[dict[str, Any]]:
    if is_zipfile(file):
        archive = ZipFile(file)
        if name := next((name for name in COLLECTIONS if name in archive.namelist()), None):
            with closing(_collection(archive, name, HISTORY * limit, folder)) as database:
                yield {"notes": _notes(database, limit), "types": _note_types(database)}
            return
        if sum(part.file_size for part in archive.infolist()) > limit:
            raise TooBig(limit)
    from python_calamine import CalamineWorkbook, SheetVisibleEnum  # late: a package needs none

    file.seek(0)
    workbook, size = CalamineWorkbook.from_filelike(file), 0
    for sheet in workbook.sheets_metadata:
        if sheet.visible == SheetVisibleEnum.Visible:
            rows = workbook.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
            text = "\n".join("\t".join(map(_cell, row)) for row in rows)
            if (size := size + len(text)) > limit:  # a cell can be stored once and used everywhere
                raise TooBig(limit)
            yield {"sheet": sheet.name, "text": text}


def _cell(value: object) -> str:
    """As it would be saved between tabs."""
    text = (
        value.replace("\t", " ").strip()
        if isinstance(value, str)
        else str(value).removesuffix(".0")
    )
    needs_quotes = text.startswith('"') or len(text.splitlines()) > 1
    return '"' + text.replace('"', '""') + '"' if needs_quotes else text


def _collection(archive: ZipFile, name: str, limit: int, folder: Path) -> sqlite3.Connection:
    part = archive.open(name)
    part = import_module(ZSTD).open(part) if name == COLLECTIONS[0] else part
    with (folder / name).open("wb") as copy:
        while piece := part.read(2**20):
            if copy.write(piece) and copy.tell() > limit:
                raise TooBig(limit)
    database = sqlite3.connect(folder / name)
    database.create_collation("unicase", lambda one, other: (one > other) - (one < other))
    return database


def _notes(database: sqlite3.Connection, limit: int) -> list[tuple[str, str, list[str], object]]:
    """In the order that they were added: a guid, a type, the fields, and the cards."""
    [(size,)] = database.execute("SELECT total(length(flds)) FROM notes")
    if size > limit:
        raise TooBig(limit)
    decks = {int(key): deck["name"] for key, deck in _legacy(database, "decks").items()}
    decks = decks or dict(database.execute("SELECT id, replace(name, char(31), '::') FROM decks"))
    cards = defaultdict(list)
    # A card that a filtered deck has borrowed still belongs to its original one.
    for note, number, deck, original, queue in database.execute(
        "SELECT nid, ord, did, odid, queue FROM cards"
    ):
        cards[note].append((number, decks.get(original or deck, "Default"), queue == SUSPENDED))
    notes = database.execute("SELECT id, guid, mid, flds FROM notes ORDER BY id")
    return [(guid, str(kind), text.split("\x1f"), cards[note]) for note, guid, kind, text in notes]


def _note_types(database: sqlite3.Connection) -> dict[str, tuple[list[str], list[list[str]]]]:
    """The names of each one's fields, and the front and back of each of its templates."""
    types = {
        key: (
            [field["name"] for field in model["flds"]],
            [[t["qfmt"], t["afmt"]] for t in model["tmpls"]],
        )
        for key, model in _legacy(database, "models").items()
    }
    if not types:
        for key, name in database.execute("SELECT ntid, name FROM fields ORDER BY ord"):
            types.setdefault(str(key), ([], []))[0].append(name)
        for key, config in database.execute("SELECT ntid, config FROM templates ORDER BY ord"):
            types[str(key)][1].append(_front_and_back(BytesIO(config)))
    return types


def _legacy(database: sqlite3.Connection, column: str) -> Any:
    [(text,)] = database.execute(f"SELECT {column} FROM col")
    return json.loads(text or "{}")


def _front_and_back(config: BytesIO) -> list[str]:
    """The first two strings of a protocol buffer: each a tag, a length in base 128, the text."""
    sides = ["", ""]
    while (tag := config.read(1)) in (b"\x0a", b"\x12"):
        digits = [config.read(1)[0]]
        while digits[-1] >= 128:
            digits.append(config.read(1)[0])
        length = sum(digit % 128 * 128**place for place, digit in enumerate(digits))
        sides[tag == b"\x12"] = config.read(length).decode()
    return sides


if __name__ == "__main__":
    main(int(sys.argv[1]), *sys.argv[2:])
