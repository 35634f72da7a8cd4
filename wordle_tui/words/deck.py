"""A list as cards to study, and what became of each row of its file."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from wordle_tui.core.spelling import Spelling
from wordle_tui.core.text import counted, listed, printable
from wordle_tui.study.card import LONGEST_ANSWER, Card, Sides
from wordle_tui.words.deck_language import Fit, WhichLanguage, are_translations, glossary_language
from wordle_tui.words.glossary import bundled_cards, completed
from wordle_tui.words.language import ENGLISH, UNKNOWN, Language
from wordle_tui.words.lists import BUNDLED, WordList, list_name, list_title, naming, open_list
from wordle_tui.words.names import list_path
from wordle_tui.words.report import LeftOut, Reason, Skipped, UsedColumns, WordListError, quoted

__all__ = ["Deck", "LeftOut", "Reason", "WhichLanguage", "open_deck"]

ROWS_QUOTED, DECKS_NAMED = 3, 9
STRAY_QUESTIONS = 1 / 10
"""A list with no more than this share of meanings is a bare one, and takes the glossary's."""
FEWEST_CARDS = 1 / 4
"""With a smaller share of cards among its rows, a choice of columns is a mistake."""


@dataclass(frozen=True, eq=False)
class Deck:
    words: WordList
    """The answers that are words to play, if any. They give its name and its language."""
    cards: Sequence[Card]
    """In the file's order. No two have the same answer."""
    choice: str | None = None
    """The value of --columns with which it was read."""
    columns: UsedColumns = field(default_factory=UsedColumns)
    column_names: Sequence[str] = ()
    """For each column of the file, its name in the header, or else its first cell."""
    rows: int = 0
    left_out: Sequence[LeftOut] = ()
    borrowed: int = 0
    """The cards whose question is from the glossary."""
    language: Language = UNKNOWN
    """That of the answers, where it is bundled, given, or beyond doubt."""
    part: str | None = None
    """The value of --deck with which it was read."""
    reversed_columns: str | None = None
    """The value of --columns that asks it the other way round, if it has another side."""
    side_is_stated: bool = True
    """Whether the file itself says which side is typed."""

    @property
    def deck_names(self) -> Sequence[str]:
        """The Anki decks in the file, if it has several."""
        return self.words.reading.decks

    @property
    def title(self) -> str:
        return list_title(self.words.name)

    @property
    def is_course(self) -> bool:
        """Whether it is bundled, and goes from the easiest words to the hardest."""
        return not self.rows and self.language is not ENGLISH

    @property
    def spelling(self) -> Spelling:
        """Unless the player chooses otherwise. Accents count in their own foreign deck."""
        if self.rows and self.words.language is not ENGLISH:
            return self.words.spelling._replace(ignores_accents=False)
        return self.words.spelling

    @property
    def rows_by_reason(self) -> dict[Reason, list[LeftOut]]:
        rows = defaultdict(list)
        for row in self.left_out:
            rows[row.reason].append(row)
        return rows

    def how_it_was_read(self, in_full: bool = False) -> str:
        """A few sentences on one line. `in_full` quotes every row that is no card."""
        title, report = self.title, self.words.reading
        if not self.rows:
            return f"Read {counted(len(self.cards), 'card')} from {title}."
        columns = self.columns.phrases("answers", "questions", "examples")
        sources = ", ".join(report.sources + (columns if len(self.column_names) > 1 else []))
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
        if report.decks and not self.part:
            said.append(f"--deck chooses one of its decks: {listed(report.decks[:DECKS_NAMED])}.")
        if self.borrowed:
            glossary = f"the {self.words.language.name} glossary"
            said.append(f"Took {counted(self.borrowed, 'meaning')} from {glossary}.")
        return printable(" ".join(said + report.remarks("ANSWER,QUESTION")))


def open_deck(
    given: str,
    columns: str | None = None,
    deck: str | None = None,
    language: Language | None = None,
) -> Deck:
    """The last three are the values of --columns, --deck and --language.

    A deck with no cards raises `WordListError`, and one that needs a language `WhichLanguage`.
    """
    name = list_name(given)
    if name not in BUNDLED:
        with naming(given):
            return _own_deck(name, list_path(given), columns, deck, language)
    words = open_list(given, columns)
    with naming(given):
        if deck is not None:
            raise WordListError("a bundled list has no decks to choose; leave out --deck")
        if language not in (None, words.language):
            raise WordListError(f"it is in {words.language.name}; leave out --language")
    return Deck(words, bundled_cards(words), language=words.language)


