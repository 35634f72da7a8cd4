"""What each column holds, and so which has the words and which their meanings."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable
from functools import partial

from wordle_tui.core.rules import LENGTHS
from wordle_tui.core.spelling import unaccented
from wordle_tui.study.card import LONGEST_ANSWER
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

MOST_TAGS = 20
LONGEST_FORMULA = 7
"""`H2O` is written like an id, but can be a question."""
ROWS_COMPARED = 100
LATIN = re.compile(r"[A-Za-zÀ-ɏ]")
READINGS = {
    "CJK": (
        r"[\u3040-\u30ff\W]+"  # kana
        r"|(?i:.*[āáǎàēéěèīíǐìōóǒòūúǔùǖǘǚǜ].*|(?:[a-zü]++[1-5]\W*+)+"  # pinyin
        r"|(?:(?:[kgsztdhbpmrwfjy]{,2}+|t?ch|ssh|tts|ny)[aiueo]|[n\W])++)"  # romaji
    ),
    "HANGUL": r"(?i)(?:(?:ch|[bdghj-nprst]{,2})[wy]?[aeiou]++(?:ng|[klmnpt])?|\W)++",
}
"""How a column spells out the sounds of each script, by Unicode's name for the script."""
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
        return 2 * sum(_has_form_of(word, cell) for cell, word in pairs) > len(pairs)

    def reads(self, other: "Column") -> bool:
        """Whether it tells how to say the other's Chinese, Japanese or Korean."""
        return any(
            other.matching(partial(_has_script, script)) > 0.3
            and self.matching(partial(re.fullmatch, reading)) > 0.7
            for script, reading in READINGS.items()
        )

    def share(self, *kinds: Kind) -> float:
        return sum(self._kinds[kind] for kind in kinds) / max(1, len(self.cells))

    def is_named(self, labels: frozenset[str]) -> bool:
        return has_label(self.label, labels)


def _has_script(script: str, cell: str) -> bool:
    return not cell.isascii() and any(unicodedata.name(c, "").startswith(script) for c in cell)


def _has_form_of(word: str, cell: str) -> bool:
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


def word_columns(columns: list[Column]) -> list[Column]:
    """The one so labelled, or else the first with mostly different words; and its namesakes."""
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

    best = max(columns, key=merit)
    return [c for c in columns if c is best or (c.label and c.label == best.label)]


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
        return (
            (column.index < word.index or column.is_named(SURE_LABELS))
            and not column.is_named(MEANING_LABELS)
            and column.is_text
            and column.is_varied
            and 2 * len(column.cells) > len(word.cells)
            and column.matching(FOREIGN.match) > 0.2
            and column.matching(lambda cell: len(cell) <= LONGEST_ANSWER) > 0.8
            and not (column.repeats(word) and word.matching(LATIN.search) > 0.5)
        )

    if not word.is_named(SURE_LABELS) and (answer := next(filter(has_answers, columns), None)):
        word, meaning = answer, meaning_column(columns, answer)
    others = [column for column in columns if column.cells and column not in (word, meaning)]
    examples = [
        c for c in others if c.is_named(EXAMPLE_LABELS) and not c.is_named(MEANING_LABELS)
    ] + [c for c in others if c.matching(_is_sentence) > 0.5 and c.repeats(word)]
    example = max(examples, key=lambda column: column.repeats(word), default=None)
    return UsedColumns(*(c.number if c else None for c in (word, meaning, example)))


def _is_sentence(cell: str) -> bool:
    return cell.count(" ") > 1 or cell.endswith((".", "?", "!", "。", "？", "！"))


def extra_columns(columns: list[Column], used: UsedColumns) -> list[int | None]:
    """The numbers of those that give the answers' articles, notes and synonyms."""
    word = word_columns(columns)[0]
    # They are about the file's own words, so a deck in reverse has none.
    answers = [c for c in columns if c.number == used.answer and c.index <= word.index]
    spare = [(c, answer) for answer in answers for c in columns if c.number not in used]
    articles = (c for c, _ in spare if c.matching(re.compile(ARTICLES, re.I).fullmatch) > 0.8)
    notes = (
        column
        for column, answer in spare
        if bare(column.label) == "plural"
        or column.share(Kind.PRONUNCIATION) > 0.5
        or column.reads(answer)
    )
    synonyms = (c for c, _ in spare if bare(c.label) in ("synonym", "synonyms"))
    return [next((c.number for c in found), None) for found in (articles, notes, synonyms)]


def is_unsure(columns: list[Column], word: Column, meaning: Column | None) -> bool:
    """Whether another column could as well have had one of the two jobs."""
    spare = [column for column in columns if column.is_text and column not in (word, meaning)]
    if meaning and meaning.is_named(MEANING_LABELS):
        return not word.is_named(SURE_LABELS) and any(c.is_mostly_words for c in spare)
    is_reversible = meaning and meaning.is_mostly_words and not word.is_named(SURE_LABELS)
    return bool(spare or is_reversible)
