"""The names that people give to columns."""

import re

from wordle_tui.core.text import fold

DOUBTFUL_LABELS = frozenset(
    """answer entry front item name spelling token english spanish french german italian
    portuguese dutch russian deutsch englisch français anglais español inglés italiano inglese
    português inglês nederlands engels русский английский""".split()
)
"""These may head a column of words, but are as likely to head another, or to be a word."""
SURE_LABELS = frozenset(
    """word words wordlist term terms vocab vocabulary headword lemma answers wort wörter begriff
    vokabel vokabeln mot mots terme palabra palabras término parola parole palavra palavras woord
    woorden kelime слова""".split()
)
WORD_LABELS = SURE_LABELS | DOUBTFUL_LABELS
MEANING_LABELS = frozenset(
    """meaning meanings definition definitions back translation description gloss clue hint
    synonym synonyms bedeutung übersetzung définition sens traduction significado definición
    traducción significato definizione betekenis anlam значение перевод""".split()
)
GROUP_LABELS = frozenset("list lists week unit lesson chapter".split())
"""These name one of several lists."""
OTHER_LABELS = GROUP_LABELS | frozenset(
    """id no number index rank count frequency freq pos type part example sentence notes note
    tags level category topic date length title antonym antonyms guid notetype deck ipa
    pronunciation phonetic transcription pinyin romaji gender plural""".split()
)
LABELS = WORD_LABELS | MEANING_LABELS | OTHER_LABELS


def has_label(cell: str, labels: frozenset[str]) -> bool:
    """Whether a short cell is named by one of the labels: `Word`, `GRE word`, `word_count`."""
    names = re.findall(r"[^\W\d_]+", fold(cell))
    return len(names) <= 3 and not labels.isdisjoint(names)
