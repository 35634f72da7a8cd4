"""Every released format opens whole."""

import json
from datetime import date

import pytest

from tests.examples import history, on, played, record, start
from tests.play.student import study, write_deck
from tests.store.files import SAMPLES, beside_the_file, execute, install, locked
from wordle_tui.core.game import InvalidGuess
from wordle_tui.core.marks import Mark
from wordle_tui.core.record import Mode, Puzzle, Record
from wordle_tui.core.spelling import Spelling
from wordle_tui.core.stats import Scope
from wordle_tui.store import reviews, schema, tables
from wordle_tui.store.database import data_file
from wordle_tui.store.errors import Unavailable
from wordle_tui.store.old_formats import StudyGame, converted
from wordle_tui.store.transfer import read_export, write_export
from wordle_tui.study.card import Name
from wordle_tui.study.reviews import NO_CARD, Grade, Kind, Review, Way
from wordle_tui.words.deck import open_deck

MAY_1, MAY_2 = date(2026, 5, 1), date(2026, 5, 2)


def old(record_id, mode, game, *fields):
    return Record(record_id, mode, (game,), *fields)


FORMAT_1 = [
    old(
        *("2026-05-01/5/common-words", Mode.DAILY, played("major", "arise", "c_r", "major")),
        *("common-words", 5, MAY_1, 9618, MAY_1, 0, (1, 1), False, 1777636800.5),
    ),
    old(
        *("a1", Mode.PRACTICE, played("laconic", "tactics", attempts=8, difficulty="ultra")),
        *("gre-words", 0, MAY_1, 12, None, 2, (), True, 1777640400.0),
    ),
    old(
        *("b2", Mode.PRACTICE, played("größe", "blume", attempts=1)),
        *("/home/it's/wörter.csv", 5, MAY_2, 3, None, 1, (), False, 1777723200.0),
    ),
    old(
        *("c3", Mode.PRACTICE, played("plant", "crane", difficulty="hard")),
        *("common-words", 5, MAY_2, 77, None, 1, (0,), False, 1777726800.0),
    ),
]
GRE = {card.answer: card.name("English") for card in open_deck("gre-extended").cards}
FORMAT_2 = [
    *FORMAT_1,
    old(
        *("d4", Mode.PRACTICE, played("café", "cafe", spelling=Spelling(ignores_accents=True))),
        *("/home/me/caf\udce9.txt", 4, MAY_2, 1, None, 1, (), False, 1777726801.0),
    ),
    Review(
        *("e5", Kind.REVIEW, Name("ırmak", ""), MAY_2, Grade.EASY, ("ırmak",)),
        word_list="/home/me/türkçe.csv",
        updated=1777726802.0,
    ),
    Review(
        *("f6", Kind.REVIEW, GRE["incontrovertible"], MAY_2, Grade.MISS, (), (0, 0, 0)),
        word_list="gre-words",
        updated=1777726803.0,
    ),
    Review(
        *("g7", Kind.REVIEW, GRE["perspicacious"], MAY_2, None, (), (0,)),
        word_list="gre-words",
        updated=1777726804.0,
    ),
]
HAUS = Name("das Haus", "house")


def german(time, *fields, **more):
    file = {"word_list": "/home/me/w\udcf6rter.csv", "columns": "2,1", "deck": "5ca1ab1e"}
    return Review(*fields, updated=1777726800.0 + time, **file | more)


