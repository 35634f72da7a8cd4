"""How a file becomes cards."""

import os
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.words.test_reader import PIECES
from wordle_tui.study.card import LONGEST_ANSWER
from wordle_tui.words.deck import Reason, open_deck
from wordle_tui.words.reading.answers import answers_in
from wordle_tui.words.report import WordListError


@pytest.fixture(scope="module")
def deck_of(tmp_path_factory):
    path = tmp_path_factory.mktemp("decks") / "deck.txt"

    def deck_of(text, columns=None):
        path.write_text(text, "utf-8")
        return open_deck(str(path), columns)

    return deck_of


def asked(deck):
    return {card.answer: card.question for card in deck.cards}


@pytest.mark.parametrize(
    ("cell", "answers", "note", "article", "word"),
    [
        ("ya", "ya", "", "", ""),
        ("火", "火", "", "", ""),
        ("¿dónde?", "¿dónde?", "", "", "dónde"),
        ("echar de menos", "echar de menos", "", "", ""),
        ("Hola, ¿qué tal?", "Hola, ¿qué tal?", "", "", ""),
        ("no, gracias", "no, gracias", "", "", ""),
        ("Wenn du willst, gehen wir", "Wenn du willst, gehen wir", "", "", ""),
        ("1/2 kilo", "1/2 kilo", "", "", ""),
        ("доро\u0301га", "доро\u0301га", "", "", ""),
        ("cafe\u0301", "café", "", "", "café"),
        ("**Lemon**", "Lemon", "", "", "lemon"),
        ("coche/carro; auto", "coche|carro|auto", "", "", ""),
        ("alto/a", "alto|alta", "", "", "alto"),
        ("fort(e)", "fort|forte", "(e)", "", "fort"),
        ("colo(u)r", "color|colour", "(u)", "", ""),
        ("el/la artista", "el artista|la artista", "", "el", ""),
        ("der Koch, -ö, e", "der Koch", "-ö, e", "der", ""),
        ("der Tisch, -e", "der Tisch", "-e", "der", "tisch"),
        ("der Apfel, die Äpfel", "der Apfel", "die Äpfel", "der", ""),
        ("der Chef, -s / die Chefin, -nen", "der Chef|die Chefin", "-s, -nen", "der", ""),
        ("Boot, das", "das Boot", "", "das", ""),
        ("das stimmt nicht", "das stimmt nicht", "", "", ""),
        ("l'eau (f.)", "l'eau", "(f.)", "l'", "eau"),
        ("maison f", "maison", "f", "", ""),
        ("(sich) ärgern", "ärgern|sich ärgern", "(sich)", "", "ärgern"),
        ("beeilen (sich)", "beeilen|sich beeilen", "(sich)", "", "beeilen"),
        ("(ab-)holen", "abholen|holen", "(ab-)", "", ""),
        ("denken an + Akk.", "denken an", "+ Akk.", "", ""),
        ("(s')offrir [qch]", "offrir|s'offrir", "(s'), [qch]", "", "offrir"),
        ("der (Haus)arzt", "der Hausarzt|der arzt", "(Haus)", "der", ""),
        ("venir de + [infinitif]", "venir de", "[infinitif]", "", ""),
        ("Wo wohnt er/sie jetzt?", "Wo wohnt er jetzt?|Wo wohnt sie jetzt?", "", "", ""),
        ("Estoy listo/a.", "Estoy listo.|Estoy lista.", "", "", ""),
        ("¿Qué tal?/¿Cómo va?", "¿Qué tal?|¿Cómo va?", "", "", ""),
        ("banco (mueble)", "banco", "(mueble)", "", "banco"),
        ("Bank(2)", "Bank", "", "", ""),
        ("to wane", "wane|to wane", "", "", "wane"),
        ("wry /raɪ/", "wry", "/raɪ/", "", "wry"),
        ("a priori", "a priori", "", "", ""),
    ],
)
def test_an_answer_as_written(deck_of, cell, answers, note, article, word):
    card = deck_of(f"Word\tMeaning\n{cell}\tsome meaning\nnube\tcloud").cards[0]
    assert [card.answer, *card.also] == answers.split("|")
    assert (card.note, card.article, card.word) == (note, article, word)


