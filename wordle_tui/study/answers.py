"""How what is typed compares with a card's answers."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import islice, zip_longest
from typing import NamedTuple
from unicodedata import category, normalize

from wordle_tui.core.marks import Mark, score_as_given
from wordle_tui.core.spelling import NOT_ASKED, STROKED, Spelling, unaccented
from wordle_tui.study.card import Card
from wordle_tui.study.keyboards import USUAL_SPELLINGS, is_pinyin, with_tone_marks

LEAST_FOR_A_SLIP = 5
"""In a shorter answer, one letter is too much of the word."""
JOINERS = "\u0640\u200c\u200d"
APOSTROPHES = "ʼʻʹˈˌː"
"""Unicode calls these letters."""


class Slot(NamedTuple):
    text: str
    """A capital with its marks, or nothing if the tile is empty."""
    is_asked: bool = True
    """A space, a digit or punctuation is only shown."""
    mark: Mark | None = None


Slots = tuple[Slot, ...]


class Match(Enum):
    RIGHT = auto()
    NO_ARTICLE = auto()
    """It wins, but as a slip."""
    SLIP = auto()
    WRONG = auto()


@dataclass(frozen=True)
class CardGame:
    """A card's letters on the board. A guess may have any length, and is never cut."""

    card: Card
    spelling: Spelling
    guesses: tuple[str, ...] = ()
    hints: tuple[int, ...] = ()
    """For each hint taken, how many guesses had been made."""

    def letters(self, text: str) -> list[str]:
        """What is asked of a text, in lower case, one item to a tile."""
        if is_pinyin(self.card.answer):
            text = with_tone_marks(text)
        asked = (piece for piece in _pieces(text) if _is_letter(piece[0]))
        # A grave stress mark is the only one that Unicode joins to a Cyrillic vowel.
        folded = (self.spelling.fold(p).replace("ѐ", "е").replace("ѝ", "и") for p in asked)
        return [re.sub(NOT_ASKED, "", letter) for letter in folded]

    def takes(self, character: str) -> bool:
        """Whether a key is typing. A digit or `?` is not, unless an answer needs such things."""
        answers = "".join((self.card.answer, *self.card.also))
        is_tone = character.isdecimal() and is_pinyin(self.card.answer)
        is_needed = is_wordlike(character) or is_tone or not is_wordlike(answers)
        return character.isprintable() and is_needed

    def alphabet(self, text: str) -> set[str]:
        """The letters and vowel signs that it takes to type a text."""
        characters = set(re.sub(NOT_ASKED, "", self.spelling.fold(normalize("NFKC", text))))
        letters = (self.spelling.compared(c) for c in characters if _is_letter(c))
        return {*letters, *(c for c in characters if category(c)[0] == "M")}

    def find(self, typed: str, answers: Sequence[str]) -> str | None:
        """Which of those answers was typed, as it is written or in its usual spelling."""
        guess = "".join(self._keys(typed))
        return next((answer for answer in answers if self._spells(guess, answer)), None)

    def match(self, typed: str) -> Match:
        answers = (self.card.answer, *self.card.also)
        if self.find(typed, answers):
            return Match.RIGHT
        if self.find(typed, self.card.nouns):
            return Match.NO_ARTICLE
        is_slip = any(self._is_slip(typed, answer) for answer in answers)
        return Match.SLIP if is_slip else Match.WRONG

    @property
    def won(self) -> bool:
        return any(self._winner(guess) for guess in self.guesses)

    @property
    def rows(self) -> list[Slots]:
        return [self._row(guess) for guess in self.guesses]

    def typing(self, typed: str) -> Slots:
        """The row being typed."""
        return self._laid_out([self._slot(letter) for letter in self.letters(typed)])

    @property
    def reveal(self) -> Slots:
        """The answer, less the letters that no guess has contained and no hint has given."""
        given = set[int]()
        for guesses_made in self.hints:
            given.update(islice(sorted(self._hidden(guesses_made) - given), 1))
        hidden = self._hidden(len(self.guesses)) - given
        asked = (piece for piece in _pieces(self.card.answer) if _is_letter(piece[0]))
        return self._laid_out(
            [Slot("") if place in hidden else self._slot(p) for place, p in enumerate(asked)]
        )

    def _hidden(self, guesses_made: int) -> set[int]:
        tried = {key for guess in self.guesses[:guesses_made] for key in self._keys(guess)}
        return {place for place, key in enumerate(self._keys(self.card.answer)) if key not in tried}

    def _winner(self, guess: str) -> str | None:
        return self.find(guess, (self.card.answer, *self.card.also, *self.card.nouns))

    def _row(self, guess: str) -> Slots:
        if winner := self._winner(guess):
            written = (self._slot(piece) for piece in _pieces(winner))
            return tuple(t._replace(mark=Mark.CORRECT) if t.is_asked else t for t in written)
        typed, wanted = self._keys(guess), self._keys(self.card.answer)
        # The scorer takes one character to a tile, and a guess no longer than its answer.
        codes = {key: chr(code) for code, key in enumerate({*typed, *wanted}, 1)}
        guessed, answer = ("".join(codes[key] for key in keys) for keys in (typed, wanted))
        marks = score_as_given(guessed, answer.ljust(len(guessed), "\0"))
        marked = zip(self.letters(guess), marks, strict=True)
        return self._laid_out([self._slot(letter)._replace(mark=mark) for letter, mark in marked])

    def _laid_out(self, slots: list[Slot]) -> Slots:
        """In the answer's shape, with any that are left over at the end."""
        left = iter(slots)
        shape = (self._slot(piece) for piece in _pieces(self.card.answer))
        return (*(next(left, Slot("")) if slot.is_asked else slot for slot in shape), *left)

    def _slot(self, piece: str) -> Slot:
        return Slot(self.spelling.capitals(self.spelling.fold(piece)), _is_letter(piece[0]))

    def _keys(self, text: str) -> list[str]:
        """Each letter as the scorer sees it."""
        return list(map(self._key, self.letters(text)))

    def _key(self, letter: str) -> str:
        key = self.spelling.compared(letter)
        if len(usual := USUAL_SPELLINGS.get(key, "")) == 1:  # the two kana get the same marks
            return usual
        return key.translate(STROKED) if self.spelling.ignores_accents else key

    def _spells(self, guess: str, answer: str) -> bool:
        """Whether the guess has each letter of the answer, either as itself or spelled out."""
        rests = {guess}
        for letter in self.letters(answer):
            key = self._key(letter)
            ways = (key, USUAL_SPELLINGS.get(letter, key))
            rests = {rest[len(way) :] for rest in rests for way in ways if rest.startswith(way)}
        return "" in rests

    def _is_slip(self, typed: str, answer: str) -> bool:
        guessed, wanted = self._keys(typed), self._keys(answer)
        if _plain(guessed) == _plain(wanted):
            return True
        spelled_out = list("".join(USUAL_SPELLINGS.get(key, key) for key in wanted))
        is_near = is_one_edit(guessed, wanted) or is_one_edit(guessed, spelled_out)
        return len(wanted) >= LEAST_FOR_A_SLIP and is_near


