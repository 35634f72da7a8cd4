"""The meanings, examples and courses that come with the game."""

import re
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from functools import lru_cache

from wordle_tui.study.card import Card
from wordle_tui.words.course import COURSE, course_of
from wordle_tui.words.language import ENGLISH, Language
from wordle_tui.words.lists import DEFAULT_LIST, WordList, open_list

EXAM = "gre-extended"
NEXT_SENSE = re.compile(r"; (?=(?:n|v|adj|adv)\. )")
SPELLING_NOTE = re.compile(r" \(written \w+\)")
EXAM_LIST = 1 / 4
"""In a list with this share of exam words, everyday words are meant in the exam's sense too."""


@lru_cache(maxsize=1)  # the panel asks for the same word each time it is drawn
def define(word: str, language: Language = ENGLISH) -> str:
    """The usual meaning of a folded word, or an empty string."""
    return next((entry.question for entry in _look_up([word], language)[word]), "")


def meaning_of(word: str, words: WordList) -> str:
    """The list's own meaning, or else the bundled one in the list's language."""
    return words.entries.get(word) or define(word, words.language)


def definition(word: str, words: WordList) -> list[str]:
    """The lines of --define: a word's `meaning_of`, and what study would add to that."""
    own, entries = words.entries.get(word), _look_up([word], words.language)[word]
    if not (own or entries):
        return []
    meaning = own or entries[0].question
    lines = [f"{word}: {meaning}"]
    if exam := _exam_entry(entries, own):
        lines += [f"In the exam: {exam.question}"] * (exam.question != meaning)
        lines += [f"Example: {exam.example}"]
        lines += [f"Like: {', '.join(exam.synonyms)}"] * bool(exam.synonyms)
    return lines


def studied(words: WordList) -> dict[str, str]:
    """Every word of the list that has a `meaning_of`, with that meaning, in the list's order."""
    bare = [word for word, own in words.entries.items() if not own]
    found = _look_up(bare, words.language) if bare else {}
    return {
        word: own or found[word][0].question
        for word, own in words.entries.items()
        if own or found[word]
    }


def bundled_cards(words: WordList) -> list[Card]:
    """A language's course, or else a card for each word of the list."""
    language = words.language
    if course := course_of(language):
        return course
    if words.name not in ("gre-words", EXAM):
        return completed([Card(w, own, word=w) for w, own in words.meanings.items()], language)
    cards = [card._replace(word=word) for word, card in _read(EXAM, language, set(words.entries))]
    return cards if words.name == EXAM else sorted(cards)  # each GRE list in its own order


def completed(cards: Sequence[Card], language: Language) -> list[Card]:
    """The cards, with what the glossary has for those that have no question.

    The others borrow nothing, since an example or a synonym could be of another sense.
    """
    bare = {c: c.word or language.spelling.fold(c.answer) for c in cards if not c.question}
    found = _look_up(bare.values(), language)
    is_exam = sum(map(bool, map(_exam_entry, found.values()))) >= EXAM_LIST * len(found)

    def complete(card: Card) -> Card:
        if card.question or not (entries := found[bare[card]]):
            return card
        entry = _exam_entry(entries, None if is_exam else entries[0].question) or entries[0]
        return card._replace(
            question=SPELLING_NOTE.sub("", entry.question),
            example=card.example or entry.example,
            synonyms=entry.synonyms,
            is_translation=language is not ENGLISH,  # every bundled meaning is in English
        )

    return list(map(complete, cards))


def _exam_entry(entries: list[Card], meaning: str | None = None) -> Card | None:
    """The one that has an example, if it is of that meaning or none is given."""
    return next((e for e in entries if e.example and (e.question == meaning or not meaning)), None)


def _look_up(words: Iterable[str], language: Language) -> dict[str, list[Card]]:
    """Each word's entries, the best first. One that has none may be a form of another word."""
    found = _entries(words, language)
    forms = {word: _stems(word, language) for word, entries in found.items() if not entries}
    stems = _entries((stem for pairs in forms.values() for stem, _ in pairs), language)
    known = [word for word, pairs in forms.items() if any(stems[stem] for stem, _ in pairs)]
    for word in _real_words(known, language):
        found[word] = [
            Card(word, f"{sense} ({name} of {stem})")
            for stem, ending in forms[word]
            for entry in stems[stem]
            for sense in NEXT_SENSE.split(entry.question)
            if (name := language.inflections[ending].get(sense.partition(" ")[0]))
        ][:1]
    return found


def _stems(word: str, language: Language) -> list[tuple[str, str]]:
    """The words that this could be a regular form of, the likeliest first, each with the ending."""
    pairs = []
    for ending in filter(word.endswith, language.inflections):
        base = word.removesuffix(ending)
        if ending == "s":
            stems = [base, re.sub("ie$", "y", base), re.sub("(?<=[sxzho])e$", "", base)]
        else:  # hoped, walked, tried, stopped, vying
            stems = [base + "e", base, re.sub("i$", "y", base), re.sub(r"(.)\1$", r"\1", base)]
            stems.append(re.sub("y$", "ie", base))
        pairs += [(stem, ending) for stem in dict.fromkeys(stems)]
    return pairs


def _real_words(words: list[str], language: Language) -> Iterator[str]:
    """Not "whaleest". A word that is longer than any legal guess is taken on trust."""
    for length in set(map(len, words)):
        wanted, legal = {word for word in words if len(word) == length}, language.guesses(length)
        yield from wanted.intersection(legal) if legal else wanted


def _entries(words: Iterable[str], language: Language) -> dict[str, list[Card]]:
    """A word that is not there as it is written may have been typed without its accents."""
    written = {word: language.written(word) for word in words}
    wanted = set(written.values())
    lengths = set(map(len, wanted))
    found, unaccented = defaultdict(list), defaultdict(list)
    for file in dict.fromkeys(name.format(length=n) for name in language.meanings for n in lengths):
        for word, entry in _read(file, language, wanted):
            found[word].append(entry)
            if (plain := language.spelling.compared(word)) != word:
                noted = f"{entry.question} (written {word})"
                unaccented[plain].append(entry._replace(question=noted))
    for word, entries in found.items():
        # The exam's "check" is to hold back, which is not what a game of common words means.
        if entries[0].example and word in open_list(DEFAULT_LIST).meanings:
            entries.append(entries.pop(0))
    return {word: found.get(key) or unaccented.get(key, []) for word, key in written.items()}


def _read(file: str, language: Language, wanted: Container[str]) -> Iterator[tuple[str, Card]]:
    """Words with their entries, line by line and never cached, so that they take up no memory."""
    if file == COURSE:
        for card in course_of(language):
            yield language.written(card.answer.removeprefix(card.article).strip().lower()), card
    elif language.folder and (path := language.folder / file).exists():
        with path.open(encoding="utf-8") as lines:
            for line in lines:
                word, _, rest = line.partition("\t")
                if word in wanted or not word.isascii():
                    meaning, example, synonyms, *_ = *rest.rstrip().split("\t"), "", ""
                    yield word, Card(word, meaning, example=example, synonyms=_parts(synonyms))


def _parts(cell: str) -> tuple[str, ...]:
    return tuple(map(str.strip, cell.split(","))) if cell else ()