def test_articles_that_also_start_phrases_count_where_many_nouns_have_them(deck_of):
    deck = deck_of("a casa\thouse\no gato\tcat\no livro\tbook\nfalar\tto speak")
    assert [card.article for card in deck.cards] == ["a", "o", "o", ""]


def test_english_articles_may_be_left_out(deck_of):
    deck = deck_of("Word,Meaning\na dog,Hund\na cat,Katze\nan owl,Eule\nthe sun,Sonne")
    assert list(asked(deck)) == ["dog", "cat", "owl", "sun"]
    assert (deck.cards[0].also, deck.cards[0].article) == (("a dog",), "")


def test_an_article_or_a_capital_tells_cards_apart_and_other_senses_are_joined(deck_of):
    rows = "der Band,volume\ndas Band,ribbon\nLeben,life\nleben,to live\nder Band,tome\nLEBEN,life"
    deck = deck_of("Wort,Bedeutung\n" + rows)
    assert asked(deck) == {
        "der Band": "volume; tome",
        "das Band": "ribbon",
        "Leben": "life",
        "leben": "to live",
    }
    assert [card.word for card in deck.cards] == ["band", "band", "leben", "leben"]
    assert (deck.rows, deck.left_out) == (6, [])


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        ("火,huǒ,fire\n朋友,péng you,friend\n书,shū,book", (1, 3, None)),
        ("猫,ねこ,neko,cat\n犬,いぬ,inu,dog\n山,やま,yama,hill", (1, 4, None)),
        ("доро\u0301га\troad\nрука\u0301\thand\nдом\thouse", (1, 2, None)),
        ("das Buch, die Bücher\tbook\ndie Hand, die Hände\thand\nrot\tred", (1, 2, None)),
        ("바다,bada,sea\n하늘,haneul,sky\n강,gang,river\n꽃,kkot,flower", (1, 3, None)),
        ("Russian,Transliteration,Polish\nморе,more,morze\nнебо,nebo,niebo", (1, 3, None)),
        ("wry\tUS [raɪ]\tdry\nvapid\tUK /ˈvæpɪd/\tdull, flat", (1, 3, None)),
        ("wry\t\tdry wit\nfop\told use\ta vain man\nwag\t\ta joker", (1, 3, None)),
        ("mesa,♀,table\nlibro,♂,book\nvaca,♀,cow", (1, 3, None)),
        (
            "Mot|Masc|Fém|Anglais\nfort|fort|forte|strong\nvert|vert|verte|green",
            (1, 4, None),
        ),
        ("7\tdie Uhr\tDie Uhr geht vor.\tclock\n8\tlachen\tWir lachen oft.\tto laugh", (2, 4, 3)),
        ("Nr,Palabra_ES,Ejemplo,Traduccion_EN\n1,ser,Soy yo.,be\n2,ver,Te veo.,see", (2, 4, 3)),
        ("Word,Sentence meaning,Meaning\nvaca,The cow eats.,cow\nmesa,Set it.,table", (1, 3, None)),
        ("| mesa | table |\n| vaca | cow |", (1, 2, None)),
    ],
)
def test_the_columns_that_are_asked(deck_of, text, columns):
    assert deck_of(text).columns == columns


def test_a_deck_that_play_reads_from_the_other_side_keeps_its_words(deck_of):
    deck = deck_of("火车,huǒ chē,train\n朋友,péng you,friend")
    assert [(card.answer, card.note, card.word) for card in deck.cards] == [
        ("火车", "huǒ chē", "train"),
        ("朋友", "péng you", "friend"),
    ]
    assert not deck.words.entries
    assert not deck.words.language.folder


