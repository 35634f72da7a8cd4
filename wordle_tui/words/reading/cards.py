"""From a table's body to cards: what each row asks, and which answers are right."""

import re
from functools import partial
from typing import NamedTuple
from unicodedata import normalize

from wordle_tui.core.card import Card
from wordle_tui.words.reading import first_table
from wordle_tui.words.reading.cells import (
    ARTICLES,
    GRAMMAR_WORDS,
    WEAK_ARTICLES,
    is_number,
    shown,
    unaccented,
)
from wordle_tui.words.reading.columns import Body
from wordle_tui.words.reading.entries import word_list_of
from wordle_tui.words.reading.exports import opened, without_clozes
from wordle_tui.words.reading.files import Source
from wordle_tui.words.reading.roles import Column, card_columns, extra_columns
from wordle_tui.words.reading.table import SAMPLE, Cells
from wordle_tui.words.report import ReadReport, UsedColumns, WordListError
from wordle_tui.words.word_list import WordList

PLAIN = re.compile(r"[^\W\d_]+(?: [^\W\d_]+)*")
QUOTES = '"“”„«»*`\u200b ,;'
ASIDE = re.compile(r"\([^()]*\)|（[^（）]*）|\[[^\[\]]*\]|\{[^{}]*\}|(?<=\s)/[^/\s][^/]*(?<!\s)/")
"""In brackets, or a pronunciation between slashes."""
SOUND_FIRST = re.compile(r"(\[[^\[\]]*\]|/[^/]*/) ?[-–—] +")
"""In `word - [sound] - meaning`, the sound would give the answer away."""
LOOSE_GRAMMAR = re.compile(
    r"^(?:[nv]|adj|adv)\. (?=\w)| (?:(?:[nvmf]|adj|adv|pl)\.|[mf]|[mf]/[mf]|\+ ?[A-Za-z./]{1,10})$"
)
"""What no bracket sets apart: `v. abate`, `maison f`, `warten auf + Akk.`."""
ENDING = re.compile(r"[-–—¨\"=~]|[äöü]?[-,/ ]*(?:e|e?n|er|s|nen)?$")
"""A plural as dictionaries give it: `-en`, `¨er`, `ä-e`."""
OTHER_GENDER = re.compile(r"-?(?:as?|e|in|[lnst]e)")
SHORT_ENDING = re.compile(r"-\S+|[aeo]s|[eè]re|euse|r?ice|trice|i?ve|[ao]na|ora|esa|innen")
SENTENCE = re.compile(r"[.?!…。？！]$|^(?i:s[ií]|no|non|oui|ja|nein|yes),")
CLAUSES = re.compile(rf"(?!(?i:{ARTICLES}|to|an?|the) )[A-ZÀ-Þ]\S*(?: \S+){{3}}")
"""A sentence with no full stop."""
CHOICE_OF_WORDS = re.compile(r"\b[^\W\d_]++(?:/[a-zß-ÿ]++)++")
"""In a sentence: `Wo wohnt er/sie?`, `Estoy cansado/a.`"""
LEADING_ARTICLE = re.compile(rf"(?i)({ARTICLES}|{WEAK_ARTICLES}) (?=\S)|(l['’]|un['’]) ?(?=\w)")
TWO_ARTICLES = re.compile(rf"(?i)^({ARTICLES}) ?/ ?({ARTICLES}) ([^,;/]+)")
BRACKETED = re.compile(r"([^(),/]*)\((-?[^\W\d_]+[-'’]?)\)([^(),/\[]*)(?:,.*| \[.*)?")
GERMAN_ARTICLES = ("der", "die", "das", "ein", "eine")
MOST_LETTERS_LEFT_OUT = 4
"""More than this in brackets beside a word is a remark, and no part of the answer."""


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


def answers_in(cell: str) -> tuple[list[str], str]:
    """The right answers in a cell, the main one first, and what is only a note on them."""
    cell = normalize("NFC", cell).strip(QUOTES)
    if cell.isalpha():  # most cells, and far quicker than the rest
        return [cell], ""
    notes = LOOSE_GRAMMAR.findall(cell) if " " in cell else []
    answers = [cell]
    if notes or not PLAIN.fullmatch(cell):
        cell = LOOSE_GRAMMAR.sub("", cell)
        answers, endings = _alternatives(" ".join(ASIDE.sub("", cell).split()))
        answers = _with_brackets_opened(cell, answers)
        asides = [aside for aside in ASIDE.findall(cell) if not is_number(aside)]  # `echt(2)`
        notes = asides + endings + notes
    forms = dict.fromkeys(form for answer in answers for form in _with_and_without_to(answer))
    return list(forms), ", ".join(map(str.strip, notes))


