"""The bundled languages' data: answers, legal guesses and courses."""

import re
from collections import Counter
from datetime import date
from zlib import crc32

import pytest

from wordle_tui.words.clue import BLANK, masked
from wordle_tui.words.deck import open_deck
from wordle_tui.words.glossary import definition
from wordle_tui.words.language import LANGUAGES, language_of
from wordle_tui.words.lists import BUNDLED, LegalGuesses, open_list
from wordle_tui.words.puzzles import Puzzles

each_language = pytest.mark.parametrize("name", ["spanish", "french", "german"])


def legal_among(name, guesses):
    words = open_list(name)
    return [w for w in guesses.split() if w in LegalGuesses(words, len(w), words.spelling)]


def test_languages_keep_their_places_in_challenge_codes():
    assert [each.name for each in LANGUAGES[:4]] == ["English", "Spanish", "French", "German"]


@pytest.mark.parametrize(
    ("name", "seeded", "daily", "checksum"),
    [
        ("common-words", "stint", "scent", 3903554756),
        ("gre-words", "amble", "heady", 1582633879),
        ("spanish", "grasa", "laico", 1968026950),
        ("french", "galop", "prude", 1667284936),
        ("german", "idyll", "reibe", 3043073891),
    ],
)
def test_a_seed_or_a_date_keeps_its_word(name, seeded, daily, checksum):
    """One answer more or less, of any length, would move them."""
    puzzles = Puzzles(open_list(name), 5)
    assert (puzzles.seeded(1), puzzles.daily(date(2027, 1, 1))) == ((seeded,), (daily,))
    assert crc32(" ".join(sorted(puzzles.words.meanings)).encode()) == checksum


@each_language
def test_answers_are_many_and_play_at_four_to_eight_letters(name):
    lengths = Counter(map(len, open_list(name).meanings))
    assert sorted(lengths) == [4, 5, 6, 7, 8]
    assert lengths[5] >= 1000
    assert min(lengths.values()) >= 200


@each_language
def test_answers_are_in_the_language_s_letters_and_no_two_play_alike(name):
    words = open_list(name)
    answers = [line.split("\t")[0] for line in words.language.read("answers").splitlines()[1:]]
    assert words.letters <= set("abcdefghijklmnopqrstuvwxyz" + words.language.letters)
    assert len(set(map(words.spelling.compared, answers))) == len(answers)


@each_language
def test_every_answer_has_a_short_meaning(name):
    meanings = open_list(name).meanings.values()
    assert [text for text in meanings if not re.fullmatch(r"[a-z]+\. \S.{0,88}\S", text)] == []


@pytest.mark.parametrize("name", BUNDLED)
def test_every_answer_is_a_legal_guess_and_none_is_offensive(name):
    words = open_list(name)
    legal = {guess for length in words.lengths for guess in words.language.guesses(length)}
    assert words.meanings.keys() - legal == set()
    assert words.meanings.keys() & words.language.offensive == set()


@pytest.mark.parametrize(
    ("name", "real", "unreal"),
    [
        ("spanish", "casas tiene niños había habia comeré árboles kilos", "house ninos xxxxx"),
        ("french", "aimes avons étais etais soeurs chevaux finirez", "would which xxxxx"),
        ("german", "gehst hunde häuser grosse ginge kindern", "about which blode xxxxx"),
        ("common-words", "tarse hella soare salet covid vlogged", "tiene avons gehst"),
    ],
)
def test_real_words_are_legal_and_other_languages_are_not(name, real, unreal):
    assert legal_among(name, f"{real} {unreal}") == real.split()


def test_words_that_play_alike_are_one_guess_for_the_coach():
    words = open_list("french")
    guesses = list(map(words.spelling.compared, LegalGuesses(words, 5, words.spelling)))
    assert len(set(guesses)) == len(guesses) > 5000


def test_any_letters_will_do_at_a_length_that_has_no_guesses():
    assert legal_among("spanish", "biblioteca xxxxxxxxxx xxxxxxxx") == ["biblioteca", "xxxxxxxxxx"]


@pytest.mark.parametrize(
    ("words", "language"),
    [
        ("perro ventana niño comer árbol ciudad", "Spanish"),
        ("perro ventana cancion comer arbol lapiz", "Spanish"),
        ("chien fenêtre cœur manger arbre eau", "French"),
        ("hund fenster straße essen baum größe", "German"),
        ("cane finestra bambino mangiare albero città casa luna", ""),
        ("cachorro janela menino comer árvore cidade casa mesa", ""),
        ("dog window child casa tree plaza", "English"),
    ],
)
def test_a_list_is_in_a_language_only_if_that_is_plain(words, language):
    assert language_of(words.split()).name == language


@pytest.mark.parametrize(
    ("name", "cards"),
    [
        ("spanish", {"la casa": "la", "el agua": "el", "ser": "", "lo siento": ""}),
        ("french", {"l'eau": "l'", "le cœur": "le", "les gens": "les", "aujourd'hui": ""}),
        ("german", {"die Straße": "die", "das Haus": "das", "sein": "", "sich freuen": ""}),
    ],
)
def test_a_course_has_the_commonest_words_with_their_articles(name, cards):
    course = open_deck(name).cards
    articles = {card.answer: card.article for card in course}
    assert len(articles) == len(course) >= 2000
    assert cards.items() <= articles.items()
    assert all(card.question and len(card.answer) <= 30 for card in course)


@each_language
def test_every_course_card_has_an_example_in_which_its_answer_is_masked(name):
    for card in open_deck(name).cards:
        assert "" not in (card.part_of_speech, card.example_in_english), card.answer
        assert BLANK in masked(card.example, card), card.answer
        bare = re.escape(card.answer.removeprefix(card.article).strip(" ¿?¡!"))
        assert not re.search(rf"(?i)(?<!\w){bare}(?!\w)", masked(card.example, card)), card.answer


def test_a_german_noun_has_its_plural_and_an_irregular_verb_its_forms():
    notes = {card.answer: card.note for card in open_deck("german").cards if card.article}
    assert [noun for noun, note in notes.items() if "plural" not in note] == []
    assert (notes["der Fluss"], notes["das Museum"]) == ("plural: die Flüsse", "plural: die Museen")
    verbs = {card.answer: card.note for card in open_deck("german").cards}
    assert verbs["ziehen"] == "zieht, zog, hat gezogen"


@pytest.mark.parametrize(
    ("name", "word", "lines"),
    [
        ("spanish", "casa", ["casa: n. house, home", "With its article: la casa"]),
        ("spanish", "casas", ["casas: n. house, home (a form of la casa)"]),
        ("spanish", "arboles", ["arboles: n. tree (a form of el árbol)"]),
        ("french", "suis", ["suis: v. to be; n. being (a form of être)"]),
        ("german", "hunde", ["hunde: n. dog (a form of der Hund)"]),
        ("german", "hundx", []),
    ],
)
def test_define_knows_forms_and_articles(name, word, lines):
    assert definition(word, open_list(name)) == lines


@pytest.mark.parametrize("word", ["the", "and", "app", "apps", "is", "went", "children"])
def test_define_knows_small_modern_and_irregular_english_words(word):
    assert definition(word, open_list("common-words"))[0].startswith(f"{word}: ")


def test_loanwords_are_legal_and_first_names_are_not():
    assert legal_among("spanish", "jeans kebab covid") == ["jeans", "kebab", "covid"]
    assert legal_among("german", "uschi uschis jürgen heide ernst") == ["heide", "ernst"]