def test_other_columns_give_the_article_the_plural_and_synonyms_but_not_in_reverse(deck_of):
    text = "Artikel,Wort,Plural,Meaning,Synonyms\nder,Hund,Hunde,dog,Köter; Rüde\ndie,Kuh,Kühe,cow,"
    card = deck_of(text).cards[0]
    assert (card.answer, card.article, card.note) == ("der Hund", "der", "Hunde")
    assert card.synonyms == ("Köter", "Rüde")
    card = deck_of(text, "4,2").cards[0]
    assert (card.answer, card.note, card.synonyms) == ("dog", "", ())


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        ("#cards\n\nvaca::cow\nmesa:::table", None),
        ("| Spanisch | Tłumaczenie po angielsku |\n|-|-|\n| vaca | cow |\n| mesa | table |", None),
        ("| vaca | cow |\n|-|-|\n| mesa | table |", None),
        ("vaca////cow\nmesa////table", None),
        ("vaca - [BAH-ka] - cow\nmesa - /ˈmesa/ - table", None),
        ("|es|en|\n|-|-|\n|vaca|cow|\n\n## Home\n|Word|Meaning|\n|-|-|\n|mesa|table|", "es,en"),
        ("| Meaning | Word |\n|---|---|\n| cow | vaca |\n| table | mesa |", "2,1"),
        ("| Meaning | Word |\n|---|---|\n| cow | vaca |\n| table | mesa |", "3,2"),  # as 1.1.0 did
        ("{{c1,2::vaca}}\t[anki:tts lang=en_GB]cow[/anki:tts]\n{{c1::mesa}}\ttable", None),
    ],
)
def test_notes_as_other_programs_write_them(deck_of, text, columns):
    assert asked(deck_of(text, columns)) == {"vaca": "cow", "mesa": "table"}


def test_a_cloze_is_asked_with_its_hint_and_without_any_syntax(deck_of):
    deck = deck_of("{{c1::Tides {{c2::ebb::go out}}::all}} at {{c3::dusk}}")
    assert asked(deck) == {"ebb": "Tides _____ (go out) at dusk", "dusk": "Tides ebb at _____"}


def test_the_third_column_gives_examples_and_two_give_none(deck_of):
    text = "vaca,cow,It moos.\nmesa,table,It stands."
    assert deck_of(text, "1,2,3").cards[0].example == "It moos."
    assert deck_of(text, "1,2").cards[0].example == ""


@pytest.mark.parametrize(
    "top", ["Word\tMeaning\n\n\n", "# mine\nWeek 3\n\n", "#separator:tab\n#html:true\n\n"]
)
def test_each_row_that_is_no_card_has_its_line_and_its_reason(deck_of, top):
    rows = f"wry\tdry\n\nzzyzx\t\n# a note\n\tlonely\n42\tan answer\n{'ab ' * 11}\tlong\nwag\ta wit"
    deck = deck_of(top + rows)
    assert [(row.number, row.reason) for row in deck.left_out] == [
        (6, Reason.NO_QUESTION),
        (8, Reason.NO_ANSWER),
        (9, Reason.NO_LETTER),
        (10, Reason.TOO_LONG),
    ]
    assert deck.how_it_was_read().startswith(
        "Made 2 cards from 2 of 6 rows in deck.txt: answers from column 1, questions from column "
        '2. Left out 1 with no question: row 6 "zzyzx". Left out 1 with no answer: row 8 "lonely".'
    )


def test_a_long_run_of_rows_left_out_is_quoted_whole_only_when_asked_for(deck_of):
    deck = deck_of("terse\nvapid\nlucid\nbrisk\nabate\n" + "\n".join(f"x{n}" for n in range(5)))
    assert 'row 8 "x2" and 2 more (--study --words lists them).' in deck.how_it_was_read()
    assert 'row 9 "x3" and row 10 "x4".' in deck.how_it_was_read(in_full=True)
    assert "Took 5 meanings from the English glossary." in deck.how_it_was_read()


