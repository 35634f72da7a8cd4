"""The bundled meanings, and whose meaning comes first."""

import re
import subprocess
import sys

import pytest

from wordle_tui.study.card import Card
from wordle_tui.words.clue import question_of
from wordle_tui.words.deck import open_deck
from wordle_tui.words.glossary import cards_for, completed, define, definition, meaning_of
from wordle_tui.words.language import DICT, ENGLISH
from wordle_tui.words.lists import BUNDLED, WordList, open_list

MODEL_WRITTEN = DICT / "meanings/model-written"
FILES = [DICT / "gre-words", MODEL_WRITTEN, *sorted((DICT / "meanings/wordnet").iterdir())]


def word_list(**meanings):
    return WordList("mine", meanings)


def entries(path):
    return [line.split("\t") for line in path.read_text("utf-8").splitlines() if line[0] != "#"]


@pytest.mark.parametrize(
    ("word", "meaning"),
    [
        ("abate", "v. to grow weaker or less intense"),  # gre-words, though all three have it
        ("whale", "n. a huge sea mammal with a blowhole"),  # model-written, before WordNet
        ("their", "adj. belonging to those people"),
        ("zoolatry", "n. the worship of animals"),
        ("gumption", "n. sound practical judgment; n. fortitude and determination"),
    ],
)
def test_a_word_has_the_meaning_of_the_first_source_that_knows_it(word, meaning):
    assert define(word) == meaning


@pytest.mark.parametrize("word", ["", "q", "xyzzy", "слово", "whale\tn.", "#", "x" * 17])
def test_anything_else_has_none(word):
    assert define(word) == ""


@pytest.mark.parametrize(("accented", "plain"), [("naïve", "naive"), ("jalapeño", "jalapeno")])
def test_an_accented_word_finds_its_plain_form(accented, plain):
    assert define(accented) == define(plain) != ""
    assert meaning_of(accented, word_list(**{accented: "", "whale": ""})) == define(plain)


@pytest.mark.parametrize("word", ["london", "einstein", "kleenex", "wop", "squaw", "shithead"])
def test_names_and_offensive_words_are_left_out(word):
    assert define(word) == ""


def test_a_word_keeps_its_harmless_senses():
    assert define("queer").startswith("adj. beyond or deviating from the usual")
    assert "homosexual" not in define("queer")


def test_a_sense_that_only_repeats_the_word_is_explained():
    assert define("laconically").startswith("adv. in a dry laconic manner (laconic: brief and")


def test_a_list_s_own_meaning_comes_first():
    words = word_list(whale="a big spender", zoolatry="", xyzzy="")
    expected = {"whale": "a big spender", "zoolatry": "n. the worship of animals"}
    assert [meaning_of(word, words) for word in words.meanings] == [*expected.values(), ""]


def test_an_answer_from_outside_an_english_list_has_a_meaning():
    assert meaning_of("zoolatry", open_list("gre-words")) == "n. the worship of animals"


def test_another_language_gets_no_english_look_alikes():
    french = word_list(pain="", chien="dog", voiture="", oiseau="", fenêtre="", maison="")
    assert meaning_of("pain", french) == "n. bread"
    italian = word_list(pane="", cane="dog", macchina="", uccello="", finestra="", fiume="")
    assert (meaning_of("pane", italian), meaning_of("cane", italian)) == ("", "dog")


@pytest.mark.parametrize(
    ("word", "meaning"),
    [
        ("whales", "n. a huge sea mammal with a blowhole (plural of whale)"),
        ("abated", "v. to grow weaker or less intense (past of abate)"),
        ("abates", "v. to grow weaker or less intense (-s form of abate)"),
        ("happier", "adj. feeling glad or content (comparative of happy)"),
    ],
)
def test_a_regular_form_has_its_base_word_s_meaning(word, meaning):
    assert define(word) == meaning


@pytest.mark.parametrize(
    "pair", "hoped:hope hopped:hop boxes:box cities:city vying:vie biggest:big singed:singe".split()
)
def test_a_form_is_traced_to_the_right_word(pair):
    form, base = pair.split(":")
    assert define(form).endswith(f" of {base})")


@pytest.mark.parametrize("word", ["abateed", "whalees", "james", "abater"])
def test_what_only_looks_like_a_form_is_not_taken_for_one(word):
    assert " of " not in define(word)[-15:]


@pytest.mark.parametrize("word", ["zeitgeist", "byzantine", "draconian", "pharaoh"])
def test_common_words_that_wordnet_has_only_as_names_are_known(word):
    assert define(word)


def test_define_adds_the_example_unless_the_list_has_another_meaning():
    first, example, like = definition("apathy", open_list("common-words"))
    assert first == "apathy: n. lack of interest or feeling"
    assert re.fullmatch("Example: .* apathy .*", example)
    assert "indifference" in like
    assert definition("apathy", word_list(apathy="meh", whale="")) == ["apathy: meh"]


