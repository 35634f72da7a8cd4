"""Study: the meaning is the question."""

from collections.abc import Callable, Sequence

from textual import events, getters, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.content import Content
from textual.screen import Screen

from wordle_tui.core.game import InvalidGuess
from wordle_tui.core.position import Position
from wordle_tui.core.row import Row
from wordle_tui.core.study import Grade
from wordle_tui.play.player import Player
from wordle_tui.play.session import MovedOn
from wordle_tui.play.settings import Tab
from wordle_tui.play.study import StudyDealer, StudySession
from wordle_tui.ui import bindings, text
from wordle_tui.ui.bindings import command, described, first_word, typed
from wordle_tui.ui.dialogs.day_done import DayDoneDialog, Extra
from wordle_tui.ui.dialogs.help import HelpDialog
from wordle_tui.ui.dialogs.my_words import MyWordsDialog
from wordle_tui.ui.key_rows import BACKSPACE, ENTER
from wordle_tui.ui.messages import LookChanged, OptionsChanged, TabChosen
from wordle_tui.ui.themes import uses_symbols
from wordle_tui.ui.widgets.area import BoardArea
from wordle_tui.ui.widgets.bars import Header, KeyHints
from wordle_tui.ui.widgets.guess_board import GuessBoard
from wordle_tui.ui.widgets.keyboard import Keyboard
from wordle_tui.ui.widgets.panel import Panel, PanelText
from wordle_tui.words.language import ENGLISH
from wordle_tui.words.lists import list_title
from wordle_tui.words.report import WordListError

EXPLANATION = (
    "Type the word that has this meaning. Any letters are a guess, and its marks lead you on.",
    "Right at the first guess is good, and at the second hard. A hint, or a third guess, makes "
    "it a miss: the word comes back after a few others, until you get it.",
    "Each day brings the words that are due, and then some new ones. The better you know a word, "
    "the longer it waits.",
)


