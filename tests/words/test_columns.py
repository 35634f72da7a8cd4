"""--columns, the player's last word."""

import pytest

from wordle_tui.words.reading import read
from wordle_tui.words.report import WordListError


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        ("dog,Hund\ncow,Kuh", "2,1"),
        ("dog - Hund\ncow - Kuh", " 2 , 1 "),
        ("Hund,chien,dog\nKuh,vache,cow", "1,3"),
        ("Word,Meaning\ndog,Hund\ncow,Kuh", "meaning,WORD"),
        ("Farm\n\nen,fr,de\ndog,chien,Hund\ncow,vache,Kuh", "de,1"),
        ("Tier,Animal,Food\nhund,dog,meat\nkuh,cow,hay", "1,2"),
        ('{"dog": "Hund", "cow": "Kuh"}', "2,1"),
        ('[{"en": "dog", "de": "Hund"}, {"en": "cow", "de": "Kuh"}]', "de,en"),
        ("#columns:Front\tBack\ndog\tHund\ncow\tKuh", "Back,Front"),
        ("Hund dog\nKuh cow", "1,2"),
        ("Hund:\n  dog\nKuh:\n  cow", "1,2"),
    ],
)
def test_columns_are_chosen_by_number_or_name(text, columns):
    words = read("list", text.encode(), columns)
    assert words.meanings == {"hund": "dog", "kuh": "cow"}
    assert "--columns" not in words.how_it_was_read()


@pytest.mark.parametrize(
    ("text", "columns"), [("dog,Hund\ncow,Kuh", "2"), ("Wort\nHund\nKuh", "wort")]
)
def test_one_column_gives_words_without_meanings(text, columns):
    assert read("list", text.encode(), columns).meanings == {"hund": "", "kuh": ""}


@pytest.mark.parametrize(
    ("columns", "message"),
    [
        ("4", 'no column "4"; give --columns a number from 1 to 3 or one of Id, Word, Meaning'),
        ("0", 'no column "0"'),
        ("-1", 'no column "-1"'),
        ("2,sense", 'no column "sense"'),
        ("9" * 5000, "no column"),
        ("", "takes WORD"),
        ("2,", "takes WORD"),
        ("1,2,3,4", "takes WORD"),
        ("2,word", "one column twice"),
        ("1", "no word .* --columns"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_choice_says_what_can_be_chosen(columns, message):
    with pytest.raises(WordListError, match=message):
        read("list", b"Id,Word,Meaning\n1,wry,dry", columns)
