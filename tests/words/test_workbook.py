"""Workbooks and Anki packages, which another process unpacks."""

import os
import sys
from zipfile import ZipFile

import pytest

from tests.words.workbooks import FAR, apkg, ods, xls, xlsx, zipped, zstd
from wordle_tui.words.deck import open_deck
from wordle_tui.words.reading import files, read
from wordle_tui.words.report import WordListError

SHEETS = {
    "Empty": [],
    "Marks": [[1, 2.5], [3, 4]],
    "Farm": [
        ["", "Animals, week 2"],
        [""],
        ["", "No", "Word", "Meaning"],
        ["", 1, "der Hund", '"dog"\tor\nhound'],
        ["", 2, "Küken", "chick, of a hen"],
    ],
    "Later": [["fig"], ["lime"]],
}


@pytest.mark.parametrize("workbook", [xlsx, ods, xls])
def test_the_first_sheet_with_words_is_read(workbook):
    words = read("farm", workbook(SHEETS))
    assert words.meanings == {"hund": '"dog" or hound', "küken": "chick, of a hen"}
    assert 'sheet "Farm", words from column 3, meanings from column 4' in words.how_it_was_read()


def test_a_hidden_sheet_is_passed_over():
    assert list(read("farm", xlsx(SHEETS, hidden=["Farm"])).meanings) == ["fig", "lime"]


def test_columns_can_be_chosen():
    sheets = {"Farm": [["en", "de"], ["dog", "Hund"]]}
    assert read("farm", xlsx(sheets), "de,en").meanings == {"hund": "dog"}


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (xlsx({"A": [], "B": [[1, 2], [3, 4]]}), 'on sheet "B", it has no word'),
        (xlsx(SHEETS, hidden=SHEETS), "shows no sheet"),
        (xlsx(SHEETS)[:-100], "damaged"),
        (xls(SHEETS)[:700], "damaged"),
        (zipped({"word/document.xml": "<p>fig</p>"}), "not a workbook.* plain text"),
        (zipped({"collection.anki21b": "junk"}), "damaged"),
        (apkg([]), "no notes"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_gets_one_line(data, message, capfd):
    with pytest.raises(WordListError, match=message):
        read("list", data)
    assert capfd.readouterr().err == ""


@pytest.mark.parametrize(
    "parts", [{"content.xml": bytes(2**21)}, {"collection.anki21b": zstd.compress(bytes(2**21))}]
)
def test_the_size_limit_applies_unpacked(parts, monkeypatch):
    monkeypatch.setattr(files, "MAX_BYTES", 2**20)
    with pytest.raises(WordListError, match="unpacked, it is over 1 MB"):
        read("list", zipped(parts))


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux is sure to cap the memory")
@pytest.mark.parametrize("workbook", [xlsx, xls])
def test_a_cell_far_from_the_rest_gets_one_line(workbook, capfd):
    with pytest.raises(WordListError, match="cells far from the rest"):
        read("list", workbook({"Far": [["fig"], [FAR]]}))
    assert capfd.readouterr().err == ""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux is sure to cap the memory")
def test_only_the_cells_of_the_sheet_that_is_read_matter():
    sheets = {"Hidden": [[1], [FAR]], "Fruit": [["fig"], ["lime"]], "Later": [[1], [FAR]]}
    data = xlsx(sheets, hidden=["Hidden"], extent="A1:XFD1048576")
    assert list(read("list", data).meanings) == ["fig", "lime"]


def test_unpacking_that_takes_too_long_is_stopped(monkeypatch):
    monkeypatch.setattr(files, "SECONDS_TO_UNPACK", 0.001)
    with pytest.raises(WordListError, match="too much memory or time"):
        read("list", xlsx(SHEETS))


NOTES = [
    {"Meaning": "a <b>cow</b>", "Word": "la vaca [sound:vaca.mp3]"},
    {"Meaning": "to&nbsp;go\n<br>out", "Word": "salir"},
    {"Word": "ya", "Meaning": "already", "Example": "Ya lo sé todo."},
]


@pytest.mark.parametrize("is_legacy", [False, True])
def test_an_anki_package_has_its_field_names_as_the_header(is_legacy, tmp_path):
    (tmp_path / "es.apkg").write_bytes(apkg(NOTES, is_legacy))
    deck = open_deck(str(tmp_path / "es.apkg"))
    assert [(card.answer, card.question, card.example) for card in deck.cards] == [
        ("la vaca", "a cow", ""),
        ("salir", "to go out", ""),
        ("ya", "already", "Ya lo sé todo."),
    ]
    assert deck.column_names[:2] == ["Meaning", "Word"]
    assert deck.how_it_was_read().endswith("Anki's review history is not imported.")


def test_a_package_s_media_do_not_count_towards_its_size(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "MAX_BYTES", 2**20)
    path = tmp_path / "all.colpkg"
    path.write_bytes(apkg(NOTES))
    with ZipFile(path, "a") as package:
        package.writestr("0", os.urandom(2**21))
    assert list(read("list", path).meanings) == ["vaca", "salir"]