def _own_deck(
    name: str, path: Path, choice: str | None, part: str | None, language: Language | None
) -> Deck:
    from wordle_tui.words.reading.cards import read_cards  # late: only a file needs chardet

    words, rows, columns, names, side_is_stated = read_cards(name, path, choice, part)
    drafts = [card._replace(row=row.text) for row in rows for card in row.cards]
    cards = _joined(card for card in drafts if not _fault_in(card.answer))
    answers = Fit([card.answer for card in cards])
    questions = [card.question for card in cards if card.question]
    is_bare = bool(cards) and len(questions) <= STRAY_QUESTIONS * len(cards)
    if settled := language or (glossary_language(cards) if is_bare else None):
        words = replace(words, known_language=settled)
    if questions and are_translations(questions, answers):
        cards = [card._replace(is_translation=True) for card in cards]
    if answers.likeliest == {ENGLISH}:
        cards = list(map(_with_and_without_a, cards))
    if is_bare:
        cards = completed(cards, words.language)
    cards = [card for card in cards if card.question]
    asked = {card.answer.lower() for card in cards}
    left_out = [
        LeftOut(row.number, row.text, _fault_in(row.cards[0].answer) or Reason.NO_QUESTION)
        for row in rows
        if asked.isdisjoint([draft.answer.lower() for draft in row.cards])
    ]
    passed_over = words.reading.left_out
    reverse = UsedColumns(columns.question, columns.answer, columns.example)
    deck = Deck(
        *(words, cards, choice, columns, names, len(rows) + len(passed_over)),
        left_out=sorted(left_out + passed_over, key=lambda row: row.number),
        borrowed=len(cards) - len(questions),
        language=settled or answers.certain,
        part=part,
        reversed_columns=None if is_bare else reverse.argument or None,
        side_is_stated=is_bare or side_is_stated,
    )
    _refuse_nonsense(deck)
    return deck


def _with_and_without_a(card: Card) -> Card:
    """In other languages `a` starts phrases, so only the whole deck shows that it is an article."""
    article, _, rest = card.answer.partition(" ")
    return card._replace(also=(*card.also, rest)) if article.lower() == "a" and rest else card


def _fault_in(answer: str) -> Reason | None:
    if len(answer) > LONGEST_ANSWER:
        return Reason.TOO_LONG
    if not any(map(str.isalpha, answer)):
        return Reason.NO_LETTER if answer else Reason.NO_ANSWER
    return None


def _joined(drafts: Iterable[Card]) -> list[Card]:
    """A card for each answer, with all its senses. Only a new sense makes a capital count."""
    first_spelled: dict[str, Card] = {}
    rows: defaultdict[str, list[Card]] = defaultdict(list)
    for draft in drafts:
        first = first_spelled.setdefault(draft.answer.lower(), draft)
        rows[first.answer if draft.question in ("", first.question) else draft.answer].append(draft)
    return [_one_card(same) if same[1:] else same[0] for same in rows.values()]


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
        joined=tuple(dict.fromkeys(Sides(c.answer, c.question) for c in same if c.question)),
        row=" | ".join(each(card.row for card in same)),
    )


def _refuse_nonsense(deck: Deck) -> None:
    by_reason = deck.rows_by_reason
    unanswerable = len(by_reason[Reason.TOO_LONG]) + len(by_reason[Reason.NO_LETTER])
    is_chosen = deck.choice is not None
    if not deck.cards and unanswerable <= len(by_reason[Reason.NO_QUESTION]):
        raise WordListError(
            "no word has a meaning to study",
            'write each line as "word - meaning", or name the columns with --columns',
        )
    if not deck.cards or (is_chosen and unanswerable > (1 - FEWEST_CARDS) * deck.rows):
        reason = max(by_reason, key=lambda reason: len(by_reason[reason]))
        raise WordListError(f"most rows have {reason.value}", "choose other columns with --columns")
    if is_chosen and len(deck.cards) > 2 and len({card.question for card in deck.cards}) == 1:
        raise WordListError(
            "every card has the same question", "choose other columns with --columns"
        )
