"""Every released format opens whole."""

import json
import sqlite3
from datetime import date

import pytest

from tests.examples import history, played, record
from tests.store.files import SAMPLES, beside_the_file, execute, install, locked
from wordle_tui.core.game import InvalidGuess
from wordle_tui.core.marks import Mark
from wordle_tui.core.record import Mode, Record
from wordle_tui.core.spelling import Spelling
from wordle_tui.core.stats import Scope
from wordle_tui.store import reviews, schema, tables
from wordle_tui.store.database import data_file
from wordle_tui.store.transfer import read_export, write_export
from wordle_tui.study.reviews import Grade, Kind, Review

MAY_1, MAY_2 = date(2026, 5, 1), date(2026, 5, 2)
FORMAT_1 = [
    Record(
        *("2026-05-01/5/common-words", Mode.DAILY, played("major", "arise", "c_r", "major")),
        *("common-words", 5, MAY_1, 9618, MAY_1, 0, (1, 1), False, 1777636800.5),
    ),
    Record(
        *("a1", Mode.PRACTICE, played("laconic", "tactics", attempts=8, difficulty="ultra")),
        *("gre-words", 0, MAY_1, 12, None, 2, (), True, 1777640400.0),
    ),
    Record(
        *("b2", Mode.PRACTICE, played("größe", "blume", attempts=1)),
        *("/home/it's/wörter.csv", 5, MAY_2, 3, None, 1, (), False, 1777723200.0),
    ),
    Record(
        *("c3", Mode.PRACTICE, played("plant", "crane", difficulty="hard")),
        *("common-words", 5, MAY_2, 77, None, 1, (0,), False, 1777726800.0),
    ),
]
FORMAT_2 = [
    *FORMAT_1,
    Record(
        *("d4", Mode.PRACTICE, played("café", "cafe", spelling=Spelling(ignores_accents=True))),
        *("/home/me/caf\udce9.txt", 4, MAY_2, 1, None, 1, (), False, 1777726801.0),
    ),
    Record(
        *("e5", Mode.STUDY, played("ırmak", "IRMAK", spelling=Spelling(turkish=True))),
        *("/home/me/türkçe.csv", 0, MAY_1, 0, MAY_2, 0, (), False, 1777726802.0),
    ),
    Record(
        *("f6", Mode.STUDY, played("incontrovertible")),
        *("gre-words", 0, MAY_2, 0, MAY_2, 0, (0, 0, 0), True, 1777726803.0),
    ),
    Record(
        *("g7", Mode.STUDY, played("perspicacious")),
        *("gre-words", 0, MAY_2, 0, MAY_2, 0, (0,), False, 1777726804.0),
    ),
]
GERMAN = {"question": "house", "word_list": "/home/me/w\udcf6rter.csv", "columns": "2,1"}
FORMAT_3 = [
    *FORMAT_2,
    Review(
        *("r1", Kind.REVIEW, "5ca1ab1e", "das Haus", MAY_1, Grade.MISS, ("diehaus",), (1,)),
        updated=1777726805.0,
        **GERMAN,
    ),
    Review(
        *("r1/overrule", Kind.OVERRULE, "5ca1ab1e", "das Haus", MAY_1, Grade.EASY),
        updated=1777726806.0,
        **GERMAN,
    ),
    Review("r2", Kind.SET_ASIDE, "5ca1ab1e", "das Haus", MAY_2, updated=1777726807.0, **GERMAN),
    Review("r3", Kind.BRING_BACK, "5ca1ab1e", "das Haus", MAY_2, updated=1777726808.0, **GERMAN),
    Review(
        *("r4", Kind.DRILL, "5ca1ab1e", "das Haus", date(2025, 5, 2), None, ("haut",)),
        ahead=("r1",),
        updated=1777726809.0,
        **GERMAN,
    ),
]
OPTIONS_1 = {
    "word_list": "gre-words",
    "difficulty": "hard",
    "length": 0,
    "attempts": 8,
    "theme": "light",
    "keyboard": "Dvorak",
    "symbols": True,
    "animation": False,
}
OPTIONS_2 = OPTIONS_1 | {
    "columns:/home/me/türkçe.csv": "2,1",
    "guesses:/home/me/türkçe.csv": "/home/me/t\udcfcm.txt",
}