def _alternatives(text: str) -> tuple[list[str], list[str]]:
    """The answers between commas and slashes, and the endings and grammar among them."""
    text = TWO_ARTICLES.sub(r"\1 \3/\2 \3", text)  # `el/la estudiante`
    if text[:-1].isalpha() and len(text) > len("etc."):
        text = text.removesuffix(".")
    # A comma in a sentence is only a comma, and a slash between digits is a fraction.
    is_sentence = SENTENCE.search(text) or CLAUSES.match(text)
    if is_sentence and (choice := CHOICE_OF_WORDS.search(text)):
        first, *others = choice[0].split("/")
        words = [first, *(_other_gender(first, other) or other for other in others)]
        return [text.replace(choice[0], word) for word in words], []
    between = r"[;；]|(?<!\d)/" + ("" if is_sentence else r"|,(?!\d)|[，、]")
    last, *others = (part.strip() for part in re.split(between, text.strip(",;/+ ")))
    answers, notes = [last], []
    for part in filter(None, others):
        if part in GERMAN_ARTICLES and last.istitle() and " " not in answers[-1]:
            answers[-1] = f"{part} {last}"  # `Haus, das`
        elif other := _other_gender(last, part):
            answers.append(other)
        elif _is_note(part, last):
            notes.append(part)
        else:
            answers.append(last := part)
    return answers, notes


def _other_gender(answer: str, ending: str) -> str:
    """`roja` from `rojo` and `a`; nothing if that is no such ending. The article would change."""
    word, ending = answer.rpartition(" ")[2], ending.removeprefix("-")
    if len(word) < 3 or not OTHER_GENDER.fullmatch(ending):
        return ""
    if ending != "a" and word[0].isupper() != (ending == "in"):  # `Tisch, -e` is a plural
        return ""
    return (re.sub("(?:os?|e)$", "", word) if ending[0] == "a" else word) + ending


def _is_note(part: str, answer: str) -> bool:
    noun, plural = (unaccented(text).rpartition(" ")[2] for text in (answer, part))
    is_plural = part.startswith("die ") and plural.startswith(noun[:-2]) and plural[-2:] != "in"
    is_grammar = part.rstrip(".") in GRAMMAR_WORDS and (part[-1] == "." or len(part) == 1)
    is_ending = len(answer) > 2 and (ENDING.match(part) or SHORT_ENDING.fullmatch(part))
    return bool(is_plural or is_grammar or is_ending)


def _with_brackets_opened(cell: str, answers: list[str]) -> list[str]:
    """The answers, and the first with its brackets: `(sich) freuen`, `colo(u)r`, `amigo(a)`."""
    if not (found := BRACKETED.fullmatch(cell)):
        return answers
    before, inside, after = found.groups()
    if "-" in (inside[-1], after[:1]) or (inside.istitle() and after[:1].islower()):
        # `(herunter-)fahren` does not mean what `fahren` does, and `(Vor)name` has the capital.
        return [re.sub("-(?=[a-zß-ÿ])", "", before + inside + after), *answers]
    if before[-1:].isalpha() and not after and (other := _other_gender(answers[0], inside)):
        return [*answers, other]
    is_grammar = inside[0] == "-" or (before[-1:] == " " and inside.lower() in GRAMMAR_WORDS)
    if is_grammar or len(inside) > MOST_LETTERS_LEFT_OUT:
        return answers
    return [*answers, f"sich {answers[0]}" if inside == "sich" else before + inside + after]


def _with_and_without_to(answer: str) -> list[str]:
    """English `to`, `the` and `an` teach nothing about the word, so they may be left out."""
    found = re.fullmatch(r"[Tt]o (\w.*)|(?:[Tt]he|[Aa]n) ([a-z]+)", answer)
    return [found[1] or found[2], answer] if found and not SENTENCE.search(answer) else [answer]