def is_wordlike(text: str) -> bool:
    """Whether it has no digit, punctuation or symbol."""
    return all(category(character)[0] in "LMZ" or character in JOINERS for character in text)


def _pieces(text: str) -> list[str]:
    """Each character with the marks that follow it, as a Devanagari letter with its vowel."""
    pieces: list[str] = []
    for character in normalize("NFKC", text):
        if pieces and (category(character)[0] == "M" or character in JOINERS):
            pieces[-1] += character
        else:
            pieces.append(character)
    return pieces


def _is_letter(character: str) -> bool:
    return character.isalpha() and character not in APOSTROPHES + JOINERS


def _plain(keys: list[str]) -> str:
    """Without accents, and with two letters for ß or œ."""
    return "".join(USUAL_SPELLINGS.get(letter, letter) for letter in unaccented("".join(keys)))


def is_one_edit(one: Sequence[str], other: Sequence[str]) -> bool:
    """Whether one letter is wrong, extra or missing, or two neighbours are swapped."""
    pairs = enumerate(zip_longest(one, other))
    start = next((place for place, (ours, theirs) in pairs if ours != theirs), 0)
    one, other = one[start:], other[start:]
    is_swap = one[:2] == other[1::-1] and one[2:] == other[2:]
    return one[1:] in (other[1:], other) or one == other[1:] or is_swap
