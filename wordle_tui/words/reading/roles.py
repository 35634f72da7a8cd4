"""What each column holds, and so which has the words and which their meanings."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable
from functools import partial

from wordle_tui.core.rules import LENGTHS
from wordle_tui.core.spelling import unaccented
from wordle_tui.study.card import LONGEST_ANSWER
from wordle_tui.words.language import ENGLISH, LANGUAGES, Language
from wordle_tui.words.reading.cells import (
    ARTICLES,
    ENGLISH_PREFIXES,
    EXAMPLE_LABELS,
    GROUP_LABELS,
    MEANING_LABELS,
    ORDER_LABELS,
    OTHER_LABELS,
    SURE_LABELS,
    WEAK_LABELS,
    WORD_LABELS,
    Kind,
    bare,
    has_label,
    kind_of,
)
from wordle_tui.words.reading.table import Cells, Form
from wordle_tui.words.report import UsedColumns, WordListError

WIDEST = 50
"""A row with more cells is a run of words, and its far end shows nothing new."""
MOST_TAGS = 20
LONGEST_FORMULA = 7
"""`H2O` is written like an id, but can be a question."""
ROWS_COMPARED = 100
LATIN = re.compile(r"[A-Za-zÀ-ɏ]")
ROMAJI = r"(?i)(?:(?:[kgsztdhbpmrwfjy]{,2}+|t?ch|ssh|tts|ny)[aiueoāīūēō]|[n\W])++"
READINGS: tuple[tuple[str | tuple[str, ...], str], ...] = (
    ("CJK", r"[\u3040-\u30ff\W]+"),  # kana
    ("CJK", r"(?i).*[āáǎàēéěèīíǐìōóǒòūúǔùǖǘǚǜ].*|(?:[a-zü]++[1-5]\W*+)+"),  # pinyin
    (("CJK", "HIRAGANA"), ROMAJI),
    ("HANGUL", r"(?i)(?:(?:ch|[bdghj-nprst]{,2})[wy]?[aeiou]++(?:ng|[klmnpt])?|\W)++"),
)
"""How the sounds of each script are spelt, the surest first: `tea` and `rain` look like romaji."""
FOREIGN = re.compile(rf"(?i)(?:{ARTICLES}) |.*[^\W\x00-\x7f]")
"""With an article or a letter that English does not have."""


class Column:
    def __init__(self, index: int, header: Cells, rows: list[Cells]) -> None:
        self.index, self.number = index, index + 1
        self.label = header[index] if index < len(header) else ""
        self.cells = {
            y: row[index] for y, row in enumerate(rows) if index < len(row) and row[index]
        }
        kinds = {y: kind_of(cell) for y, cell in self.cells.items()}
        self._kinds = Counter(kinds.values())
        self.words = {y: bare(self.cells[y]) for y, kind in kinds.items() if kind is Kind.WORD}
        playable = [word for word in self.words.values() if len(word) >= LENGTHS[0]]
        self.is_playable = bool(playable)
        # `to lessen` is half a word, and among definitions it is none.
        is_wordy = 10 * sum(cell.count(" ") > 1 for cell in self.cells.values()) > len(self.cells)
        halves = sum(
            int(not is_wordy) if word.startswith(ENGLISH_PREFIXES) else 2 for word in playable
        )
        self.is_mostly_words = halves >= len(rows)
        filled, different = len(self.cells), len(set(self.cells.values()))
        self.is_varied = different > 0.7 * filled
        self.is_constant = filled > 2 and different == 1
        is_repetitive = filled > 2 and different <= min(MOST_TAGS, filled / 2)
        self.is_tags = self.is_constant or (is_repetitive and self.share(Kind.WORD) > 0.5)
        self.is_text = self.share(Kind.WORD, Kind.TEXT) > 0.5 and not self.is_named(OTHER_LABELS)

    @property
    def name(self) -> str:
        """What the player knows it by: its label, or else how it starts."""
        return self.label or next(iter(self.cells.values()), "")

    @property
    def is_bookkeeping(self) -> bool:
        """Whether it holds ids or tags, of which no card is made."""
        if bare(self.label) == "id":  # which is also short for Indonesian
            return self.share(Kind.WORD, Kind.TEXT) < 0.5
        is_long = self.matching(lambda cell: len(cell) > LONGEST_FORMULA) > 0.8
        return bare(self.label) in ORDER_LABELS or (is_long and self.share(Kind.CODE) > 0.5)

    def matching(self, test: Callable[[str], object]) -> float:
        """The share of its cells that pass a test."""
        return sum(map(bool, map(test, self.cells.values()))) / max(1, len(self.cells))

    def repeats(self, other: "Column") -> bool:
        """Whether most of its cells have the other's word in them, in some form."""
        pairs = [(cell, other.cells.get(y, "")) for y, cell in self.cells.items()][:ROWS_COMPARED]
        return 2 * sum(has_form_of(word, cell) for cell, word in pairs) > len(pairs)

    def reads(self, other: "Column") -> int:
        """How surely it tells how to say the other's Chinese, Japanese or Korean, from 0."""
        for sureness, (script, reading) in enumerate(READINGS):
            is_in_script = other.matching(partial(_has_script, script)) > 0.3
            if is_in_script and self.matching(partial(re.fullmatch, reading)) > 0.7:
                return len(READINGS) - sureness
        return 0

    def share(self, *kinds: Kind) -> float:
        return sum(self._kinds[kind] for kind in kinds) / max(1, len(self.cells))

    def is_named(self, labels: frozenset[str]) -> bool:
        return has_label(self.label, labels)


