"""A damaged file is kept, and all that it still holds is carried over."""

import os
import random
import sqlite3
import sys
from contextlib import closing, suppress
from pathlib import Path

import pytest

from tests.examples import history, record, review
from tests.play.student import study
from tests.store.files import beside_the_file, execute, install, on_every_connection
from wordle_tui.core.record import Mode
from wordle_tui.core.stats import Scope
from wordle_tui.store import database
from wordle_tui.store.database import PAGE_SIZE, data_file
from wordle_tui.store.errors import Unavailable
from wordle_tui.store.history import History
from wordle_tui.store.pages import rows_in

GAMES = 300


def overwrite(start, data):
    with data_file().open("r+b") as file:
        file.seek(start)
        file.write(data)


def lose_the_header():
    overwrite(0, bytes(PAGE_SIZE))


DAMAGE = {
    "not a database": (lambda: data_file().write_bytes(b"just some text\n" * 100), 0),
    "cut short": (lambda: os.truncate(data_file(), 5000), 0),
    "pages overwritten": (lambda: overwrite(PAGE_SIZE, b"x" * 20 * PAGE_SIZE), 0),
    "no header": (lose_the_header, 3),
    "no format": (lambda: execute("PRAGMA user_version = 0"), 3),
    "the wrong format": (lambda: execute("PRAGMA user_version = 1"), 3),
    "a table gone": (lambda: execute("ALTER TABLE games RENAME TO other"), 3),
    "an impossible game": (lambda: execute("UPDATE games SET guesses = '12' WHERE rowid = 2"), 2),
    "a wrong result": (lambda: execute("UPDATE games SET result = 1e9 WHERE rowid = 2"), 3),
    "bytes for text": (lambda: execute("UPDATE games SET began = CAST(x'ff' AS TEXT)"), 0),
}


@pytest.fixture
def games():
    games = [record(word, word) for word in ("major", "plant", "crane")]
    history().merge(games)
    return games


