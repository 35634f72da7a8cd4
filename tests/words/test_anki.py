import pytest

from wordle_tui.words.reading import read

CARDS = {"wry": "dry wit", "wag": "a joker"}


def words_of(text):
    return read("list", text.encode()).meanings


@pytest.mark.parametrize(
    "text",
    [
        "#separator:Semicolon\nwry;dry wit\nwag;a joker",
        "#separator:|\n#tags:gre\n#deck:Mine\nwry|dry wit\n# a comment\nwag|a joker",
        "#separator:colon\nwry:dry wit\nwag:a joker",
        '#separator:Space\nwry "dry wit"\nwag "a joker"',
        "#separator:tab,,\n#deck column:1,,\nVerbal,wry,dry wit\nPeople,wag,a joker",
        "```\n#deck column:1\nVerbal\twry\tdry wit\nPeople\twag\ta joker\n```",
        "#html:true\nwry,dry wit\nwag,a joker",
        "#separator:tab\nFront\tBack\nwry\tdry wit\nwag\ta joker",
        "#separator:comma\n#columns:Note,Back,Front\nsly,dry wit,wry\nfun,a joker,wag",
        "#separator:tab\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:5\n"
        '"#kq"\tBasic\tVerbal\twry\thard\tdry wit\nzzTop\tReversed\tPeople\twag\teasy\ta joker',
        "#html:true\nwry[sound:wry.mp3]\t<p>dry</p><p>wit</p>\n"
        '<i>w</i>ag\t"<img src=""a,b.png"">a&nbsp;joker[sound:x.ogg]"',
        "#html:true\nwry\t<style>p {top: 0}</style><ul><li>dry</li><li>wit</li></ul>\nwag\ta joker",
        "wry&nbsp;\tdry<br />wit\n<b>wag</b>\t<div>a joker</div>",
        "wry\t[sound:1.mp3]\tdry wit\nwag\t[sound:2.mp3]\ta joker",
        "{{c1::wry}}\tdry wit\n{{c2::wag::noun}}\ta {{c1::joker}}",
    ],
)
def test_exports(text):
    assert words_of(text) == CARDS


def test_an_entity_ends_no_cell_and_makes_no_tag_or_escape():
    text = '#separator:semicolon\n#html:true\nwry;"&quot;dry&quot;; &lt;b&gt;&#27;"'
    assert words_of(text) == {"wry": '"dry"; <b>'}


def test_fields_that_are_not_html_stay_as_typed():
    assert words_of("#html:false\nbold\t<b></b> &amp;") == {"bold": "<b></b> &amp;"}


def test_the_first_note_is_no_header():
    assert words_of("#separator:tab\nback\tRücken\ndog\tHund") == {"back": "Rücken", "dog": "Hund"}


def test_each_hidden_word_has_its_sentence_as_the_clue():
    text = "A {{c1::wry}} smile, from a {{c2::wag::noun}}.\nTides {{c1::ebb}}.\tgo out"
    assert words_of(text) == {
        "wry": "A _____ smile, from a wag.",
        "wag": "A wry smile, from a _____.",
        "ebb": "Tides _____. — go out",
    }
