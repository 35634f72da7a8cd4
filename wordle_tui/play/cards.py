"""One card in study, from its question to its grade. Each step is saved as it is made."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple

from wordle_tui.core.game import InvalidGuess
from wordle_tui.core.position import Position
from wordle_tui.core.text import fold, listed, relative_day
from wordle_tui.play.progress import Progress
from wordle_tui.play.session import MovedOn
from wordle_tui.study.answers import CardGame, Match, Slots
from wordle_tui.study.card import Card
from wordle_tui.study.plan import scrambled
from wordle_tui.study.reviews import Grade, Kind, Review, Way, grade_of
from wordle_tui.words.clue import masked, question_of

STUBBORN = 8
"""The days on which a card is missed before setting it aside is offered."""
LONGEST_GUESS = 100
MOST_KEYS = 48
SYNONYMS_SHOWN = 4
CHOICE_KEYS = "abcd"


class FitsToo(InvalidGuess):
    def __init__(self) -> None:
        super().__init__("That fits too, but this is another word")


class Stage(Enum):
    ASKING = auto()
    CHOOSING = auto()
    LESSON = auto()
    """The answer is shown, to be typed once."""
    ANSWERED = auto()


class Choice(NamedTuple):
    key: str
    meaning: str
    is_right: bool
    is_chosen: bool


def headword(card: Card) -> str:
    return f"{card.prefix} {card.answer}".lstrip()


def other_words(card: Card) -> dict[str, str]:
    """The end of a lesson: each label that has any words, with them."""
    also = [answer for answer in card.also if answer != headword(card)]
    parts = {"Also right": also, "Like": card.synonyms[:SYNONYMS_SHOWN]}
    return {label: ", ".join(words) for label, words in parts.items() if words}


class CardSession:
    """A card whose word is to be typed."""

    def __init__(self, progress: Progress, card: Card, review: Review) -> None:
        self.card = card
        self._progress, self._player, self._review = progress, progress.player, review
        self._standing = standing = progress.standing(card)
        self._before = before = standing.memory(review.way)
        self.is_unseen = not standing.memories(progress.ask)
        self.is_new = not before.answers or before.first == before.due == progress.today
        """Whether the card has yet to be got on its first day. Not knowing it is no miss."""
        self._grade = review.grade
        self._is_dealt_with = False

    @property
    def game(self) -> CardGame:
        spelling = self._player.options.spelling(self._progress.deck.spelling)
        return CardGame(self.card, spelling, self._review.guesses, self._review.hints)

    @property
    def choices(self) -> list[Choice]:
        """The meanings to choose from, if that is how the card is asked."""
        return []

    @property
    def stage(self) -> Stage:
        if self.is_done or self._grade not in (None, Grade.MISS):
            return Stage.ANSWERED
        return Stage.ASKING if self._grade is None else Stage.LESSON

    @property
    def is_open(self) -> bool:
        """Whether the card has yet to be answered."""
        return self.stage in (Stage.ASKING, Stage.CHOOSING)

    @property
    def is_done(self) -> bool:
        """Whether there is nothing more to read, so that the next card can come at once."""
        return self._is_dealt_with or self._progress.standing(self.card).is_set_aside

    @property
    def is_miss(self) -> bool:
        return self._grade is Grade.MISS and not self.is_new

    @property
    def is_right(self) -> bool:
        return self._grade not in (None, Grade.MISS)

    @property
    def heading(self) -> str:
        if self._grade is None:
            return "A new word" if self.is_unseen else "Which word means"
        if self._grade is Grade.MISS:
            return "A new word" if self.is_new else "The word was"
        return "Right"

    @property
    def last_time(self) -> str:
        before = self._before
        if self.is_unseen:
            return "A new word"
        if before.last == date.min:
            return "Seen before"
        was_missed = "Taught" if before.last == before.first else "Missed"
        verb = was_missed if before.grade is Grade.MISS else "Got"
        return f"{verb} {relative_day(before.last, self._progress.today)}"

    @cached_property
    def question(self) -> str:
        prefix = self.card.prefix
        return question_of(self.card) + (f" ({prefix} …)" if prefix else "")

    @cached_property
    def example(self) -> str:
        return masked(self.card.example, self.card)

    @property
    def rows(self) -> list[Slots]:
        return self.game.rows

    @property
    def position(self) -> Position:
        """What the guesses have said of each letter."""
        game = self.game

        def letters(slots: Slots) -> str:
            return "".join(game.spelling.fold(slot.text)[:1] for slot in slots if slot.is_asked)

        scored = tuple((letters(row), tuple(t.mark for t in row if t.mark)) for row in game.rows)
        return Position(scored=scored, reveal=letters(game.reveal), spelling=game.spelling)

    @property
    def attempts_left(self) -> int:
        """At least one while asking, even if the option was lowered meanwhile."""
        left = self._player.settings.attempts_for(1) - len(self._review.guesses)
        return max(left, 1 if self.is_open else 0)

    @cached_property
    def alphabet(self) -> frozenset[str]:
        """The deck's letters. Of thousands, as in Chinese, this card's among some others."""
        game = self.game
        own = game.alphabet(self.card.answer)
        others = game.alphabet(self._progress.characters) - own
        latin = set(filter(str.isascii, others))
        beyond = [*own, *scrambled(others - latin, self.card.answer)][:MOST_KEYS]
        return frozenset({*latin, *beyond})

    def fits(self, typed: str) -> bool:
        """Whether it is a right answer to the question, for this card or another."""
        twins = self._progress.by_question.get(fold(self.card.question), ())
        answers = (answer for card in twins for answer in (card.answer, *card.also, *card.nouns))
        return self.game.find(typed, [*self.card.synonyms, *answers]) is not None

    def enter(self, typed: str) -> None:
        """A guess, or the lesson's copy. A refusal raises `InvalidGuess`, and costs nothing."""
        game = self.game
        if self.stage is Stage.ANSWERED:
            raise InvalidGuess("The word has been answered")
        guess = "".join(game.letters(typed))
        if self.stage is Stage.LESSON and game.won:  # the board's last row was the copy
            self._is_dealt_with = True
            return
        if not guess:
            raise InvalidGuess("Type a word first")
        match = game.match(guess)
        if self.stage is Stage.LESSON:
            if match is not Match.RIGHT:
                raise InvalidGuess("Type the word as it is shown")
            self._is_dealt_with = True
            return
        if match in (Match.SLIP, Match.WRONG) and self.fits(guess):
            raise FitsToo
        if len(guess) > LONGEST_GUESS:
            raise InvalidGuess("Too many letters")
        game = replace(game, guesses=(*game.guesses, guess))
        is_over = game.won or self.attempts_left == 1
        is_first = not self._standing.answers
        self._step(game.guesses, game.hints, grade_of(game, is_first) if is_over else None)

    def hint(self) -> str:
        game = self.game
        hinted = replace(game, hints=(*game.hints, len(game.guesses)))
        before, after = ([t.text for t in g.reveal if t.is_asked] for g in (game, hinted))
        if "" not in before or self.stage is not Stage.ASKING:
            return "Every letter is shown"
        self._step(hinted.guesses, hinted.hints, None)
        return f"Letter {before.index('') + 1} is {after[before.index('')]}"

    def show(self) -> None:
        """The player does not know it."""
        if self.is_open:
            self._step(self._review.guesses, self._review.hints, Grade.MISS)

    @property
    def has_tried(self) -> bool:
        return bool(self._review.guesses)

    @property
    def can_overrule(self) -> bool:
        return self._grade is Grade.MISS

    def overrule(self) -> None:
        """The player was right, whatever the game made of it."""
        if self.can_overrule:
            is_easy = self.is_unseen and self._review.way is Way.WORD
            self._grade = grade = Grade.EASY if is_easy else Grade.GOOD
            overruling = self._review._replace(
                id=self._review.overrule_id, kind=Kind.OVERRULE, grade=grade, guesses=(), hints=()
            )
            after = self._standing.after(self._review._replace(grade=grade))
            self._progress.save(self.card, overruling, after)

    def set_aside(self) -> None:
        self._progress.mark(self.card, Kind.SET_ASIDE)

    @property
    def verdict(self) -> str:
        standing = self._progress.standing(self.card)
        if (due := standing.due(self._progress.ask)) is None and standing.is_set_aside:
            return "Set aside. It will not be asked until you bring it back."
        if self._grade is None or due is None:
            return ""
        if self._grade is not Grade.MISS:
            again = relative_day(due, self._progress.today)
            return f"{self._grade.name.capitalize()}. It is due again {again}."
        if self.is_new:
            return "A word to learn. It will come back shortly."
        return f"A miss{self._why_a_miss}. It will come back shortly."

    @property
    def slip(self) -> str:
        """What was wrong with the last guess, if it was only a slip."""
        game = self.game
        match game.match(game.guesses[-1]) if game.guesses else None:
            case Match.NO_ARTICLE:
                return "The article is part of the answer."
            case Match.SLIP if self.stage is Stage.ASKING:
                return "Nearly: a letter or an accent is off."
        return ""

    @property
    def advice(self) -> str:
        misses = self._progress.standing(self.card).memory(self._review.way).misses
        if self.is_miss and misses >= STUBBORN and not self.is_done:
            return f"Missed on {misses} days. You can set it aside."
        return ""

    @property
    def _why_a_miss(self) -> str:
        game = self.game
        if not game.won:
            return ""
        if game.hints:
            return ", with a hint"
        return ", with over two guesses" if len(game.guesses) > 2 else ", after a wrong guess"

    def _step(self, guesses: tuple[str, ...], hints: tuple[int, ...], grade: Grade | None) -> None:
        progress = self._progress
        progress.refresh()
        if progress.standing(self.card).memory(self._review.way).answers > self._before.answers:
            self._is_dealt_with = True
            raise MovedOn("That word was answered in another window")
        is_early = self._before.answers and self._before.due > progress.today
        kind = Kind.DRILL if is_early else Kind.REVIEW
        review = self._review._replace(kind=kind, grade=grade, guesses=guesses, hints=hints)
        self._review = saved = progress.save(self.card, review)
        self._grade = saved.grade
        if (saved.guesses, saved.hints, saved.grade) != (guesses, hints, grade):
            raise MovedOn


