"""Make the glossary in meanings/wordnet from WordNet 3.0's database files."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from wordle_tui.study.card import Card
from wordle_tui.words.clue import BLANK, masked

DICT_DIR = Path(__file__).resolve().parent

LENGTHS = range(3, 17)
MAX_SENSES = 3
SHORT_SENSE = 80  # A longer one loses its asides.
MAX_MEANING = 150  # Further senses are added only up to this length.

# In the order that breaks a tie between senses.
LABELS = {"adj": "adj.", "noun": "n.", "verb": "v. to", "adv": "adv."}
PARTS_BY_LETTER = {"a": "adj", "s": "adj", "n": "noun", "v": "verb", "r": "adv"}
PARTS_BY_DIGIT = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}

INSTANCE_OF, USAGE, ANTONYM = "@i", ";u", "!"
RELATIVES = ("\\", "+", "=", "<")  # pertainym, derivation, attribute, participle
UNWANTED_USAGES = {"disparagement", "ethnic_slur", "obscenity", "trade_name", "trademark"}
# WordNet marks only some of its offensive senses by usage. Others say so in words.
OFFENSIVE_GLOSS = re.compile(
    r"\b(offensive|derogatory|disparaging|pejorative|obscene|vulgar|contemptuous|insulting)"
    r"( \w+)? (terms?|names?|words?|slang|reference|epithet)\b"
    r"|\([^)]*\b(offensive|derogatory|disparaging|pejorative|vulgar|slur)(ly)?\)"
    r"|\bused (disparagingly|pejoratively|offensively|derogatorily|contemptuously)"
    r"|\b(considered|now|usually|sometimes) offensive\b|\bethnic slur|\bterms? of (abuse|dispar)"
    r"|\bslang (terms? )?for (sexual|a woman)|\b[Nn]egro|\bmentally retarded|\bsubnormal intell"
    r"|\bmental age of|\bmentally irregular|\bmental retardation|than a moron|\b(sluts?|whores?)\b"
    r"|\buncivilized people"
)
EXAMPLES = re.compile(
    r'\s*\((?:e\.g\.|as in)?,? ?"[^)]*\)'  # in brackets
    r'|(?:[;:,]|(?<=[\w)]) (?="[^"]{20}))\s*(?:e\.g\.,? )?".*'  # from here to the end
    r'|; [^;"]*"(?:;.*)?$'  # with its opening quote missing
)
USAGE_NOTE = re.compile(r"(\w+ )?(used (of|in|with|especially|chiefly)|followed by)\b")
ASIDE = re.compile(
    r" \([^()]*\)"
    r"|,? (?:(?:and |or |but )?especially|such as|e\.g\.|--?) .*"
    r"|(?::|, usually|, typically|, often|, as) .*"
)
EMPTY_WORDS = frozenset(
    """
    a able act action an and any are as at be become becoming being by can capable cause
    characteristic characterized condition degree extent for from fashion full has have having in
    instance into is it its like make making manner marked more not of on one or person pertaining
    process property quality relate related relating resembling respect showing so someone
    something state that the thing to very way which who with without
    """.split()
)

Address = tuple[str, str]
"""A part of speech, and an offset in that part's data file."""


class Pointer(NamedTuple):
    kind: str
    target: Address
    source: int
    """Which word of the synset it is about, counted from 1, or 0 for all of them."""


class Synset(NamedTuple):
    """One sense, and the words that share it."""

    part: str
    words: list[str]
    pointers: list[Pointer]
    gloss: str


class WordNet(NamedTuple):
    synsets: dict[Address, Synset]
    senses: dict[str, list[Synset]]
    """Each word's wanted senses, the everyday one first."""


