"""Study, card after card until the day's cards or the input end."""

from wordle_tui.cli.lines import speech
from wordle_tui.cli.lines.my_words import my_words_commands, preview
from wordle_tui.cli.lines.options import choose, options_command
from wordle_tui.cli.lines.prompt import (
    GOING,
    Command,
    Go,
    ask,
    at_a_terminal,
    obey,
    put,
    slashed,
    tell_notices,
)
from wordle_tui.core.game import InvalidGuess
from wordle_tui.core.text import GAP, counted, listed
from wordle_tui.play.cards import CardSession, Stage, headword, other_words
from wordle_tui.play.player import Player
from wordle_tui.play.questions import which_language, which_side
from wordle_tui.play.session import MovedOn
from wordle_tui.play.settings import Tab
from wordle_tui.play.study import StudyDealer
from wordle_tui.streams import note
from wordle_tui.study.answers import Slots
from wordle_tui.study.card import Card
from wordle_tui.study.level import MOST_QUESTIONS
from wordle_tui.words.clue import BLANK
from wordle_tui.words.deck import WhichLanguage


def study(player: Player, in_words: bool) -> None:
    _settle_the_deck(player)
    (SpokenStudy if in_words else TerseStudy)(StudyDealer(player)).run()


def _settle_the_deck(player: Player) -> None:
    options = player.options
    try:
        deck = options.deck
    except WhichLanguage as doubt:
        if not at_a_terminal():
            raise
        put(which_language(options.decks, options.settings.study_list, doubt))
        deck = options.deck
    if sides := options.decks.sides_to_choose(deck):
        put(which_side(options.decks, sides))


