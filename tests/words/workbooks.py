"""The least that makes a workbook, from sheets given as {name: rows}, or an Anki package."""

import json
import sqlite3
import struct
from contextlib import closing
from importlib import import_module
from io import BytesIO
from typing import NamedTuple
from xml.sax.saxutils import escape
from zipfile import ZIP_DEFLATED, ZipFile

from wordle_tui.words.reading.unpack import ZSTD

zstd = import_module(ZSTD)

LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
WIDE = "utf-16-le"
FAR = object()
"""A cell in the last row and column that the format has."""


def zipped(parts):
    with ZipFile(packed := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return packed.getvalue()


def xlsx(sheets, hidden=(), extent="A1"):
    def cell(value):
        if value is FAR:
            return '<c r="XFD1048576"><v>1</v></c>'
        if isinstance(value, str):
            return f'<c t="inlineStr"><is><t>{escape(value)}</t></is></c>'
        return f"<c><v>{value}</v></c>"

    parts, names, links = {}, "", ""
    for n, (name, rows) in enumerate(sheets.items(), 1):
        state = "hidden" if name in hidden else "visible"
        names += f'<sheet name="{name}" sheetId="{n}" state="{state}" r:id="r{n}"/>'
        links += f'<Relationship Id="r{n}" Type="{LINKS}/worksheet" Target="worksheets/{n}.xml"/>'
        data = "".join(f"<row>{''.join(map(cell, row))}</row>" for row in rows)
        parts[f"xl/worksheets/{n}.xml"] = (
            f'<worksheet><dimension ref="{extent}"/><sheetData>{data}</sheetData></worksheet>'
        )
    root = f'<Relationship Id="r" Type="{LINKS}/officeDocument" Target="xl/workbook.xml"/>'
    parts["_rels/.rels"] = f"<Relationships>{root}</Relationships>"
    parts["xl/workbook.xml"] = f'<workbook xmlns:r="{LINKS}"><sheets>{names}</sheets></workbook>'
    parts["xl/_rels/workbook.xml.rels"] = f"<Relationships>{links}</Relationships>"
    return zipped(parts)


def ods(sheets):
    def cell(value):
        if isinstance(value, str):
            kind, text = '"string"', f"<text:p>{escape(value)}</text:p>"
        else:
            kind, text = f'"float" office:value="{value}"', ""
        return f"<table:table-cell office:value-type={kind}>{text}</table:table-cell>"

    content = "".join(
        f'<table:table table:name="{name}">'
        + "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in rows)
        + "</table:table>"
        for name, rows in sheets.items()
    )
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:spreadsheet>{content}</office:spreadsheet>",
        }
    )


def xls(sheets):
    """BIFF8 records, as the one stream of a compound file with 512-byte sectors."""

    def record(kind, body=b""):
        return struct.pack("<HH", kind, len(body)) + body

    def start(part):
        return record(0x809, struct.pack("<HH12x", 0x600, part))

    def cell(y, x, value):
        if value is FAR:
            y, x, value = 65535, 255, 1
        if isinstance(value, str):
            return record(0x204, struct.pack("<HHxxHB", y, x, len(value), 1) + value.encode(WIDE))
        return record(0x203, struct.pack("<HHxxd", y, x, value))

    def entry(name, kind, child, sector, size):
        layout = "<64sHBxiii36xiQ"
        return struct.pack(
            layout, name.encode(WIDE), 2 * len(name) + 2, kind, -1, -1, child, sector, size
        )

    names, bodies = b"", b""
    first = len(start(5)) + sum(12 + 2 * len(name) for name in sheets) + len(record(0xA))
    for name, rows in sheets.items():
        place = struct.pack("<IxxBB", first + len(bodies), len(name), 1)
        names += record(0x85, place + name.encode(WIDE))
        cells = (cell(y, x, value) for y, row in enumerate(rows) for x, value in enumerate(row))
        bodies += start(0x10) + b"".join(cells) + record(0xA)
    stream = (start(5) + names + record(0xA) + bodies).ljust(4096, b"\0")
    header = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + struct.pack(
        "<16x5H10x2i4x6i", 0x3E, 3, 0xFFFE, 9, 6, 1, 1, 4096, -2, 0, -2, 0, 0
    )
    sectors = struct.pack("<10i", -3, -2, *range(3, 10), -2)
    folder = entry("Root Entry", 5, 1, -2, 0) + entry("Workbook", 2, -1, 2, len(stream))
    return (
        header.ljust(512, b"\xff") + sectors.ljust(512, b"\xff") + folder.ljust(512, b"\0") + stream
    )


class NoteType(NamedTuple):
    fields: str
    """Between spaces."""
    front: str
    back: str


class Note(NamedTuple):
    type: NoteType
    fields: tuple[str, ...]
    deck: str = "Default"
    queues: tuple[int, ...] = (0,)
    """One for each card: -1 if it is suspended."""


def collection(notes, is_legacy=False):
    """As much of Anki's database as the game reads."""
    types = list(dict.fromkeys(note.type for note in notes))
    decks = list(dict.fromkeys(note.deck for note in notes))
    models = {
        n: {
            "flds": [{"name": name} for name in each.fields.split()],
            "tmpls": [{"qfmt": each.front, "afmt": each.back}],
        }
        for n, each in enumerate(types)
    }
    legacy = json.dumps(models), json.dumps({n: {"name": name} for n, name in enumerate(decks, 1)})
    tables = {
        "col (models, decks)": [legacy if is_legacy else ("", "")],
        "decks (id, name)": [(n, name.replace("::", "\x1f")) for n, name in enumerate(decks, 1)],
        "fields (ntid, ord, name)": [
            (n, *field) for n, each in enumerate(types) for field in enumerate(each.fields.split())
        ],
        "templates (ntid, ord, config)": [
            (n, 0, _string(0x0A, each.front) + _string(0x12, each.back))
            for n, each in enumerate(types)
        ],
        "notes (id, guid, mid, flds)": [
            (n, f"guid{n}", types.index(note.type), "\x1f".join(note.fields))
            for n, note in enumerate(notes)
        ],
        "cards (nid, ord, did, odid, queue)": [
            (n, number, decks.index(note.deck) + 1, 0, queue)
            for n, note in enumerate(notes)
            for number, queue in enumerate(note.queues)
        ],
    }
    with closing(sqlite3.connect(":memory:")) as database:
        for table, rows in tables.items():
            database.execute(f"CREATE TABLE {table}")
            database.executemany(f"INSERT INTO {table} VALUES (?{', ?' * table.count(',')})", rows)
        data = database.serialize()
    return data[:18] + b"\2\2" + data[20:]  # Anki keeps a write-ahead log


def _string(tag, text):
    data = text.encode().ljust(128)
    return bytes([tag, len(data) % 128 + 128, len(data) // 128]) + data


BASIC = NoteType("Front Back", "{{Front}}", "{{FrontSide}}<hr id=answer>{{Back}}")


def apkg(notes, is_legacy=False):
    stub = {"collection.anki2": collection([Note(BASIC, ("Please update Anki", ""))], True)}
    if is_legacy:
        return zipped(stub | {"collection.anki21": collection(notes, is_legacy)})
    return zipped(stub | {"collection.anki21b": zstd.compress(collection(notes))})
