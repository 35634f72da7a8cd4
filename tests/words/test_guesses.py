from itertools import islice, product

import pytest

from wordle_tui.core.spelling import Spelling
from wordle_tui.words.language import ENGLISH
from wordle_tui.words.lists import LegalGuesses, open_list, with_guesses
from wordle_tui.words.report import WordListError

IGNORING = Spelling(ignores_accents=True)


@pytest.fixture
def file(tmp_path):
    def write(text, name="mine.txt"):
        (tmp_path / name).write_text(text, "utf-8")
        return str(tmp_path / name)

    return write


def accepted(legal, guesses):
    return " ".join(guess for guess in guesses.split() if guess in legal)


def test_the_dictionary_is_safe_at_any_length():
    assert [ENGLISH.has(word) for word in ("crane", "", "ox", "x" * 16)] == [True] + [False] * 3


def test_an_english_list_also_accepts_the_dictionary(file):
    legal = LegalGuesses(open_list(file("lemon\nmango\ncafé\nzorbl")), 5)
    assert accepted(legal, "crane zorbl xxxxx café") == "crane zorbl"
    assert {"crane", "zorbl"} <= set(legal)


def test_guesses_are_compared_by_the_spelling(file):
    words = open_list(file("lemon\nmango\nzörbl"))
    assert accepted(LegalGuesses(words, 5), "zörbl zorbl crâne") == "zörbl"
    assert accepted(LegalGuesses(words, 5, IGNORING), "zörbl zorbl crâne") == "zörbl zorbl crâne"
    assert "zörbl" in set(LegalGuesses(words, 5, IGNORING))
    greek = with_guesses(open_list(file("νερο")), file("ηλιος", "greek.txt"))
    assert accepted(LegalGuesses(greek, 5), "ηλιος ηλιοσ ηλιοι") == "ηλιος ηλιοσ"


@pytest.mark.parametrize("text", ["niñez\nárbol\nplaza", "gatto\nfiume\nzucca", "книга\nрека"])
def test_a_short_list_in_another_language_accepts_any_letters(file, text):
    legal = LegalGuesses(open_list(file(text)), 5)
    assert accepted(legal, "xxxxx xxxx xx_xx") == "xxxxx"


@pytest.mark.parametrize(("count", "accepts_any"), [(999, True), (1000, False)])
def test_a_long_list_in_another_language_accepts_only_its_own_words(file, count, accepts_any):
    words = islice(map("".join, product("абвг", repeat=5)), count)
    assert ("яяяяя" in LegalGuesses(open_list(file("\n".join(words))), 5)) == accepts_any


@pytest.mark.parametrize(
    "text",
    [
        "A\nAna's\nCasas\ncasa\nperro\nperro's\n",
        "3\r\n\tcopyright notice\r\ncasa/S\r\ncasas\r\nperro/GS\tpo:noun\r\n",
        "word,meaning\ncasas,houses\nperro,dog",
    ],
)
def test_a_file_names_the_legal_guesses(file, text):
    legal = LegalGuesses(with_guesses(open_list(file("niñez")), file(text, "spanish")), 5)
    assert accepted(legal, "casas perro niñez xxxxx") == "casas perro niñez"
    assert set(legal) == {"casas", "perro", "niñez"}


def test_a_file_takes_the_place_of_the_dictionary_and_leaves_the_bundled_list_alone(file):
    legal = LegalGuesses(with_guesses(open_list("gre-words"), file("zorbl")), 5)
    assert accepted(legal, "abate zorbl crane") == "abate zorbl"
    assert accepted(LegalGuesses(open_list("gre-words"), 5), "zorbl crane") == "crane"


def test_a_bad_file_of_guesses_is_reported_at_once(file):
    with pytest.raises(WordListError, match=r"^--guesses missing: no such file"):
        with_guesses(open_list("gre-words"), "missing")
    with pytest.raises(WordListError, match=r"^--guesses .*mine.txt: it is empty"):
        with_guesses(open_list("gre-words"), file(""))


@pytest.mark.parametrize(
    "words",
    [
        "fudgy flowy glowy judgy snacky",
        "runup addon topup faceoff mixtape",
        "crema arepa gyoza shawarma kaiju",
        "simp derpy prolly bussin",
        "gamepad chatbot distro hackathon",
    ],
    ids=["adjectives", "compounds", "loanwords", "slang", "technology"],
)
def test_informal_and_modern_words_are_legal(words):
    assert [word for word in words.split() if not ENGLISH.has(word)] == []


def test_a_word_that_people_know_but_seldom_write_is_graded_above_a_rare_one():
    lines = map(str.split, ENGLISH.read("familiarity/5").splitlines())
    grades = {word: float(grade) for grade, _, *words in lines for word in words}
    assert min(grades[word] for word in ("fudgy", "queso", "umami")) > grades["withe"]