class TerseStudy:
    """For scripts: in a pipe it asks for nothing but answers."""

    def __init__(self, dealer: StudyDealer) -> None:
        self.dealer, self.player = dealer, dealer.player
        self.session: CardSession | None = None
        self._last: CardSession | None = None
        """The card that "I was right" would be about."""
        self.anytime = {
            "/right": Command("says that your last answer was right after all", self._right),
            "/more": Command("brings more new words today", dealer.add_new_words),
            **my_words_commands(dealer, self._card_asked),
            "/ask": Command("asks for the word, the meaning or both", self._ask_for, "[WAY]"),
            "/by": Command("makes you ready by a date, as YYYY-MM-DD", self._ready_by, "[DATE]"),
            "/options": options_command(self.player, self._follow_options),
            **{name: command for name, command in GOING.items() if name != "/study"},
        }
        if dealer.deck.is_course:
            self.anytime["/level"] = Command("finds your level, or stops doing so", self._level)

    def run(self) -> None:
        """Raises `EOFError` if the input ends after a card's first guess."""
        self.begin()
        while True:
            self.session = session = self.dealer.deal()
            tell_notices(self.player)
            if session is None:
                print("\nDone for today.", self.dealer.tally, *self.dealer.summary(), sep="\n")
            if not (self._study(session) if session else self.offer_more()):
                return

    def begin(self) -> None:
        dealer = self.dealer
        tell_notices(self.player)
        if dealer.deck.rows:
            note(dealer.deck.how_it_was_read())
        for question in dealer.questions():
            put(question)
        for remark in dealer.remarks():
            note(remark)
        if dealer.backlog:
            note(f"{dealer.backlog} /more asks for them.")
        counts = [
            f"{dealer.progress.plan.left:,} due",
            f"{dealer.new_words:,} new",
            dealer.countdown,
        ]
        print(f"Studying {dealer.title}: {', '.join(filter(None, counts))}. Type /help for help.")

    def offer_more(self) -> bool:
        """Whether to go on."""
        return False

    def _study(self, session: CardSession) -> bool:
        """Whether there is more input."""
        question = _choices(session) if session.choices else self.question(session)
        print(f"\n{self._place(session)}\n{question}")
        self.recap(session)
        commands = self._commands(session)
        while session.is_open and self.session is session:
            if (line := ask(_which_key(session) or self.prompt(session))) is None:
                if session.rows:
                    saved = "" if self.player.history.problem else "; it is saved"
                    raise EOFError(f"input ended before the game did{saved}")
                return False
            try:
                self._take(session, line, question, commands)
            except InvalidGuess as refusal:
                print(f"{refusal}.")
            except MovedOn as news:
                print(f"{news}.")
                self.recap(session)
            tell_notices(self.player)
        if session.is_open or not session.verdict:
            return True
        self._last = session
        return self.conclude(session)

    def _place(self, session: CardSession) -> str:
        if self.dealer.checked is not None:
            return f"Question {self.dealer.checked + 1} of at most {MOST_QUESTIONS}."
        return "{:,} of {:,} done. {}.".format(*self.dealer.done_of, session.last_time)

    def _commands(self, session: CardSession) -> dict[str, Command]:
        commands = {"/show": Command("shows the answer", session.show)}
        if not session.choices:
            commands |= {
                "/board": Command("repeats the guesses", lambda: print(_board(session))),
                "/letters": Command("sorts the alphabet by mark", lambda: _say_letters(session)),
                "/hint": Command("gives a letter, as ? does", lambda: print(f"{session.hint()}.")),
            }
        if self.dealer.checked is None:
            commands["/aside"] = Command("sets the word aside", session.set_aside)
        return commands | self.anytime

    def _take(
        self, session: CardSession, line: str, question: str, commands: dict[str, Command]
    ) -> None:
        is_typing = line == "?" and session.game.takes("?")  # the answer has punctuation
        if session.choices and line == "?":
            session.show()
        elif not is_typing and obey(line, question, commands):
            return
        elif session.choices:
            session.enter(line)
        elif line:
            self._guess(session, line)

    def _guess(self, session: CardSession, line: str) -> None:
        card = session.card
        is_one_word = "".join((card.answer, *card.also)).isalpha()
        is_stray = not all(map(session.game.takes, line)) or (" " in line and is_one_word)
        if is_stray and not session.fits(line):
            print("Use letters only, or ? for a hint.")
        else:
            session.enter(line)
            self.answer(session)

    def question(self, session: CardSession) -> str:
        letters = sum(slot.is_asked for slot in session.game.reveal)
        example = f"\nAs in: {session.example}" if session.example else ""
        return f"Which {letters}-letter word means: {session.question}{example}"

    def recap(self, session: CardSession) -> None:
        for guess, row in zip(session.game.guesses, session.rows, strict=True):
            print(f"{guess}: {_marks(row)}")

    def prompt(self, session: CardSession) -> str:
        game = session.game
        return game.spelling.fold("".join(slot.text or GAP for slot in game.reveal))

    def answer(self, session: CardSession) -> None:
        if not session.game.won:
            print(_marks(session.rows[-1]))

    def conclude(self, session: CardSession) -> bool:
        """Whether there is more input."""
        card, lesson = session.card, _lesson(session.card)
        line = f"{session.game.spelling.fold(headword(card))}: {card.question}"
        print(line, session.verdict, sep="\n", flush=True)
        if session.can_overrule:
            lesson[0] = f"To learn: {lesson[0]}"
        for sentence in filter(None, [*(lesson if lesson != [line] else []), session.advice]):
            note(sentence)
        return True

    def _card_asked(self) -> Card | None:
        return self.session.card if self.session and self.session.is_open else None

    def _right(self) -> None:
        if self._last and self._last.can_overrule:
            self._last.overrule()
            print(f"{self._last.card.answer}: {self._last.verdict}")
            self.session = None  # the next card may have been the same one
        else:
            print("The last answer was not marked wrong.")

    def _level(self) -> None:
        if self.dealer.checked is None:
            self.dealer.check_level()
        else:
            self.dealer.stop_check()
        self.session = None

    def _ask_for(self, typed: str) -> None:
        choose(self.player, "ask", typed, self._follow_options)

    def _ready_by(self, typed: str) -> None:
        choose(self.player, "by", typed, self._follow_options)

    def _follow_options(self, name: str) -> None:
        if name in ("study_list", "ask"):
            raise Go(Tab.STUDY)
        if forecast := self.dealer.news_of_the_exam():
            print(forecast)


