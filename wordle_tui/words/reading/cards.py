"""From a table's body to cards: what each row asks, and which answers are right."""

import re
from functools import partial
from typing import NamedTuple

from wordle_tui.study.card import Card
from wordle_tui.words.reading import first_table
from wordle_tui.words.reading.answers import GERMAN_ARTICLES, SENTENCE, answers_in
from wordle_tui.words.reading.cells import ARTICLES, BREAK, CLOZE, WEAK_ARTICLES, one_line, shown
from wordle_tui.words.reading.clozes import by_number, sentence_without, without_clozes
from wordle_tui.words.reading.columns import Body
from wordle_tui.words.reading.entries import word_list_of
from wordle_tui.words.reading.files import Source
from wordle_tui.words.reading.roles import (
    Column,
    card_columns,
    extra_columns,
    names_its_answers,
    play_columns,
)
from wordle_tui.words.reading.table import SAMPLE, Cells, Entry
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
    """Those among the answers, with the report of how the file was read."""
    rows: list[CardRow]
    columns: UsedColumns
    column_names: list[str]
    side_is_stated: bool


def read_cards(name: str, source: Source, columns: str | None, part: str | None) -> FileCards:
    """The last two are the values of --columns and --deck."""
    return first_table(name, source, columns, part, partial(_cards_of, name))


def _cards_of(name: str, body: Body, report: ReadReport) -> FileCards:
    table, columns = body.table, body.columns
    own = UsedColumns(1, 2) if body.is_chosen else body.used
    own = table.sides or (card_columns(columns, play_columns(columns)) if body.is_judged else own)
    used = own
    if body.is_chosen:
        is_reversed = body.used == UsedColumns(own.question, own.answer)
        used = body.used._replace(example=own.example) if is_reversed else body.used
        _refuse_bookkeeping(columns, used)
    numbered = [pair for pair in zip(table.numbers or (), table.rows, strict=False) if pair[1]]
    entries = list(body.entries((row for _, row in numbered), used))
    word_in: dict[str, str] = {}
    words = word_list_of(name, body.clozes_opened(entries), report, word_in)
    if used[:2] != body.used[:2]:  # play turns to another column, as from Chinese to English
        played = list(body.entries((row for _, row in numbered), body.used))
        word_list_of(name, iter(played), ReadReport(), word_in)
        word_in |= {
            a: word_in.get(b, "")
            for (a, _), (b, _) in zip(entries, played, strict=True)
            if a not in word_in
        }
    maker = _CardMaker(extra_columns(columns, used, own), used, entries[:SAMPLE], word_in)
    rows = []
    for (number, row), entry in zip(numbered, entries, strict=True):
        origin = table.origins[number - 1][(used.answer or 1) - 1] if table.origins else ""
        rows.append(CardRow(number, row, maker.cards(entry, row, origin)))
    if not words.entries and not any(c.answer and c.question for r in rows for c in r.cards):
        raise WordListError(
            "no row has an answer and a question",
            'write each line as "word - meaning", or name the columns with --columns',
        )
    names = [shown(column.name) for column in columns]
    if used.question and used.question > len(names):  # a list of bare words
        used = UsedColumns(used.answer)
    are_clozes = table.has_clozes and all(CLOZE.search(cell) for cell, _ in entries)
    is_stated = table.is_typed or are_clozes or names_its_answers(columns, used)
    return FileCards(words, rows, used, names, is_stated)


def _refuse_bookkeeping(columns: list[Column], used: UsedColumns) -> None:
    for job, number in zip(("answers", "questions", "examples"), used, strict=True):
        for column in columns:
            if column.number == number and column.is_bookkeeping:
                raise WordListError(
                    f"column {number} ({column.name[:20]}) is for keeping order, "
                    f"and holds no {job}",
                    "choose another with --columns",
                )


class _CardMaker:
    def __init__(
        self,
        extras: list[int | None],
        used: UsedColumns,
        sample: list[Entry],
        word_in: dict[str, str],
    ) -> None:
        self._extras, self._word_in = [used.example, *extras], word_in
        answers = [answer for answer, _ in sample]
        starts = [
            found[0].strip().lower() for found in map(LEADING_ARTICLE.match, answers) if found
        ]
        weak = list(filter(_is_weak, starts))
        # English has `a` too, but no second gender to go with it.
        self._has_weak_articles = len(weak) > max(1, len(answers) / 8) and set(starts) != {"a"}

    def cards(self, entry: Entry, row: Cells, origin: str) -> list[Card]:
        """A cloze is asked the same way whichever side is typed. What is beside it comes after."""
        cell, other = entry
        if "{{c" in other and not CLOZE.search(cell):
            cell, other = other, cell
        cards = []
        for number, hidden in by_number(cell).items() if "{{c" in cell else ():
            sentence, extra = sentence_without(cell, hidden), shown(one_line(without_clozes(other)))
            card = self._card(" ".join(hidden), sentence.replace(BREAK, " ") or extra, row)
            note = ", ".join(filter(None, (card.note, sentence and extra)))
            cards.append(
                card._replace(note=note, origin=origin and f"{origin.rpartition('/')[0]}/{number}")
            )
        return cards or [self._card(cell, without_clozes(other), row)._replace(origin=origin)]

    def _card(self, written: str, question: str, row: Cells) -> Card:
        word = self._word_in.get(written, "")
        written, question = (one_line(x) if BREAK in x else x for x in (written, question))
        example, apart, aside, synonyms = [
            shown(without_clozes(row[number - 1])) if number and number <= len(row) else ""
            for number in self._extras
        ]
        (answer, *also), note = answers_in(shown(written), question)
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
