import json
import os
import stat
from itertools import permutations

import pytest

from tests.examples import TODAY, history, played, record, review
from wordle_tui.store import transfer
from wordle_tui.store.database import data_file
from wordle_tui.store.transfer import TransferError, read_export, write_export
from wordle_tui.study.reviews import Grade


@pytest.fixture
def export(tmp_path):
    path = tmp_path / "history.json"
    write_export(path, [record("major", "major"), record("plant", "crane", day=TODAY)])
    return path


def test_importing_merges_and_twice_changes_nothing(export):
    history().save(record("lemon", "lemon"))
    assert history().merge(read_export(export)) == {"new": 2}
    before = data_file().read_bytes()
    assert history().merge(read_export(export)) == {"already here": 2}
    assert data_file().read_bytes() == before
    assert len(history().everything()) == 3


def test_an_import_continues_a_game_but_never_replaces_one():
    begun = history().save(record("plant", "crane", day=TODAY))
    finished = begun._replace(games=(played("plant", "crane", "plant"),))
    assert history().merge([finished]) == {"continued": 1}
    assert history().merge([begun]) == {"already here": 1}
    (fate,) = history().merge([begun._replace(games=(played("plant", "plant"),))])
    assert "differently" in fate
    assert history().everything() == [finished]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_export_saved_again_by_an_editor(export, encoding):
    games = read_export(export)
    export.write_text(
        json.dumps(json.loads(export.read_text()), indent=2), encoding, newline="\r\n"
    )
    assert read_export(export) == games


def test_an_export_whose_whole_numbers_have_gained_a_point(export):
    games = read_export(export)
    export.write_text(json.dumps(json.loads(export.read_text(), parse_int=float)))
    assert read_export(export) == games


@pytest.mark.parametrize(
    "change",
    [
        {"answer": "ma\x1bor"},
        {"answer": "a" * 99, "length": 0},
        {"attempts": 0},
        {"attempts": "6"},
        {"guesses": "plant plant"},
        {"difficulty": "brutal"},
        {"day": "2026-03-15"},
        {"began": "yesterday"},
        {"number": 10**30},
        {"updated": float("nan")},
        {"updated": 1777636800500},
        {"updated": float("inf")},
        {"list": "a\0b"},
        {"list": ""},
        {"id": "a\0b"},
        {"mode": "set word"},
        {"mode": "practice"},
        {"mode": "study", "day": None},
        {"day": None},
        {"guesses": "planted"},
        {"guesses": "pl4nt"},
        {"guesses": "___"},
        {"guesses": "cr_ne", "difficulty": "hard"},
        {"guesses": "crane crane", "attempts": 1},
        {"hints": "2"},
        {"hints": "-1"},
        {"turkish": 2},
        {"hints": "many"},
        {"id": None},
    ],
    ids=ascii,
)
def test_an_impossible_game_is_named(export, change):
    document = json.loads(export.read_text())
    document["games"][1] |= change
    export.write_text(json.dumps(document))
    with pytest.raises(TransferError, match="game 2 is damaged"):
        read_export(export)


@pytest.mark.parametrize(
    "change",
    [
        {"kind": "lesson"},
        {"kind": "set aside"},
        {"kind": "overrule", "grade": None},
        {"grade": 3},
        {"grade": "perfect"},
        {"was": "[]"},
        {"way": "both"},
        {"sample": "no"},
        {"answer": "\ud800"},
        {"question": None},
        {"guesses": "a\x1bb"},
        {"hints": "1"},
        {"day": "soon"},
        {"updated": 1777636800500},
    ],
    ids=ascii,
)
def test_an_impossible_review_is_named(tmp_path, change):
    write_export(path := tmp_path / "history.json", [review("abate")])
    document = json.loads(path.read_text())
    document["reviews"][0] |= change
    path.write_text(json.dumps(document))
    with pytest.raises(TransferError, match="review 1 is damaged"):
        read_export(path)