def _has_script(script: str | tuple[str, ...], cell: str) -> bool:
    return not cell.isascii() and any(unicodedata.name(c, "").startswith(script) for c in cell)


def has_form_of(word: str, cell: str) -> bool:
    """By the start of the word's longest part, which inflection mostly leaves alone."""
    parts = re.findall(r"\w+", re.sub(rf"^(?:{ARTICLES}|to|sich) |[,(].*", "", unaccented(word)))
    longest, cell = max(parts, key=len, default=""), unaccented(cell)
    if _has_script("CJK", longest[:1]):
        return longest[0] in cell
    stem = longest[: max(4, len(longest) - 3)]
    return bool(stem) and stem in cell and re.search(rf"\b{stem}", cell) is not None


def is_run_of_words(rows: list[Cells], columns: list[Column], form: Form) -> bool:
    """Whether the rows are just words with separators between them, and no table."""
    labelled = [column for column in columns if column.label]
    if form is Form.FIELDS or any(c.is_named(WORD_LABELS | MEANING_LABELS) for c in labelled):
        return False
    if len(labelled) > 1 and all(column.is_named(GROUP_LABELS) for column in labelled):
        return True  # `Week 1`, `Week 2`
    is_run = _holds_only_words(rows, [column for column in columns if column.cells], form)
    if is_run and labelled:
        raise WordListError(
            f'under "{", ".join(column.label for column in labelled)[:40]}" the words to play '
            "may be in any column; name theirs with --columns"
        )
    return is_run


def _holds_only_words(rows: list[Cells], columns: list[Column], form: Form) -> bool:
    is_pure = all(column.share(Kind.WORD) == 1 for column in columns)
    if len(rows) > 1 and len({column.matching(LATIN.search) > 0.5 for column in columns}) > 1:
        return False  # each script has its own column
    if len(columns) < 3:  # two columns on most rows are a word and its meaning
        pairs = sum(len(row) - row.count("") > 1 for row in rows)
        is_sparse = not pairs or (form is Form.LOOSE and is_pure and 2 * pairs <= len(rows))
        return len(columns) == 2 and is_sparse
    plain = {column: sum(map(str.isalpha, column.words.values())) for column in columns}
    if len(rows) == 1:
        is_described = any(c.share(Kind.GRAMMAR, Kind.PRONUNCIATION) for c in columns[:3])
        return is_pure or (2 * sum(plain.values()) > len(columns) and not is_described)
    if any(len(row) == 2 and " " in row[1] for row in rows[:-1]):  # a word and its one meaning
        return False
    # A column that few rows reach says nothing about the form, unless it is the second.
    telling = [c for x, c in enumerate(columns) if x < 2 or 2 * len(c.cells) > len(rows)]
    return all(2 * plain[c] >= len(c.cells) and not c.is_tags for c in telling)


def columns_of(header: Cells, rows: list[Cells]) -> list[Column]:
    width = min(WIDEST, max(map(len, [header, *rows, [""]])))
    return [Column(index, header, rows) for index in range(width)]


def play_columns(columns: list[Column]) -> UsedColumns:
    word = word_column(columns)
    meaning = meaning_column(columns, word)
    return UsedColumns(word.number, meaning.number if meaning else None)


def word_column(columns: list[Column]) -> Column:
    """The one so labelled, or else the first with mostly different words."""
    has_spare = sum(column.is_text for column in columns) > 2

    def merit(column: Column) -> tuple[bool, ...]:
        is_exact = bare(column.label).replace(" ", "") in SURE_LABELS
        return (
            is_exact or not column.is_named(MEANING_LABELS | OTHER_LABELS),
            column.is_playable,
            is_exact,
            column.is_named(SURE_LABELS),
            not column.is_constant,
            column.is_mostly_words,
            column.is_named(WEAK_LABELS),
            not column.is_tags,
            column.is_varied and has_spare,  # of two columns, the first may repeat for its senses
        )

    return max(columns, key=merit)


def meaning_column(columns: list[Column], word: Column) -> Column | None:
    """The one so labelled, or else the nearest with text, to the right for choice."""

    def demerit(column: Column) -> tuple[int, ...]:
        return (
            column.repeats(word),
            column.reads(word),
            bare(column.label) != "english",
            2 * len(column.cells) <= len(word.cells),
            column.index < word.index,
            abs(column.index - word.index),
        )

    others = [
        column
        for column in columns
        if not (column.label and column.label == word.label) and column.cells != word.cells
    ]
    if named := [column for column in others if column.is_named(MEANING_LABELS)]:
        return min(named, key=lambda column: column.is_named(EXAMPLE_LABELS))
    texts = [column for column in others if column.is_text and not column.is_tags]
    return min(texts, key=demerit) if texts[1:] else next(iter(texts), None)


