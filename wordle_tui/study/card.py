"""A question with its right answers."""

import re
from typing import NamedTuple

LONGEST_ANSWER = 30
"""Characters, as written."""
CLOZE_BLANK = "_____"
"""Where a question that is a sentence lacks its answer."""
ARTICLES = frozenset(
    "the a an der die das ein eine el la los las le les l un una uno une il lo gli i "
    "de het en ett o os as um uma η ο το οι τα".split()
)
"""Of the languages that are most studied. Where one is missing from a card, it is the same card."""

Span = tuple[int, int]
"""Where a part of a text starts and stops."""


class Sides(NamedTuple):
    answer: str
    question: str


class Name(NamedTuple):
    """A card as the history knows it."""

    answer: str
    question: str
    language: str = ""
    """That of the answer, if it is known."""
    origin: str = ""


class Card(NamedTuple):
    answer: str
    """As written, with its capitals, marks and punctuation: `das Haus`, `¿cuándo?`."""
    question: str
    also: tuple[str, ...] = ()
    """Other right answers."""
    example: str = ""
    """A sentence with the answer in it."""
    note: str = ""
    """What is shown with the answer and never asked, such as a plural."""
    synonyms: tuple[str, ...] = ()
    """Words that fit the question too, but are not this card's."""
    article: str = ""
    """The start of the answer that gives a noun's gender: `das`, `l'`."""
    word: str = ""
    """The one word that play takes from the same row, if any."""
    is_translation: bool = False
    """Whether the question is known to be in another language: "family" is fair for `familia`."""
    part_of_speech: str = ""
    """As a dictionary shortens it: `n.`, `adj.`."""
    example_in_english: str = ""
    answer_in_example: tuple[Span, ...] = ()
    """Where the example has the answer, if the deck marks it."""
    origin: str = ""
    """A name that its source keeps for it through any edit, such as an Anki note's guid."""
    joined: tuple[Sides, ...] = ()
    """If it was made from several rows, what each of them would be as a card."""
    row: str = ""
    """The text of every cell that its file has for it."""

    def name(self, language: str) -> Name:
        return Name(self.answer, self.question, language, self.origin)

    @property
    def prefix(self) -> str:
        """The English word that the deck had before the answer, and that need not be typed."""
        prefixes = ("to", "the", "an", "a")
        return next((word for word in prefixes if f"{word} {self.answer}" in self.also), "")

    @property
    def nouns(self) -> list[str]:
        """The right answers without their articles."""
        answers = (self.answer, *self.also) if self.article else ()
        nouns = [re.split("[ '’]", answer, maxsplit=1)[-1] for answer in answers]
        # This is also how `freuen` wins for `sich freuen`.
        return [*nouns, self.word] if self.answer.lower().endswith(f" {self.word}") else nouns
