"""Study's dealer: which card comes next, and what there is to say of the day."""

from datetime import date
from functools import partial
from heapq import nlargest

from wordle_tui.core.text import counted, long_date, relative_day
from wordle_tui.play.cards import CardSession, LevelSession, MeaningSession
from wordle_tui.play.my_words import MyWords
from wordle_tui.play.player import Player
from wordle_tui.play.progress import Progress
from wordle_tui.play.questions import Question, open_questions
from wordle_tui.study import level
from wordle_tui.study.choices import CHOICES
from wordle_tui.study.plan import BACKLOG, Pace
from wordle_tui.study.reviews import Ask, Grade, Kind, Way

DRILL = 10
"""The cards in a drill of the hardest."""
MISSES_NAMED = 10
ANSWERS_A_NEW_WORD = {Ask.WORD: 9, Ask.MEANING: 8, Ask.BOTH: 10}
"""The answers a day that each new word a day comes to, as the benchmark's student gives them."""
TOO_MANY_ANSWERS = 300
"""About an hour of typing."""


class StudyDealer:
    def __init__(self, player: Player) -> None:
        """Raises `WordListError` if there is no deck, or `Unavailable` if there is no history."""
        self.player = player
        self.progress = progress = Progress(player)
        self.deck, self.words = progress.deck, MyWords(progress)
        self._asked_for = player.options.ask
        self._more: dict[date, int] = {}
        """The new cards allowed on a date for which more were asked."""
        self._drill: dict[str, int] = {}
        """The answers to drill, and how often each had been asked when the drill began."""
        self._exam_told: date | None = None
        self._check: dict[int, bool] | None = None
        """The answers so far, while the player's level is being checked."""

    @property
    def title(self) -> str:
        return self.deck.title

    @property
    def is_outdated(self) -> bool:
        """Whether the options now give another deck, or another way of asking it."""
        options = self.player.options
        return options.deck is not self.deck or options.ask is not self._asked_for

    def questions(self) -> list[Question]:
        """What to ask before the first card."""
        progress = self.progress
        is_first_time = self.deck.is_course and progress.start is None and not progress.standings
        return [*open_questions(progress), *([self._where_to_start()] if is_first_time else [])]

    # The day

    @property
    def pace(self) -> Pace:
        progress = self.progress
        if progress.today in self._more:
            return Pace(self._more[progress.today], can_wait=False)
        if progress.exam:
            return progress.plan.pace_for(progress.exam)
        return Pace(self.player.settings.new_words)

    @property
    def new_words(self) -> int:
        """Those still to come today."""
        return len(self.progress.plan.new(self.pace))

    @property
    def done_of(self) -> tuple[int, int]:
        """How many of the day's cards are done, and how many there are."""
        plan = self.progress.plan
        return len(plan.got), len(plan.got) + plan.left + self.new_words

    def deal(self) -> CardSession | None:
        """The card that was left unfinished, or else the next. None ends the day."""
        progress = self.progress
        progress.refresh()
        if question := self._next_of_the_check():
            return question
        for card, review in progress.unfinished:
            standing = progress.standing(card)
            if (
                not standing.is_set_aside
                and standing.way_on(progress.ask, progress.today) is Way.WORD
            ):
                return CardSession(progress, card, review)
        answer = progress.plan.next_answer(self.pace, progress.asked, self._to_drill())
        if answer is None:
            return None
        card, standing = progress.cards[answer], progress.standing(progress.cards[answer])
        if standing.way_on(progress.ask, progress.today) is Way.WORD:
            return CardSession(progress, card, progress.review(card))
        salt = f"{progress.today} {standing.meaning.answers}"
        return MeaningSession(progress, card, progress.meanings.choices(card, salt))

    @property
    def has_more_words(self) -> bool:
        return self.progress.plan.unseen > 0

    def add_new_words(self) -> None:
        """Allow another day's worth today, whatever is due."""
        allowed = len(self.progress.plan.begun) + self.new_words
        self._more = {self.progress.today: allowed + (self.player.settings.new_words or DRILL)}

    @property
    def can_drill(self) -> bool:
        ask = self.progress.ask
        return any(standing.due(ask) for standing in self.progress.standings.values())

    def drill_hardest(self) -> None:
        ask, standings = self.progress.ask, self.progress.standings

        def difficulty(answer: str) -> float:
            return max(memory.strength.difficulty for memory in standings[answer].memories(ask))

        hardest = nlargest(DRILL, (a for a in standings if standings[a].due(ask)), key=difficulty)
        self._drill = {answer: standings[answer].answers for answer in hardest}

    @property
    def drill_left(self) -> int:
        return len(self._to_drill())

    def _to_drill(self) -> list[str]:
        ask, now = self.progress.ask, self.progress.standings
        return [
            a for a, asked in self._drill.items() if now[a].due(ask) and now[a].answers == asked
        ]

    # The check of the player's level

    @property
    def checked(self) -> int | None:
        """How many of the check's questions have been answered, while there is a check."""
        return None if self._check is None else len(self._check)

    def check_level(self) -> None:
        self._check = {}

    def stop_check(self) -> None:
        self._check = None

    def _where_to_start(self) -> Question:
        check = f"Find my level, in at most {level.MOST_QUESTIONS} questions"
        return Question(
            "Where do you want to start?",
            [f"The {self.title} course has {len(self.deck.cards):,} words, easiest first."],
            {"At the beginning": partial(self._start_at, 0), check: self.check_level},
        )

    def _next_of_the_check(self) -> CardSession | None:
        if (answers := self._check) is None:
            return None
        progress, cards = self.progress, self.deck.cards
        if (place := level.next_place(answers, len(cards))) is not None:
            among = progress.meanings.choices(cards[place], f"level {progress.today}")
            return LevelSession(progress, cards[place], among, partial(answers.__setitem__, place))
        start, self._check = level.level_from(answers, len(cards)), None
        self._start_at(start)
        where = f"word {start + 1:,} of {len(cards):,}, and those before it come last"
        self.player.notices.add(f"New words start at {where if start else 'the beginning'}.")
        return None

    def _start_at(self, place: int) -> None:
        self.progress.mark(self.deck.cards[place], Kind.START)

    # What there is to say

    @property
    def backlog(self) -> str:
        """Why there are no new words, if they are being held back."""
        is_held_back = self.progress.plan.is_held_back(self.pace)
        return f"New words wait, since over {BACKLOG} were due today." if is_held_back else ""

    def remarks(self) -> list[str]:
        """What to say as the deck is opened."""
        remarks = list(filter(None, [self.news_of_the_exam()]))
        if self.progress.ask is not self._asked_for:
            remarks.append(
                f"Choosing needs {CHOICES} different meanings, so this deck asks for the word."
            )
        return remarks

    def news_of_the_exam(self) -> str:
        """The forecast, once for each date."""
        exam, told = self.progress.exam, self._exam_told
        self._exam_told = exam
        return self.forecast(exam) if exam and exam != told else ""

    @property
    def countdown(self) -> str:
        exam = self.progress.exam
        return f"exam {relative_day(exam, self.progress.today)}" if exam else ""

    def forecast(self, exam: date) -> str:
        """What it will take to be ready by a date."""
        progress, day = self.progress, long_date(exam)
        if not progress.plan.unseen:
            return f"You have met every word. Keep up with those that are due until {day}."
        new = progress.plan.pace_for(exam).new_words
        answers = round(new * ANSWERS_A_NEW_WORD[progress.ask], -1) or 10
        load = f"{counted(new, 'new word')} and about {answers:,} answers a day"
        takes = f"Being ready by {day} takes {load}."
        if answers <= TOO_MANY_ANSWERS:
            return takes
        return f"{takes} That is too many: choose a later date, or a smaller deck."

    @property
    def figures(self) -> dict[str, int]:
        """What the day came to."""
        plan = self.progress.plan
        learned = len(plan.begun & self._not_known_today)
        reviewed = len(plan.got) + len(plan.missed) - len(plan.begun)
        return {
            "learned": learned,
            "already known": len(plan.begun) - learned,
            "reviewed": reviewed,
        }

    @property
    def tally(self) -> str:
        """The same in words."""
        learned, known, reviewed = self.figures.values()
        already = f", already knew {known:,}" if known else ""
        return (
            f"Today you learned {counted(learned, 'new word')}{already} and reviewed {reviewed:,}."
        )

    def summary(self) -> list[str]:
        """The words that were missed today and what is due next, a sentence to each."""
        progress, lines = self.progress, []
        if missed := sorted(self._not_known_today - progress.plan.begun):
            more = [f"and {len(missed) - MISSES_NAMED:,} more"] if missed[MISSES_NAMED:] else []
            lines.append(f"Missed at first: {', '.join(missed[:MISSES_NAMED] + more)}.")
        if self.backlog:
            lines.append(self.backlog)
        if progress.name == "gre-words" and not self.has_more_words:
            lines.append("You have met every word. The GRE extended deck goes on from here.")
        if due := self.words.due_days():
            day = min(due)
            lines.append(
                f"Due next: {counted(due[day], 'word')} {relative_day(day, progress.today)}."
            )
        return lines

    @property
    def _not_known_today(self) -> set[str]:
        progress = self.progress
        return {
            answer
            for answer in progress.plan.got | progress.plan.missed
            for memory in progress.standings[answer].memories(progress.ask)
            if memory.last == progress.today and memory.grade is Grade.MISS
        }
