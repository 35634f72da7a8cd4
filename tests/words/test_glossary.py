"""The bundled meanings, and whose meaning comes first."""

import re
import subprocess
import sys

import pytest

from wordle_tui.words.glossary import define, meaning_of, studied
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


@pytest.mark.parametrize("word", ["", "a", "xyzzy", "слово", "whale\tn.", "#", "x" * 17])
def test_anything_else_has_none(word):
    assert define(word) == ""


@pytest.mark.parametrize(("accented", "plain"), [("naïve", "naive"), ("jalapeño", "jalapeno")])
def test_an_accented_word_finds_its_plain_form(accented, plain):
    assert define(accented) == define(plain) != ""
    assert studied(word_list(**{accented: "", "whale": ""}))[accented] == define(plain)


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
    vars(words)["language"] = ENGLISH
    assert list(studied(words).items()) == list(expected.items())
    assert [meaning_of(word, words) for word in words.meanings] == [*expected.values(), ""]


def test_an_answer_from_outside_an_english_list_has_a_meaning():
    assert meaning_of("zoolatry", open_list("gre-words")) == "n. the worship of animals"


def test_another_language_gets_no_english_look_alikes():
    french = word_list(pain="", chien="dog", voiture="", oiseau="", fenêtre="", maison="")
    assert meaning_of("pain", french) == "n. bread"
    italian = word_list(pane="", cane="dog", macchina="", uccello="", finestra="", fiume="")
    assert studied(italian) == {"cane": "dog"}


@pytest.mark.parametrize("name", BUNDLED)
def test_every_bundled_answer_has_a_meaning(name):
    words = open_list(name)
    assert list(studied(words)) == list(words.meanings)


def test_every_five_letter_answer_has_a_short_model_written_meaning():
    written = dict(entries(MODEL_WRITTEN))
    assert {word for word in open_list("common-words").meanings if len(word) == 5} <= set(written)
    assert max(map(len, written.values())) <= 70


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.name)
def test_a_file_has_each_word_once_with_a_part_of_speech(path):
    words, meanings = zip(*entries(path), strict=True)
    labelled = re.compile(r"(n|v|adj|adv|prep|pron|conj|interj)\. \S[ -~]*\S")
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