def test_an_everyday_word_keeps_its_sense_and_define_adds_the_exam_s():
    everyday, exam, *_ = definition("check", open_list("common-words"))
    assert (everyday, exam[:15]) == (f"check: {define('check')}", "In the exam: v.")
    assert "hold back" not in everyday
    assert "nutritional" not in define("exacting")


def test_only_a_card_with_no_question_borrows():
    own, bare, unknown = Card("brazen", "of brass"), Card("Apathy", ""), Card("xyzzy", "")
    kept, filled, left = completed([own, bare, unknown], ENGLISH)
    assert (kept, left, filled.answer) == (own, unknown, "Apathy")
    assert filled.question == define("apathy")
    assert "apathy" in filled.example
    assert "indifference" in filled.synonyms


def test_a_borrowed_translation_does_not_spell_its_answer():
    (card,) = completed([Card("cœur", "")], open_list("french").language)
    assert question_of(card) == "n. heart"


def test_every_five_letter_answer_has_a_short_model_written_meaning():
    written = dict(entries(MODEL_WRITTEN))
    assert {word for word in open_list("common-words").meanings if len(word) == 5} <= set(written)
    assert max(map(len, written.values())) <= 70


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_a_file_has_each_word_once_with_a_part_of_speech(path):
    words, meanings = zip(*entries(path), strict=True)
    labelled = re.compile(r"(n|v|adj|adv|art|prep|pron|conj|interj)\. \S[ -~]*\S")
    assert list(words) == sorted(set(words))
    assert [meaning for meaning in meanings if not labelled.fullmatch(meaning)] == []


def test_importing_opens_no_data():
    code = (
        "import sys; sys.addaudithook(lambda event, args: event == 'open' and print(args[0]));"
        "import wordle_tui.words.glossary, wordle_tui.words.clue"
    )
    opened = subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout
    assert b"glossary" in opened
    assert not re.search(rb"[/\\]dict[/\\]", opened)


@pytest.mark.parametrize(
    ("name", "answer", "part_of_speech", "origin"),
    [
        ("gre-words", "abate", "v.", "English exam/abate"),
        ("gre-extended", "junta", "n.", "English exam/junta"),
        ("common-words", "whale", "n.", "English glossary/whale"),
        ("common-words", "check", "v.", "English glossary/check"),
    ],
)
def test_a_bundled_card_has_its_part_of_speech_and_origin(name, answer, part_of_speech, origin):
    (card,) = (card for card in open_deck(name).cards if card.answer == answer)
    assert (card.part_of_speech, card.origin) == (part_of_speech, origin)


def test_a_bare_card_has_the_origin_of_its_question_unless_it_has_its_own():
    bare = [Card("Mugre", ""), Card("biblioteca", ""), Card("yerno", "", origin="a guid")]
    origins = [card.origin for card in completed(bare, open_list("spanish").language)]
    assert origins == ["Spanish glossary/mugre", "Spanish course/la biblioteca", "a guid"]


@pytest.mark.parametrize(
    ("name", "word", "answer"),
    [
        ("spanish", "casa", "la casa"),
        ("spanish", "arbol", "el árbol"),
        ("french", "coeur", "le cœur"),
        ("german", "strasse", "die Straße"),
        ("german", "essen", "essen"),
        ("gre-words", "abate", "abate"),
    ],
)
def test_a_word_to_learn_is_the_course_s_own_card(name, word, answer):
    card = cards_for([word], open_list(name).language)[word]
    assert card.answer == answer
    assert card in open_deck(name).cards


@pytest.mark.parametrize(
    ("name", "word", "card"),
    [
        ("spanish", "mugre", ("la mugre", "la", "n. grime", "")),
        ("french", "abbé", ("l'abbé", "l'", "n. abbot, priest", "masculine")),
        ("german", "elend", ("das Elend", "das", "n. misery", "")),
        ("german", "hauen", ("hauen", "", "v. to hit; to hew", "")),
        ("common-words", "whale", ("whale", "", "n. a huge sea mammal with a blowhole", "")),
    ],
)
def test_any_other_word_to_learn_comes_from_the_glossary_with_its_article(name, word, card):
    language = open_list(name).language
    found = cards_for([word], language)[word]
    assert (found.answer, found.article, found.question, found.note) == card
    assert found.origin == f"{language.name} glossary/{word}"
    assert cards_for(["xyzzy"], language) == {}


@pytest.mark.parametrize("name", BUNDLED)
def test_every_bundled_answer_is_in_the_glossary(name):
    words = open_list(name)
    cards = completed([Card(word, "") for word in words.entries], words.language)
    assert [card for card in cards if not (card.question and card.part_of_speech)] == []
