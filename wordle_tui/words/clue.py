"""Finding a card's answer in its question and example, to blank it out or to highlight it.

A word that looks like the answer and stands in its definition is nearly always related to it, so
spelling is evidence enough, and a doubtful case is blanked. A translation is never blanked.
"""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache

from wordle_tui.core.spelling import NOT_ASKED, unaccented
from wordle_tui.study.card import CLOZE_BLANK, Card, Span
from wordle_tui.words.lists import DEFAULT_LIST, open_list
from wordle_tui.words.stems import IRREGULAR, MIN_ROOT, roots

BLANK = "___"

PREFIXES = tuple("anti dis em en il im in ir mis non out over pre re un under".split())
GRAMMAR_WORDS = frozenset("and are but can for has her his its not that the was with".split())
"""These have no forms: "the" is not the root of "they", nor "for" of "forest"."""
SHORT_PARTS = frozenset(
    "air bag bed box boy day dog eye gun ice man men off sea sun top up way".split()
)
"""Parts of compounds that are too short to be in the list of common words."""

MIN_SHARED_ROOT = 4
DISTINCTIVE = 5
"""This many letters in a row seldom match by accident."""

MIN_TELLING = 4
"""A shorter word of a phrase gives nothing away when it stands apart from the rest."""

MARKS = f"{NOT_ASKED}*"
"""Stress marks and vowel points, which a text may have or leave out."""
VERB_ENDING = "(?<=[一-鿿])([ぁ-ゖ]*)[ぁ-ゖ]$|(?<=.)다$"
"""The last letter of a Japanese or Korean verb, which changes in a sentence."""
UNSPACED = ("CJK", "HIRAGANA", "KATAKANA", "IDEOGRAPHIC", "THAI", "LAO", "KHMER", "MYANMAR")
"""The scripts, as Unicode names them, in which a run of letters may be a whole sentence."""
JOINS = (" ", ", ", "'", "’", "-", "/")
BEFORE_EXAMPLE = r"(?:(?<=[;:.–—-] )|(?<=[(\"“„«]))(?=[¿¡A-ZÀ-ÞΑ-ΩА-Я]\S* \w|[^\x00-\u0fff]{4})"
"""After punctuation: a capital and more words, or a run of a script that has no spaces."""


def question_of(card: Card) -> str:
    """The question as it is asked. A cloze has the blanks that its author gave it."""
    if CLOZE_BLANK in card.question:
        return card.question
    if card.is_translation:
        return _with_examples_masked(card)
    clue = masked(card.question, card)
    if BLANK not in clue or re.search(r"[^\W_]{3}", re.sub(r"\b(?:the|adj|adv)\b", "", clue)):
        return clue
    # The definition is only another form of the word, so half of its letters are shown.
    half = re.sub(r"(\w)\w", r"\1_", unicodedata.normalize("NFC", card.question))
    return f"Much like its meaning, {half}"


def _with_examples_masked(card: Card) -> str:
    """A sentence may follow the translation: `to eat (Vamos a comer.)`."""
    translation, *rest = re.split(BEFORE_EXAMPLE, card.question, maxsplit=1)
    text, shown = "".join(rest), _words(translation)
    for start, stop in reversed(answer_spans(text, card)):
        if not _words(text[start:stop]) <= shown:
            text = text[:start] + BLANK + text[stop:]
    return translation + text


def masked(text: str, card: Card) -> str:
    """The text, with a blank for each form of the card's answers."""
    for start, stop in reversed(answer_spans(text, card)):
        text = text[:start] + BLANK + text[stop:]
    return text


def answer_spans(text: str, card: Card) -> list[Span]:
    """Where the text has a form of one of the card's answers, in order and with no overlap."""
    if text == card.example and (card.answer_in_example or _is_in_the_question_s_language(card)):
        return list(card.answer_in_example)
    found: list[Span] = []
    for answer in (card.answer, *card.also):
        words = [answer[start:stop] for start, stop in _word_spans(answer)]
        article = len(list(_word_spans(card.article))) if answer.startswith(card.article) else 0
        found += _word_by_word(text, [_bare(word) for word in words], article)
        found += _letter_by_letter(text, "".join(words[article:]))
    spans: list[Span] = []
    for start, stop in sorted(found):
        if spans and start < spans[-1][1]:
            spans[-1] = spans[-1][0], max(stop, spans[-1][1])
        else:
            spans.append((start, stop))
    return spans


def _is_in_the_question_s_language(card: Card) -> bool:
    """Whether the example has the question's word and not the answer's, as in a reversed deck."""
    question, answer, example = map(_words, (card.question, card.answer, card.example))
    telling = {word for word in question - answer if len(word) >= MIN_TELLING}
    return card.is_translation and bool(telling & example) and not (answer - question) & example


