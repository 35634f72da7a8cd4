"""Study: a card's question across the top, and its answer typed or chosen below."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center, Vertical
from textual.content import Content
from textual.screen import Screen
from textual.widgets import OptionList, Static

from wordle_tui.core.game import InvalidGuess
from wordle_tui.core.row import FreeRow
from wordle_tui.play.cards import CHOICE_KEYS, CardSession, FitsToo, Stage
from wordle_tui.play.decks import Reading
from wordle_tui.play.player import Player
from wordle_tui.play.questions import Question, which_language
from wordle_tui.play.session import MovedOn
from wordle_tui.play.settings import Tab
from wordle_tui.play.study import StudyDealer
from wordle_tui.store.errors import Unavailable
from wordle_tui.ui import bindings, text
from wordle_tui.ui.bindings import character_of, command, described
from wordle_tui.ui.key_rows import BACKSPACE, ENTER, key_rows
from wordle_tui.ui.layout import LEAST_BOARD, ROOMY, SMALLEST, arrange_card, is_within
from wordle_tui.ui.messages import LookChanged, OptionsChanged, TabChosen, TimePassed
from wordle_tui.ui.screens import study_text
from wordle_tui.ui.themes import uses_symbols
from wordle_tui.ui.widgets.bars import DayBar, Header, KeyHints
from wordle_tui.ui.widgets.card_board import CardBoard, CardRows
from wordle_tui.ui.widgets.keyboard import Keyboard
from wordle_tui.ui.widgets.meanings import Meanings
from wordle_tui.ui.widgets.panel import Panel
from wordle_tui.words.deck import WhichLanguage
from wordle_tui.words.report import WordListError

LONGEST_TYPED = 60
TYPING = (Stage.ASKING, Stage.LESSON)


class StudyScreen(Screen[None]):
    AUTO_FOCUS = ""
    VERTICAL_BREAKPOINTS = [(36, "-tall")]
    BINDINGS = [
        Binding("enter,shift+enter", "submit", "Give the answer", show=False),
        *bindings.EDITING,
        Binding("up", "recall", "Recall the guess", show=False),
        *bindings.SCROLLING,
        bindings.HELP,
        bindings.MENU,
        command("enter", "dont_know", "I don't know", "I don't know"),
        command("enter", "go_on", "Go on", "go on"),
        command("m", "more", "More new words", "more"),
        command("ctrl+g", "new_words_anyway", "New words anyway"),
        command("d", "drill", "Drill the hardest", "drill"),
        command("ctrl+n", "show_me", "Show me the word", "show me"),
        command("ctrl+t", "hint", "Give a letter", "a letter"),
        command("ctrl+r", "overrule", "I was right", "I was right"),
        command("ctrl+r", "knew_it", "I knew it", "I knew it"),
        command("ctrl+k", "set_aside", "Set it aside", "set aside"),
        bindings.CLEAR,
        command("ctrl+s", "my_words", "My words", "my words"),
        command("ctrl+f", "find_level", "Find my level"),
        command("ctrl+f", "stop_check", "Stop the check", "stop"),
        command("ctrl+b", "ready_by", "Ready by a date"),
        command("ctrl+l", "check_deck", "Check the deck"),
        *bindings.TABS,
        bindings.OPTIONS,
        bindings.QUIT,
    ]

    def __init__(self, player: Player) -> None:
        super().__init__()
        self.header, self.panel = Header(Tab.STUDY), Panel(fills_its_room=False)
        self.prompt, self.board, self.meanings = Static(id="prompt"), CardBoard(), Meanings()
        self.keyboard, self.day_bar = Keyboard(), DayBar()
        self.player = player
        self.dealer: StudyDealer | None = None
        self.session: CardSession | None = None
        self._row = FreeRow()
        self._news = Content()
        """A refusal or a hint. It goes with the next edit."""
        self._trouble: Exception | None = None
        """Why there is no dealer."""

    @property
    def stage(self) -> Stage | None:
        return self.session.stage if self.session else None

    def compose(self) -> ComposeResult:
        yield self.header
        yield Center(self.panel)
        yield self.prompt
        yield Vertical(self.board, self.meanings, id="answer")
        yield self.keyboard
        yield Center(self.day_bar)
        yield KeyHints()

    def on_mount(self) -> None:
        self.follow_options()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        dealer, session, stage = self.dealer, self.session, self.stage
        can_overrule = session and session.can_overrule
        is_checking = dealer and dealer.checked is not None
        applies = {
            **dict.fromkeys(("submit", "edit", "recall"), stage in TYPING),
            **dict.fromkeys(("show_me", "hint"), stage is Stage.ASKING),
            **dict.fromkeys(("my_words", "ready_by"), dealer and not is_checking),
            "dont_know": stage is Stage.CHOOSING,
            "go_on": stage is Stage.ANSWERED,
            "overrule": can_overrule and session and session.has_tried,
            "knew_it": can_overrule and session and not session.has_tried,
            "set_aside": session and not is_checking,
            "more": dealer and not session and dealer.has_more_words,
            "new_words_anyway": dealer and dealer.backlog,
            "drill": dealer and not session and dealer.can_drill,
            "find_level": dealer and dealer.deck.is_course and not is_checking,
            "stop_check": is_checking,
            "check_deck": dealer and dealer.deck.rows,
        }
        return bool(applies.get(action, True))

    # The deck and the day

    @on(TabChosen)
    @on(OptionsChanged)
    def follow_options(self) -> None:
        options = self.player.options
        try:
            if self.dealer and not self.dealer.is_outdated:
                self._follow_the_exam()
                return
            self.dealer, self._trouble = StudyDealer(self.player), None
        except (WordListError, Unavailable) as error:
            is_news, self.dealer, self._trouble = self.dealer or not self._trouble, None, error
            if is_news and isinstance(error, WhichLanguage):
                self._ask([which_language(options.decks, options.settings.study_list, error)])
        self.panel.notices = study_text.remarks(self.dealer) if self.dealer else ()
        self.action_go_on()
        if self.dealer and not options.decks.is_settled(self.dealer.deck):
            self.app.call_later(self.action_check_deck)
        elif self.dealer:
            self._ask(self.dealer.questions())

    def _follow_the_exam(self) -> None:
        if self.dealer and (forecast := self.dealer.news_of_the_exam()):
            self.panel.notices = (forecast,)
        self._carry_on()

    @on(TimePassed)
    def follow_the_clock(self) -> None:
        """A new day may have begun, or a lock have cleared."""
        if self.dealer or isinstance(self._trouble, Unavailable):
            self.follow_options()

    def _carry_on(self) -> None:
        """With this card, unless it has been dealt with."""
        if self.session and not self.session.is_done:
            self._show()
        else:
            self.action_go_on()

    def action_go_on(self) -> None:
        self.session = self.dealer.deal() if self.dealer else None
        self._row, self._news = FreeRow(), Content()
        self._show()

    def action_more(self) -> None:
        if self.dealer:
            self.dealer.add_new_words()
            self.panel.notices = ()
            self._carry_on()

    action_new_words_anyway = action_more

    def action_drill(self) -> None:
        self._deal_after(StudyDealer.drill_hardest)

    def action_find_level(self) -> None:
        self._deal_after(StudyDealer.check_level)

    def action_stop_check(self) -> None:
        self._deal_after(StudyDealer.stop_check)

    def _deal_after(self, change: Callable[[StudyDealer], None]) -> None:
        if self.dealer:
            change(self.dealer)
            self.action_go_on()

    # Showing the card

    @on(events.Resize)
    @on(LookChanged)
    def _show(self) -> None:
        dealer, session = self.dealer, self.session
        self._arrange()
        self.panel.add_notices(self.player.notices.take())
        self.header.is_saving = not self.player.history.problem
        self.header.details = study_text.details(dealer) if dealer else []
        self.day_bar.progress = study_text.progress(dealer) if dealer else None
        if session:
            self.panel.text = study_text.card(session)
            self.keyboard.positions = (session.position,)
        elif dealer:
            self.panel.text = study_text.day_done(dealer)
        else:
            self.panel.text = study_text.trouble(str(self._trouble))
        self.board.symbols = self.keyboard.symbols = uses_symbols(self.player.settings)
        self._show_rows()
        self.refresh_bindings()

    def _arrange(self) -> None:
        session, choices = self.session, self.session.choices if self.session else []
        keyboard: tuple[str, ...] = ()
        letters = []
        if self.dealer and session and not choices:
            name = self.player.settings.keyboard_for(self.dealer.deck.language)
            keyboard = key_rows(name, session.alphabet)
            letters = sorted(letter for letter in session.alphabet if not letter.isascii())
        spaced = 2 if self.app.size.height >= ROOMY else 1
        below = max(LEAST_BOARD, spaced * len(choices)) + 1 if session else 0
        layout = arrange_card(self.app.size, keyboard, letters, below)
        self.panel.room, self.panel.board_rows = layout.panel, layout.spare_rows
        self.panel.styles.width = self.day_bar.styles.width = layout.panel.width
        self.keyboard.rows, self.keyboard.tile_size = layout.key_rows, layout.key
        self.keyboard.styles.height = max(0, layout.key.span(1, len(layout.key_rows)).height)
        self.set_class(layout.is_roomy, "-roomy")
        self.board.display, self.meanings.display = not choices, bool(choices)
        self.meanings.show(
            choices, self.stage is Stage.ANSWERED, layout.panel.width, layout.is_roomy
        )

    def _show_rows(self) -> None:
        session, rows, prompt = self.session, CardRows(), self._news
        if session:
            rows, prompt = CardRows(session.rows), self._news or study_text.prompt(session)
        if session and self.stage in TYPING and not session.game.won:
            typing = session.game.typing(self._row.text)
            rows = rows._replace(typing=typing, cursor=len(self._row.before))
        if session and self.stage is Stage.ASKING and (session.rows or session.game.hints):
            rows = rows._replace(reveal=session.game.reveal)
        self.board.rows = rows
        if prompt != self.prompt.content:
            self.prompt.update(prompt)

    def action_scroll_panel(self, pages: int) -> None:
        self.panel.turn_page(pages)

    # Typing and answering

    def on_key(self, event: events.Key) -> None:
        character = character_of(event)
        if self.stage is Stage.CHOOSING and character.isalpha():
            event.stop()
            self._answer(character)
        elif (
            character
            and self.stage in TYPING
            and self.session
            and self.session.game.takes(character)
        ):
            event.stop()
            self._type(character)

    def on_paste(self, event: events.Paste) -> None:
        self._type(event.text.strip().partition("\n")[0])

    @on(Keyboard.Pressed)
    async def press_key(self, pressed: Keyboard.Pressed) -> None:
        if key := {ENTER: "enter", BACKSPACE: "backspace"}.get(pressed.key):
            self.app.simulate_key(key)
        else:
            self._type(pressed.key)

    @on(OptionList.OptionSelected)
    def choose(self, event: OptionList.OptionSelected) -> None:
        if self.stage is Stage.CHOOSING:
            self._answer(CHOICE_KEYS[event.option_index])
        else:
            self.action_go_on()

    def _type(self, typed: str) -> None:
        if self.session and self.stage in TYPING and len(self._row.text + typed) <= LONGEST_TYPED:
            letters = self.session.game.letters("".join(self._row.before) + typed)
            self._edit(self._row._replace(before=tuple(letters)))

    def action_edit(self, edit: str) -> None:
        self._edit(getattr(self._row, edit)())

    def action_recall(self) -> None:
        if self.session and (guesses := self.session.game.guesses):
            self._edit(FreeRow(tuple(self.session.game.letters(guesses[-1]))))

    def _edit(self, row: FreeRow) -> None:
        self._row, self._news = row, Content()
        self._show_rows()

    def action_submit(self) -> None:
        session, typed = self.session, self._row.text
        if session and session.is_unseen and session.is_open and not (typed or session.rows):
            self.action_show_me()
        else:
            self._answer(typed)

    def _answer(self, typed: str) -> None:
        self._step(lambda session: session.enter(typed))

    def action_show_me(self) -> None:
        self._step(lambda session: session.show())

    action_dont_know = action_show_me

    def action_overrule(self) -> None:
        self._step(CardSession.overrule)

    action_knew_it = action_overrule

    def action_set_aside(self) -> None:
        self._step(CardSession.set_aside)
        self._news = text.muted("The last word is set aside. My words can bring it back.")
        self._show_rows()

    def action_hint(self) -> None:
        self._step(CardSession.hint, keeps_row=True)

    def _step(self, step: Callable[[CardSession], object], keeps_row: bool = False) -> None:
        if not (self.session and is_within(SMALLEST, self.app.size)):  # no answer is given unseen
            return
        try:
            step(self.session)
        except FitsToo as news:
            self._row, self._news = FreeRow(), Content(f"{news}.")
        except InvalidGuess as refusal:
            self._news = text.warning(f"{refusal}.")
        except MovedOn as news:
            self._carry_on()
            self._news = text.warning(f"{news}.")
        else:
            self._row = self._row if keeps_row else FreeRow()
            self._news, self.panel.notices = Content(), ()
        self._carry_on()

    # Dialogs. Each is imported when it is first shown, to keep the start quick.

    def _ask(self, questions: Sequence[Question]) -> None:
        """One after another."""
        from wordle_tui.ui.dialogs.question import QuestionDialog

        def go_on(is_answered: bool | None) -> None:
            if is_answered:
                self.session = None
                self.follow_options()
            self._ask(questions[1:])

        if questions:
            self.app.call_later(self.app.push_screen, QuestionDialog(questions[0]), go_on)

    async def action_help(self) -> None:
        from wordle_tui.ui.dialogs.help import HelpDialog

        explanation = study_text.explanation(uses_symbols(self.player.settings))
        await self.app.push_screen(HelpDialog(explanation, described(self)))

    async def action_my_words(self) -> None:
        from wordle_tui.ui.dialogs.my_words import MyWordsDialog

        if self.dealer:
            asked = self.session.card if self.session and self.session.is_open else None
            dialog = MyWordsDialog(self.dealer.words, asked)
            await self.app.push_screen(dialog, lambda _: self._carry_on())

    async def action_ready_by(self) -> None:
        from wordle_tui.ui.dialogs.question import ExamDialog

        def keep(exam: str | None) -> None:
            if exam is not None:
                self.player.options.change("by", exam)
                self.follow_options()

        if dealer := self.dealer:
            dialog = ExamDialog(dealer.progress.exam, dealer.progress.today, dealer.forecast)
            await self.app.push_screen(dialog, keep)

    async def action_check_deck(self) -> None:
        """The first time, unless the file says which side is typed, that is the question."""
        from wordle_tui.ui.dialogs.deck import DeckDialog
        from wordle_tui.ui.dialogs.side import SideDialog

        def use(reading: Reading | None) -> None:
            if reading:
                with suppress(WordListError):  # the file has gone since, and the deck stays
                    decks.choose(name, reading)
                self.follow_options()

        if self.dealer:
            decks, deck, name = (
                self.player.options.decks,
                self.dealer.deck,
                self.dealer.progress.name,
            )
            sides, read = decks.sides_to_choose(deck), partial(decks.read, name)
            await self.app.push_screen(
                SideDialog(sides, read) if sides else DeckDialog(deck, read), use
            )