def write_glossary(folder: Path) -> None:
    """Write one file for each length of word, from the folder that has WordNet's data.noun."""
    wordnet = read_wordnet(folder)
    glossary = DICT_DIR / "meanings" / "wordnet"
    glossary.mkdir(parents=True, exist_ok=True)
    for length in LENGTHS:
        words = sorted(word for word in wordnet.senses if len(word) == length)
        lines = "".join(f"{word}\t{meaning(word, wordnet)}\n" for word in words)
        (glossary / str(length)).write_bytes(lines.encode())


def read_wordnet(folder: Path) -> WordNet:
    synsets = dict(read_synsets(folder))
    offensive = read_offensive()
    senses: dict[str, list[Synset]] = {}
    for word, addresses in read_ranking(folder).items():
        for sense in (synsets[address] for address in addresses):
            if is_wanted(word, sense, synsets) and not sense.gloss.startswith(offensive[word]):
                senses.setdefault(word, []).append(sense)
    return WordNet(synsets, senses)


def read_records(path: Path) -> list[str]:
    """Return the lines of a database file, less the indented licence at its head."""
    return [line for line in path.read_text("utf-8").splitlines() if not line.startswith(" ")]


def read_synsets(folder: Path) -> Iterator[tuple[Address, Synset]]:
    """The format is in the manual page wndb(5)."""
    for part in LABELS:
        for record in read_records(folder / f"data.{part}"):
            head, _, gloss = record.partition(" | ")
            offset, _, _, word_count, *fields = head.split()
            end = 2 * int(word_count, 16)
            words = [word.partition("(")[0] for word in fields[:end:2]]
            starts = range(end + 1, end + 1 + 4 * int(fields[end]), 4)
            pointers = [
                Pointer(kind, (PARTS_BY_LETTER[letter], target), int(ends[:2], 16))
                for kind, target, letter, ends in (fields[at : at + 4] for at in starts)
            ]
            yield (part, offset), Synset(part, words, pointers, gloss.strip())


def read_ranking(folder: Path) -> dict[str, list[Address]]:
    """Return each word's senses, those met most often in WordNet's tagged texts first."""
    counts = {}
    for record in read_records(folder / "cntlist.rev"):
        key, sense_number, count = record.split()
        word, _, kind = key.partition("%")
        counts[word, PARTS_BY_DIGIT[kind[0]], int(sense_number)] = int(count)
    ranked = defaultdict(list)
    for order, part in enumerate(LABELS):
        for record in read_records(folder / f"index.{part}"):
            word, _, sense_count, *fields = record.split()
            if re.fullmatch("[a-z]+", word):
                for number, offset in enumerate(fields[-int(sense_count) :], 1):
                    # Failing counts, the part of speech with the most senses is the usual one.
                    rank = (-counts.get((word, part, number), 0), number, -int(sense_count), order)
                    ranked[word].append((rank, (part, offset)))
    return {word: [address for _, address in sorted(senses)] for word, senses in ranked.items()}


def read_offensive() -> dict[str, tuple[str, ...]]:
    """Return, for any word, how the glosses begin that are listed as offensive for it."""
    beginnings: dict[str, tuple[str, ...]] = defaultdict(tuple)
    for line in (DICT_DIR / "selection" / "offensive-senses").read_text("utf-8").splitlines():
        if line and not line.startswith("#"):
            words, _, beginning = line.partition("\t")
            for word in words.split():
                beginnings[word] += (beginning,)
    return beginnings


def is_wanted(word: str, sense: Synset, synsets: dict[Address, Synset]) -> bool:
    """Whether the sense is neither a name, which has a capital, nor marked as offensive."""
    if word not in sense.words or OFFENSIVE_GLOSS.search(sense.gloss.partition('"')[0]):
        return False
    return not any(
        kind == INSTANCE_OF or (kind == USAGE and synsets[target].words[0] in UNWANTED_USAGES)
        for kind, target, _ in sense.pointers
    )


