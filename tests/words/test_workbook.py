import pytest

from tests.words.workbooks import ods, xls, xlsx, zipped
from wordle_tui.words.reading import read
from wordle_tui.words.reading.files import MAX_BYTES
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
        (zipped({"collection.anki21b": "", "media": ""}), "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_gets_one_line(data, message, capfd):
    with pytest.raises(WordListError, match=message):
        read("list", data)
    assert capfd.readouterr().err == ""


def test_the_size_limit_applies_unpacked():
    with pytest.raises(WordListError, match="unpacked, it is over 64 MB"):
        read("list", zipped({"content.xml": bytes(MAX_BYTES + 1)}))