@pytest.mark.parametrize(
    ("columns", "message"),
    [
        ("1,3", r"column 1 \(guid\) is for keeping order, and holds no answers"),
        ("2,1", "holds no questions"),
        ("2,3,1", "holds no examples"),
        ("4,2", "most rows have no letter"),
        ("2,5", "every card has the same question"),
        ("2,3,3", "one column twice"),
    ],
)
def test_a_choice_that_makes_nonsense_is_refused(deck_of, columns, message):
    rows = "kQz\tvaca\tcow\t1\tA\nbRt\tmesa\ttable\t2\tA\nxYp\tnube\tcloud\t3\tA"
    with pytest.raises(WordListError, match=rf"deck\.txt: .*{message}"):
        deck_of("#guid column:1\n" + rows, columns)


@pytest.mark.skipif(sys.platform == "win32", reason="a pipe has no path there")
def test_a_deck_can_come_down_a_pipe():
    reading, writing = os.pipe()
    with os.fdopen(reading), os.fdopen(writing, "w") as pipe:
        pipe.write("vaca,cow\nmesa,table")
        pipe.close()
        assert asked(open_deck(f"/dev/fd/{reading}")) == {"vaca": "cow", "mesa": "table"}


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("1,uno\n2,dos", {"uno": "1", "dos": "2"}),
        ("H2O,water\nO3,ozone", {"water": "H2O", "ozone": "O3"}),
        ("id,english\nair,water\napi,fire", {"water": "air", "fire": "api"}),
    ],
)
def test_questions_that_only_look_like_ids_are_asked(deck_of, text, cards):
    assert asked(deck_of(text, "2,1")) == cards


@pytest.mark.parametrize(
    "text", ["ID,Word\n1,vaca\n2,mesa", "9f3a-77b1-c2\tvaca\n01bc-e4d0-5a\tmesa"]
)
def test_ids_are_no_questions(deck_of, text):
    with pytest.raises(WordListError, match="holds no questions"):
        deck_of(text, "2,1")


@pytest.mark.parametrize("text", ["zzyzx\nqwxyz\nxxqqz", "Word,Meaning\nzz yy,"])
def test_a_file_with_nothing_to_ask_says_how_to_write_one(deck_of, text):
    with pytest.raises(WordListError, match="word - meaning"):
        deck_of(text)


@settings(max_examples=100)
@given(
    st.lists(st.sampled_from([*PIECES, "/", "火", "-a", "to ", "\nfig\tfruit\n"]), max_size=30),
    st.sampled_from([None, None, "2,1", "1,2,3"]),
)
def test_any_text_gives_sound_cards_or_the_clear_error(deck_of, pieces, columns):
    try:
        deck = deck_of("".join(pieces), columns)
    except WordListError:
        return
    assert len(asked(deck)) == len(deck.cards) > 0
    assert all(card.question and 0 < len(card.answer) <= LONGEST_ANSWER for card in deck.cards)
    assert len(deck.left_out) < deck.rows


@pytest.mark.parametrize(
    ("cell", "answers", "note"),
    [
        ("heureux/euse", ["heureux", "heureuse"], ""),
        ("acteur, -trice", ["acteur", "actrice"], ""),
        ("gehen, ging, gegangen", ["gehen"], "ging, gegangen"),
        ("essen, isst, aß, hat gegessen", ["essen"], "isst, aß, hat gegessen"),
        ("anfangen, beginnen, starten", ["anfangen", "beginnen", "starten"], ""),
    ],
)
def test_feminine_endings_and_a_verb_s_parts(cell, answers, note):
    assert answers_in(cell) == (answers, note)


def test_a_first_card_that_says_no_is_no_header(tmp_path):
    path = tmp_path / "deck.tsv"
    path.write_text("no, gracias\tno, thanks\nperro\tdog\nsí, claro\tyes, of course", "utf-8")
    assert [card.question for card in open_deck(str(path)).cards] == [
        "no, thanks",
        "dog",
        "yes, of course",
    ]
