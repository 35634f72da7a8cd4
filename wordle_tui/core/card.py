"""What study asks: a question, and the answers that are right."""

from typing import NamedTuple

LONGEST_ANSWER = 30
"""Characters, as written."""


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
    """The one word that play takes from the same row, if any. Format 2 studied under it."""
    is_translation: bool = False
    """Whether the question is known to be in another language: "family" is fair for `familia`."""
