"""Random decks, written in each form and read back."""

import csv
import html
import io
import json
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordle_tui.words.reading import read

# No label starts with these letters, so no entry can be taken for a header.
WORDS = st.builds(
    str.__add__, st.sampled_from("jqxz"), st.text("abeimorsuñéß", min_size=2, max_size=15)
)
MEANINGS = st.lists(
    st.sampled_from(["dry", "wit,", "sly;", "of:", '"so"', "5'", "-", "1.", "#", "é", "R&D", "\n"]),
    max_size=5,
).map(lambda pieces: " ".join(["very", "much", *pieces, "so"]))
NO_WORDS = st.sampled_from(["per se", "ox", "r2d2", "o'er", "incomprehensibility", "???"])


def delimited(rows, delimiter=",", quoting=csv.QUOTE_MINIMAL):
    csv.writer(text := io.StringIO(), delimiter=delimiter, quoting=quoting).writerows(rows)
    return text.getvalue()


def lines(pattern, cards):
    return "".join(
        pattern.format(n=n, word=word, meaning=" ".join(meaning.split()))
        for n, (word, meaning) in enumerate(cards, 1)
    )


def anki(cards):
    rows = [["Deck", f"<b>{html.escape(w)}</b>", html.escape(m), "gre"] for w, m in cards]
    return "#separator:tab\n#html:true\n#deck column:1\n#tags column:4\n" + delimited(rows, "\t")


WITH_MEANINGS = {
    "csv": delimited,
    "quoted": lambda cards: delimited(cards, ";", csv.QUOTE_ALL),
    "header": lambda cards: delimited([["Back", "Id", "Term"], *([m, 7, w] for w, m in cards)]),
    "sounds": lambda cards: delimited([[w, f"/{w}/", m] for w, m in cards], "\t"),
    "dashes": lambda cards: lines("{word} - {meaning}\n", cards),
    "numbered": lambda cards: lines("{n}. {word}: {meaning}\r\n", cards),
    "anki": anki,
    "records": lambda cards: json.dumps([{"word": w, "meaning": m} for w, m in cards]),
}
WITHOUT = {
    "plain": lambda cards: lines("{word}\n", cards),
    "bullets": lambda cards: lines("- {word}\n", cards),
    "commas": lambda cards: lines("{word}, ", cards),
    "counts": lambda cards: lines("{word}\t{n}\n", cards),
    "array": lambda cards: json.dumps([word for word, _ in cards]),
}
FORMS = WITH_MEANINGS | WITHOUT


def written_and_read(form, cards):
    return read("list", FORMS[form](cards).encode())


@pytest.mark.parametrize("form", FORMS)
@settings(max_examples=15)
@given(st.dictionaries(WORDS, MEANINGS, min_size=3, max_size=8))
def test_a_deck_comes_back_as_it_was_written(form, deck):
    deck = {word: f"{meaning} {n}" for n, (word, meaning) in enumerate(deck.items())}
    expected = {w: " ".join(m.split()) if form in WITH_MEANINGS else "" for w, m in deck.items()}
    assert written_and_read(form, list(deck.items())).entries == expected


@pytest.mark.parametrize("form", FORMS)
@settings(max_examples=15)
@given(st.lists(WORDS, min_size=5, max_size=8, unique=True), st.data())
def test_every_entry_is_a_word_or_is_counted(form, words, data):
    others = data.draw(st.lists(NO_WORDS | st.sampled_from(words), max_size=3))
    cells = data.draw(st.permutations(words + others))
    cards = [(cell, f"{data.draw(MEANINGS)} {n % 7}") for n, cell in enumerate(cells)]
    read_back = written_and_read(form, cards)
    assert set(read_back.entries) == set(words)
    report = re.sub(r"column \d", "", read_back.how_it_was_read())
    used, total, *not_used = map(int, re.findall(r"\d+", report))
    assert used == len(read_back.meanings)
    assert total == len(cards) == used + sum(not_used)