def _words(text: str) -> set[str]:
    return {_bare(text[start:stop]) for start, stop in _word_spans(text)}


def _word_by_word(text: str, words: list[str], article: int) -> Iterator[Span]:
    """Each run of the answer's words that has a telling one. The first few may be an article."""
    least = min(MIN_TELLING, max(map(len, words[article:]), default=0))
    spans = list(_word_spans(text))
    for first, (start, _) in enumerate(spans):
        for skipped in range(len(words)):
            is_telling, last = False, start
            for place, (begin, end) in zip(range(skipped, len(words)), spans[first:], strict=False):
                follows = begin == start or text[last:begin] in JOINS
                if not (follows and _gives_away(_bare(text[begin:end]), words[place])):
                    break
                is_telling |= place >= article and len(words[place]) >= least
                last = end
            if is_telling:
                yield start, last


def _letter_by_letter(text: str, letters: str) -> list[Span]:
    """For where a text does not part its words as the answer does."""
    letters = re.sub(MARKS, "", unicodedata.normalize("NFC", letters))
    if not letters or letters.isdigit():
        return []
    if letters.upper() == letters.lower() or _is_unspaced(letters):
        # Scripts without capitals join words to each other, or to their particles.
        forms = (letters, re.sub(VERB_ENDING, r"\1", letters))
        pattern = "|".join(MARKS.join(form) + MARKS for form in forms)
    elif "-" in text:
        pattern = rf"\b{'-?'.join(letters)}(?:s|e?d)?\b"  # e-mail, co-operate
    else:
        return []
    return [found.span() for found in re.finditer(pattern, text, re.IGNORECASE)]


def _word_spans(text: str) -> Iterator[Span]:
    """Runs of letters or of digits. Marks count as letters: many scripts write vowels so."""
    kinds = "".join(map(_kind, text))
    return (found.span() for found in re.finditer("[LM]+|U[UM]*|N+", kinds))


@cache
def _kind(character: str) -> str:
    """Unicode's L for a letter, M for a mark or N for a digit; or U for an unspaced letter."""
    kind = unicodedata.category(character)[0]
    name = unicodedata.name(character, "").removeprefix("HALFWIDTH ")
    return "U" if kind == "L" and name.startswith(UNSPACED) else kind


def _is_unspaced(text: str) -> bool:
    return not text.isascii() and "U" in map(_kind, text)


def _bare(text: str) -> str:
    return unaccented(text).casefold()  # which also makes ß into ss


def _gives_away(piece: str, answer: str) -> bool:
    if piece == answer:
        return True
    if len(piece) < MIN_ROOT or {piece, answer} & GRAMMAR_WORDS or _is_unspaced(piece):
        return False
    return (
        _is_compound(piece, answer)
        or _differ_only_at_the_end(piece, answer)
        or any(_share_a_root(form, answer) for form in _with_and_without_prefix(piece))
        or any(_share_a_root(piece, form) for form in _with_and_without_prefix(answer))
    )


def _is_compound(piece: str, answer: str) -> bool:
    """As "football" is of "ball", and "balloon" is not."""
    before, found, after = piece.partition(answer)
    if not found:
        return False
    if len(answer) >= DISTINCTIVE:
        return len(before) != 1 or before == "a"  # "alight" has light in it; "flight" has not
    starts_well = before in ("", "un") or _is_common_word(before)
    return starts_well and (after in ("", "s") or _is_common_word(after))


def _is_common_word(part: str) -> bool:
    common = open_list(DEFAULT_LIST).meanings
    return any(root in SHORT_PARTS or root in common for root in roots(part))


def _differ_only_at_the_end(one: str, other: str) -> bool:
    """The rule that needs no list of suffixes, and so serves any language."""
    shorter, longer = sorted((len(one), len(other)))
    shared = next((at for at in range(shorter) if one[at] != other[at]), shorter)
    if shared >= DISTINCTIVE and not one.startswith(("inter", "super", "trans", "under")):
        return shorter - shared <= shared - 3  # The more they share, the more may differ.
    is_latin = one[:1].isascii()  # Here the rule would join "cart" to "care".
    return not is_latin and shared >= max(MIN_ROOT, shorter - 2, longer - 3)


def _with_and_without_prefix(word: str) -> set[str]:
    rests = map(word.removeprefix, filter(word.startswith, PREFIXES))
    return {word} | {rest for rest in rests if len(rest) >= MIN_SHARED_ROOT}


def _share_a_root(one: str, other: str) -> bool:
    return any(
        len(root) >= MIN_SHARED_ROOT or root in (one, other) or root in IRREGULAR
        for root in roots(one) & roots(other)
    )
