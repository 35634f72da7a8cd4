"""Study, card after card until the day's cards or the input end."""

from wordle_tui.cli.lines import speech
from wordle_tui.cli.lines.prompt import Command, ask, obey, tell_notices
from wordle_tui.core.game import InvalidGuess
from wordle_tui.core.position import Position
from wordle_tui.core.text import GAP, counted, relative_day
from wordle_tui.play.session import MovedOn
from wordle_tui.play.study import Stage, StudyDealer, StudySession
from wordle_tui.streams import note
from wordle_tui.study.answers import Slots
from wordle_tui.study.card import Card
from wordle_tui.study.reviews import State
from wordle_tui.words.clue import BLANK
from wordle_tui.words.lists import BUNDLED

LISTED = 20
"""The most words that /words says."""
PREVIEWED = 3


def study(dealer: StudyDealer, in_words: bool) -> None:
    dealer.is_gentle = in_words  # scripts read "A miss", whether or not the word is new
    (SpokenStudy if in_words else TerseStudy)(dealer).run()


class TerseStudy:
    """Its standard output is released, and it asks for nothing but answers."""

    def __init__(self, dealer: StudyDealer) -> None:
        self.dealer, self.progress = dealer, dealer.progress
        self.session: StudySession | None = None
        self._last: StudySession | None = None
        """The card that "I was right" would be about."""
        self._argument = ""
        """What followed the command."""
        self.anytime = {
            "/right": Command("says that your last answer was right after all", self._right),
            "/words": Command("lists your words, or those with the text after it", self._words),
            "/back": Command("brings back the word after it, if it was set aside", self._back),
            "/more": Command("brings more new words today", dealer.add_new_words),
            "/progress": Command("says how it is going", self._outlook),
            "/deck": Command("says how the deck was read", self._deck),
        }

    def run(self) -> None:
        """Raises `EOFError` if the input ends after a card's first guess."""
        self.begin()
        while True:
            self.session = session = self.dealer.deal()
            if session is None:
                print("\nDone for today.", *self.dealer.summary(), sep="\n")
            if not (self._study(session) if session else self.offer_more()):
                return

    def begin(self) -> None:
        day = self.dealer.day
        tell_notices(self.dealer.player)
        if self.progress.name not in BUNDLED:
            note(self.dealer.deck.how_it_was_read())
        if self.dealer.backlog:
            note(f"{self.dealer.backlog} /more asks for them.")
        counts = f"{day.left:,} due, {len(day.new):,} new"
        print(f"Studying {self.dealer.title}: {counts}. Type /help for help.")

    def offer_more(self) -> bool:
        """Whether to go on."""
        return False

    def _study(self, session: StudySession) -> bool:
        """Whether there is more input."""
        day, question = self.dealer.day, self.question(session)
        print(f"\n{len(day.got):,} of {day.total:,} done. {session.last_time}.\n{question}")
        self.recap(session)
        commands = {
            "/board": Command("repeats the guesses", lambda: print(_board(session))),
            "/letters": Command("sorts the alphabet by mark", lambda: print(_letters(session))),
            "/hint": Command("gives a letter, as ? does", lambda: print(f"{session.hint()}.")),
            "/show": Command("shows the word", session.show),
            "/aside": Command("sets the word aside", session.set_aside),
            **self.anytime,
        }
        while session.stage is Stage.ASKING and self.session is session:
            if (line := ask(self.prompt(session))) is None:
                if session.rows:
                    saved = "" if self.dealer.player.history.problem else "; it is saved"
                    raise EOFError(f"input ended before the game did{saved}")
                return False
            try:
                # Where an answer has punctuation, ? is typing.
                if (line == "?" and session.takes("?")) or not self.obey(line, question, commands):
                    self._guess(session, line)
            except InvalidGuess as refusal:
                print(f"{refusal}.")
            except MovedOn as news:
                print(f"{news}.")
                self.recap(session)
            tell_notices(self.dealer.player)
        if session.stage is Stage.ASKING:
            return True
        self._last = session
        return self.conclude(session)

    def obey(self, line: str, goal: str, commands: dict[str, Command]) -> bool:
        name, _, self._argument = line.partition(" ") if line[:1] == "/" else (line, "", "")
        return obey(name, goal, commands)

    def _guess(self, session: StudySession, line: str) -> None:
        card = session.card
        is_one_word = card.prefix or "".join((card.answer, *card.also)).isalpha()
        is_stray = not all(map(session.takes, line)) or (" " in line and is_one_word)
        if line[:1] == "/" or (is_stray and not session.fits(line)):
            print("Use letters only, or ? for a hint.")
        elif line:
            session.enter(line)
            self.answer(session)

    def question(self, session: StudySession) -> str:
        letters = sum(slot.is_asked for slot in session.reveal)
        example = f"\nAs in: {session.example}" * bool(session.example)
        return f"Which {letters}-letter word means: {session.question}{example}"

    def recap(self, session: StudySession) -> None:
        for guess, row in zip(session.game.guesses, session.rows, strict=True):
            print(f"{guess}: {_marks(row)}")

    def prompt(self, session: StudySession) -> str:
        return session.game.spelling.fold("".join(slot.text or GAP for slot in session.reveal))

    def answer(self, session: StudySession) -> None:
        if not session.game.won:
            print(_marks(session.rows[-1]))

    def conclude(self, session: StudySession) -> bool:
        """Whether there is more input."""
        card, lesson = session.card, _lesson(session.card)
        line = f"{session.game.spelling.fold(_headword(card))}: {card.question}"
        print(line, session.verdict, sep="\n", flush=True)
        if session.stage is Stage.LESSON:
            lesson[0] = f"To learn: {lesson[0]}"
        if lesson != [line]:
            for sentence in lesson:
                note(sentence)
        if session.advice:
            note(session.advice)
        return True

    def _right(self) -> None:
        if self._last and self._last.can_overrule:
            self._last.overrule()
            print(f"{self._last.card.answer}: {self._last.verdict}")
            self.session = None  # the next card may have been the same one
        else:
            print("The last answer was not marked wrong.")

    def _words(self) -> None:
        session = self.session
        asked = session.card if session and session.stage is Stage.ASKING else None
        entries = self.progress.entries(self._argument, without=asked)
        print(self.progress.tally)
        for card, state, detail in entries[:LISTED]:
            print(f"{card.answer}, {state}{detail and ', '}{detail}: {card.question}")
        if len(entries) > LISTED:
            print(f"And {len(entries) - LISTED:,} more. Type /words and some text to search.")
        elif not entries:
            print("No word matches.")

    def _back(self) -> None:
        entries = self.progress.entries(self._argument)
        aside = [entry.card for entry in entries if entry.state is State.SET_ASIDE]
        if aside and self._argument:
            self.progress.bring_back(aside[0])
            print(f"{aside[0].answer} is back.")
        else:
            print("Type /back and a word that was set aside. /words aside lists them.")

    def _outlook(self) -> None:
        recall, due, finish = self.progress.outlook()
        today = self.progress.today
        days = ", ".join(f"{n:,} {relative_day(day, today)}" for day, n in due.items() if n)
        print(self.progress.tally, recall, sep="\n")
        print(f"Due over the next two weeks: {days or 'none'}.", finish, sep="\n")

    def _deck(self) -> None:
        print(self.dealer.deck.how_it_was_read())
        self.preview()

    def preview(self) -> None:
        for card in self.dealer.deck.cards[:PREVIEWED]:
            example = f" Example: {card.example}" * bool(card.example)
            print(f"Question: {card.question}. Answer: {card.answer}.{example}")
        if columns := self.dealer.deck.column_names:
            names = "; ".join(f"{number}, {name}" for number, name in enumerate(columns, 1))
            print(f"To change that, start with --columns ANSWER,QUESTION,EXAMPLE from: {names}.")


