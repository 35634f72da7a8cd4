"""Study: the meaning is the question."""

from collections.abc import Sequence

from textual.content import Content

from wordle_tui.core.study import Grade
from wordle_tui.play.study import StudyDealer, StudySession
from wordle_tui.ui import text
from wordle_tui.ui.bindings import CLEAR, HELP, MENU, MODES, OPTIONS, QUIT, SCROLLING, command
from wordle_tui.ui.screens.guessing import EDITING, GuessingScreen
from wordle_tui.ui.screens.table import Seat, Speech
from wordle_tui.words.lists import list_title
from wordle_tui.words.report import WordListError

MY_WORDS = command("ctrl+s", "my_words", "My words", "my words")
EXPLANATION = (
    "Type the word that has this meaning. Any letters are a guess, and its marks lead you on.",
    "Right at the first guess is good, and at the second hard. A hint, or a third guess, makes "
    "it a miss: the word comes back after a few others, until you get it.",
    "Each day brings the words that are due, and then some new ones. The better you know a word, "
    "the longer it waits.",
)


class StudyScreen(GuessingScreen):
    BINDINGS = [
        *EDITING,
        *SCROLLING,
        HELP,
        MENU,
        command("enter", "go_on", "Go on", "go on"),
        command("ctrl+t", "hint", "Give a letter", "a letter"),
        command("ctrl+n", "show_me", "Show me the word", "show me"),
        CLEAR,
        MY_WORDS,
        *MODES,
        OPTIONS,
        QUIT,
    ]
    session: StudySession | None

    def __init__(self, seat: Seat, dealer: StudyDealer | None) -> None:
        super().__init__(seat)
        self._dealer = dealer
        self._trouble = ""
        """Why there is no dealer."""

    def begin(self) -> None:
        self.follow_options()
        if self._dealer and not self.session:
            self.call_after_refresh(self.action_go_on)

    def arrive(self) -> None:
        self.follow_options()

    def follow_options(self) -> None:
        if not self._dealer or self._dealer.standing.words.name != self.player.settings.study_list:
            self.session = None
            try:
                self._dealer = StudyDealer(self.player)
            except WordListError as error:
                self._dealer, self._trouble = None, str(error)
        if self.session and not self.session.dealer.is_outdated(self.session):
            self.show()
        else:
            self.take_up(self._dealer.deal() if self._dealer else None)

    def explanation(self) -> Sequence[Content]:
        first, *rest = map(Content, EXPLANATION)
        return [first, text.legend(self.symbols), *rest]

    def details(self) -> Sequence[str]:
        if not self._dealer:
            return ()
        day, words = self._dealer.day, list_title(self._dealer.standing.words.name)
        left = f"{len(day.due + day.missed):,} due · {len(day.new):,} new"
        return [f"{words} · {left}", left, f"{len(day.got)}/{day.total}"]

    def speech(self) -> Speech:
        dealer, session = self._dealer, self.session
        if dealer is None:
            return Speech(
                "Nothing to study",
                [Content(self._trouble), text.key_tip("^o", "chooses another list.")],
            )
        if session is None:
            summary = map(Content, dealer.standing.summary())
            return Speech("Done for today", [*summary, text.key_tip("enter", "offers more.")])
        if not session.record.over:
            question = text.meaning(session.clue, "bold")
            progress = self._progress(dealer, text.muted(dealer.last_time(session)))
            return Speech("Which word means", [question, *self.messages, *progress])
        grade, verdict = dealer.verdict(session)
        word = text.definition(session.game.spelling.capitals(session.headword), session.meaning)
        said = Content.styled(verdict, "$error" if grade is Grade.MISS else "$success")
        title = "The word was" if grade is Grade.MISS else "Right"
        return Speech(title, [word, *self.messages, *(self._progress(dealer, said) or [said])])

    def _progress(self, dealer: StudyDealer, caption: Content) -> list[Content]:
        """The day's bar. A small panel is all for the meaning, and the header has the count."""
        if not (self.arranged and self.panel.is_framed):
            return []
        day = dealer.day
        count = f"  {len(day.got):,} of {day.total:,}"
        if dealer.drill_left:
            count = f"  {dealer.drill_left} to drill"
        share = len(day.got) / max(1, day.total)
        bar = text.meter(share, self.arranged.panel.width - len(count) - 5)
        return [Content.assemble(caption, "\n", bar, text.muted(count))]

    def action_hint(self) -> None:
        if self.session:
            hint = self.session.hint(lambda _: None)
            if self.attempt(self.session.took_hint):
                self.hint = f"{hint}."
                self.show()

    def action_show_me(self) -> None:
        if self.session and self.attempt(self.session.give_up):
            self.take_up(self.session)

    async def action_go_on(self) -> None:
        if self._dealer is None:
            return
        self.notices = []
        self.take_up(self._dealer.deal())
        if self.session is None:
            from wordle_tui.ui.screens.day_done import DayDone

            await self.app.push_screen(DayDone(self, self._dealer.standing), self.run_command)

    async def action_more(self) -> None:
        assert self._dealer
        self._dealer.add_new_words()
        await self.action_go_on()

    async def action_drill(self) -> None:
        assert self._dealer
        self._dealer.drill_hardest()
        await self.action_go_on()

    async def action_my_words(self) -> None:
        from wordle_tui.ui.screens.my_words import MyWords

        if self._dealer:
            asked = self.session.game.answer if self.session and not self.is_over else None
            await self.app.push_screen(MyWords(self, self._dealer.standing, asked))