class StudyScreen(Screen[None]):
    AUTO_FOCUS = ""
    BINDINGS = [
        Binding("enter,shift+enter", "submit", "Play the row", show=False),
        *bindings.EDITING,
        *bindings.SCROLLING,
        bindings.HELP,
        bindings.MENU,
        command("enter", "go_on", "Go on", "go on"),
        command("ctrl+t", "hint", "Give a letter", "a letter"),
        command("ctrl+n", "show_me", "Show me the word", "show me"),
        bindings.CLEAR,
        command("ctrl+s", "my_words", "My words", "my words"),
        *bindings.TABS,
        bindings.OPTIONS,
        bindings.QUIT,
    ]

    header = getters.query_one(Header)
    area = getters.query_one(BoardArea)
    board = getters.query_one(GuessBoard)
    panel = getters.query_one(Panel)

    def __init__(
        self, player: Player, tabs: Sequence[Tab], dealer: StudyDealer | None = None
    ) -> None:
        super().__init__()
        self.player, self._tabs, self._dealer = player, tabs, dealer
        self.session: StudySession | None = None
        self._news = Content()
        self._trouble = ""
        """Why there is no dealer."""

    @property
    def is_over(self) -> bool:
        return self.session is None or self.session.record.over

    def compose(self) -> ComposeResult:
        yield Header(self._tabs, Tab.STUDY)
        with BoardArea():
            yield GuessBoard()
            with Vertical(id="side"):
                yield Panel()
                yield Keyboard()
        yield KeyHints()

    def on_mount(self) -> None:
        self.follow_options()
        if self._dealer and not self.session:
            self.call_after_refresh(self.action_go_on)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("submit", "edit", "hint", "show_me"):
            return not self.is_over
        return action != "go_on" or self.is_over

    @on(TabChosen)
    @on(OptionsChanged)
    def follow_options(self) -> None:
        if not self._dealer or self._dealer.standing.words.name != self.player.settings.study_list:
            self.session = None
            try:
                self._dealer = StudyDealer(self.player)
            except WordListError as error:
                self._dealer, self._trouble = None, str(error)
        if self._dealer and self.session and not self._dealer.is_outdated(self.session):
            self._show()
        else:
            self.session = self._dealer.deal() if self._dealer else None
            self._follow_game()

    def _follow_game(self, news: Content | None = None) -> None:
        self._news, self.panel.notices = news or Content(), ()
        self.board.settle()
        is_asking = self.session and not self.is_over
        self.board.row = Row.blank(self.session.game.length) if self.session and is_asking else None
        self._show()

    @on(LookChanged)
    def _show(self) -> None:
        session, dealer = self.session, self._dealer
        position = session.position if session else Position()
        if session and self.is_over:
            position = position._replace(reveal=session.game.answer)
        letters = session.letters if session else frozenset("a")
        self.area.show(position, letters, ENGLISH, self.player.settings)
        if dealer:
            day, words = dealer.day, list_title(dealer.standing.words.name)
            left = f"{len(day.due + day.missed):,} due · {len(day.new):,} new"
            self.header.details = [f"{words} · {left}", left, f"{len(day.got)}/{day.total}"]
        self.header.is_saving = not self.player.history.problem
        self.panel.add_notices(self.player.notices.take())
        self.panel.text = self._panel_text()
        self.refresh_bindings()

    def _panel_text(self) -> PanelText:
        dealer, session = self._dealer, self.session
        if dealer is None:
            tip = text.key_tip("^o", "chooses another list.")
            return PanelText("Nothing to study", [Content(self._trouble), tip])
        if session is None:
            summary = map(Content, dealer.standing.summary())
            return PanelText("Done for today", [*summary, text.key_tip("enter", "offers more.")])
        news = [self._news] if self._news else []
        if not session.record.over:
            question = text.meaning(session.clue, "bold")
            progress = self._progress(dealer, text.muted(dealer.last_time(session)))
            return PanelText("Which word means", [question, *news], [progress], brief=[])
        grade, verdict = dealer.verdict(session)
        word = text.definition(session.game.spelling.capitals(session.headword), session.meaning)
        said = Content.styled(verdict, "$error" if grade is Grade.MISS else "$success")
        title = "The word was" if grade is Grade.MISS else "Right"
        return PanelText(title, [word, *news], [self._progress(dealer, said)], brief=[said])

    def _progress(self, dealer: StudyDealer, caption: Content) -> Content:
        day = dealer.day
        count = f"  {len(day.got):,} of {day.total:,}"
        if dealer.drill_left:
            count = f"  {dealer.drill_left} to drill"
        share = len(day.got) / max(1, day.total)
        bar = text.meter(share, self.panel.room.width - len(count) - 5)
        return Content.assemble(caption, "\n", bar, text.muted(count))

    def on_key(self, event: events.Key) -> None:
        if letters := typed(event):
            event.stop()
            self.board.type(letters)

    def on_paste(self, event: events.Paste) -> None:
        self.board.type(first_word(event.text))

    @on(Keyboard.Pressed)
    def press_key(self, pressed: Keyboard.Pressed) -> None:
        if pressed.key in (ENTER, BACKSPACE):
            self.app.simulate_key("enter" if pressed.key == ENTER else "backspace")
        else:
            self.board.type(pressed.key)

    def action_edit(self, edit: str) -> None:
        self.board.edit(getattr(Row, edit))

    def action_scroll_panel(self, pages: int) -> None:
        self.panel.turn_page(pages)

    def action_submit(self) -> None:
        session, row = self.session, self.board.row
        if session and row and self.area.fits:
            self._step(lambda: session.guess(row.letters))

    def action_hint(self) -> None:
        if self.session:
            hint = Content(f"{self.session.hint(lambda _: None)}.")
            self._step(self.session.took_hint, hint)

    def action_show_me(self) -> None:
        if self.session:
            self._step(self.session.give_up)

    def _step(self, step: Callable[[], None], news: Content | None = None) -> None:
        try:
            step()
        except (InvalidGuess, MovedOn) as refusal:
            news = text.warning(str(refusal))
        self._follow_game(news)

    async def action_go_on(self) -> None:
        if self._dealer:
            self.session = self._dealer.deal()
            self._follow_game()
            if self.session is None:
                await self.app.push_screen(DayDoneDialog(self._dealer.standing), self._do_extra)

    async def _do_extra(self, extra: Extra | None) -> None:
        if extra and self._dealer:
            (self._dealer.add_new_words if extra is Extra.MORE else self._dealer.drill_hardest)()
            await self.action_go_on()

    async def action_help(self) -> None:
        first, *rest = map(Content, EXPLANATION)
        legend = text.legend(uses_symbols(self.player.settings))
        await self.app.push_screen(HelpDialog([first, legend, *rest], described(self)))

    async def action_my_words(self) -> None:
        if self._dealer:
            asked = self.session.game.answer if self.session and not self.is_over else None
            dialog = MyWordsDialog(self._dealer.standing, self.player.today, asked)
            await self.app.push_screen(dialog)
