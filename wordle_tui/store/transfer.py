"""Carrying the history to another machine in a JSON file."""

import json
from collections.abc import Sequence
from pathlib import Path

from wordle_tui.core.record import Record
from wordle_tui.core.text import counted
from wordle_tui.store.codec import decode, encode
from wordle_tui.store.database import FORMAT

SIGNATURE = "wordle-tui history"
MAX_BYTES = 256 * 2**20
REMEDY = "give a file made by wordle --export"


class TransferError(Exception):
    """The message names the file, the cause and the remedy."""


def write_export(path: Path, records: Sequence[Record]) -> None:
    games = ",\n".join(json.dumps(encode(record)) for record in records)
    text = f'{{"kind": "{SIGNATURE}", "format": {FORMAT}, "games": [\n{games}\n]}}\n'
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


def read_export(path: Path) -> list[Record]:
    try:
        with path.open("rb") as file:
            document = json.loads(file.read(MAX_BYTES))
    except OSError as error:
        raise TransferError(f"{path}: it cannot be read ({error.strerror}); {REMEDY}") from None
    except (ValueError, RecursionError):
        raise TransferError(f"{path}: it is not JSON, or is cut short; {REMEDY}") from None
    match document:
        case {"kind": kind, "format": int(version)} if kind == SIGNATURE and version > FORMAT:
            raise TransferError(f"{path}: it is from a newer release; upgrade wordle-tui")
        case {"kind": kind, "format": int(), "games": list(games)} if kind == SIGNATURE:
            return [_game(path, number, game) for number, game in enumerate(games, 1)]
    raise TransferError(f"{path}: it is not an exported history; {REMEDY}")


def _game(path: Path, number: int, fields: object) -> Record:
    try:
        return decode(fields if isinstance(fields, dict) else {})
    except ValueError as error:
        cause = str(error)[:80]
        raise TransferError(f"{path}: game {number} is damaged ({cause}); {REMEDY}") from None


def _require_nothing_lost(path: Path, records: Sequence[Record]) -> None:
    """An export may replace only an earlier one whose games it has too."""
    try:
        earlier = read_export(path)
    except TransferError:
        raise TransferError(
            f"{path}: it holds something other than a whole export; give a new name"
        ) from None
    if lost := {record.id for record in earlier} - {record.id for record in records}:
        raise TransferError(
            f"{path}: it holds {counted(len(lost), 'game')} that this history lacks; "
            "--import it first, or give a new name"
        )


def _replace(path: Path, text: str) -> None:
    """An earlier export survives a failure half way."""
    draft = path.with_name(f".{path.name}.part")
    try:
        draft.write_text(text, "ascii")
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