def meaning(word: str, wordnet: WordNet) -> str:
    """Return the first few senses that say something without the word, or else the first."""
    first, *others = wordnet.senses[word]
    ways = [(first, text) for text in wordings(word, first, wordnet)]
    further = [(sense, clauses(sense)[0]) for sense in others]
    last_resorts = ((sense, text) for sense in others for text in wordings(word, sense, wordnet))
    chosen = telling(ways, word)[:1] + telling(further, word) or telling(last_resorts, word)[:1]
    labelled = (f"{LABELS[sense.part]} {text}" for sense, text in chosen or ways[:1])
    line, *additions = list(dict.fromkeys(labelled))[:MAX_SENSES]
    for addition in additions:
        if len(longer := f"{line}; {addition}") <= MAX_MEANING:
            line = longer
    return line


def wordings(word: str, sense: Synset, wordnet: WordNet) -> Iterator[str]:
    """Yield ways to put a sense, the plainest first."""
    definition, *alternatives = clauses(sense)
    yield definition
    # "in a laconic manner" needs the meaning of "laconic".
    for form, relative in relatives(word, sense, wordnet):
        yield from (f"{definition} ({form}: {clause})" for clause in clauses(relative))
    yield from alternatives
    synonyms = [other.replace("_", " ") for other in sense.words if other.islower()]
    if unlike := [other for other in synonyms if BLANK not in masked(other, Card(word, ""))]:
        yield f"{definition} ({', '.join(unlike[:2])})"


def relatives(word: str, sense: Synset, wordnet: WordNet) -> Iterator[tuple[str, Synset]]:
    """Yield the other forms of a word that would explain a sense, each in its matching sense."""
    used = re.findall("[a-z]+", clauses(sense)[0])
    linked = [
        (form, wordnet.synsets[target])
        for kind, target, source in sense.pointers
        if not source or sense.words[source - 1] == word
        for form in wordnet.synsets[target].words
        # An opposite explains "not happy", but would mislead anywhere else.
        if kind in RELATIVES or (kind == ANTONYM and form in used)
    ]
    # With no link to follow, only a form with one sense is safe to explain.
    unlinked = [(form, wordnet.senses.get(form, [])) for form in used if form != word]
    for form, relative in linked + [(form, only[0]) for form, only in unlinked if len(only) == 1]:
        if masked(form, Card(word, "")) == BLANK and relative in wordnet.senses.get(form, ()):
            yield form, relative


def telling(ways: Iterable[tuple[Synset, str]], word: str) -> list[tuple[Synset, str]]:
    return [(sense, text) for sense, text in ways if is_telling(text, word)]


def clauses(sense: Synset) -> list[str]:
    """Return the definitions in a gloss, each short, without its example sentences."""
    definitions = EXAMPLES.sub("", sense.gloss)
    definitions = re.sub(r"^(informal|slang) terms? for", r"(\1)", definitions)
    parts = re.split(r";(?![^(]*\))", definitions.replace("`", "'"))
    texts = [shortened(" ".join(part.split()).strip(" ,:")) for part in parts if part.strip()]
    texts.sort(key=lambda text: bool(USAGE_NOTE.match(text)))
    return [text.removeprefix("to ") if sense.part == "verb" else text for text in texts]


def shortened(text: str) -> str:
    """Return the text less as many of its asides, from the last, as make it too long."""
    while len(text) > SHORT_SENSE:
        cuts = (
            text[: aside.start()] + text[aside.end() :]
            for at in reversed(range(len(text)))
            if (aside := ASIDE.match(text, at))
        )
        whole = (
            cut.rstrip(",") for cut in cuts if len(cut) > 30 and cut.count("(") == cut.count(")")
        )
        if (shorter := next(whole, None)) is None:
            break
        text = shorter
    return text


def is_telling(text: str, word: str) -> bool:
    """Whether masking leaves more than the likes of "in a ___ manner"."""
    question = masked(text, Card(word, ""))
    left = set(re.findall("[a-z]{2,}", question.lower())) - EMPTY_WORDS
    return BLANK not in question or len(left) >= 2