class SpokenStudy(TerseStudy):
    """For a screen reader: everything is said in words, and a lesson is typed once."""

    def begin(self) -> None:
        super().begin()
        if self.dealer.is_first_time:
            print("This is how its first cards were read.")
            self.preview()
            self.dealer.previewed()

    def offer_more(self) -> bool:
        dealer, offers = self.dealer, {}
        if dealer.has_more_words:
            offers["/more"] = self.anytime["/more"]
        if dealer.can_drill:
            offers["/drill"] = Command("drills the hardest words", dealer.drill_hardest)
        prompt = f"Type {', '.join([*offers, '/words', '/progress'])} or /quit:"
        while (line := ask(prompt)) is not None:
            self.obey(line, "Today's words are done.", offers | self.anytime)
            if dealer.deal():
                return True
        return False

    def question(self, session: StudySession) -> str:
        shape = "".join(GAP if slot.is_asked else slot.text for slot in session.reveal)
        *first, last = (word.count(GAP) for word in shape.split() if GAP in word)
        lines = [super().question(session)]
        if first:
            lines.append(
                f"Its words have {', '.join(map(str, first))} and {counted(last, 'letter')}."
            )
        if session.is_new:
            lines.append("Type it if you know it, or /show for its lesson.")
        return "\n".join(lines).replace(BLANK, "blank")

    def recap(self, session: StudySession) -> None:
        if session.game.guesses or session.game.hints:
            print(_board(session))

    def prompt(self, session: StudySession) -> str:
        made = len(session.rows)
        return f"Guess {made + 1} of {made + session.attempts_left}:"

    def answer(self, session: StudySession) -> None:
        print(_rows(session)[-1])
        if session.slip:
            print(session.slip)
        if session.stage is Stage.ASKING:
            print(f"So far: {_spelt(session.reveal)}.")

    def conclude(self, session: StudySession) -> bool:
        card, said = session.card, session.verdict
        lesson, spelt = _lesson(card), f"It is spelt {_spelt(session.typing(card.answer))}."
        if session.stage is Stage.LESSON:
            lesson.insert(1, spelt)
        print(*lesson, *filter(None, (said, session.advice)), sep="\n")
        commands = {"/aside": Command("sets the word aside", session.set_aside), **self.anytime}
        while session.stage is Stage.LESSON:
            task = "Press Enter" if session.game.won else "Type it once"
            if (line := ask(f"{task} to go on, or /right, or /aside:")) is None:
                return False
            try:
                if not self.obey(line, "\n".join(lesson), commands):
                    session.enter(line)
            except InvalidGuess:
                print(spelt)
        if session.is_done and session.verdict != said:  # it was set aside
            print(session.verdict)
        return True


