"""What one cell holds: a word, some other kind of thing, or the label of a column."""

import re
from enum import Enum, auto

from wordle_tui.core.text import fold, printable

PARTS_OF_SPEECH = frozenset(
    "n v vb vt vi adj adv noun verb adjective adverb pronoun preposition conjunction".split()
)
GENDERS = frozenset("m f nm nf pl der die das el la le il ♀ ♂ ⚥".split())
GRAMMAR_WORDS = PARTS_OF_SPEECH | GENDERS
SMALL_WORDS = frozenset("a an the to of in on or and is as by for with that not".split())
WRAPPING = " \t\"'“”„‘’«»*`.,;!?¡¿\u00a0\u200b"
ASIDE = re.compile(
    r"(?:\s(?:\([^()]*\)|\[[^\[\]]*\]|/[^/]+/|(?:n|v|adj|adv)\.)"
    r"|, ?[-¨]\S{,4}|(?<=\w{3})(?:/-?a|\(-?[ae]\)))$"
)
"""`abate (v.)`, a pronunciation, the plural in `der Tisch, -e`, or the feminine in `bonito/a`."""
ARTICLES = "der|die|das|eine?|el|l[aeo]s?|un[aeo]?|il|gli|het|η|ο|το|οι|τα"
WEAK_ARTICLES = "as?|os?|uma?|i|de|en|ett"
PREFIXES = f"{ARTICLES}|to|the|sich|se"
WEAK_PREFIXES = f"{WEAK_ARTICLES}|an|att"
"""These are articles in some lists, but in others start phrases: `a priori`, `de facto`."""
ENGLISH_PREFIXES = ("to ", "a ", "an ")
"""Behind these a word is as often a meaning: `to lessen`, `a wit`."""
PREFIXED = re.compile(rf"(?i)\(?((?:{PREFIXES}|{WEAK_PREFIXES})(?=\)?\s)|[ls]['’])\)?\s*(\S+)")
CLOZE = re.compile(r"\{\{c(?P<numbers>[\d,]+)::(?P<hidden>[^{}]*?)(?:::(?P<hint>[^{}]*))?\}\}")
"""What Anki hides in a sentence, and perhaps a hint."""
BRACKETED = re.compile(r"([^()\t:=]*[^()\t:=\s*])\*? \(([^()]+)\)(?:[ :=–—-]+(.*))?")
"""`word (meaning)`, and perhaps a note."""
EXTRA = "Extra"
"""The label of a column that is shown after the answer."""
BREAK = "\x1f"
"""Stands for a line break in a cell. To Python it is a space, and ends no line."""
COLOUR_CODE = r"\x1b\[[0-9;]*m"
JOINERS = "\u200c\u200d"
"""They print nothing, but Persian and emoji are spelled with them."""

WEAK_LABELS = frozenset(
    """answer entry front item name spelling token english spanish french german italian
    portuguese dutch russian korean japanese chinese deutsch englisch français anglais español
    inglés italiano inglese português inglês nederlands engels русский английский 한국어""".split()
)
"""These may head a column of words, but are as likely to head another, or to be a word."""
SURE_LABELS = frozenset(
    """word words wordlist term terms vocab vocabulary headword lemma answers wort wörter begriff
    vokabel vokabeln mot mots terme palabra palabras término parola parole palavra palavras woord
    woorden kelime слова""".split()
)
WORD_LABELS = SURE_LABELS | WEAK_LABELS
MEANING_LABELS = frozenset(
    """meaning meanings definition definitions back translation description gloss clue hint
    synonym synonyms bedeutung übersetzung définition sens traduction significado definición
    traducción traduccion definicion significato definizione tradução betekenis vertaling anlam
    значение перевод""".split()
)
GROUP_LABELS = frozenset("list lists week unit lesson chapter".split())
"""These name one of several lists."""
EXAMPLE_LABELS = frozenset(
    """example examples sentence sentences beispiel beispielsatz exemple ejemplo frase esempio
    exemplo пример""".split()
)
ORDER_LABELS = frozenset("id guid notetype deck tags".split())
"""What a flash-card program keeps for itself."""
OTHER_LABELS = (
    GROUP_LABELS
    | EXAMPLE_LABELS
    | ORDER_LABELS
    | frozenset(
        """no number index rank count frequency freq pos type part notes note level category topic
    date length title antonym antonyms ipa pronunciation phonetic transcription pinyin romaji
    romanization romanisation transliteration gender plural extra""".split()
    )
)
LABELS = WORD_LABELS | MEANING_LABELS | OTHER_LABELS