class MeaningSession(CardSession):
    """A card whose word is shown, and whose meaning is to be chosen by its key."""

    def __init__(self, progress: Progress, card: Card, among: Sequence[Card]) -> None:
        super().__init__(progress, card, progress.review(card)._replace(way=Way.MEANING))
        self._among = dict(zip(CHOICE_KEYS, among, strict=False))

    @property
    def game(self) -> CardGame:
        return replace(super().game, guesses=())  # the review's one guess is a key

    @property
    def choices(self) -> list[Choice]:
        return [
            Choice(key, _meaning(card), card == self.card, key in self._review.guesses)
            for key, card in self._among.items()
        ]

    @property
    def stage(self) -> Stage:
        return Stage.CHOOSING if self._grade is None and not self.is_done else Stage.ANSWERED

    @property
    def heading(self) -> str:
        if self._grade is None:
            return "What does it mean?"
        return "It means" if self.is_miss else super().heading

    def enter(self, typed: str) -> None:
        key = typed.strip().lower()
        if self.stage is not Stage.CHOOSING:
            raise InvalidGuess("The word has been answered")
        if key not in self._among:
            raise InvalidGuess(f"Choose {listed([key.upper() for key in self._among], 'or')}")
        # A guess is right one time in four, so no choice shows that a word is easy.
        self._step((key,), (), Grade.GOOD if self._among[key] == self.card else Grade.MISS)


class LevelSession(MeaningSession):
    """A question of the check of a student's level. It is no review, and nothing is saved."""

    def __init__(
        self,
        progress: Progress,
        card: Card,
        among: Sequence[Card],
        answered: Callable[[bool], None],
    ) -> None:
        super().__init__(progress, card, among)
        self._answered = answered

    @property
    def is_done(self) -> bool:
        return self._is_dealt_with

    @property
    def last_time(self) -> str:
        return ""

    def _step(self, guesses: tuple[str, ...], hints: tuple[int, ...], grade: Grade | None) -> None:
        self._is_dealt_with = True
        self._answered(grade is not Grade.MISS)


def _meaning(card: Card) -> str:
    """Without its part of speech, which stands beside the word."""
    return question_of(card).removeprefix(f"{card.part_of_speech} ")