FORMAT_3 = [
    *FORMAT_2,
    german(5, "r1", Kind.REVIEW, HAUS, MAY_1, Grade.MISS, ("diehaus",), (1,)),
    german(6, "r1/overrule", Kind.OVERRULE, HAUS, MAY_1, Grade.EASY),
    german(7, "r2", Kind.SET_ASIDE, HAUS, MAY_2),
    german(8, "r3", Kind.BRING_BACK, HAUS, MAY_2),
    german(9, "r4", Kind.DRILL, HAUS, date(2025, 5, 2), None, ("haut",)),
]
HOME = Name("das Haus", "house, home", "German", "anki/x1/Front")
FORMAT_4 = [
    *FORMAT_3[:5],
    Record(
        *("2026-05-02/5x2/spanish", Mode.DAILY),
        (played("perro", "perro", attempts=7), played("noche", "perro", "noche", attempts=7)),
        *("spanish", 5, MAY_2, 9619, MAY_2, 0, (), False, 1777726810.0),
    ),
    *FORMAT_3[5:],
    german(11, "l1", Kind.LINK, HOME, MAY_2, was=HAUS, deck="0123abcd", sample=(7, 2**32 - 1)),
    german(12, "l2", Kind.APART, HOME, MAY_2, was=Name("die Maus", "house")),
    german(13, "m1", Kind.REVIEW, HOME, MAY_2, Grade.GOOD, ("c",), way=Way.MEANING),
    german(14, "n1", Kind.RESET, HOME, MAY_2),
    german(15, "s1", Kind.START, HOME, MAY_2),
    german(16, "w1", Kind.LEARN, HOME, MAY_2, guesses=("haus",)),
    german(17, "d1", Kind.WRONG_DATE, NO_CARD, date(2031, 1, 1)),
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
        ("format-4", FORMAT_4, OPTIONS_2),
    ],
)
def test_the_samples_open_whole(sample, records, options):
    install(f"{sample}.db")
    saved = history(notices := [])
    assert saved.everything() == read_export(SAMPLES / f"{sample}.json") == records
    assert saved.options() == options
    assert saved.unfinished(Puzzle("common-words", 5)) == FORMAT_1[3:]
    assert saved.outcomes.stats(Mode.DAILY, Scope(), MAY_2)[:4] == (1, 1, 1, 1)
    assert saved.lap(Puzzle("gre-words", 0)) == (2, {("laconic",)})
    assert notices == []


@pytest.mark.parametrize("sample", ["format-2", "format-3"])
def test_an_old_export_adds_nothing_to_the_file_that_it_came_from(sample):
    install(f"{sample}.db")
    assert set(history().merge(read_export(SAMPLES / f"{sample}.json"))) == {"already here"}
    assert execute("SELECT count(*) FROM games WHERE mode = 'study'") == [(0,)]


def test_games_of_format_2_keep_the_grades_that_they_had():
    rows = [(["abate"], ()), (["abate"], ()), (["etain", "abate"], ()), (["abate"], (0,))]
    rows.append((["etain", "crane", "abate"], ()))
    games = [StudyGame("", MAY_1, record("abate", *row, hints=hints)) for row, hints in rows]
    assert [each.grade.name for each in converted(games, [])] == "EASY GOOD HARD MISS MISS".split()


def test_study_carries_on_from_format_2(tmp_path):
    install("format-2.db")
    dealer = start("gre-extended", "--study", clock=on(MAY_2))
    assert (dealer.deal().card.answer, dealer.deal().game.hints) == ("perspicacious", (0,))
    assert dealer.words.counts()["learning"] == 1


def test_a_word_that_format_2_studied_from_a_file_is_linked_once(tmp_path):
    install("format-2.db")
    first = write_deck(tmp_path / "a.tsv", "ırmak=river, kedi=cat")
    other = write_deck(tmp_path / "b.tsv", "ırmak=fleuve, köpek=chien")
    assert [list(study(deck, days=60).progress.standings) for deck in (first, other)] == [
        ["ırmak"],
        [],
    ]


def test_games_that_today_s_rules_would_judge_otherwise_open_as_they_were_played():
    install("format-1-greek.db")
    played_on, hard = history().everything()
    assert [played_on, hard] == read_export(SAMPLES / "format-1-greek.json")
    assert (played_on.game.guesses[0], played_on.result) == ("λογοσ", 3)
    assert hard.game.guesses == ("σοφια", "λογια")
    assert played("λογος", "λογοσ").won
    with pytest.raises(InvalidGuess):
        played("λογος", *hard.game.guesses, difficulty="hard")
    assert history().save(hard._replace(games=(hard.game.guess("λογος"),))).result == 3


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
        assert history().save(saved._replace(games=(saved.game.guess(answer),))).game.position.won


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
    monkeypatch.setattr(
        schema, "MIGRATIONS", (schema.FORMAT_1, (*schema.FORMAT_2, "SELCT 1"), (), ())
    )
    with pytest.raises(Unavailable, match="syntax error"):
        history().everything()
    assert data_file().read_bytes() == before
    assert beside_the_file() == []


def test_a_file_from_a_newer_release_is_left_alone():
    execute("CREATE TABLE future (anything)", f"PRAGMA user_version = {schema.FORMAT + 1}")
    before, saved = data_file().read_bytes(), history(notices := [])
    game = saved.save(record("major", "major"))
    assert saved.find(game.id) == game
    (notice,) = notices
    assert "not saving" in notice
    assert "newer release" in notice
    saved.close()
    assert data_file().read_bytes() == before