class Kind(Enum):
    NUMBER = auto()
    CODE = auto()
    PRONUNCIATION = auto()
    GRAMMAR = auto()
    WORD = auto()
    TEXT = auto()


PATTERNS = {
    Kind.NUMBER: re.compile(r"\W*+\d[\d\W]*+(?:[eE][-+]?\d+)?"),  # a count, a share or a date
    Kind.CODE: re.compile(r"(?=.*(?:\d|_|::|://))[!-~]+"),  # an id, a tag or a link
    Kind.PRONUNCIATION: re.compile(
        r"/.*/|\[[^\[\]]*\]"
        r"|(?=.*[ˈˌːɪʊʌɒɑɜʃʒ])(?:\S+|\w{1,2} [\[/].*[\]/])"  # perhaps behind UK or US
        r"|(?=.*[a-z])(?=.*[A-Z]{2})\w+(?:-\w+)+"  # VAP-id
    ),
}


def kind_of(cell: str) -> Kind:
    is_plain = cell.isascii() and cell.isalpha()  # most cells, and far quicker than the rest
    if (is_plain and cell.lower() not in GRAMMAR_WORDS) or CLOZE.search(cell):
        return Kind.WORD
    for kind, pattern in PATTERNS.items():
        if pattern.fullmatch(cell):
            return kind
    if set(re.findall(r"\w+", fold(cell)) or [cell]) <= GRAMMAR_WORDS:
        return Kind.GRAMMAR
    return Kind.WORD if is_word(cell) else Kind.TEXT


def unwrapped(cell: str) -> str:
    """A cell without quotes, a full stop, or an aside such as `(v.)`."""
    return cell if cell.isalpha() else ASIDE.sub("", cell.strip()).strip(WRAPPING)


def bare(cell: str) -> str:
    return fold(unwrapped(cell))


def shown(cell: str) -> str:
    """A cell on one line, with nothing that a terminal would obey."""
    if cell.isprintable():
        return printable(cell)
    cell = re.sub(COLOUR_CODE, "", cell)  # JSON can spell them out, past the first step
    kept = (c for c in cell if c.isprintable() or c.isspace() or c in JOINERS)
    return " ".join("".join(kept).split())


def one_line(text: str) -> str:
    """A line break separates answers or senses, unless punctuation or a number does already."""
    lines = [
        " ".join(line.split()) for line in text.replace(BREAK, "\n").splitlines() if line.strip()
    ]
    return re.sub(r"(?<![,;:.?!(–—-])\n(?![(\[/]|\d+[.)])", "; ", "\n".join(lines)).replace(
        "\n", " "
    )


def in_brackets(line: str) -> tuple[str, str, str] | None:
    """The parts of `word (meaning)`, unless the brackets hold only grammar or a sound."""
    found = BRACKETED.fullmatch(line.strip())
    if (
        not found
        or kind_of(found[2]) not in (Kind.WORD, Kind.TEXT)
        or re.search(" [-–—] ", found[1])
    ):
        return None
    return (
        None if re.fullmatch(r"-.*|\w{1,4}\.", found[2]) else (found[1], found[2], found[3] or "")
    )


def is_word(cell: str) -> bool:
    """One word, alone or behind a prefix such as `to` or `der`."""
    word = bare(cell)
    return (found[2] if (found := PREFIXED.fullmatch(word)) else word).isalpha()


def is_number(cell: str) -> bool:
    return PATTERNS[Kind.NUMBER].fullmatch(cell) is not None


def is_prose(line: str) -> bool:
    words = line.split()
    return len(words) < 30 and not SMALL_WORDS.isdisjoint(words[1:])


def has_label(cell: str, labels: frozenset[str]) -> bool:
    """Whether a short cell is named by one of the labels: `Word`, `GRE word`, `word_count`."""
    names = re.findall(r"[^\W\d_]+", fold(cell))
    return len(names) <= 3 and not labels.isdisjoint(names)