def _headword(card: Card) -> str:
    return f"{card.prefix} {card.answer}".lstrip()


def _lesson(card: Card) -> list[str]:
    also = [answer for answer in card.also if answer != _headword(card)]
    parts = {
        "Note": card.note,
        "Also right": ", ".join(also),
        "Example": card.example,
        "Like": ", ".join(card.synonyms),
    }
    more = (f"{title}: {text}" for title, text in parts.items() if text)
    return [f"{_headword(card)}: {card.question}", *more]


def _marks(row: Slots) -> str:
    return ", ".join(f"{slot.text} {slot.mark.spoken}" for slot in row if slot.mark) + "."


def _spelt(slots: Slots) -> str:
    return ", ".join({"": "blank", " ": "space"}.get(slot.text, slot.text) for slot in slots)


def _rows(session: StudySession) -> list[str]:
    rows = enumerate(zip(session.game.guesses, session.rows, strict=True), 1)
    return [f"Guess {number}, {guess}: {_marks(row)}" for number, (guess, row) in rows]


def _board(session: StudySession) -> str:
    return "\n".join([*(_rows(session) or ["No guess yet."]), f"So far: {_spelt(session.reveal)}."])


def _letters(session: StudySession) -> str:
    def letters(slots: Slots) -> str:
        return "".join(spelling.fold(slot.text)[:1] for slot in slots if slot.is_asked)

    spelling = session.game.spelling
    scored = tuple((letters(row), tuple(t.mark for t in row if t.mark)) for row in session.rows)
    position = Position(scored=scored, reveal=letters(session.reveal), spelling=spelling)
    return speech.letters(position, session.alphabet)
