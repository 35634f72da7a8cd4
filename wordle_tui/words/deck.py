"""A list as cards to study, and what became of each row of its file."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import Enum
from pathlib import Path
from typing import NamedTuple

from wordle_tui.core.text import counted, listed, printable
from wordle_tui.study.card import LONGEST_ANSWER, Card
from wordle_tui.words.glossary import bundled_cards, completed
from wordle_tui.words.lists import BUNDLED, WordList, list_name, list_title, naming, open_list
from wordle_tui.words.names import list_path
from wordle_tui.words.report import Skipped, UsedColumns, WordListError, quoted

ROWS_QUOTED = 3
FEWEST_CARDS = 1 / 4
"""With a smaller share of cards among its rows, a choice of columns is a mistake."""


class Reason(Enum):
    """Why a row is no card: what it has."""

    NO_QUESTION = "no question"
    NO_ANSWER = "no answer"
    NO_LETTER = "no letter in the answer"
    TOO_LONG = f"an answer of over {LONGEST_ANSWER} characters"


class LeftOut(NamedTuple):
    number: int
    """Its line in a text file or its row in a sheet; elsewhere, its place among the entries."""
    text: str
    reason: Reason


@dataclass(frozen=True, eq=False)
class Deck:
    words: WordList
    """The answers that are words to play, if any. They give its name and its language."""
    cards: Sequence[Card]
    """In the file's order. No two have the same answer."""
    played: WordList
    """The list as play reads it: `words`, unless play has to turn to another column."""
    choice: str | None = None
    """The value of --columns with which it was read."""
    columns: UsedColumns = field(default_factory=UsedColumns)
    column_names: Sequence[str] = ()
    """For each column of the file, its name in the header, or else its first cell."""
    rows: int = 0
    left_out: Sequence[LeftOut] = ()
    borrowed: int = 0
    """The cards whose question is from the glossary."""

    @property
    def rows_by_reason(self) -> dict[Reason, list[LeftOut]]:
        rows = defaultdict(list)
        for row in self.left_out:
            rows[row.reason].append(row)
        return rows

    def how_it_was_read(self, in_full: bool = False) -> str:
        """A few sentences on one line. `in_full` quotes every row that is no card."""
        title, report = list_title(self.words.name), self.played.reading
        if not self.rows:
            return f"Read {counted(len(self.cards), 'card')} from {title}."
        columns = self.columns.phrases("answers", "questions", "examples")
        sources = ", ".join(report.sources + columns * (len(self.column_names) > 1))
        said = [
            f"Made {counted(len(self.cards), 'card')} from {self.rows - len(self.left_out):,} of "
            f"{counted(self.rows, 'row')} in {title}{sources and ': '}{sources}."
        ]
        for reason, rows in self.rows_by_reason.items():
            names = [f"row {r.number} {quoted(r.text)}" for r in rows]
            if not in_full and (more := len(rows) - ROWS_QUOTED) > 0:
                names[ROWS_QUOTED:] = [f"{more:,} more (--study --words lists them)"]
            said.append(f"Left out {len(rows):,} with {reason.value}: {listed(names)}.")
        if notes := report.skipped[Skipped.NOTE]:
            said.append(f"Skipped {counted(notes, *Skipped.NOTE.value)}.")
        if self.borrowed:
            glossary = f"the {self.words.language.name} glossary"
            said.append(f"Took {counted(self.borrowed, 'meaning')} from {glossary}.")
        return printable(" ".join(said + report.remarks("ANSWER,QUESTION")))


def open_deck(given: str, columns: str | None = None) -> Deck:
    """`columns` is the value of --columns. A deck with no cards raises `WordListError`."""
    name = list_name(given)
    if name in BUNDLED:
        words = open_list(given, columns)
        return Deck(words, bundled_cards(words), words)
    with naming(given):
        return _own_deck(name, list_path(given), columns)


def _own_deck(name: str, path: Path, choice: str | None) -> Deck:
    from wordle_tui.words.reading.cards import read_cards  # late: only a file needs chardet

    words, played, rows, columns, names = read_cards(name, path, choice)
    own = _joined(card for row in rows for card in row.cards if not _fault_in(card.answer))
    cards = [card for card in completed(list(own.values()), words.language) if card.question]
    asked = {card.answer.lower() for card in cards}
    left_out = [
        LeftOut(row.number, row.text, _fault_in(row.cards[0].answer) or Reason.NO_QUESTION)
        for row in rows
        if asked.isdisjoint([draft.answer.lower() for draft in row.cards])
    ]
    borrowed = sum(not own[card.answer].question for card in cards)
    deck = Deck(words, cards, played, choice, columns, names, len(rows), left_out, borrowed)
    _refuse_nonsense(deck)
    return deck


def _fault_in(answer: str) -> Reason | None:
    if len(answer) > LONGEST_ANSWER:
        return Reason.TOO_LONG
    if not any(map(str.isalpha, answer)):
        return Reason.NO_LETTER if answer else Reason.NO_ANSWER
    return None


def _joined(drafts: Iterable[Card]) -> dict[str, Card]:
    """A card for each answer, with all its senses. Only a new sense makes a capital count."""
    first_spelled: dict[str, Card] = {}
    rows: defaultdict[str, list[Card]] = defaultdict(list)
    for draft in drafts:
        first = first_spelled.setdefault(draft.answer.lower(), draft)
        rows[first.answer if draft.question in ("", first.question) else draft.answer].append(draft)
    return {answer: _one_card(same) if same[1:] else same[0] for answer, same in rows.items()}


def _one_card(same: list[Card]) -> Card:
    def each(values: Iterable[str]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(filter(None, values)))

    return same[0]._replace(
        question="; ".join(each(card.question for card in same)),
        also=each(answer for card in same for answer in card.also),
        example=next(filter(None, (card.example for card in same)), ""),
        note=", ".join(each(card.note for card in same)),
        synonyms=each(synonym for card in same for synonym in card.synonyms),
        word=next(filter(None, (card.word for card in same)), ""),
    )


def _refuse_nonsense(deck: Deck) -> None:
    by_reason = deck.rows_by_reason
    unanswerable = len(by_reason[Reason.TOO_LONG]) + len(by_reason[Reason.NO_LETTER])
    is_chosen = deck.choice is not None
    if not deck.cards and unanswerable <= len(by_reason[Reason.NO_QUESTION]):
        raise WordListError(
            "no word has a meaning to study; "
            'write each line as "word - meaning", or name the columns with --columns'
        )
    if not deck.cards or (is_chosen and unanswerable > (1 - FEWEST_CARDS) * deck.rows):
        reason = max(by_reason, key=lambda reason: len(by_reason[reason]))
        raise WordListError(f"most rows have {reason.value}; choose other columns with --columns")
    if is_chosen and len(deck.cards) > 2 and len({card.question for card in deck.cards}) == 1:
        raise WordListError("every card has the same question; choose other columns with --columns")
