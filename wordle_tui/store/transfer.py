"""Carrying the history to another machine in a JSON file."""

import json
import os
import stat
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path

from wordle_tui.core.record import Record, covers, reconcile
from wordle_tui.core.text import counted
from wordle_tui.store import old_formats
from wordle_tui.store.codec import (
    Fields,
    Saved,
    T,
    amount,
    decode,
    decode_review,
    encode,
    encode_review,
)
from wordle_tui.store.database import PRIVATE_FILE
from wordle_tui.store.schema import FORMAT
from wordle_tui.study.reviews import Review, further

SIGNATURE = "wordle-tui history"
MEGABYTE = 2**20
MAX_MEGABYTES = 256
REMEDY = "give a file made by wordle --export"


class TransferError(Exception):
    """The message names the file, the cause and the remedy."""


def write_export(path: Path, records: Sequence[Saved]) -> None:
    games = ",\n".join(json.dumps(encode(r)) for r in records if isinstance(r, Record))
    reviews = ",\n".join(json.dumps(encode_review(r)) for r in records if isinstance(r, Review))
    lists = f'"games": [\n{games}\n], "reviews": [\n{reviews}\n]'
    text = f'{{"kind": "{SIGNATURE}", "format": {FORMAT}, {lists}}}\n'
    try:
        if path.exists() and not path.is_file():  # a pipe or a device
            path.write_text(text, "ascii")
            return
        if path.exists() and path.stat().st_size:
            _require_nothing_lost(path, records)
        _replace(path.resolve(), text)
    except OSError as error:
        raise TransferError(
            f"{path}: it cannot be written ({error.strerror}); give another path"
        ) from None


def read_export(path: Path) -> list[Saved]:
    try:
        document = json.loads(_contents(path), parse_float=_number)
    except MemoryError:
        raise TransferError(f"{path}: there is not enough memory to read it; free some") from None
    except OSError as error:
        raise TransferError(f"{path}: it cannot be read ({error.strerror}); {REMEDY}") from None
    except (ValueError, RecursionError) as error:
        where = f" (at line {error.lineno:,})" if isinstance(error, json.JSONDecodeError) else ""
        raise TransferError(f"{path}: it is not JSON, or is cut short{where}; {REMEDY}") from None
    match document:
        case {"kind": kind, "format": int(version)} if kind == SIGNATURE and version > FORMAT:
            raise TransferError(f"{path}: it is from a newer release; upgrade wordle-tui")
        case {"kind": kind, "format": 1 | 2 as version, "games": list(games)} if kind == SIGNATURE:
            return _saved(path, version, games, [])
        case {
            "kind": kind,
            "format": 3 | 4 as version,
            "games": list(games),
            "reviews": list(reviews),
        } if kind == SIGNATURE:
            return _saved(path, version, games, reviews)
        case {"kind": kind} if kind == SIGNATURE:
            raise TransferError(f'{path}: its "format", "games" or "reviews" is damaged; {REMEDY}')
    raise TransferError(f"{path}: it is not an exported history; {REMEDY}")


def _contents(path: Path) -> bytes:
    limit = MAX_MEGABYTES * MEGABYTE
    with path.open("rb") as file:
        if path.stat().st_size <= limit:
            # A pipe or a device claims no size, so the read is bounded too.
            pieces = islice(iter(partial(file.read, MEGABYTE), b""), MAX_MEGABYTES + 1)
            if len(contents := b"".join(pieces)) <= limit:
                return contents
    raise TransferError(f"{path}: it is over the limit of {MAX_MEGABYTES} MB; {REMEDY}")


def _number(text: str) -> float:
    """JSON has one kind of number, so another tool may have written 6 as 6.0."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _saved(path: Path, version: int, games: list[object], reviews: list[object]) -> list[Saved]:
    if version == FORMAT:
        records = _decoded(path, "game", games, decode)
        return [*records, *_decoded(path, "review", reviews, decode_review)]
    played = _decoded(path, "game", games, partial(old_formats.game, version=version))
    return old_formats.converted(played, _decoded(path, "review", reviews, old_formats.review))


def _decoded(
    path: Path, noun: str, entries: list[object], decoder: Callable[[Fields], T]
) -> list[T]:
    records = []
    for number, entry in enumerate(entries, 1):
        try:
            records.append(decoder(entry if isinstance(entry, dict) else {}))
        except ValueError as error:
            raise TransferError(f"{path}: {noun} {number} is damaged ({error}); {REMEDY}") from None
    return records


def _require_nothing_lost(path: Path, records: Sequence[Saved]) -> None:
    """An export may replace only an earlier one whose every move it has too."""
    try:
        earlier = read_export(path)
    except TransferError:
        raise TransferError(
            f"{path}: it holds something other than a whole export; give a new name"
        ) from None
    games = {record.id: record for record in records if isinstance(record, Record)}
    reviews = {record.id: record for record in records if isinstance(record, Review)}
    ahead: list[Saved] = []
    different = 0
    for theirs in earlier:
        if isinstance(theirs, Review):
            review = reviews.get(theirs.id)
            if review is None or further(review, theirs) != review:
                ahead.append(theirs)
        elif (ours := games.get(theirs.id)) is None or reconcile(ours, theirs) != ours:
            ahead.append(theirs)
        elif not covers(ours, theirs):
            different += 1
    if ahead:
        raise TransferError(
            f"{path}: it holds {amount(ahead)} that this history lacks in whole or in "
            "part; --import it first, or give a new name"
        )
    if different:
        raise TransferError(
            f"{path}: it holds {counted(different, 'game')} played differently here; "
            "give a new name"
        )


def _replace(path: Path, text: str) -> None:
    """After a failure or a power cut, the file is the earlier export or this one, whole."""
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        draft.touch(PRIVATE_FILE)
        with draft.open("w", encoding="ascii") as file:
            if path.exists():
                draft.chmod(stat.S_IMODE(path.stat().st_mode))
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    with suppress(OSError):  # Windows and some mounts cannot sync a folder
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
