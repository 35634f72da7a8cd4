"""Setting a damaged file aside, and carrying what it still holds into a new one.

The file's name says how far this has got, so a kill or a full disk only puts it off:
`wordle.db` becomes `wordle.db.recovering-N` and, once its games are safe, `wordle.db.damaged-N`.
"""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from wordle_tui.store import database, reviews, tables
from wordle_tui.store.codec import Saved, amount, decode_review
from wordle_tui.store.errors import ELSEWHERE, Damaged, Unavailable
from wordle_tui.store.pages import rows_in
from wordle_tui.store.tables import restored
from wordle_tui.study.reviews import Review, further

WAITING, DONE = "recovering", "damaged"
CLAIM_SECONDS = 10


def identity(path: Path) -> int:
    """Tells one file at this path from the next."""
    try:
        return path.stat().st_ino
    except OSError:
        return 0


def set_aside(path: Path, damaged: int) -> None:
    """Move the file whose identity is `damaged` out of the way, unless another window has."""
    aside = path.with_name(f"{path.name}.{WAITING}-{damaged}")
    try:
        if _claim(aside):
            try:
                if identity(path) == damaged:
                    path.replace(aside)
            finally:
                if _is_unused(aside):
                    aside.unlink(missing_ok=True)
    except OSError as error:
        raise Unavailable(
            f"{path} is damaged and cannot be moved ({error.strerror}); "
            f"allow writing to its folder, or {ELSEWHERE}"
        ) from error


def recover(path: Path, patience: float) -> Iterator[str]:
    """Take in each file that has been set aside, and yield what to tell the player of it."""
    for aside in _waiting(path):
        try:
            recovered = amount(_carry_over(aside, path, patience))
            kept = aside.replace(_free_name(path))
        except FileNotFoundError:  # another window has finished with it
            continue
        except (OSError, Unavailable, Damaged) as error:
            yield (
                f"The saved games were damaged. They are kept in {aside}, and the game will try "
                f"again to recover them at its next start. {error}"
            )
        else:
            yield (
                f"The saved games were damaged; {recovered} could be recovered. "
                f"That file is kept as {kept}"
            )


def _claim(aside: Path) -> bool:
    """Only one window gets the name, so none moves the fresh file that another made."""
    try:
        aside.touch(exist_ok=False)
    except FileExistsError:
        # Still empty after a while, it was claimed by a window that was then killed.
        with suppress(FileNotFoundError):
            return _is_unused(aside) and abs(time.time() - aside.stat().st_mtime) > CLAIM_SECONDS
        return False
    return True


def _is_unused(claim: Path) -> bool:
    with suppress(FileNotFoundError):
        return claim.stat().st_size == 0
    return False


def _waiting(path: Path) -> list[Path]:
    with suppress(OSError):
        prefix = f"{path.name}.{WAITING}-"
        named = [file for file in path.parent.iterdir() if file.name.startswith(prefix)]
        return [file for file in named if not _is_unused(file)]
    return []


def _free_name(path: Path) -> Path:
    names = (path.with_name(f"{path.name}.{DONE}-{number}") for number in count(1))
    return next(name for name in names if not name.exists())


def _carry_over(aside: Path, path: Path, patience: float) -> list[Saved]:
    """Returns what was found. Whatever has been saved since takes precedence."""
    records, remembered = _survivors(aside.read_bytes())

    def work(connection: sqlite3.Connection) -> None:
        for record in records:
            if isinstance(record, Review):
                reviews.merge(connection, record)
            else:
                tables.merge(connection, record)
        for name, value in (remembered | tables.options(connection)).items():
            tables.save_option(connection, name, value)

    database.write(path, work, patience)
    return records


def _survivors(file: bytes) -> tuple[list[Saved], dict[str, object]]:
    """The games and reviews, and the options. A row's table is known by its number of values."""
    from wordle_tui.store import old_formats  # late: it is seldom needed

    games, earlier = {}, {}
    studied: dict[str, Review] = {}
    remembered: dict[str, object] = {}
    for row in rows_in(file):
        with suppress(ValueError, Damaged):
            match [restored(value) for value in row]:
                case [str(name), str() | int() as value]:
                    remembered[name] = value
                case values if len(values) == len(reviews.COLUMNS):
                    review = decode_review(dict(zip(reviews.COLUMNS, values, strict=True)))
                    studied[review.id] = further(studied.get(review.id, review), review)
                case values if len(values) == len(old_formats.REVIEW_COLUMNS):
                    fields = dict(zip(old_formats.REVIEW_COLUMNS, values, strict=True))
                    earlier[fields["id"]] = old_formats.review(fields)
                case values:
                    # A migration does not lengthen the rows that it has no need to change.
                    game = old_formats.game(dict(zip(tables.COLUMNS, values, strict=False)), 1)
                    games[game.id] = game
    # A freed page may still hold the copy that a migration replaced.
    found = old_formats.converted(games.values(), earlier.values())
    kept = [each for each in found if not (isinstance(each, Review) and each.id in studied)]
    return [*kept, *studied.values()], remembered
