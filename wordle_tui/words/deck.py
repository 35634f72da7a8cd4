"""A list as cards to study."""

from collections.abc import Sequence
from dataclasses import dataclass

from wordle_tui.core.card import Card
from wordle_tui.words.glossary import studied
from wordle_tui.words.lists import WordList, open_list


@dataclass(frozen=True, eq=False)
class Deck:
    words: WordList
    """The same file as play reads it, which gives its name and its language."""
    cards: Sequence[Card]
    """In the file's order."""


def open_deck(given: str, columns: str | None = None) -> Deck:
    """`columns` is the value of --columns. A list that cannot be read raises `WordListError`."""
    words = open_list(given, columns)
    return Deck(words, [Card(word, meaning, word=word) for word, meaning in studied(words).items()])
