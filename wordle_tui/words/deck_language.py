"""Which of the bundled languages a deck's answers and questions are in."""

import re
from collections.abc import Sequence
from statistics import median

from wordle_tui.core.spelling import AS_WRITTEN
from wordle_tui.core.text import fold, listed
from wordle_tui.study.card import Card
from wordle_tui.words.glossary import completed
from wordle_tui.words.language import ENGLISH, LANGUAGES, SHORT_LIST, UNKNOWN, Language
from wordle_tui.words.report import WordListError

WORDS_JUDGED = 100
WORD = re.compile(r"[^\W\d_]{4,}")
"""Shorter words are in every language."""
ENOUGH_TO_KNOW = 10
LONGEST_TRANSLATION = 3
"""In words. Where neither side's language is known, longer questions are definitions."""


class WhichLanguage(WordListError):
    """A list has no meanings of its own, and its words are as good in several languages."""

    def __init__(self, languages: Sequence[Language]) -> None:
        names = [language.name for language in languages]
        flags = listed([f"--language {name.lower()}" for name in names], "or")
        super().__init__(f"its words may be {listed(names, 'or')}; say which with {flags}")
        self.languages = tuple(languages)


class Fit:
    """How well each language's legal guesses cover an even sample of some texts."""

    def __init__(self, texts: Sequence[str]) -> None:
        sample = " ".join(texts[:: max(1, len(texts) // WORDS_JUDGED)])
        words = list(dict.fromkeys(WORD.findall(fold(sample))))[:WORDS_JUDGED]
        words.sort(key=len)  # each length has its own file
        self.shares: dict[Language, float] = {}
        self._judged = len(words)
        for language in LANGUAGES:
            found = [_has(language, word) for word in words if len(word) in language.lengths]
            self.shares[language] = sum(found) / max(1, len(found))
            self._judged = min(self._judged, len(found))

    @property
    def likeliest(self) -> set[Language]:
        """None, if the texts are in a language that is not bundled."""
        least = max(2 / 3, *self.shares.values())
        return {language for language, share in self.shares.items() if share >= least}

    @property
    def certain(self) -> Language:
        """The one language that has nearly all of many words, or else `UNKNOWN`."""
        best, second, *_ = sorted(self.shares, key=self.shares.__getitem__, reverse=True)
        is_clear = self.shares[best] >= 5 / 6 and self.shares[second] <= 2 / 3
        return best if is_clear and self._judged >= ENOUGH_TO_KNOW else UNKNOWN


def are_translations(questions: Sequence[str], answers: Fit) -> bool:
    """Whether the questions are in another language than the answers."""
    languages = Fit(questions).likeliest
    if languages or answers.likeliest:
        return languages.isdisjoint(answers.likeliest)
    return median(len(question.split()) for question in questions) <= LONGEST_TRANSLATION


def glossary_language(cards: Sequence[Card]) -> Language | None:
    """The language that has most words of a short bare list. A tie raises `WhichLanguage`.

    One whose glossary explains under half of them is of no use, and is passed over.
    """
    if len(cards) >= SHORT_LIST:
        return None
    cards = sorted(cards, key=lambda card: len(card.word))
    counts = {}
    for language in LANGUAGES:
        explained = completed(cards, language)
        if 2 * sum(bool(card.question) for card in explained) >= len(cards):
            counts[language] = sum(_belongs(card, language) for card in explained)
    best = [language for language, count in counts.items() if count == max(counts.values())]
    if len(best) > 1:
        raise WhichLanguage(best)
    return next(iter(best), None)


def _belongs(card: Card, language: Language) -> bool:
    if card.article and not language.articles:
        return False
    if len(card.word) in language.lengths and _has(language, card.word):
        return True
    return bool(card.question) and (language is not ENGLISH or card.answer.isascii())


def _has(language: Language, word: str) -> bool:
    """A missing accent is forgiven, but one that English lacks is evidence against it."""
    return language.has(word, AS_WRITTEN if language is ENGLISH else language.spelling)
