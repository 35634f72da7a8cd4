"""From a file to text: decoded if it is text, and unpacked if it is a workbook or a package."""

import json
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unicodedata import normalize

import chardet

from wordle_tui.words.reading.cells import COLOUR_CODE
from wordle_tui.words.report import ReadReport, WordListError

MAX_BYTES = 64 * 2**20
ENCODINGS = """ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be
    cp1250 cp1251 cp1252 cp1253 cp1254 cp1255 mac-roman cp932 gb18030 cp949""".split()
DOCUMENTS = ("%pdf-", "{\\rtf", "<!doctype", "<html", "<?xml")
ZIP, OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
UNPACKER = Path(__file__).with_name("unpack.py")
SECONDS_TO_UNPACK = 20

Source = bytes | Path


def contents_of(path: Path) -> Source:
    """Its bytes. A large zip file stays on the disk: it may be a package with media."""
    if path.is_dir():
        raise WordListError("it is a folder; give a file inside it")
    with path.open("rb") as file:
        if path.stat().st_size > MAX_BYTES:
            if file.read(len(ZIP)) == ZIP:
                return path
        elif len(data := file.read(MAX_BYTES + 1)) <= MAX_BYTES:  # a pipe or device claims no size
            return data
    raise WordListError(f"it is over {MAX_BYTES >> 20} MB; give a shorter list")


def text_of(data: bytes, report: ReadReport) -> str:
    found = chardet.detect(data, max_bytes=MAX_BYTES, include_encodings=ENCODINGS)["encoding"]
    encoding = found or "utf-8"  # it finds none in a list that starts with BMW, as a bitmap does
    text = data.decode(encoding, "replace")
    if text[:4096].lstrip("\ufeff \r\n").lower().startswith(DOCUMENTS):
        raise WordListError("it is a formatted document; save it as plain text")
    if not found and ("\0" in text or "\ufffd" in text):
        raise WordListError("it is a binary file; give a text file in UTF-8, or a workbook")
    if "\ufffd" in text and "\ufffd".encode() not in data:
        raise WordListError("its text is cut off or damaged; save it as UTF-8")
    if not encoding.lower().startswith(("ascii", "utf-8")):
        report.notes.append(f"Read it as {encoding}; if the letters look wrong, save it as UTF-8.")
    # Files that were joined have several byte order marks.
    return normalize("NFC", re.sub(COLOUR_CODE, "", text.replace("\ufeff", "")))


def unpacked(contents: Source) -> Iterator[dict[str, Any]]:
    """A package, or each visible sheet. One that fails matters only when its turn comes."""
    path, data = ([str(contents)], b"") if isinstance(contents, Path) else ([], contents)
    with TemporaryDirectory() as folder:
        # -P keeps this folder's modules from standing in for the standard library's.
        command = [sys.executable, "-P", str(UNPACKER), str(MAX_BYTES), folder, *path]
        try:
            done = subprocess.run(
                command, input=data, capture_output=True, timeout=SECONDS_TO_UNPACK
            )
            output, complaint = done.stdout, done.returncode and (done.stderr or b"it was stopped")
        except subprocess.TimeoutExpired as stopped:
            output, complaint = stopped.stdout or b"", b"memory or time"
    for found in map(json.loads, output.split(b"\n")[:-1]):
        if isinstance(found, str):
            raise WordListError(found)
        yield found
    if complaint and b"memory" in complaint.lower():
        raise WordListError(
            "it takes too much memory or time to unpack; "
            "delete any cells far from the rest, or save it as plain text"
        )
    if complaint:
        cause = complaint.decode(errors="replace").strip().rpartition("\n")[2][:200]
        raise WordListError(f"unpacking it failed ({cause}); save it as plain text")
