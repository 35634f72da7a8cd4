"""The rows in a damaged SQLite file, read from its bytes.

SQLite reaches a row by way of the header and a tree, so one lost page can hide every row.
Here each page is read by itself. The layout is that of SQLite's "Database File Format".
"""

import struct
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO

from wordle_tui.store.database import PAGE_SIZE

TABLE_LEAF = 13
"""The first byte of a page that holds rows."""
LEAF_HEADER = 8
MOST_IN_A_CELL = PAGE_SIZE - 35
LEAST_IN_A_CELL = (PAGE_SIZE - 12) * 32 // 255 - 23
LINK = 4
"""The bytes of the page number that leads to the rest of a long row."""
CONSTANTS = {0: None, 8: 0, 9: 1}
INTEGER_SIZES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}
FLOAT, FIRST_STRING = 7, 12


def rows_in(file: bytes) -> list[list[object]]:
    """The values of every table's rows, oldest first. Text is left as bytes."""
    found = []
    for cell in _cells(file):
        with suppress(ValueError):
            size, rowid = _varint(cell), _varint(cell)
            found.append((rowid, _values(_payload(cell, size, file))))
    return [values for _, values in sorted(found, key=lambda row: row[0])]


def _cells(file: bytes) -> Iterator[BytesIO]:
    for start in range(0, len(file), PAGE_SIZE):
        page = file[start : start + PAGE_SIZE]
        if page[0] == TABLE_LEAF:
            count = int.from_bytes(page[3:5])
            for pointer in range(LEAF_HEADER, len(page), 2)[:count]:
                yield BytesIO(page[int.from_bytes(page[pointer : pointer + 2]) :])


def _payload(cell: BytesIO, size: int, file: bytes) -> bytes:
    if size <= MOST_IN_A_CELL:
        return _take(cell, size)
    if size > len(file):
        raise ValueError
    to_fill_pages = LEAST_IN_A_CELL + (size - LEAST_IN_A_CELL) % (PAGE_SIZE - LINK)
    payload = _take(cell, to_fill_pages if to_fill_pages <= MOST_IN_A_CELL else LEAST_IN_A_CELL)
    link = _take(cell, LINK)
    while len(payload) < size:
        end = int.from_bytes(link) * PAGE_SIZE
        page = BytesIO(file[end - PAGE_SIZE : end])
        link = _take(page, LINK)
        payload += _take(page, PAGE_SIZE - LINK)
    return payload[:size]


def _values(payload: bytes) -> list[object]:
    """A payload is the size of its header, the type of each value, and then the values."""
    stream, types = BytesIO(payload), []
    header_size = _varint(stream)
    while stream.tell() < header_size:
        types.append(_varint(stream))
    return [_value(stream, serial_type) for serial_type in types]


def _value(stream: BytesIO, serial_type: int) -> object:
    if serial_type in CONSTANTS:
        return CONSTANTS[serial_type]
    if serial_type in INTEGER_SIZES:
        return int.from_bytes(_take(stream, INTEGER_SIZES[serial_type]), signed=True)
    if serial_type == FLOAT:
        return struct.unpack(">d", _take(stream, 8))[0]
    return _take(stream, (serial_type - FIRST_STRING) // 2)


def _varint(stream: BytesIO) -> int:
    """Seven bits to a byte, while the top bit is set. No number of ours needs a ninth byte."""
    number = 0
    for _ in range(8):
        (byte,) = _take(stream, 1)
        number = number << 7 | byte & 0x7F
        if byte < 0x80:
            return number
    raise ValueError


def _take(stream: BytesIO, size: int) -> bytes:
    data = stream.read(size)
    if len(data) != size:
        raise ValueError
    return data
