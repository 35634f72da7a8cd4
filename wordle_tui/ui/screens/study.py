"""Study: a card's question across the top, and its answer typed below."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center
from textual.content import Content
from textual.screen import Screen
from textual.widgets import Static

from wordle_tui.core.game import InvalidGuess
from wordle_tui.core.position import Position
from wordle_tui.core.row import FreeRow
from wordle_tui.play.player import Player
from wordle_tui.play.session import MovedOn
from wordle_tui.play.settings import Tab
from wordle_tui.play.study import FitsToo, Stage, StudyDealer, StudySession
from wordle_tui.store.errors import Unavailable
from wordle_tui.ui import bindings, text
from wordle_tui.ui.bindings import character_of, command, described
from wordle_tui.ui.dialogs.deck import ChosenColumns, DeckDialog
from wordle_tui.ui.dialogs.help import HelpDialog
from wordle_tui.ui.dialogs.my_words import MyWordsDialog
from wordle_tui.ui.layout import SMALLEST, arrange_card, is_within
from wordle_tui.ui.messages import LookChanged, OptionsChanged, TabChosen, TimePassed
from wordle_tui.ui.screens import study_text
from wordle_tui.ui.themes import uses_symbols
from wordle_tui.ui.widgets.bars import DayBar, Header, KeyHints
from wordle_tui.ui.widgets.card_board import CardBoard, CardRows
from wordle_tui.ui.widgets.keyboard import Keyboard
from wordle_tui.ui.widgets.panel import Panel
from wordle_tui.words.deck import open_deck
from wordle_tui.words.report import WordListError

LONGEST_TYPED = 60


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
        command("ctrl+l", "check_deck", "Check the deck"),
        *bindings.TABS,
        bindings.OPTIONS,
        bindings.QUIT,
    ]

    def __init__(self, player: Player, dealer: StudyDealer | None = None) -> None:
        super().__init__()
        self.header, self.panel, self.prompt = Header(Tab.STUDY), Panel(), Static(id="prompt")
        self.board, self.keyboard, self.day_bar = CardBoard(), Keyboard(), DayBar()
        self.player, self._dealer = player, dealer
        self.session: StudySession | None = None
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
        yield self.board
        yield self.keyboard
        yield Center(self.day_bar)
        yield KeyHints()

    def on_mount(self) -> None:
        if self._dealer:
            self._start_deck()
        else:
            self.follow_options()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        dealer, session = self._dealer, self.session
        match action:
            case "submit" | "edit" | "recall":
                return self.stage in (Stage.ASKING, Stage.LESSON)
            case "show_me" | "hint":
                return self.stage is Stage.ASKING
            case "go_on":
                return self.stage is Stage.ANSWERED
            case "overrule":
                return bool(session and session.can_overrule and session.rows)
            case "knew_it":
                return bool(session and session.can_overrule and not session.rows)
            case "set_aside":
                return bool(session)
            case "more":
                return bool(dealer and not session and dealer.has_more_words)
            case "new_words_anyway":
                return bool(dealer and dealer.backlog)
            case "drill":
                return bool(dealer and not session and dealer.can_drill)
            case "check_deck":
                return bool(dealer and dealer.deck.rows)
        return action != "my_words" or bool(dealer)

    # The deck and the day

    @on(TabChosen)
    @on(OptionsChanged)
    def follow_options(self) -> None:
        try:
            if self._dealer and not self._dealer.is_outdated:
                self._carry_on()
                return
            self._dealer = StudyDealer(self.player)
        except (WordListError, Unavailable) as error:
            self._dealer, self._trouble = None, error
        self._start_deck()

    def _start_deck(self) -> None:
        self.panel.notices = study_text.remarks(self._dealer) if self._dealer else ()
        self.action_go_on()
        if self._dealer and self._dealer.is_first_time:
            self.app.call_later(self.action_check_deck)

    @on(TimePassed)
    def follow_the_clock(self) -> None:
        """A new day may have begun, or a lock have cleared."""
        if self._dealer or isinstance(self._trouble, Unavailable):
            self.follow_options()

    def _carry_on(self) -> None:
        """With this card, unless it has been dealt with."""
        if self.session and not self.session.is_done:
            self._show()
        else:
            self.action_go_on()

    def action_go_on(self) -> None:
        self.session = self._dealer.deal() if self._dealer else None
        self._row, self._news = FreeRow(), Content()
        self._show()

    def action_more(self) -> None:
        if self._dealer:
            self._dealer.add_new_words()
            self.panel.notices = ()
            self._carry_on()

    action_new_words_anyway = action_more

    def action_drill(self) -> None:
        if self._dealer:
            self._dealer.drill_hardest()
            self.action_go_on()

    # Showing the card

    @on(events.Resize)
    @on(LookChanged)
    def _show(self) -> None:
        dealer, session = self._dealer, self.session
        letters = session.extra_letters if session else []
        layout = arrange_card(self.app.size, letters, has_board=bool(session))
        self.panel.room, self.panel.board_rows = layout.panel, layout.spare_rows
        self.panel.styles.width = self.day_bar.styles.width = layout.panel.width
        self.panel.add_notices(self.player.notices.take())
        self.keyboard.rows, self.keyboard.tile_size = layout.key_rows, layout.key
        self.keyboard.styles.height = len(layout.key_rows)
        self.set_class(layout.is_roomy, "-roomy")
        self.header.is_saving = not self.player.history.problem
        self.header.details = study_text.details(dealer) if dealer else []
        self.day_bar.progress = study_text.progress(dealer) if dealer else None
        if session:
            self.panel.text = study_text.card(session)
            self.keyboard.position = Position(spelling=session.game.spelling)
        elif dealer:
            self.panel.text = study_text.day_done(dealer)
        else:
            self.panel.text = study_text.trouble(str(self._trouble))
        self.board.symbols = uses_symbols(self.player.settings)
        self._show_rows()
        self.refresh_bindings()

    def _show_rows(self) -> None:
        session, rows, prompt = self.session, CardRows(), self._news
        if session:
            rows, prompt = CardRows(session.rows), self._news or study_text.prompt(session)
        if session and self.stage is not Stage.ANSWERED and not session.game.won:
            typing = session.typing(self._row.text)
            rows = rows._replace(typing=typing, cursor=len(self._row.before))
        if session and self.stage is Stage.ASKING and (session.rows or session.game.hints):
            rows = rows._replace(reveal=session.reveal)
        self.board.rows = rows
        if prompt != self.prompt.content:
            self.prompt.update(prompt)

    def action_scroll_panel(self, pages: int) -> None:
        self.panel.turn_page(pages)

    # Typing and answering

    def on_key(self, event: events.Key) -> None:
        character = character_of(event)
        is_typing = character and self.stage is not Stage.ANSWERED
        if is_typing and self.session and self.session.takes(character):
            event.stop()
            self._type(character)

    def on_paste(self, event: events.Paste) -> None:
        self._type(event.text.strip().partition("\n")[0])

    @on(Keyboard.Pressed)
    def press_key(self, pressed: Keyboard.Pressed) -> None:
        self._type(pressed.key)

    def _type(self, typed: str) -> None:
        if self.session and len(self._row.text + typed) <= LONGEST_TYPED:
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
        if not (session and is_within(SMALLEST, self.app.size)):  # no answer is given unseen
            return
        if not typed and session.is_unseen and not session.rows and self.stage is Stage.ASKING:
            self._step(StudySession.show)
        else:
            self._step(lambda session: session.enter(typed))

    def action_show_me(self) -> None:
        self._step(StudySession.show)

    def action_overrule(self) -> None:
        self._step(StudySession.overrule)

    action_knew_it = action_overrule

    def action_set_aside(self) -> None:
        self._step(StudySession.set_aside)
        self._news = text.muted("The last word is set aside. My words can bring it back.")
        self._show_rows()

    def action_hint(self) -> None:
        self._step(StudySession.hint, keeps_row=True)

    def _step(self, step: Callable[[StudySession], object], keeps_row: bool = False) -> None:
        if not self.session:
            return
        try:
            step(self.session)
        except FitsToo as news:
            self._row, self._news = FreeRow(), Content(f"{news}.")
        except (InvalidGuess, MovedOn) as refusal:
            self._news = text.warning(f"{refusal}.")
        else:
            self._row = self._row if keeps_row else FreeRow()
            self._news, self.panel.notices = Content(), ()
        self._carry_on()

    # Dialogs

    async def action_help(self) -> None:
        explanation = study_text.explanation(uses_symbols(self.player.settings))
        await self.app.push_screen(HelpDialog(explanation, described(self)))

    async def action_my_words(self) -> None:
        if self._dealer:
            asked = self.session.card if self.session and self.stage is Stage.ASKING else None
            dialog = MyWordsDialog(self._dealer.progress, asked)
            await self.app.push_screen(dialog, lambda _: self._carry_on())

    async def action_check_deck(self) -> None:
        if not (dealer := self._dealer):
            return
        name = dealer.deck.words.name

        def use(columns: ChosenColumns | None) -> None:
            if columns:
                dealer.previewed()
                with suppress(WordListError):  # the file has gone since, and the deck stays
                    self.player.options.open_deck(name, columns.argument)
                self.follow_options()

        await self.app.push_screen(DeckDialog(dealer.deck, partial(open_deck, name)), use)
