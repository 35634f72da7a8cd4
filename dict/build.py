#!/usr/bin/env python3
"""Rebuild the answers, guesses, familiarity and glossary from the sources in CREDITS."""

import argparse
import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from forms import write_forms
from frequency import write_familiarity
from packages import read_package
from wordnet import write_glossary

from wordle_tui.core.spelling import WITHOUT_ACCENTS
from wordle_tui.words.language import ENGLISH, LANGUAGES, Language

DICT_DIR = Path(__file__).resolve().parent

ANSWER_LENGTHS = range(4, 9)
GUESS_LENGTHS = range(3, 13)
GRE_LISTS = ("gre-words", "gre-extended")

PACKAGES = {
    "spanish": ("es", ["dictionary-es", "an-array-of-spanish-words"]),
    "french": ("fr", ["dictionary-fr", "an-array-of-french-words"]),
    "german": ("de", ["all-the-german-words"]),
}
"""Each language's code in wordfreq, and the npm packages with its words, the best spelled first."""

# SCOWL grades words by size: the larger the size, the rarer the word.
SIZES = (10, 20, 35, 40, 50, 55, 60, 70)
EVERYDAY_SIZE = 35
ANSWER_SIZE = 40
STEM_SIZE = 50  # Any larger, and obscure stems make ordinary words look inflected.
KNOWN_SIZE = 60
GUESS_SIZE = 70

MIN_STEM_LENGTH = 3  # Shorter stems match by accident, as "re" does in "reed".


def read_scowl(folder: Path, max_size: int) -> set[str]:
    """Return SCOWL's lowercase US words up to a size, with accents folded."""
    words: set[str] = set()
    for spelling in ("english", "american"):
        for size in SIZES:
            if size <= max_size:
                text = (folder / f"{spelling}-words.{size}").read_text(encoding="utf-8")
                folded = unicodedata.normalize("NFD", text).encode("ascii", "ignore").decode()
                words.update(word for word in folded.split() if re.fullmatch("[a-z]+", word))
    return words


def read_lines(path: Path) -> list[str]:
    """Return the lines of a file that are neither blank nor comments."""
    lines = path.read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


def read_words(path: Path) -> set[str]:
    return {word for line in read_lines(path) for word in line.split()}


def write_words(path: Path, words: Iterable[str]) -> None:
    path.write_bytes("".join(f"{word}\n" for word in sorted(words)).encode())


def read_first_column(path: Path) -> set[str]:
    return {line.split("\t")[0] for line in read_lines(path)}


def write_guesses(folder: Path, words: set[str], lengths: range) -> None:
    (folder / "guesses").mkdir(exist_ok=True)
    for length in lengths:
        write_words(folder / "guesses" / str(length), (w for w in words if len(w) == length))


def possible_stems(word: str) -> set[str]:
    """Return the stems from which regular spelling rules would make this word."""
    stems: set[str] = set()
    if word.endswith("s") and not word.endswith("ss"):
        stems.add(word[:-1])
    if match := re.fullmatch("(..+)(?:es|ed|ing|er|est)", word):
        base = match[1]
        stems.update((base, base + "e"))  # walked, baked
        if base[-1] == base[-2]:
            stems.add(base[:-1])  # stopped
        if base[-1] == "i":
            stems.add(base[:-1] + "y")  # carried
    return {stem for stem in stems if len(stem) >= MIN_STEM_LENGTH}


def is_inflection(word: str, vocabulary: set[str]) -> bool:
    # An -er word with no -est sibling is a noun such as "baker", not a comparative.
    if word.endswith("er") and word[:-2] + "est" not in vocabulary:
        return False
    return not possible_stems(word).isdisjoint(vocabulary)


def select_answers(scowl: Path) -> set[str]:
    vocabulary = read_scowl(scowl, STEM_SIZE)
    candidates = {
        word
        for word in read_scowl(scowl, ANSWER_SIZE)
        if len(word) in ANSWER_LENGTHS and not is_inflection(word, vocabulary)
    }
    included = read_words(DICT_DIR / "selection" / "included")
    excluded = read_words(DICT_DIR / "selection" / "excluded")
    return (candidates | included) - excluded


