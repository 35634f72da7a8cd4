"""The meanings, examples and courses that come with the game."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence, Set
from functools import lru_cache
from pathlib import Path

from wordle_tui.core.card import Card
from wordle_tui.words.language import ENGLISH, Language
from wordle_tui.words.lists import DEFAULT_LIST, WordList, open_list

COURSE = "course"
NEXT_SENSE = re.compile(r"; (?=(?:n|v|adj|adv)\. )")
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
    if exam := _with_example(entries, own):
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
    if course := language.read(COURSE):
        return [_course_card(line, language) for line in course.splitlines()[1:]]
    return completed([Card(word, own, word=word) for word, own in words.entries.items()], language)


def completed(cards: Sequence[Card], language: Language) -> list[Card]:
    """The cards, with the question, example and synonyms that the glossary has for them.

    A card keeps its own question, and gets an example only if that is of the very same meaning.
    """
    words = [card.word or language.spelling.fold(card.answer) for card in cards]
    found = _look_up(words, language)
    in_exam = sum(_with_example(entries) is not None for entries in found.values())
    everyday = open_list(DEFAULT_LIST).meanings if 0 < in_exam < EXAM_LIST * len(found) else {}

    def complete(card: Card, word: str) -> Card:
        if not (entries := found[word]):
            return card
        meaning = card.question or (entries[0].question if word in everyday else None)
        if exam := _with_example(entries, meaning):
            example, synonyms = card.example or exam.example, card.synonyms or exam.synonyms
            return card._replace(question=exam.question, example=example, synonyms=synonyms)
        if card.question:
            return card
        return card._replace(question=entries[0].question, is_translation=entries[0].is_translation)

    return list(map(complete, cards, words))


def _with_example(entries: list[Card], meaning: str | None = None) -> Card | None:
    """The entry that has an example, if it is of that meaning or none is given."""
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
            stems = [base, re.sub("ie$", "y", base), base.removesuffix("e")]
        else:  # hoped, walked, tried, stopped, vying
            stems = [base + "e", base, re.sub("i$", "y", base), re.sub(r"(.)\1$", r"\1", base)]
            stems.append(re.sub("y$", "ie", base))
        pairs += [(stem, ending) for stem in dict.fromkeys(stems)]
    return pairs


def _real_words(words: list[str], language: Language) -> Iterator[str]:
    """Not "childs". A word that is longer than any legal guess is taken on trust."""
    for length in set(map(len, words)):
        wanted, legal = {word for word in words if len(word) == length}, language.guesses(length)
        yield from wanted.intersection(legal) if legal else wanted


def _entries(words: Iterable[str], language: Language) -> dict[str, list[Card]]:
    """A word that is not there as it is written may have been typed without its accents."""
    written = {word: language.written(word) for word in words}
    wanted = set(written.values())
    lengths = set(map(len, wanted))
    files = dict.fromkeys(file.format(length=n) for file in language.meanings for n in lengths)
    exact, unaccented = defaultdict(list), defaultdict(list)
    paths = [language.folder / file for file in files] if language.folder else []
    for path in filter(Path.exists, paths):
        for entry in _read(path, language, wanted):
            word = language.written(entry.answer.removeprefix(entry.article).strip().lower())
            exact[word].append(entry)
            unaccented[language.spelling.compared(word)].append(entry)
    return {word: exact.get(key) or unaccented.get(key, []) for word, key in written.items()}


def _read(path: Path, language: Language, wanted: Set[str]) -> Iterator[Card]:
    """Line by line and never cached, so that the glossary takes up no memory."""
    with path.open(encoding="utf-8") as lines:
        for line in lines:
            word, _, rest = line.partition("\t")
            # Articles and accents hide a wanted word, but only the small files have those.
            if (word in wanted or language.articles) and word[0] != "#":
                if path.name == COURSE:
                    yield _course_card(line.rstrip(), language)
                else:
                    meaning, example, synonyms, *_ = *rest.rstrip().split("\t"), "", ""
                    yield Card(
                        word,
                        meaning,
                        example=example,
                        synonyms=_parts(synonyms),
                        is_translation=language is not ENGLISH,
                    )


def _course_card(line: str, language: Language) -> Card:
    """It has no `word`, or a game of English "pain" in format 2 would count for `le pain`."""
    answer, question, also, *_ = *line.split("\t"), ""
    start = re.match(r"\w+(?:'|(?= ))", answer)
    article = start[0] if start and start[0] in language.articles else ""
    return Card(answer, question, _parts(also), article=article, is_translation=True)


def _parts(cell: str) -> tuple[str, ...]:
    return tuple(part.strip() for part in cell.split(",") if part)
