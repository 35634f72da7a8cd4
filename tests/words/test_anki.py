import os
from zipfile import ZipFile

import pytest

from tests.play.student import answer, study
from tests.words.workbooks import BASIC, Note, NoteType, apkg
from wordle_tui.words.deck import Reason, open_deck
from wordle_tui.words.reading import files, read
from wordle_tui.words.report import WordListError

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


TYPED = NoteType(
    "Front Back Source", "{{Front}} {{type:Back}}", "{{Front}} {{type:Back}} {{Source}}"
)
VOCAB = NoteType(
    "Kind Meaning Word Example",
    "{{#Word}}<b>{{Word}}</b>{{/Word}} {{tts es_ES:Example}} <i>{{Kind}}</i>",
    "{{FrontSide}} {{Meaning}} {{Example}}",
)
CLOZE = NoteType("Text Clue More", "{{cloze:Text}} {{Clue}}", "{{cloze:Text}} {{More}}")


@pytest.fixture(params=[False, True], ids=["modern", "legacy"])
def package(request, tmp_path):
    def package(*notes):
        (tmp_path / "deck.apkg").write_bytes(apkg(notes, request.param))
        return str(tmp_path / "deck.apkg")

    return package


def sides(deck):
    return [(card.answer, card.question) for card in deck.cards]


def test_the_typed_field_is_the_answer_and_the_back_comes_afterwards(package):
    deck = open_deck(package(Note(TYPED, ("Löffel", "colher", "uma colher de pau"))))
    assert (sides(deck), deck.side_is_stated) == ([("colher", "Löffel")], True)
    assert (deck.cards[0].example, deck.cards[0].note) == ("", "uma colher de pau")


def test_each_type_of_note_is_read_by_its_own_template(package):
    path = package(
        *(Note(BASIC, pair) for pair in [("la vaca[sound:v.mp3]", "a <b>cow</b>"), ("ya", "now")]),
        Note(VOCAB, ("verb", "to&nbsp;leave<br>to go out", "salir", "Quiero salir ya.")),
    )
    deck = open_deck(path)
    assert sides(deck) == [("la vaca", "a cow"), ("ya", "now"), ("salir", "to leave; to go out")]
    assert (deck.cards[2].example, deck.side_is_stated) == ("Quiero salir ya.", False)
    assert sides(open_deck(path, "Back,Front"))[1] == ("now", "ya")


def test_clozes_with_one_number_are_one_card(package):
    text = "Wir {{c1::fangen}} {{c2::morgen::when}} {{c1::an}}, {{c3::oder}}?"
    deck = open_deck(package(Note(CLOZE, (text, "We start", "anfangen"), queues=(0, 0, -1))))
    assert sides(deck) == [
        ("fangen an", "Wir _____ morgen _____, oder? — We start"),
        ("morgen", "Wir fangen _____ (when) an, oder? — We start"),
    ]
    assert (deck.cards[0].note, deck.left_out[0].text) == ("anfangen", "oder")


def test_a_deck_can_be_chosen_and_a_suspended_card_is_reported(package):
    path = package(
        Note(BASIC, ("gato<div>minino</div>", "cat"), "Tongues::Spanish"),
        Note(BASIC, ("perro", "dog"), "Tongues::Spanish", (-1,)),
        Note(BASIC, ("chien", "dog"), "Tongues::French"),
    )
    deck = open_deck(path)
    assert (deck.cards[0].also, [row.reason for row in deck.left_out]) == (
        ("minino",),
        [Reason.SUSPENDED],
    )
    assert deck.deck_names == ["Tongues::French", "Tongues::Spanish"]
    assert sides(open_deck(path, deck="french")) == [("chien", "dog")]
    assert len(open_deck(path, deck="Tongues").cards) == 2
    with pytest.raises(WordListError, match='no deck "Latin"; give --deck Tongues::French or'):
        open_deck(path, deck="Latin")


def test_a_note_keeps_its_progress_by_its_guid_whatever_changes(package):
    answer(study(package(Note(BASIC, ("pero", "dgo")))))
    assert list(study(package(Note(BASIC, ("el perro", "hound")))).progress.standings) == [
        "el perro"
    ]


def test_a_package_s_media_do_not_count_towards_its_size(package, monkeypatch):
    monkeypatch.setattr(files, "MAX_BYTES", 2**14)
    path = package(Note(BASIC, ("vaca", "cow")))
    with ZipFile(path, "a") as archive:
        archive.writestr("0", os.urandom(2**21))
    assert sides(open_deck(path)) == [("vaca", "cow")]