def grade_english(scowl: Path, answers: set[str], guesses: set[str]) -> None:
    """Only the answers and their well-known forms have been checked for offence, so are everyday.

    wordfreq ignores case and counts typos, which flatters names and words that SCOWL finds obscure.
    """
    vocabulary, stems = read_scowl(scowl, GUESS_SIZE), read_scowl(scowl, STEM_SIZE)
    excluded = read_words(DICT_DIR / "selection" / "excluded")
    familiar = read_words(DICT_DIR / "selection" / "well-known")
    names = set((scowl / "english-upper.50").read_text("utf-8").lower().split())
    obscure = guesses - read_scowl(scowl, KNOWN_SIZE)
    inflected = {w for w in guesses if is_inflection(w, stems if w in stems else vocabulary)}
    comparatives = {word for word in inflected if word.endswith("er")}  # games do pick SAFER
    forms = {w for w in inflected & read_scowl(scowl, EVERYDAY_SIZE) if possible_stems(w) & answers}
    unsuited = (inflected - comparatives) | excluded
    write_familiarity(
        DICT_DIR,
        "en",
        flaws=[flawed - answers for flawed in (unsuited, names - familiar, obscure - familiar)],
        familiar=familiar,
        everyday=answers | (forms - excluded),
        obscene=read_words(DICT_DIR / "selection" / "obscenities"),
    )


def build_language(language: Language, packages: Path) -> None:
    """Write the guesses of a language other than English, whose answers are not derived."""
    name = language.name.lower()
    folder, (code, sources) = DICT_DIR / name, PACKAGES[name]
    answers = read_first_column(folder / "answers")
    guesses: set[str] = set()
    for source in sources:
        # A second capital marks an abbreviation.
        words = (word.lower() for word in read_package(packages / source) if word[1:].islower())
        # The Spanish array leaves out the accents: with "árbol" known, "arbol" is no other word.
        known = set(map(WITHOUT_ACCENTS.compared, guesses))
        guesses |= {language.written(word) for word in words if word not in known}
    taught = {
        word for cell in read_first_column(folder / "course") for word in cell.lower().split()
    }
    added = read_words(DICT_DIR / "selection" / f"{name}-guesses")
    if (names := DICT_DIR / "selection" / f"{name}-names").exists():
        guesses -= {each + ending for each in read_words(names) for ending in ("", "s")}
    guesses |= set(map(language.written, answers | taught | added))
    playable = re.compile(f"[a-z{language.letters}]+")
    guesses = set(filter(playable.fullmatch, guesses))
    write_guesses(folder, guesses, ANSWER_LENGTHS)
    # The rest are mostly inflections, and have not been checked for offence.
    everyday = set(map(language.written, answers | taught))
    write_familiarity(folder, code, flaws=[guesses - everyday], everyday=everyday)
    write_forms(language, code)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scowl", type=Path, help="folder of SCOWL's lists")
    parser.add_argument("packages", type=Path, help="folder of npm packages, each under its name")
    parser.add_argument("wordnet", type=Path, help="folder of WordNet 3.0's database")
    args = parser.parse_args()

    answers = select_answers(args.scowl)
    guesses = read_words(args.packages / "word-list" / "words.txt")
    guesses |= read_scowl(args.scowl, GUESS_SIZE)
    guesses |= read_words(DICT_DIR / "selection" / "english-guesses")
    guesses |= read_words(DICT_DIR / "selection" / "well-known")
    # Every answer must be a legal guess.
    guesses |= answers.union(*(read_first_column(DICT_DIR / name) for name in GRE_LISTS))

    write_words(DICT_DIR / "common-words", answers)
    write_guesses(DICT_DIR, guesses, GUESS_LENGTHS)
    grade_english(args.scowl, answers, guesses)
    write_glossary(args.wordnet)
    write_forms(ENGLISH, "en")
    for language in LANGUAGES[1:]:
        build_language(language, args.packages)


if __name__ == "__main__":
    main()