@pytest.mark.parametrize(("damage", "survivors"), DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_file_is_kept_whole_and_saving_goes_on(damage, survivors, games, data_dir):
    damage()
    damaged, saved = data_file().read_bytes(), history(notices := [])
    survived = saved.everything()
    assert len(survived) == survivors
    assert beside_the_file() == ["wordle.db.damaged-1"]
    assert (data_dir / "wordle.db.damaged-1").read_bytes() == damaged
    (notice,) = notices
    assert f"{survivors} games could be recovered" in notice
    assert str(data_dir / "wordle.db.damaged-1") in notice
    game = saved.save(record("lemon", "lemon"))
    assert history().everything() == [*survived, game]


@pytest.mark.parametrize("damage", [damage for damage, _ in DAMAGE.values()], ids=DAMAGE)
def test_a_damaged_file_that_cannot_be_moved_is_left_alone(damage, games, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Permission denied")

    damage()
    monkeypatch.setattr(Path, "replace", refuse)
    damaged, saved = data_file().read_bytes(), history(notices := [])
    with pytest.raises(Unavailable):
        saved.everything()
    assert "cannot be moved" in notices[0]
    assert data_file().read_bytes() == damaged
    game = saved.save(record("lemon", "lemon"))
    assert saved.recent(1) == [game]
    assert beside_the_file() == []


@pytest.mark.skipif(sys.platform not in ("linux", "win32"), reason="cannot see open files")
@pytest.mark.parametrize("began", ["'never'", "CAST(x'ff' AS TEXT)", "x'ff'"])
@pytest.mark.parametrize(
    "question",
    [
        History.everything,
        lambda saved: saved.outcomes.breakdown(Mode.PRACTICE, Scope()),
        lambda saved: saved.everything(),
    ],
)
def test_a_damaged_file_is_closed_before_it_is_moved(question, began, games, monkeypatch):
    def replace_as_windows_does(source, target):
        if any(link.resolve() == source for link in Path("/proc/self/fd").iterdir()):
            raise PermissionError(13, "The file is being used by another process")
        return replace(source, target)

    history().merge(record("abate", "abate") for _ in range(3))
    execute(f"UPDATE games SET began = {began} WHERE rowid IN (2, 5)")
    replace = Path.replace
    if sys.platform == "linux":
        monkeypatch.setattr(Path, "replace", replace_as_windows_does)
    question(history())
    assert beside_the_file() == ["wordle.db.damaged-1"]


@pytest.mark.parametrize("damage", ["updated = 'late'", "question = x'ff'", "grade = 'perfect'"])
def test_a_damaged_review_costs_study_no_other(damage):
    history().merge([review("abate"), review("acrid")])
    execute(f"UPDATE reviews SET {damage} WHERE answer = 'acrid'")
    assert study().words.counts()["learning"] == 1
    assert beside_the_file() == ["wordle.db.damaged-1"]


def test_damage_that_only_hides_games_is_found_before_an_export(games):
    ((page,),) = execute("SELECT rootpage FROM sqlite_master WHERE name = 'by_time'")
    count_of_entries = (page - 1) * PAGE_SIZE + 3
    overwrite(count_of_entries, (1).to_bytes(2))
    assert history().everything() == games


def readable_by_rowid():
    """What SQLite itself can be brought to read."""
    ids = set()
    with closing(sqlite3.connect(f"{data_file().as_uri()}?immutable=1", uri=True)) as connection:
        connection.execute("PRAGMA writable_schema = ON")
        # SQLite fills a page that is cut with zeros, so a row is whole only if its last text is.
        query = "SELECT id FROM games WHERE rowid = ? AND mode = 'practice'"
        for rowid in range(1, GAMES + 1):
            with suppress(sqlite3.Error):
                ids.add(connection.execute(query, (rowid,)).fetchone())
    return {row[0] for row in ids if row}


def test_whichever_page_is_lost_every_game_on_the_others_can_be_found():
    history().merge(record("major", "major") for _ in range(GAMES))
    whole = data_file().read_bytes()
    for start in range(0, len(whole), PAGE_SIZE):
        page = whole[start : start + PAGE_SIZE]
        found = rows_in(whole[:start] + bytes(PAGE_SIZE) + whole[start + PAGE_SIZE :])
        assert len(found) + len(rows_in(page)) == GAMES


@pytest.mark.parametrize(
    "damage",
    [
        lambda size: os.truncate(data_file(), size - PAGE_SIZE),
        lambda size: os.truncate(data_file(), size * 2 // 3),
        lambda size: overwrite(data_file().read_bytes().index(b"midst") & -PAGE_SIZE, bytes(512)),
    ],
    ids=["the last page cut off", "a third cut off", "a page of games zeroed"],
)
def test_recovery_gets_all_that_sqlite_can_read_and_the_options(damage):
    games = [record("major", "major") for _ in range(GAMES)]
    games[GAMES // 2] = record("major", "midst", "major")
    history().remember("theme", "light")
    history().merge(games)
    damage(data_file().stat().st_size)
    readable = readable_by_rowid()
    recovered = history().everything()
    assert len(readable) > GAMES / 3
    assert readable <= {game.id for game in recovered}
    assert set(recovered) <= set(games)
    assert history().options() == {"theme": "light"}
    assert beside_the_file() == ["wordle.db.damaged-1"]


@pytest.mark.parametrize("sample", ["format-1.db", "format-2.db", "format-3.db"])
@pytest.mark.parametrize("is_migrated", [False, True])
def test_every_format_is_recovered_whole(sample, is_migrated):
    install(sample)
    before = history().everything(), history().options()
    if not is_migrated:
        install(sample)
    lose_the_header()
    assert (history().everything(), history().options()) == before


@pytest.mark.parametrize("length", [3990, 4100, 8000, 30_000])
def test_a_row_that_runs_over_several_pages_is_recovered(length):
    game = history().save(record("major", "major", word_list="/" + "é" * (length // 2)))
    lose_the_header()
    assert history().everything() == [game]


def test_no_bytes_make_the_page_reader_fail(games):
    chance, whole = random.Random(1), data_file().read_bytes()
    start = whole.index(b"major") & -PAGE_SIZE
    for _ in range(500):
        page = bytearray(whole[start : start + PAGE_SIZE])
        for _ in range(5):
            page[chance.randrange(-300, 16)] = chance.randrange(256)
        rows_in(bytes(page[: chance.choice([PAGE_SIZE, chance.randrange(PAGE_SIZE)])]))


def test_with_no_room_recovery_is_tried_again_at_the_next_start(games, monkeypatch):
    def fill(connection):
        with suppress(sqlite3.DatabaseError):  # the damaged file
            connection.execute("PRAGMA max_page_count = 1")

    history().remember("theme", "light")
    history().remember("keyboard", "Dvorak")
    lose_the_header()
    with monkeypatch.context() as full_disk:
        on_every_connection(full_disk, fill)
        saved = history(notices := [])
        assert saved.everything() == []
    assert "try again" in notices[0]
    assert "full disk" in notices[0]
    game = saved.save(record("lemon", "lemon"))
    saved.remember("theme", "dark")
    assert history().everything() == [*games, game]
    assert history().options() == {"theme": "dark", "keyboard": "Dvorak"}
    assert beside_the_file() == ["wordle.db.damaged-1"]


def test_an_interrupted_recovery_is_finished_at_the_next_start(games, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    lose_the_header()
    with monkeypatch.context() as interrupted:
        interrupted.setattr(database, "write", interrupt)
        with pytest.raises(KeyboardInterrupt):
            history().everything()
    assert history().everything() == games


def test_setting_aside_is_finished_for_a_window_that_was_killed(games, data_dir):
    lose_the_header()
    claim = data_dir / f"wordle.db.recovering-{data_file().stat().st_ino}"
    claim.touch()
    os.utime(claim, (0, 0))
    assert history().everything() == games


def test_one_damaged_file_never_replaces_another(games):
    for _ in range(2):
        lose_the_header()
        assert history().everything() == games
    assert beside_the_file() == ["wordle.db.damaged-1", "wordle.db.damaged-2"]


def test_an_import_that_meets_damage_half_way_is_whole(games):
    execute("UPDATE games SET guesses = '12' WHERE rowid = 2")
    new = record("lemon", "lemon")
    history().merge(iter([new, *games]))
    assert history().everything() == [*games, new]