@pytest.mark.parametrize(
    ("sample", "records", "options"),
    [
        ("format-1", FORMAT_1, OPTIONS_1),
        ("format-2", FORMAT_2, OPTIONS_2),
        ("format-3", FORMAT_3, OPTIONS_2),
    ],
)
def test_the_samples_open_whole(sample, records, options):
    install(f"{sample}.db")
    saved = history(notices := [])
    assert saved.everything() == read_export(SAMPLES / f"{sample}.json") == records
    assert saved.options() == options
    assert saved.unfinished("common-words", 5) == FORMAT_1[3:]
    assert saved.outcomes.stats(Mode.DAILY, Scope(), MAY_2)[:4] == (1, 1, 1, 1)
    assert saved.lap("gre-words", 0) == (2, {"laconic"})
    assert notices == []


def test_games_that_today_s_rules_would_judge_otherwise_open_as_they_were_played():
    install("format-1-greek.db")
    played_on, hard = history().everything()
    assert [played_on, hard] == read_export(SAMPLES / "format-1-greek.json")
    assert (played_on.game.guesses[0], played_on.result) == ("λογοσ", 3)
    assert hard.game.guesses == ("σοφια", "λογια")
    assert played("λογος", "λογοσ").won
    with pytest.raises(InvalidGuess):
        played("λογος", *hard.game.guesses, difficulty="hard")
    assert history().save(hard._replace(game=hard.game.guess("λογος"))).result == 3


@pytest.mark.parametrize(("answer", "guess"), [("λόγος", "λόγοσ"), ("שלום", "שלומ")])
@pytest.mark.parametrize("attempts", [1, 6])
def test_a_guess_that_did_not_win_then_is_not_all_green_now(answer, guess, attempts, tmp_path):
    install("format-1.db")
    execute(
        f"UPDATE games SET answer = '{answer}', guesses = '{guess}', attempts = {attempts}, "
        f"length = 0, result = {0 if attempts == 1 else 'NULL'} WHERE id = 'c3'"
    )
    write_export(tmp_path / "again.json", history().everything())
    for saved in (history().find("c3"), read_export(tmp_path / "again.json")[-1]):
        assert (saved.game.won, saved.game.position.won) == (False, False)
        assert saved.game.scored[0][1][-1] is Mark.INCORRECT
    if not saved.over:
        assert history().save(saved._replace(game=saved.game.guess(answer))).game.position.won


def test_the_negative_number_that_format_1_gave_a_daily_in_1970_is_no_damage():
    install("format-1.db")
    execute("UPDATE games SET number = -10956 WHERE day IS NOT NULL")
    assert len(history().everything()) == len(FORMAT_1)
    assert beside_the_file() == []


def test_an_export_keeps_every_field_of_format_1(tmp_path):
    write_export(tmp_path / "new.json", FORMAT_1)
    old, new = (
        json.loads(path.read_text())["games"]
        for path in (SAMPLES / "format-1.json", tmp_path / "new.json")
    )
    assert all(then.items() <= now.items() for then, now in zip(old, new, strict=True))


def test_a_migrated_file_has_the_tables_of_a_new_one():
    definitions = "SELECT name, sql FROM sqlite_master ORDER BY name"
    history().remember("theme", "dark")
    new = execute(definitions)
    install("format-1.db")
    history().is_empty()
    assert execute(definitions) == new
    assert [column[1] for column in execute("PRAGMA table_info(games)")] == tables.COLUMNS
    assert [column[1] for column in execute("PRAGMA table_info(reviews)")] == reviews.COLUMNS


def test_an_old_file_that_cannot_be_written_is_read_as_it_is():
    install("format-1.db")
    before, saved = data_file().read_bytes(), history(notices := [])
    with locked("IMMEDIATE"):
        assert saved.everything() == FORMAT_1
        assert notices == []
        game = saved.save(record("major", "major"))
        assert saved.everything() == [*FORMAT_1, game]
    assert data_file().read_bytes() == before
    saved.close()
    assert history().everything() == [*FORMAT_1, game]


def test_a_mistake_in_a_migration_leaves_the_file_as_it_was(monkeypatch):
    install("format-1.db")
    before = data_file().read_bytes()
    monkeypatch.setattr(schema, "MIGRATIONS", (schema.FORMAT_1, (*schema.FORMAT_2, "SELCT 1"), ()))
    with pytest.raises(sqlite3.OperationalError):
        history().everything()
    assert data_file().read_bytes() == before
    assert beside_the_file() == []


def test_a_file_from_a_newer_release_is_left_alone():
    execute("CREATE TABLE future (anything)", f"PRAGMA user_version = {schema.FORMAT + 1}")
    before, saved = data_file().read_bytes(), history(notices := [])
    game = saved.save(record("major", "major"))
    assert saved.everything() == [game]
    (notice,) = notices
    assert "not saving" in notice
    assert "newer release" in notice
    saved.close()
    assert data_file().read_bytes() == before