class SpokenStudy(TerseStudy):
    """For a screen reader: everything is said in words, and a lesson is typed once."""

    def begin(self) -> None:
        super().begin()
        if not self.player.options.decks.is_settled(self.dealer.deck):
            print("This is how its first cards were read.")
            preview(self.dealer.deck)

    def offer_more(self) -> bool:
        dealer, offers = self.dealer, {}
        if dealer.has_more_words:
            offers["/more"] = self.anytime["/more"]
        if dealer.can_drill:
            offers["/drill"] = Command("drills the hardest words", dealer.drill_hardest)
        prompt = f"Type {', '.join([*offers, '/words', '/progress'])} or /quit:"
        while (line := ask(prompt)) is not None:
            obey(slashed(line), "Today's words are done.", offers | self.anytime)
            if dealer.deal():
                return True
        return False

    def question(self, session: CardSession) -> str:
        shape = "".join(GAP if slot.is_asked else slot.text for slot in session.game.reveal)
        *first, last = (word.count(GAP) for word in shape.split() if GAP in word)
        lines = [super().question(session)]
        if first:
            lines.append(
                f"Its words have {', '.join(map(str, first))} and {counted(last, 'letter')}."
            )
        if session.is_new:
            lines.append("Type it if you know it, or /show for its lesson.")
        return "\n".join(lines).replace(BLANK, "blank")

    def recap(self, session: CardSession) -> None:
        if session.is_open and (session.game.guesses or session.game.hints):
            print(_board(session))

    def prompt(self, session: CardSession) -> str:
        made = len(session.rows)
        return f"Guess {made + 1} of {made + session.attempts_left}:"

    def answer(self, session: CardSession) -> None:
        print(_rows(session)[-1])
        if session.slip:
            print(session.slip)
        if session.is_open:
            print(f"So far: {_spelt(session.game.reveal)}.")

    def conclude(self, session: CardSession) -> bool:
        card, said = session.card, session.verdict
        lesson, spelt = _lesson(card), f"It is spelt {_spelt(session.game.typing(card.answer))}."
        if session.stage is Stage.LESSON:
            lesson.insert(1, spelt)
        print(*lesson, *filter(None, (said, session.advice)), sep="\n")
        commands = {"/aside": Command("sets the word aside", session.set_aside), **self.anytime}
        while session.stage is Stage.LESSON and self.session is session:
            task = "Press Enter" if session.game.won else "Type it once"
            if (line := ask(f"{task} to go on, or /right, or /aside:")) is None:
                return False
            try:
                if not obey(line, "\n".join(lesson), commands):
                    session.enter(line)
            except InvalidGuess:
                print(spelt)
        if session.is_done and session.verdict != said:  # it was set aside
            print(session.verdict)
        return True


def _choices(session: CardSession) -> str:
    card = session.card
    word = f"{headword(card)} ({card.part_of_speech})" if card.part_of_speech else headword(card)
    example = [f"As in: {card.example}"] if card.example else []
    choices = (f"{choice.key.upper()}: {choice.meaning}" for choice in session.choices)
    return "\n".join([f"What does it mean: {word}", *example, *choices]).replace(BLANK, "blank")


def _which_key(session: CardSession) -> str:
    keys = [choice.key.upper() for choice in session.choices]
    return f"Type {listed(keys, 'or')}, or ? if you do not know:" if keys else ""


def _lesson(card: Card) -> list[str]:
    parts = {"Note": card.note, "Example": card.example, "In English": card.example_in_english}
    more = (f"{label}: {text}" for label, text in (parts | other_words(card)).items() if text)
    return [f"{headword(card)}: {card.question}", *more]


def _marks(row: Slots) -> str:
    return ", ".join(f"{slot.text} {slot.mark.spoken}" for slot in row if slot.mark) + "."


def _spelt(slots: Slots) -> str:
    return ", ".join({"": "blank", " ": "space"}.get(slot.text, slot.text) for slot in slots)


def _rows(session: CardSession) -> list[str]:
    rows = enumerate(zip(session.game.guesses, session.rows, strict=True), 1)
    return [f"Guess {number}, {guess}: {_marks(row)}" for number, (guess, row) in rows]


def _board(session: CardSession) -> str:
    reveal = f"So far: {_spelt(session.game.reveal)}."
    return "\n".join([*(_rows(session) or ["No guess yet."]), reveal])


def _say_letters(session: CardSession) -> None:
    print(speech.letters(session.position, session.alphabet))