def card_columns(columns: list[Column], play: UsedColumns) -> UsedColumns:
    """Those of play, unless it had to pass over the answers for not being words of its kind."""
    by_number: dict[int | None, Column] = {column.number: column for column in columns}
    word, meaning = by_number[play.answer], by_number.get(play.question)

    def has_answers(column: Column) -> bool:
        return bool(
            (column.index < word.index or column.is_named(SURE_LABELS) or word.reads(column))
            and not column.is_named(MEANING_LABELS)
            and column.is_text
            and column.is_varied
            and 2 * len(column.cells) > len(word.cells)
            and column.matching(FOREIGN.match) > 0.2
            and column.matching(lambda cell: len(cell) <= LONGEST_ANSWER) > 0.8
            and not (column.repeats(word) and word.matching(LATIN.search) > 0.5)
        )

    answer = None if word.is_named(SURE_LABELS) else next(filter(has_answers, columns), None)
    if answer := _with_articles(columns)[1] or answer:
        word, meaning = answer, meaning_column(columns, answer)
    example = example_column([c for c in columns if c not in (word, meaning)], word)
    return UsedColumns(*(c.number if c else None for c in (word, meaning, example)))


def example_column(spare: list[Column], word: Column) -> Column | None:
    """One so labelled, or else one whose sentences have the words in them."""
    named = [c for c in spare if c.is_named(EXAMPLE_LABELS) and not c.is_named(MEANING_LABELS)]
    unnamed = [c for c in spare if c.matching(_is_sentence) > 0.5 and c.repeats(word)]
    return max((c for c in named + unnamed if c.cells), key=lambda c: c.repeats(word), default=None)


def _with_articles(columns: list[Column]) -> tuple[Column, Column] | tuple[None, None]:
    """A column of articles, and the one whose words are in their language."""
    articles = next(
        (c for c in columns if c.matching(re.compile(ARTICLES, re.I).fullmatch) > 0.8), None
    )
    texts = [
        c for c in columns if c.is_text and c is not articles and not c.is_named(MEANING_LABELS)
    ]
    if not (articles and texts):
        return None, None
    found = {cell.lower() for cell in articles.cells.values()}
    languages = [language for language in LANGUAGES if found <= set(language.articles)]

    def share_in(language: Language, column: Column) -> float:
        words = list(column.words.values())[:ROWS_COMPARED]
        return round(sum(language.has(word) for word in words) / max(1, len(words)))

    def merit(column: Column) -> tuple[float, ...]:
        own = max((share_in(language, column) for language in languages), default=0)
        is_greek = any(_has_script("GREEK", cell) for cell in found)
        is_in_script = (column.matching(LATIN.search) > 0.5) != is_greek
        distance = abs(column.index - articles.index - 0.25)  # a noun follows its article
        return (
            column.is_named(SURE_LABELS),
            is_in_script,
            own,
            -share_in(ENGLISH, column),
            -distance,
        )

    return articles, max(texts, key=merit)


def _is_sentence(cell: str) -> bool:
    return cell.count(" ") > 1 or cell.endswith((".", "?", "!", "。", "？", "！"))


def extra_columns(columns: list[Column], used: UsedColumns, own: UsedColumns) -> list[int | None]:
    """The numbers of those that give the answers' articles, notes and synonyms.

    They are about the file's `own` answers, so a deck in reverse has none.
    """
    if used.answer != own.answer or not used.answer or used.answer > len(columns):
        return [None, None, None]
    answer, spare = columns[used.answer - 1], [c for c in columns if c.number not in used]
    articles = [c for c in _with_articles(columns)[:1] if c in spare]
    notes = (
        column
        for column in spare
        if bare(column.label) in ("plural", "extra")
        or column.share(Kind.PRONUNCIATION) > 0.5
        or column.reads(answer)
        or (articles and column.is_mostly_words and column.repeats(answer))
    )
    synonyms = (column for column in spare if bare(column.label) in ("synonym", "synonyms"))
    return [next((c.number for c in found if c), None) for found in (articles, notes, synonyms)]


def names_its_answers(columns: list[Column], used: UsedColumns) -> bool:
    """Whether a header or a column of articles says which side is the one to learn."""
    answers = [column for column in columns if column.number == used.answer]
    return any(c.is_named(SURE_LABELS) or c is _with_articles(columns)[1] for c in answers)


def is_unsure(columns: list[Column], used: UsedColumns) -> bool:
    """Whether another column could as well have had one of the two jobs."""
    word, meaning = columns[(used.answer or 1) - 1], used.question and columns[used.question - 1]
    spare = [column for column in columns if column.is_text and column.number not in used]
    if meaning and meaning.is_named(MEANING_LABELS):
        return not word.is_named(SURE_LABELS) and any(c.is_mostly_words for c in spare)
    is_reversible = meaning and meaning.is_mostly_words and not word.is_named(SURE_LABELS)
    return bool(spare or is_reversible)
