"""The meanings, examples and courses that come with the game."""

import re
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from functools import lru_cache

from wordle_tui.study.card import Card
from wordle_tui.words.course import COURSE, course_of
from wordle_tui.words.language import ENGLISH, Language
from wordle_tui.words.lists import DEFAULT_LIST, WordList, open_list

FORMS = "forms"
EXAM = "gre-extended"
EXAM_LISTS = ("gre-words", EXAM)
PART_OF_SPEECH = re.compile(r"(?:n|v|adj|adv|art|conj|interj|num|prep|pron)\.(?= )")
NEXT_SENSE = re.compile(f"; (?={PART_OF_SPEECH.pattern})")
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
    """The lines of --define: a word's `meaning_of`, what study would add, and its base words."""
    own, entries = words.entries.get(word), _look_up([word], words.language)[word]
    lines = _explained(word, own or entries[0].question, entries, own) if own or entries else []
    for base in _bases(word, words.language):
        if lines:
            lines.append(f"Also a form of {base.answer}: {base.question}")
        else:
            lines.append(f"{word}: {base.question} (a form of {base.answer})")
    return lines


def _explained(word: str, meaning: str, entries: list[Card], own: str | None) -> list[str]:
    lines = [f"{word}: {meaning}"]
    if nouns := dict.fromkeys(entry.answer for entry in entries if entry.article):
        lines.append(f"With its article: {', '.join(nouns)}")
    if exam := _exam_entry(entries, own):
        if exam.question != meaning:
            lines.append(f"In the exam: {exam.question}")
        lines.append(f"Example: {exam.example}")
        if exam.synonyms:
            lines.append(f"Like: {', '.join(exam.synonyms)}")
    return lines


def _bases(form: str, language: Language) -> list[Card]:
    """The entries of the words that this is a form of. It may have been typed without accents."""
    form = language.written(form)
    lines = [line.split() for line in language.read(FORMS).splitlines()]
    bases = [base for base, *forms in lines if form in forms] or [
        base for base, *forms in lines if form in map(language.spelling.compared, forms)
    ]
    return [entries[0] for entries in _look_up(bases, language).values() if entries]


def bundled_cards(words: WordList) -> list[Card]:
    """A language's course, or else a card for each word of the list."""
    language = words.language
    if course := course_of(language):
        return course
    if words.name not in EXAM_LISTS:
        return completed([Card(w, own, word=w) for w, own in words.meanings.items()], language)
    cards = list(_read(EXAM, language, set(words.entries)))
    return cards if words.name == EXAM else sorted(cards)  # each GRE list in its own order


def cards_for(words: Iterable[str], language: Language) -> dict[str, Card]:
    """The card that teaches each of a game's answers: the course's, or else the glossary's."""
    found = _look_up(words, language)
    return {word: _teaching(entries, language) for word, entries in found.items() if entries}


def _teaching(entries: list[Card], language: Language) -> Card:
    best = _exam_entry(entries, entries[0].question) or entries[0]
    taught = [entry for entry in entries if entry.origin.startswith(f"{language.name} {COURSE}/")]
    if taught:  # ESSEN is both `essen` and `das Essen`
        card = next((card for card in taught if card.answer == best.answer), taught[0])
        return card._replace(question=SPELLING_NOTE.sub("", card.question), word="")
    senses = NEXT_SENSE.split(SPELLING_NOTE.sub("", best.question))
    if best.article:
        senses = [sense for sense in senses if sense.startswith("n. ")]
    return best._replace(question="; ".join(senses))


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
        if not card.example:
            card = card._replace(
                example=entry.example,
                example_in_english=entry.example_in_english,
                answer_in_example=entry.answer_in_example,
            )
        return card._replace(
            question=SPELLING_NOTE.sub("", entry.question),
            synonyms=(*entry.synonyms, *(_without_article(also, language) for also in entry.also)),
            is_translation=entry.is_translation,
            part_of_speech=entry.part_of_speech,
            origin=card.origin or entry.origin,
        )

    return list(map(complete, cards))


def _exam_entry(entries: list[Card], meaning: str | None = None) -> Card | None:
    """The one from the exam's list, if it is of that meaning or none is given."""
    exam = (entry for entry in entries if entry.example and not entry.is_translation)
    return next((entry for entry in exam if entry.question == meaning or not meaning), None)


def _look_up(words: Iterable[str], language: Language) -> dict[str, list[Card]]:
    """Each word's entries, the best first. One that has none may be a form of another word."""
    found = _entries(words, language)
    forms = {word: _stems(word, language) for word, entries in found.items() if not entries}
    stems = _entries((stem for pairs in forms.values() for stem, _ in pairs), language)
    known = [word for word, pairs in forms.items() if any(stems[stem] for stem, _ in pairs)]
    for word in _real_words(known, language):
        found[word] = [
            _entry("glossary", language, word, f"{sense} ({name} of {stem})")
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
        for entry in _read(file, language, wanted):
            found[entry.word].append(entry)
            if (plain := language.spelling.compared(entry.word)) != entry.word:
                noted = f"{entry.question} (written {entry.word})"
                unaccented[plain].append(entry._replace(question=noted))
    for word, entries in found.items():
        # The exam's "check" is to hold back, which is not what a game of common words means.
        if _exam_entry(entries[:1]) and word in open_list(DEFAULT_LIST).meanings:
            entries.append(entries.pop(0))
    return {word: found.get(key) or unaccented.get(key, []) for word, key in written.items()}


def _read(file: str, language: Language, wanted: Container[str]) -> Iterator[Card]:
    """A file's entries, line by line and never cached, so that they take up no memory."""
    if file == COURSE:
        for card in course_of(language):
            word = card.answer.removeprefix(card.article).strip(" ¿?¡!").lower()
            yield card._replace(word=language.written(word))
    elif language.folder and (path := language.folder / file).exists():
        source = "exam" if file in EXAM_LISTS else "glossary"
        with path.open(encoding="utf-8") as lines:
            for line in lines:
                word, _, rest = line.partition("\t")
                if rest and (word in wanted or not word.isascii()):
                    yield _entry(source, language, word, *rest.rstrip().split("\t"))


def _entry(source: str, language: Language, word: str, meaning: str, *more: str) -> Card:
    """A line as a card. English goes on with an example and synonyms, the rest with a headword."""
    label = PART_OF_SPEECH.match(meaning)
    card = Card(
        word,
        meaning,
        word=word,
        part_of_speech=label[0] if label else "",
        origin=f"{language.name} {source}/{word}",
    )
    third, fourth, *_ = *more, "", ""
    if language is ENGLISH:
        return card._replace(example=third, synonyms=tuple(fourth.split(", ")) if fourth else ())
    article = language.article_of(third)
    return card._replace(answer=third or word, article=article, note=fourth, is_translation=True)


def _without_article(answer: str, language: Language) -> str:
    return answer.removeprefix(language.article_of(answer)).strip()
