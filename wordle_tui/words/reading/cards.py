"""From a table's body to cards: what each row asks, and which answers are right."""

import re
from functools import partial
from typing import NamedTuple

from wordle_tui.study.card import Card
from wordle_tui.words.reading import first_table
from wordle_tui.words.reading.answers import GERMAN_ARTICLES, SENTENCE, answers_in
from wordle_tui.words.reading.cells import ARTICLES, WEAK_ARTICLES, shown
from wordle_tui.words.reading.columns import Body
from wordle_tui.words.reading.entries import word_list_of
from wordle_tui.words.reading.exports import opened, without_clozes
from wordle_tui.words.reading.files import Source
from wordle_tui.words.reading.roles import Column, card_columns, extra_columns
from wordle_tui.words.reading.table import SAMPLE, Cells
from wordle_tui.words.report import ReadReport, UsedColumns, WordListError
from wordle_tui.words.word_list import WordList

SOUND_FIRST = re.compile(r"(\[[^\[\]]*\]|/[^/]*/) ?[-–—] +")
"""In `word - [sound] - meaning`, the sound would give the answer away."""
LEADING_ARTICLE = re.compile(rf"(?i)({ARTICLES}|{WEAK_ARTICLES}) (?=\S)|(l['’]|un['’]) ?(?=\w)")


class CardRow(NamedTuple):
    number: int
    cells: Cells
    cards: list[Card]
    """One, or one for each cloze. They may yet lack a question, or have too long an answer."""

    @property
    def text(self) -> str:
        return shown(" | ".join(filter(str.strip, self.cells)))


class FileCards(NamedTuple):
    words: WordList
    """Those among the answers."""
    played: WordList
    """Those that play takes, which are the same unless it turns to another column."""
    rows: list[CardRow]
    columns: UsedColumns
    column_names: list[str]


def read_cards(name: str, source: Source, columns: str | None = None) -> FileCards:
    """The words to play and what each row would ask, from one reading of the file."""
    return first_table(source, columns, partial(_cards_of, name, columns is not None))


def _cards_of(name: str, is_chosen: bool, body: Body, report: ReadReport) -> FileCards:
    used = card_columns(body.columns, body.used) if body.is_judged else body.used
    if is_chosen:
        _refuse_bookkeeping(body.columns, used)
    numbered = [(number, row) for number, row in zip(body.numbers, body.rows, strict=False) if row]
    rows = [row for _, row in numbered]
    entries = play_entries = list(body.entries(rows, body.used))
    word_in: dict[str, str] = {}
    words = played = word_list_of(name, body.clozes_opened(entries), report, word_in)
    if used[:2] != body.used[:2]:
        entries = list(body.entries(rows, used))
        words = word_list_of(name, body.clozes_opened(entries), ReadReport())
    maker = _CardMaker(body.columns, used, [cell for cell, _ in entries[:SAMPLE]])
    card_rows = []
    for (number, row), entry, (play_cell, _) in zip(numbered, entries, play_entries, strict=True):
        cards = []
        for answer, question in opened(*entry, with_hints=True) if body.has_clozes else [entry]:
            word = word_in.get(answer if entry[0] == play_cell else play_cell, "")
            cards.append(maker.card(answer, question, row, word))
        card_rows.append(CardRow(number, row, cards))
    if not played.entries and not any(c.answer and c.question for r in card_rows for c in r.cards):
        raise WordListError(
            'no row has an answer and a question; write each line as "word - meaning", '
            "or name the columns with --columns"
        )
    names = [shown(column.name) for column in body.columns]
    if used.question and used.question > len(names):  # a list of bare words
        used = UsedColumns(used.answer)
    return FileCards(words, played, card_rows, used, names)


def _refuse_bookkeeping(columns: list[Column], used: UsedColumns) -> None:
    for job, number in zip(("answers", "questions", "examples"), used, strict=True):
        for column in columns:
            if column.number == number and column.is_bookkeeping:
                raise WordListError(
                    f"column {number} ({column.name[:20]}) is for keeping order, "
                    f"and holds no {job}; choose another with --columns"
                )


class _CardMaker:
    def __init__(self, columns: list[Column], used: UsedColumns, answers: list[str]) -> None:
        self._extras = [used.example, *extra_columns(columns, used)]
        starts = [
            found[0].strip().lower() for found in map(LEADING_ARTICLE.match, answers) if found
        ]
        weak = list(filter(_is_weak, starts))
        # English has `a` too, but no second gender to go with it.
        self._has_weak_articles = len(weak) > max(1, len(answers) / 8) and set(starts) != {"a"}

    def card(self, written: str, question: str, row: Cells, word: str) -> Card:
        example, apart, aside, synonyms = [
            shown(without_clozes(row[number - 1])) if number and number <= len(row) else ""
            for number in self._extras
        ]
        (answer, *also), note = answers_in(shown(written))
        article = "" if answer.isalpha() else self._article_of(answer)
        if apart and answer and not article and re.fullmatch(ARTICLES, apart.lower()):
            article, answer = apart, f"{apart} {answer}"
        if word and not article and answer.lower() == f"a {word}":  # English, by the rows around it
            answer, also = answer[2:], [answer, *also]
        if sound := SOUND_FIRST.match(question):
            aside, question = sound[1], question[sound.end() :]
        note = f"{note}, {aside}" if note and aside else note or aside
        like = tuple(filter(None, re.split(" ?[,;/] ?", synonyms))) if synonyms else ()
        return Card(answer, shown(question), tuple(also), example, note, like, article, word)

    def _article_of(self, answer: str) -> str:
        if not (found := LEADING_ARTICLE.match(answer)) or SENTENCE.search(answer):
            return ""
        article, rest = found[1] or found[2], answer[found.end() :]
        if article.lower() in GERMAN_ARTICLES and " " in rest and rest.islower():
            return ""  # `das ist gut` has no noun
        return "" if _is_weak(article) and not self._has_weak_articles else article


def _is_weak(article: str) -> bool:
    return re.fullmatch(WEAK_ARTICLES, article.lower()) is not None
