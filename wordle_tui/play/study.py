"""Study: which card comes next, and one card from its question to its grade."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from enum import Enum, auto
from functools import cached_property
from itertools import pairwise
from zlib import crc32

from wordle_tui.core.game import InvalidGuess
from wordle_tui.core.text import counted, fold, relative_day
from wordle_tui.play.player import Player
from wordle_tui.play.progress import StudyProgress
from wordle_tui.play.session import MovedOn
from wordle_tui.play.settings import Tab
from wordle_tui.study.answers import CardGame, Match, Slots, is_wordlike
from wordle_tui.study.card import Card
from wordle_tui.study.reviews import BACKLOG, Day, Grade, Kind, Memory, Review, State, grade_of
from wordle_tui.words.clue import masked, question_of
from wordle_tui.words.lists import BUNDLED, list_title

DRILL = 10
"""The cards in a drill of the hardest."""
STUBBORN = 8
"""The days on which a card is missed before setting it aside is offered."""
LONGEST_GUESS = 100
MOST_KEYS = 48


class FitsToo(InvalidGuess):
    def __init__(self) -> None:
        super().__init__("That fits too, but this is another word")


class Stage(Enum):
    ASKING = auto()
    LESSON = auto()
    """The answer is shown, to be typed once."""
    ANSWERED = auto()


class StudySession:
    """One card. Each step is saved as it is made, or starting again would hide it."""

    def __init__(
        self, progress: StudyProgress, card: Card, review: Review, is_gentle: bool
    ) -> None:
        self.card = card
        self._progress, self._player, self._review = progress, progress.player, review
        self._before = before = progress.memory(card)
        is_being_taught = before.first == progress.today and before.is_due(progress.today)
        self.is_new = is_gentle and (not before.reviews or is_being_taught)
        """Whether the card has yet to be got on its first day. Not knowing it is no miss."""
        self.is_unseen = not before.reviews
        self.last_time = self._last_time(is_gentle)
        self._grade = review.grade
        self._is_copied = False

    @property
    def game(self) -> CardGame:
        spelling = self._player.options.spelling(self._progress.deck.words)
        return CardGame(self.card, spelling, self._review.guesses, self._review.hints)

    @property
    def stage(self) -> Stage:
        if self.is_done or self._grade not in (None, Grade.MISS):
            return Stage.ANSWERED
        return Stage.ASKING if self._grade is None else Stage.LESSON

    @property
    def is_done(self) -> bool:
        """Whether there is nothing more to read, so that the next card can come at once."""
        return self._is_copied or self._progress.memory(self.card).is_set_aside

    @property
    def is_miss(self) -> bool:
        return self._grade is Grade.MISS and not self.is_new

    @property
    def heading(self) -> str:
        if self._grade is None:
            return "Which word means" if self._before.reviews else "A new word"
        if self._grade is Grade.MISS:
            return "A new word" if self.is_new else "The word was"
        return "Right"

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
    def reveal(self) -> Slots:
        return self.game.reveal

    def typing(self, typed: str) -> Slots:
        return self.game.typing(typed)

    @property
    def attempts_left(self) -> int:
        """At least one while asking, even if the option was lowered meanwhile."""
        return max(
            self._player.settings.attempts_for(1) - len(self._review.guesses), self._grade is None
        )

    def takes(self, character: str) -> bool:
        """Whether a key is typing. A digit or `?` is not, unless an answer has such things."""
        answers = "".join((self.card.answer, *self.card.also))
        return character.isprintable() and (is_wordlike(character) or not is_wordlike(answers))

    @cached_property
    def alphabet(self) -> frozenset[str]:
        """The deck's letters. Of thousands, as in Chinese, this card's among some others."""
        game = self.game
        own = game.alphabet(self.card.answer)
        others = game.alphabet(" ".join(self._progress.cards)) - own
        latin = set(filter(str.isascii, others))
        beyond = [*own, *_scrambled(others - latin, self.card.answer)][:MOST_KEYS]
        return frozenset({*latin, *beyond})

    @property
    def extra_letters(self) -> list[str]:
        """Those beyond A to Z."""
        return sorted(letter for letter in self.alphabet if not letter.isascii())

    def fits(self, typed: str) -> bool:
        """Whether it is a right answer to the question, for this card or another."""
        question = fold(self.card.question)
        twins = [card for card in self._progress.cards.values() if fold(card.question) == question]
        answers = (answer for card in twins for answer in (card.answer, *card.also, *card.nouns))
        return self.game.find(typed, [*self.card.synonyms, *answers]) is not None

    def enter(self, typed: str) -> None:
        """A guess, or the lesson's copy. A refusal raises `InvalidGuess`, and costs nothing."""
        game = self.game
        if self.stage is Stage.ANSWERED:
            raise InvalidGuess("The word has been answered")
        guess = "".join(game.letters(typed))
        if self.stage is Stage.LESSON and game.won:  # the board's last row was the copy
            self._is_copied = True
            return
        if not guess:
            raise InvalidGuess("Type a word first")
        match = game.match(guess)
        if self.stage is Stage.LESSON:
            if match is not Match.RIGHT:
                raise InvalidGuess("Type the word as it is shown")
            self._is_copied = True
            return
        if match in (Match.SLIP, Match.WRONG) and self.fits(guess):
            raise FitsToo
        if len(guess) > LONGEST_GUESS:
            raise InvalidGuess("Too many letters")
        game = replace(game, guesses=(*game.guesses, guess))
        self._step(game, is_over=game.won or self.attempts_left == 1)

    def hint(self) -> str:
        game = self.game
        hinted = replace(game, hints=(*game.hints, len(game.guesses)))
        before, after = ([t.text for t in g.reveal if t.is_asked] for g in (game, hinted))
        if "" not in before or self.stage is not Stage.ASKING:
            return "Every letter is shown"
        self._step(hinted, is_over=False)
        return f"Letter {before.index('') + 1} is {after[before.index('')]}"

    def show(self) -> None:
        if self.stage is Stage.ASKING:
            self._step(self.game, is_over=True)

    @property
    def can_overrule(self) -> bool:
        return self._grade is Grade.MISS

    def overrule(self) -> None:
        """The player was right, whatever the game made of it."""
        if self.can_overrule:
            grade = Grade.GOOD if self._before.reviews else Grade.EASY
            overruling = self._progress.review(self.card, Kind.OVERRULE)
            self._progress.save(
                self.card, overruling._replace(id=self._review.overrule_id, grade=grade)
            )
            self._grade = grade

    def set_aside(self) -> None:
        self._progress.set_aside(self.card)

    @property
    def verdict(self) -> str:
        memory, game = self._progress.memory(self.card), self.game
        if memory.is_set_aside:
            return "Set aside. It will not be asked until you bring it back."
        if self._grade is None:
            return ""
        if self._grade is not Grade.MISS:
            due = f" It is due again {relative_day(memory.due, self._progress.today)}."
            return f"{self._grade.name.capitalize()}.{due * (not self._player.history.is_blind)}"
        if self.is_new:
            return "A word to learn. It will come back shortly."
        why = ", with a hint" if game.hints else ", after a wrong guess"
        if len(game.guesses) > 2 and not game.hints:
            why = ", with over two guesses"
        return f"A miss{why * game.won}. It will come back shortly."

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
        misses = self._progress.memory(self.card).misses
        if self.is_miss and misses >= STUBBORN and not self.is_done:
            return f"Missed on {misses} days. You can set it aside."
        return ""

    def _last_time(self, is_gentle: bool) -> str:
        before = self._before
        if not before.reviews:
            return "A new word"
        if before.last == date.min:
            return "Seen before"
        was_missed = "Taught" if is_gentle and before.last == before.first else "Missed"
        verb = was_missed if before.grade is Grade.MISS else "Got"
        return f"{verb} {relative_day(before.last, self._progress.today)}"

    def _step(self, game: CardGame, is_over: bool) -> None:
        before = self._before
        is_early = before.reviews and before.due > self._progress.today
        review = self._review._replace(
            kind=Kind.DRILL if is_early else Kind.REVIEW,
            grade=grade_of(game, is_new=not before.reviews) if is_over else None,
            guesses=game.guesses,
            hints=game.hints,
        )
        self._review = saved = self._progress.save(self.card, review)
        self._grade = saved.grade
        if (saved.guesses, saved.hints, saved.grade) != (game.guesses, game.hints, review.grade):
            raise MovedOn


