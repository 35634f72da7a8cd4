"""A study question hides the word and its forms, and nothing else."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordle_tui.study.card import Card
from wordle_tui.words.clue import BLANK, answer_spans, masked, question_of
from wordle_tui.words.deck import open_deck
from wordle_tui.words.names import ENGLISH_LISTS

FORMS = {
    "abate": "abate Abate ABATED abates abating abatement unabated",
    "abatement": "abate abating",
    "happy": "happier happiest happily happiness unhappy unhappiness",
    "unhappy": "happy happiness",
    "laconic": "laconically",
    "laconically": "laconic",
    "decide": "decision decisive undecided",
    "receive": "reception",
    "able": "ably ability unable",
    "art": "arts artist artistic artful artwork",
    "run": "runs running runner ran",
    "die": "dies died dying death",
    "use": "uses used using useful",
    "teach": "taught teacher",
    "taught": "teach teaching",
    "mouse": "mice mousetrap",
    "knife": "knives penknife",
    "sun": "sunny sunlight sunflowers",
    "ball": "football footballs ballroom",
    "email": "e-mail E-mails",
    "naive": "naïve nai\u0308ve naïveté",
    "café": "cafe CAFÉS",
    "straße": "STRASSE Straßen",
    "haus": "Häuser",
    "hablar": "habla hablando",
    "ışık": "IŞIK",
    "книга": "Книга книги книгой кни\u0301га",
    "кот": "кота котом",
    "λόγος": "ΛΟΓΟΣ λόγου",
    "किताब": "किताब",
}
UNRELATED = {
    "art": "part party start heart article earth",
    "the": "other they them there theory thing",
    "cat": "category education cattle scatter",
    "car": "care caring card scar",
    "hop": "hope hoping shop",
    "ball": "balloon ballot",
    "light": "flight slight",
    "rain": "train brain",
    "forest": "for",
    "report": "import",
    "interest": "internal",
    "кот": "который скот",
}


def blanked(text, answer, **more):
    return masked(text, Card(answer, "", **more))


@pytest.mark.parametrize("word", FORMS)
def test_the_word_s_forms_are_blanked(word):
    assert blanked(FORMS[word], word).split() == [BLANK] * len(FORMS[word].split())


@pytest.mark.parametrize("word", UNRELATED)
def test_unrelated_words_stay(word):
    assert blanked(UNRELATED[word], word) == UNRELATED[word]


@pytest.mark.parametrize(
    ("word", "meaning", "question"),
    [
        ("abate", 'v. to lessen ("the storm abated")', 'v. to lessen ("the storm ___")'),
        ("whale", "a whale's tail; whale-like, _whale_", "a ___'s tail; ___-like, _____"),
        ("sunlight", "the light of the sun", "the light of the sun"),
        ("図書館", "図書館で本を読む", "___で本を読む"),
        ("ספר", "הספר שלי", "ה___ שלי"),
        ("whale", "", ""),
    ],
)
def test_the_rest_of_the_meaning_is_untouched(word, meaning, question):
    assert blanked(meaning, word) == question


@given(st.text("abcdeéжßσ", min_size=3, max_size=16), st.text(), st.text())
def test_the_word_never_survives(word, before, after):
    assert word not in blanked(f"{before} {word} {after}", word).split()


@pytest.mark.parametrize("name", ENGLISH_LISTS)
def test_every_bundled_answer_leaves_a_question(name):
    for word, meaning, *_ in open_deck(name).cards:
        # Masking them all takes seconds, and the benchmark does it.
        if word[:3] in meaning or len(meaning) < 25:
            left = re.findall(r"\b\w+\b(?!\.)", blanked(meaning, word).lower())
            assert word not in left
            assert set(left) - {BLANK, "a", "an", "in", "manner", "not", "of", "the", "to"}, word


@pytest.mark.parametrize(
    ("meaning", "word", "clue"),
    [
        ("hotel", "hotel", "Much like its meaning, h_t_l"),
        ("the animal", "animal", "Much like its meaning, t_e a_i_a_"),
        ("a big hotel", "hotel", "a big ___"),
        ("ox", "buey", "ox"),
    ],
)
def test_a_question_is_never_just_a_blank(meaning, word, clue):
    assert question_of(Card(word, meaning)) == clue


def test_a_translation_may_look_like_its_answer():
    assert question_of(Card("la familia", "family", is_translation=True)) == "family"


@pytest.mark.parametrize(
    ("answer", "article", "example", "clue"),
    [
        ("das Haus", "das", "Das Haus ist das alte.", "___ ist das alte."),
        ("das Haus", "das", "Zwei HÄUSER brennen.", "Zwei ___ brennen."),
        ("l'eau", "l'", "L’eau de l'île", "___ de l'île"),
        ("el té", "el", "Bebo té con el pan.", "Bebo ___ con el pan."),
        ("darse cuenta", "", "Me di cuenta al darse cuenta él.", "Me di ___ al ___ él."),
        ("give up", "", "He gave up, halfway up.", "He ___, halfway up."),
        (
            "to abate",
            "",
            "The storm began to abate, to our joy.",
            "The storm began ___, to our joy.",
        ),
        ("¿cuándo?", "", "¿Cuando vienes?", "¿___ vienes?"),
        ("ir", "", "Quiero ir a Irlanda.", "Quiero ___ a Irlanda."),
        ("well-being", "", "her well being", "her ___"),
        ("24/7", "", "open 24/7 since 1924", "open ___ since 1924"),
        ("соба\u0301ка", "", "У собаки хвост.", "У ___ хвост."),
        ("水", "", "我想喝水。", "我想喝___。"),
        ("あそこ", "", "あそこを見て。", "___を見て。"),
        ("ここ", "", "ここだ", "___だ"),
        ("Tシャツ", "", "白いTシャツです。", "白い___です。"),
        ("CD", "", "CDを買う。", "___を買う。"),
        ("abate", "", "风暴abated了", "风暴___了"),
        ("ເຮືອນ", "", "ເຮືອນໃຫຍ່", "___ໃຫຍ່"),
        ("コンピューター", "", "新しいコンピューターです。", "新しい___です。"),
        ("食べる", "", "寿司を食べた。", "寿司を___た。"),
        ("שָׁלוֹם", "", "ושלום לך", "ו___ לך"),
        ("?!", "", "what?! no-one", "what?! no-one"),
    ],
)
def test_a_whole_card_is_blanked_in_its_example(answer, article, example, clue):
    assert blanked(example, answer, article=article) == clue


def test_every_right_answer_is_found_where_it_stands():
    text = "Un tren ra\u0301pido, muy VELOZ."
    spans = answer_spans(text, Card("rápido", "fast", also=("veloz",)))
    assert [text[start:stop] for start, stop in spans] == ["ra\u0301pido", "VELOZ"]


def test_an_example_that_marks_its_answer_is_blanked_just_there():
    example = "Ich stehe auf dem Berg früh auf."
    card = Card("aufstehen", "to get up", example=example, answer_in_example=((4, 9), (28, 31)))
    assert masked(card.example, card) == "Ich ___ auf dem Berg früh ___."


@pytest.mark.parametrize(
    ("answer", "question", "asked"),
    [
        ("el animal", "animal; a wild animal", "animal; a wild animal"),
        ("la música", "music (as in a musical group)", "music (as in a musical group)"),
        ("Bonjour, Madame", "Good morning, Madame", "Good morning, Madame"),
        ("comer", "to eat (Vamos a comer.)", "to eat (Vamos a ___.)"),
        (
            "la nación",
            "nation; Una nación rica - A rich nation",
            "nation; Una ___ rica - A rich nation",
        ),
        ("水", "water; 我想喝水。", "water; 我想喝___。"),
    ],
)
def test_only_an_example_after_a_translation_is_masked(answer, question, asked):
    assert question_of(Card(answer, question, is_translation=True)) == asked


def test_a_cloze_keeps_its_hint():
    question = "Ayer _____ (hablar) con ella."
    assert question_of(Card("hablaba", question)) == question


def test_the_example_of_a_reversed_card_is_not_masked():
    card = Card("family", "la familia", example="Mi familia es grande.", is_translation=True)
    assert masked(card.example, card) == card.example
    card = card._replace(answer=card.question, question=card.answer)
    assert masked(card.example, card) == "Mi ___ es grande."
