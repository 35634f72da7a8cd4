"""Workbooks and Anki packages, which another process unpacks."""

import sys

import pytest

from tests.words.workbooks import FAR, apkg, ods, xls, xlsx, zipped, zstd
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
    "parts", [{"content.xml": bytes(2**21)}, {"collection.anki21b": zstd.compress(bytes(2**26))}]
)
def test_the_size_limit_applies_unpacked(parts, monkeypatch):
    monkeypatch.setattr(files, "MAX_BYTES", 2**20)
    with pytest.raises(WordListError, match=r"unpacked, it is over (1|32) MB"):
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


@pytest.mark.parametrize(("module", "is_read"), [("backports", True), ("python_calamine", False)])
def test_a_missing_module_is_named_and_matters_only_if_it_is_needed(
    module, is_read, tmp_path, monkeypatch
):
    (tmp_path / f"{module}.py").write_text("raise ImportError('it is not installed')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    if is_read:
        assert list(read("list", xlsx({"A": [["fig"], ["lime"]]})).meanings) == ["fig", "lime"]
    else:
        with pytest.raises(WordListError, match="it is not installed"):
            read("list", xlsx(SHEETS))
