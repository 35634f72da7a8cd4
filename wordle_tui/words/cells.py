"""What one cell of a word list is: a word, a number, a label or prose."""

import re

from wordle_tui.core.text import fold

Cells = list[str]

DOUBTFUL_LABELS = frozenset(
    """answer entry front item name spelling token english spanish french german italian
    portuguese dutch russian deutsch englisch français anglais español inglés italiano inglese
    português inglês nederlands engels русский английский""".split()
)
"""These may head a column of words, but are as likely to head another, or to be a word."""
SURE_LABELS = frozenset(
    """word words wordlist term terms vocab vocabulary headword lemma answers wort wörter begriff
    vokabel vokabeln mot mots terme palabra palabras término parola parole palavra palavras woord
    woorden слова""".split()
)
WORD_LABELS = SURE_LABELS | DOUBTFUL_LABELS
MEANING_LABELS = frozenset(
    """meaning meanings definition definitions back translation description gloss clue hint
    synonym synonyms bedeutung übersetzung définition sens traduction significado definición
    traducción significato definizione betekenis значение перевод""".split()
)
GROUP_LABELS = frozenset("list lists week unit lesson chapter".split())
"""These name one of several lists."""
OTHER_LABELS = GROUP_LABELS | frozenset(
    """id no number index rank count frequency freq pos type part example sentence notes note
    tags level category topic date length title antonym antonyms""".split()
)
LABELS = WORD_LABELS | MEANING_LABELS | OTHER_LABELS
PARTS_OF_SPEECH = frozenset(
    "n v vb vt vi adj adv noun verb adjective adverb pronoun preposition conjunction".split()
)
FIELD_NAMES = (LABELS - DOUBTFUL_LABELS) | PARTS_OF_SPEECH
MARKER = (
    r"\s*(?:\(?\d+[.)]\s*|\d+\s*[-–:]\s+|[a-z][.)]\s+"  # a number or a letter
    r"|[-*+–—]\s+(?:\[[ x]\]\s*)?|[•·◦▪‣]\s*)(?=[^\d,;])"  # a bullet or a tick box
)
WRAPPING = " \t\"'“”„‘’«»*`.,;!?\u00a0\u200b"
ASIDE = r"\s(?:\([^()]*\)|\[[^\[\]]*\]|(?:n|v|adj|adv)\.)$"


def bare(cell: str) -> str:
    """A cell as a word: folded, without quotes, a full stop, or an aside such as `(v.)`."""
    if not cell.isalpha():
        cell = re.sub(ASIDE, "", cell.strip()).strip(WRAPPING)
    return fold(cell)


def is_word(cell: str) -> bool:
    return bare(cell).isalpha()


def is_grammar(cell: str) -> bool:
    return bare(cell) in PARTS_OF_SPEECH


def is_number(cell: str) -> bool:
    """A count, a share or a date, however it is punctuated."""
    return re.fullmatch(r"\W*\d[\d\W]*(?:[eE][-+]?\d+)?", cell) is not None


def has_label(cell: str, labels: frozenset[str]) -> bool:
    """Whether a short cell is named by one of the labels: `Word`, `GRE word`, `word_count`."""
    names = re.findall(r"[^\W\d_]+", fold(cell))
    return len(names) <= 3 and not labels.isdisjoint(names)