class StudyDealer:
    tab = Tab.STUDY

    def __init__(self, player: Player) -> None:
        """Raises `WordListError` if there is no deck, or `Unavailable` if there is no history."""
        self.player = player
        self.progress = StudyProgress(player)
        self.deck, self.title = self.progress.deck, list_title(self.progress.name)
        self.is_gentle = True
        """Whether a new word that was not known is said to be taught, and not missed."""
        self._quota: dict[date, int] = {}
        """The new cards allowed on a date for which more were asked."""
        self._drill: dict[str, int] = {}
        """The answers to drill, and how many reviews each had when the drill began."""

    @property
    def is_outdated(self) -> bool:
        """Whether the options now give another deck."""
        return self.player.options.deck is not self.deck

    @property
    def is_first_time(self) -> bool:
        name = self.progress.name
        return not (name in BUNDLED or self.progress.is_begun or self.player.options.is_seen(name))

    def previewed(self) -> None:
        self.player.options.remember_seen(self.progress.name)

    @property
    def day(self) -> Day:
        today, memories = self.progress.today, self.progress.memories
        due = (a for a, memory in memories.items() if memory.is_due(today))
        by_date = sorted(_scrambled(due, str(today)), key=lambda answer: memories[answer].due)
        scheduled = {answer: memories[answer] for answer in by_date}
        scheduled |= self._played_today()
        quota = self._quota.get(today, self.player.settings.new_words)
        return Day.of(today, scheduled, self._unseen(), quota, asked_for_more=today in self._quota)

    def deal(self) -> StudySession | None:
        """The card that was left unfinished, or else the next. None ends the day."""
        progress = self.progress
        progress.refresh()
        for card, review in progress.of_this_deck(self.player.history.unfinished_reviews()):
            if not progress.memory(card).is_set_aside:
                return StudySession(progress, card, review, self.is_gentle)
        asked = [card.answer for card, _ in progress.answers_since(progress.today)]
        if (answer := self.day.next_answer(asked, self._to_drill())) is None:
            return None
        card = progress.cards[answer]
        return StudySession(progress, card, progress.review(card), self.is_gentle)

    @property
    def has_more_words(self) -> bool:
        return any(self._unseen())

    @property
    def backlog(self) -> str:
        """Why there are no new words, if they are being held back."""
        return f"New words wait, since over {BACKLOG} were due today." if self.day.waiting else ""

    def add_new_words(self) -> None:
        """Allow another day's worth today, whatever is due."""
        today = self.progress.today
        begun = sum(memory.first == today for memory in self._played_today().values())
        self._quota = {today: begun + (self.player.settings.new_words or DRILL)}

    @property
    def can_drill(self) -> bool:
        return any(memory.is_scheduled for memory in self.progress.memories.values())

    def drill_hardest(self) -> None:
        scheduled = [pair for pair in self.progress.memories.items() if pair[1].is_scheduled]
        scheduled.sort(key=lambda pair: -pair[1].difficulty)
        self._drill = {answer: memory.reviews for answer, memory in scheduled[:DRILL]}

    @property
    def drill_left(self) -> int:
        return len(self._to_drill())

    def summary(self) -> list[str]:
        """What was learned today and what is due next, a sentence to each."""
        progress, today = self.progress, self.progress.today
        played = self._played_today()
        new = {answer for answer in played if played[answer].first == today}
        unknown = {answer for answer in played if played[answer].grade is Grade.MISS}
        learned, reviewed = counted(len(new), "new word"), len(played) - len(new)
        lines = [f"Today you learned {learned} and reviewed {reviewed:,}."]
        taught = unknown & new if self.is_gentle else set()
        for title, answers in (("Taught", taught), ("Missed at first", unknown - taught)):
            lines += [f"{title}: {', '.join(sorted(answers))}."] * bool(answers)
        if self.backlog:
            lines.append(self.backlog)
        if progress.name == "gre-words" and not self.has_more_words:
            lines.append("You have met every word. wordle gre-extended --study goes on from here.")
        if due := progress.due_days():
            day = min(due)
            lines.append(f"Due next: {counted(due[day], 'word')} {relative_day(day, today)}.")
        return lines

    def _played_today(self) -> dict[str, Memory]:
        today, memories = self.progress.today, self.progress.memories
        return {a: m for a, m in memories.items() if m.last == today and m.is_scheduled}

    def _to_drill(self) -> list[str]:
        now = {answer: self.progress.memory(self.progress.cards[answer]) for answer in self._drill}
        return [a for a, m in now.items() if m.is_scheduled and m.reviews == self._drill[a]]

    def _unseen(self) -> Iterable[str]:
        memories = self.progress.memories
        return (a for a in self._order if a not in memories or memories[a].state is State.NEW)

    @cached_property
    def _order(self) -> list[str]:
        """The deck's own, since a course puts the useful words first, unless it is alphabetical."""
        cards = self.progress.cards
        nouns = [card.answer.removeprefix(card.article).lstrip() for card in cards.values()]
        is_sorted = _is_alphabetical(nouns) or _is_alphabetical(list(cards))
        return _scrambled(cards) if is_sorted else list(cards)


def _is_alphabetical(words: list[str]) -> bool:
    """Nearly, since each language and program has its own order."""
    rising = sum(one <= other for one, other in pairwise(map(fold, words)))
    return rising >= 0.9 * (len(words) - 1)


def _scrambled(words: Iterable[str], salt: str = "") -> list[str]:
    """An order that looks random, and that editing the deck does not disturb."""
    return sorted(words, key=lambda word: crc32(f"{salt}{word}".encode()))
