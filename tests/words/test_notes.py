"""Markdown notes, columns that say what they hold, and where an answer ends."""

import pytest

from wordle_tui.words.deck import open_deck
from wordle_tui.words.reading.answers import answers_in

NOTES = """---
tags: dutch
---
# Les **3**, 4 May

Bring the book next week

- **lepel** = spoon
- *vork*: fork
    - De <u>vork</u> ligt op tafel.
- [ ] [mes](https://example.org/mes) → knife
- **bord** plate
- kom (bowl)

| English | Word |
|---|---|
| cloud | `wolk` |
| rain<br>a shower | regen |

## 11 May

| Word | Sound | Meaning |
|:-|-|-:|
| raam | /raːm/ | window |

huiswerk
"""


@pytest.fixture
def deck(tmp_path):
    def deck(text, name="deck.txt", columns=None):
        (tmp_path / name).write_text(text, "utf-8")
        return open_deck(str(tmp_path / name), columns)

    return deck


def sides(deck):
    return ", ".join(f"{card.answer}={card.question}" for card in deck.cards)


def test_messy_notes_give_the_cards_that_are_there_and_report_the_rest(deck):
    notes = deck(NOTES, "les.md")
    assert sides(notes) == (
        "lepel=spoon, vork=fork, mes=knife, bord=plate, kom=bowl, "
        "wolk=cloud, regen=rain; a shower, raam=window"
    )
    assert (
        deck(NOTES.replace("    - ", "\u00a0   -\u00a0"), "les.md").cards[1][:4]
        == notes.cards[1][:4]
    )
    assert notes.cards[1].example == "De vork ligt op tafel."
    assert [row[:2] for row in notes.left_out] == [
        (6, "Bring the book next week"),
        (26, "huiswerk"),
    ]


@pytest.mark.parametrize("name", ["deck.md", "deck.txt"])
def test_a_meaning_in_brackets_is_a_form_of_its_own(deck, name):
    cards = deck("- uovo* (egg) -- uova\n- a presto (see you soon)\n- tazza (cup)", name)
    assert (sides(cards), cards.cards[0].note) == (
        "uovo=egg, a presto=see you soon, tazza=cup",
        "uova",
    )
    assert (
        sides(deck("abate (v.) - lessen\nbank (river) - shore", name)) == "abate=lessen, bank=shore"
    )


@pytest.mark.parametrize(
    "row", ["{other},{article},{noun}", "{noun},{article},{other}", "{article},{noun},{other}"]
)
def test_a_column_of_articles_joins_the_words_of_its_own_language(deck, row):
    nouns = [("der", "Tisch", "stół"), ("die", "Gabel", "widelec"), ("das", "Messer", "nóż")]
    cards = deck("\n".join(row.format(article=a, noun=n, other=o) for a, n, o in nouns))
    assert sides(cards) == "der Tisch=stół, die Gabel=widelec, das Messer=nóż"
    assert cards.side_is_stated


def test_a_pronunciation_is_never_the_question(deck):
    assert sides(deck("山\tshān\tmountain\n马\tmǎ\thorse\n门\tmén\tdoor")).startswith("山=mountain")


def test_a_deck_with_questions_takes_none_from_the_glossary(deck):
    cards = deck("word,meaning\nrain,chuva\nbody,\ncloud,\nwindow,")
    assert (sides(cards), len(cards.left_out)) == ("rain=chuva", 3)


def test_a_line_break_in_a_cell_separates_answers_or_senses(deck):
    cards = deck('"rápido\nveloz",fast\nlento,"slow\nnot quick"').cards
    assert (cards[0].also, cards[1].question) == (("veloz",), "slow; not quick")


def test_reversing_keeps_the_examples(deck):
    rows = "perro\tdog\tEl perro ladra mucho.\ngato\tcat\tEl gato duerme hoy."
    assert deck(rows, columns="2,1").cards[0][:4] == ("dog", "perro", (), "El perro ladra mucho.")


@pytest.mark.parametrize(
    ("cell", "question", "answers"),
    [
        ("tener hambre/sed", "to be hungry/thirsty", ["tener hambre", "tener sed"]),
        ("estar cansado/agotado", "to be tired", ["estar cansado", "estar agotado"]),
        (
            "tener mucho/poco dinero",
            "to have much/little money",
            ["tener mucho dinero", "tener poco dinero"],
        ),
        ("buenos días/buenas tardes", "good morning/afternoon", ["buenos días", "buenas tardes"]),
        ("el coche/el auto", "car", ["el coche", "el auto"]),
        ("darse cuenta / notar", "to realize", ["darse cuenta", "notar"]),
        ("la cuenta, por favor", "the bill, please", ["la cuenta, por favor"]),
        ("la cuenta, por favor", "can I have the bill", ["la cuenta, por favor"]),
        ("gracias, igualmente", "thanks, likewise", ["gracias, igualmente"]),
        ("darse cuenta, notar", "to realize", ["darse cuenta", "notar"]),
        ("empezar, comenzar", "to begin, to start", ["empezar", "comenzar"]),
        ("el coche, el auto", "car, automobile", ["el coche", "el auto"]),
        ("la pasta = el dinero", "money", ["la pasta", "el dinero"]),
        ("m/s", "metres a second", ["m/s"]),
        ("to be tired", "cansado", ["be tired", "to be tired", "tired"]),
        ("the North Pole", "el polo norte", ["the North Pole", "North Pole"]),
    ],
)
def test_a_phrase_stays_whole(cell, question, answers):
    assert answers_in(cell, question)[0] == answers


def test_a_may_be_left_out_only_in_english(deck):
    assert "sore throat" in deck("a sore throat\tdolor\nheadache\tjaqueca").cards[0].also
    assert deck("a veces\tsometimes\nsiempre\talways").cards[0].also == ()