def test_a_review_finished_on_two_machines_merges_alike_in_either_order(tmp_path):
    begun = review("abate", None, guesses=("abide",))
    won = begun._replace(grade=Grade.MISS, guesses=("abide", "abate"))
    shown = begun._replace(grade=Grade.MISS)
    for copies in permutations([begun, won, shown]):
        history().merge(copies)
        assert history().everything() == [won]
        data_file().unlink()
    write_export(tmp_path / "history.json", [won])
    with pytest.raises(TransferError, match="--import it first"):
        write_export(tmp_path / "history.json", [begun])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not JSON"),
        ("[1, 2]", "not an exported history"),
        ('{"kind": "wordle-tui history", "format": 1, "games": [', "cut short"),
        ('{"kind": "wordle-tui history", "format": 1, "games": [7]}', "game 1"),
        ('{"kind": "wordle-tui history", "format": "2", "games": []}', '"format"'),
        ('{"kind": "wordle-tui history", "format": 3, "games": []}', '"reviews"'),
        ('{"kind": "wordle-tui history",\n"format": 2,\n}', "at line [23]"),
        ('{"kind": "wordle-tui history", "format": 5}', "newer release"),
    ],
)
def test_a_bad_file_is_refused(export, text, cause):
    export.write_text(text)
    with pytest.raises(TransferError, match=cause):
        read_export(export)


def test_an_export_replaces_only_an_earlier_one_whose_games_it_has(export):
    more = [*read_export(export), record("lemon", "lemon")]
    write_export(export, more)
    with pytest.raises(TransferError, match="1 game that this history lacks"):
        write_export(export, more[1:])
    assert read_export(export) == more
    export.write_text("my only word list")
    with pytest.raises(TransferError, match="give a new name"):
        write_export(export, [])
    assert export.read_text() == "my only word list"


def test_an_export_never_overwrites_later_progress(export):
    won, begun = read_export(export)
    finished = begun._replace(games=(played("plant", "crane", "plant"),))
    for further in (finished, begun._replace(gave_up=True), begun._replace(hints=(1,))):
        export.unlink()
        write_export(export, [won, further])
        with pytest.raises(TransferError, match="--import it first"):
            write_export(export, [won, begun])
        assert read_export(export) == [won, further]
    write_export(export, [won, finished])


@pytest.mark.parametrize(
    "other",
    [{"games": (played("plant", "lemon", "plant"),)}, {"gave_up": True}],
    ids=["guess", "ending"],
)
def test_nor_a_game_that_went_another_way(export, other):
    won, begun = read_export(export)
    export.unlink()
    write_export(export, [won, begun._replace(**other)])
    history().merge([begun._replace(games=(played("plant", "crane", "plant"),))])
    assert "played differently here and left as they are" in history().merge(read_export(export))
    with pytest.raises(TransferError, match="1 game played differently here; give a new name"):
        write_export(export, history().everything())


def test_an_export_is_on_the_disk_before_it_takes_the_name(tmp_path, monkeypatch):
    def watch(descriptor):
        status = os.fstat(descriptor)
        synced.append((stat.S_ISDIR(status.st_mode), status.st_size > 0, path.exists()))

    path, synced = tmp_path / "history.json", []
    monkeypatch.setattr(os, "fsync", watch)
    write_export(path, [record("major", "major")])
    assert synced[0] == (False, True, False)
    if os.name == "posix":  # Windows cannot sync a folder
        assert [(is_folder, is_named) for is_folder, _, is_named in synced[1:]] == [(True, True)]


@pytest.mark.skipif(os.name != "posix", reason="needs Unix permissions")
def test_exporting_again_keeps_the_file_s_permissions(export):
    export.chmod(0o600)
    write_export(export, read_export(export))
    assert stat.S_IMODE(export.stat().st_mode) == 0o600


def test_a_file_over_the_limit_is_refused_by_its_size(export, monkeypatch):
    monkeypatch.setattr(transfer, "MAX_MEGABYTES", 1)
    export.write_bytes(export.read_bytes().ljust(2**20))
    assert len(read_export(export)) == 2
    export.write_bytes(export.read_bytes() + b" ")
    with pytest.raises(TransferError, match="over the limit of 1 MB"):
        read_export(export)


def test_a_failed_export_leaves_the_earlier_one(export, monkeypatch):
    def fail(_):
        raise OSError(28, "No space left on device")

    before = read_export(export)
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(TransferError, match="No space left"):
        write_export(export, [*before, record("lemon", "lemon")])
    assert read_export(export) == before
    assert list(export.parent.iterdir()) == [export]
