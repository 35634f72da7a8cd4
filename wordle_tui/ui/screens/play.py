"""A daily, a practice game or a set word."""

from collections.abc import Callable
from datetime import date
from functools import cached_property, partial

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.screen import Screen
from textual.timer import Timer
from textual.worker import Worker

from wordle_tui.core.challenge import Challenge
from wordle_tui.core.game import InvalidGuess
from wordle_tui.core.position import Hint
from wordle_tui.core.record import Mode
from wordle_tui.core.row import Row
from wordle_tui.core.rules import Difficulty
from wordle_tui.core.stats import Stats
from wordle_tui.core.text import counted
from wordle_tui.play.dealers import DailyDealer, Dealer
from wordle_tui.play.opening import dealt
from wordle_tui.play.player import challenge_from
from wordle_tui.play.session import MovedOn, Session
from wordle_tui.play.set_word import ChallengeDealer, SetWordDealer
from wordle_tui.play.today import Task, next_task, tasks
from wordle_tui.ui import bindings, text
from wordle_tui.ui.background import in_background
from wordle_tui.ui.bindings import command, described, first_word, typed
from wordle_tui.ui.key_rows import BACKSPACE, ENTER
from wordle_tui.ui.messages import (
    GameEnded,
    GameWanted,
    LookChanged,
    OptionsChanged,
    ReviewWanted,
    TabChosen,
    TimePassed,
)
from wordle_tui.ui.screens import play_text, result_text
from wordle_tui.ui.themes import uses_symbols
from wordle_tui.ui.widgets.area import BoardArea
from wordle_tui.ui.widgets.bars import Header, KeyHints
from wordle_tui.ui.widgets.board import CHEER_SECONDS, FLIP_SECONDS
from wordle_tui.ui.widgets.boards import GuessBoards
from wordle_tui.ui.widgets.keyboard import Keyboard
from wordle_tui.ui.widgets.panel import Panel
from wordle_tui.ui.widgets.result import Result
from wordle_tui.words.report import WordListError

RESULT_DELAY = 0.2
"""Seconds to take in the last row before the result appears."""


class PlayScreen(Screen[None]):
    AUTO_FOCUS = ""
    BINDINGS = [
        Binding("enter,shift+enter", "submit", "Play the row", show=False),
        *bindings.EDITING,
        Binding("up", "recall(1)", "Recall a guess", show=False, key_display="↑ ↓"),
        Binding("down", "recall(-1)"),
        *bindings.SCROLLING,
        Binding("tab", "next_difficulty"),
        Binding("escape", "stop_hint"),
        bindings.HELP,
        bindings.MENU,
        command("ctrl+t", "hint", "Hint", "hint"),
        bindings.CLEAR,
        command("enter", "open_result", "Result", "result"),
        command("ctrl+r", "review", "Review"),
        command("ctrl+x", "share", "Share"),
        command("ctrl+g", "learn", "Learn the word"),
        command("ctrl+n", "new_game", "New game", "new"),
        command("ctrl+b", "boards", "Several boards"),
        *bindings.TABS,
        command("ctrl+l", "calendar", "Daily calendar"),
        command("ctrl+k", "challenge", "Send a challenge"),
        command("ctrl+s", "statistics", "Statistics", "stats"),
        bindings.OPTIONS,
        bindings.QUIT,
    ]

    def __init__(self, dealer: Dealer) -> None:
        super().__init__()
        self.header, self.board, self.panel = Header(dealer.tab), GuessBoards(), Panel()
        self.area = BoardArea(self.board, self.panel, Keyboard())
        self.dealer, self.player = dealer, dealer.player
        self._is_first_game = self.player.history.is_empty()
        self._stats: Stats | None = None
        self._counted: tuple[str, bool] | None = None
        """The game for which those were counted, and whether it was over."""
        self._news = Content()
        """A refusal, or another answer to the last key. It goes with the next edit."""
        self._warned_of: Row | None = None
        """The row that a second Enter will play."""
        self._coach: Worker[Hint | None] | None = None
        self._thinking = 0.0
        self._hint_again = False
        self._result_timer: Timer | None = None
        self._shows_result = False
        self._today: list[Task] = []
        """What a finished daily leaves to do."""

    @cached_property
    def result(self) -> Result:
        return Result()

    @property
    def session(self) -> Session:
        return self.dealer.session

    def compose(self) -> ComposeResult:
        yield self.header
        yield self.area
        yield KeyHints()

    def on_mount(self) -> None:
        self._follow_game()
        if self.session.record.under_way:
            self.panel.notices = ("Game resumed.", *self.panel.notices)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action in ("submit", "edit", "hint"):
            return not self.session.record.over
        if action in ("open_result", "review", "share", "learn"):
            return self.session.record.over
        if action == "boards":
            return self.dealer.follows_options
        return action != "stop_hint" or self._coach is not None

    # Showing the game

    def _follow_game(self) -> None:
        """There is another game, or this one has taken a step."""
        self.panel.notices = ()
        self.drop_news()
        self.board.settle()
        self.board.row = Row.blank(self.session.game.length)
        self._stop_coach()
        self.action_close_result()
        self._is_first_game &= not self.session.game.guesses
        if self.session.record.over:
            self.board.row = None
            self.post_message(GameEnded())
            motion = FLIP_SECONDS + (CHEER_SECONDS if self.session.game.won else 0)
            delay = RESULT_DELAY + (motion if self.player.settings.animation else 0)
            self._result_timer = self.set_timer(delay, self._result_is_due)
        self._show()
        record = self.session.record
        if (record.id, record.over) != self._counted:
            self._counted = record.id, record.over
            self.call_after_refresh(self._count_games)  # late, because many take a moment

    @on(LookChanged)
    @on(TimePassed)
    def _show(self) -> None:
        session, settings = self.session, self.player.settings
        self.area.show(session.positions, session.letters, session.words.language, settings)
        self.header.details = play_text.details(self.dealer)
        self.header.is_saving = not self.player.history.problem
        self._update_panel()
        if self._shows_result:
            self._update_result()
        self.refresh_bindings()

    def _update_panel(self) -> None:
        news = [self._news] if self._news else []
        if self._coach:
            news.append(play_text.thinking(self._thinking))
        self.panel.add_notices(self.player.notices.take())
        is_quiet = not self.panel.notices
        self.panel.text = play_text.panel(
            self.dealer, news, self._stats, self._is_first_game, is_quiet, self.panel.room
        )

    def _say(self, news: Content) -> None:
        """Put a line at the top of the panel, until the next edit."""
        self._news = news
        if self._shows_result:
            self.action_close_result()
        self._update_panel()

    def _count_games(self) -> None:
        self._stats = self.dealer.stats()
        self._update_panel()

    def on_resize(self) -> None:
        self.call_after_refresh(self._show)  # what there is room to say has changed

    def action_scroll_panel(self, pages: int) -> None:
        if self.session.record.boards == 1 or not self.board.scroll_rows(pages):
            self.panel.turn_page(pages)

    # Typing and guessing

    def on_key(self, event: events.Key) -> None:
        if (letters := typed(event)) and not self._shows_result:
            event.stop()
            self._type(letters)

    def on_paste(self, event: events.Paste) -> None:
        self._type(first_word(event.text))

    @on(Keyboard.Pressed)
    def press_key(self, pressed: Keyboard.Pressed) -> None:
        if pressed.key == ENTER:
            self.app.simulate_key("enter")
        elif pressed.key == BACKSPACE:
            self.action_edit("backspace")
        else:
            self._type(pressed.key)

    def _type(self, letters: str) -> None:
        self.board.type(self.session.words.typed(letters))
        self._result_is_due()  # typing cuts a celebration short

    def action_edit(self, edit: str) -> None:
        self.board.edit(getattr(Row, edit))

    def action_recall(self, steps: int) -> None:
        self.board.recall(steps)

    @on(GuessBoards.Edited)
    def drop_news(self) -> None:
        if self._news:
            self._news, self._warned_of = Content(), None
            self._update_panel()

    def action_submit(self) -> None:
        session, row = self.session, self.board.row
        if not (row and self.area.fits):  # no attempt is spent unseen
            return
        try:
            session.check(row.letters)
        except InvalidGuess as refusal:
            self._refuse(str(refusal))
            return
        if row != self._warned_of and (warning := session.warning_about(row)):
            self._warned_of = row
            self._refuse(f"{warning}. Enter again to play it.")
        elif self._step(lambda: session.guess(row.letters)):
            self._follow_game()
            if self.player.settings.animation:
                self.board.flip()

    def _step(self, step: Callable[[], None]) -> bool:
        """Take a step of the session. False if another window got there first."""
        try:
            step()
        except MovedOn as news:
            row = self.board.row
            self._follow_game()
            if row and len(row.letters) == self.session.game.length and self.board.row:
                self.board.row = row
            self._refuse(str(news))
            return False
        return True

    def _refuse(self, reason: str) -> None:
        self._say(text.warning(reason))
        if self.player.settings.animation:
            self.board.shake()

    # Hints

    def action_hint(self) -> None:
        if self._coach:
            self._hint_again = True
        else:
            self._coach = in_background(self, self.session.hint, self._show_hint, self._show_wait)
            self._show_wait(0)

    def action_stop_hint(self) -> None:
        self._stop_coach()
        self._update_panel()

    def _show_wait(self, done: float) -> None:
        self._thinking = done
        self._update_panel()

    def _show_hint(self, hint: Hint) -> None:
        again = self._hint_again
        self._stop_coach()
        if self._step(lambda: self.session.took_hint(hint)):
            self._show()
            if again:
                self.action_hint()

    def _stop_coach(self) -> None:
        if self._coach:
            self._coach.cancel()
        self._coach, self._hint_again = None, False

    # The end of a game, and the next

    def _result_is_due(self) -> None:
        async def open_if_waiting() -> None:
            if self._result_timer:
                await self.action_open_result()

        if self._result_timer:
            self.app.call_later(open_if_waiting)  # between two keys, never in the middle of one

    async def action_open_result(self) -> None:
        self.action_close_result()
        self.board.settle()
        self._today = tasks(self.player) if self.session.record.day else []
        self._shows_result = True
        await self.area.cover_side(self.result)
        if self.result.is_attached:  # the player may have quit meanwhile
            self._update_result()
            self.result.take_the_keys()

    def _update_result(self, news: str = "") -> None:
        self.result.text = result_text.result(
            self.dealer, self._today, news, self.result.room.width - 5
        )

    def action_keep_options(self) -> None:
        self.player.options.keep_flags()
        self._show()

    def action_close_result(self) -> None:
        if self._result_timer:
            self._result_timer.stop()
        self._result_timer, self._shows_result = None, False
        self.area.uncover_side()
        self.set_focus(None)

    async def action_learn(self) -> None:
        from wordle_tui.play.learning import learn, to_learn
        from wordle_tui.play.questions import Question
        from wordle_tui.ui.dialogs.question import QuestionDialog

        def add(*answers: str) -> None:
            news = " ".join(learn(self.player, answer, self.session.words) for answer in answers)
            self._update_result(news) if self._shows_result else self._say(Content(news))

        if missed := to_learn(self.session.record):
            add(*missed)
        else:
            answers = {answer: partial(add, answer) for answer in self.session.record.answers}
            question = Question("Learn which word?", ["It will be your next new word."], answers)
            await self.app.push_screen(QuestionDialog(question))

    async def action_go_on(self) -> None:
        """To what is left of today, or else to a new game."""
        task = None if self.dealer.another else next_task(self._today)
        if task is None:
            await self.action_new_game()
        elif task.puzzle is None:
            await self.run_action("app.go('study')")
        else:
            try:
                self.post_message(GameWanted(dealt(DailyDealer(self.player, visit=task.puzzle))))
            except WordListError as error:
                self._refuse(str(error))

    async def action_new_game(self) -> None:
        if self.session.record.under_way:
            from wordle_tui.ui.dialogs.give_up import GiveUpDialog

            await self.app.push_screen(GiveUpDialog(self.dealer.giving_up_costs), self._give_up)
        elif self.dealer.another:
            self.dealer.deal_another()
            self._follow_game()
        else:
            await self.run_action("app.go('practice')")

    async def _give_up(self, confirmed: bool | None) -> None:
        if confirmed and self._step(self.session.give_up):
            self._follow_game()
            await self.action_open_result()

    @on(TabChosen)
    def come_back(self, chosen: TabChosen) -> None:
        if chosen.dealer is None:
            self._redeal(self.dealer.come_back)
        elif chosen.dealer is not self.dealer:
            self.dealer = chosen.dealer
            self._follow_game()

    @on(OptionsChanged)
    def follow_options(self) -> None:
        if self.session.record.under_way and self.dealer.is_outdated:
            self.player.notices.add("The new rules start with the next game.")
        self._redeal(self.dealer.follow_options)

    def action_next_difficulty(self) -> None:
        if self.dealer.follows_options and not self.session.game.guesses:
            boards = self.session.record.boards
            levels = [level for level in Difficulty if level.on_boards(boards) is level]
            following = levels[(levels.index(self.session.game.difficulty) + 1) % len(levels)]
            self.player.options.change("difficulty", following)
            self._redeal(self.dealer.follow_options)

    async def action_boards(self) -> None:
        from wordle_tui.play.option_menu import OptionMenu
        from wordle_tui.play.questions import Question
        from wordle_tui.ui.dialogs.question import QuestionDialog

        def choose(boards: int) -> None:
            self.player.options.change("boards", boards)
            self.post_message(OptionsChanged())

        menu = OptionMenu(self.player.options, ())
        answers = {counted(n, "board"): partial(choose, n) for n in menu.boards}
        question = Question("How many words at once?", [menu.about("boards")], answers)
        await self.app.push_screen(QuestionDialog(question))

    def _redeal(self, deal: Callable[[], None]) -> None:
        """What has been typed stays, unless the dealer turns to another game."""
        session, games = self.session, self.session.games
        deal()
        if self.session is not session:
            self._follow_game()
            return
        if session.games != games:
            self._stop_coach()
            self.drop_news()
        self._show()

    # Dialogs. Each is imported when it is first shown, to keep the start quick.

    async def action_help(self) -> None:
        from wordle_tui.ui.dialogs.help import HelpDialog

        record, symbols = self.session.record, uses_symbols(self.player.settings)
        rules = play_text.explanation(record.game, record.boards, symbols)
        await self.app.push_screen(HelpDialog(rules, described(self)))

    def action_review(self) -> None:
        self.post_message(ReviewWanted(self.session.games, self.session.words.name))

    async def action_share(self) -> None:
        await self._share("Share", self.player.share(self.session.record))

    async def action_challenge(self) -> None:
        from wordle_tui.ui.dialogs.challenge import ChallengeDialog

        async def send_or_play(choice: str | Challenge | None) -> None:
            if isinstance(choice, Challenge):
                self.post_message(GameWanted(dealt(ChallengeDealer(self.player, choice))))
            elif choice:
                try:
                    record = dealt(SetWordDealer(self.player, choice)).session.record
                except WordListError as error:
                    self._refuse(str(error))
                else:
                    await self._share("Send this to a friend", challenge_from(record).command)

        settings, record = self.player.settings, self.session.record
        played = record.game.answer if record.over else ""
        dialog = ChallengeDialog(settings.difficulty, settings.attempts_for(1), played)
        await self.app.push_screen(dialog, send_or_play)

    async def _share(self, heading: str, shared: str) -> None:
        from wordle_tui.ui.dialogs.share import ShareDialog

        await self.app.push_screen(ShareDialog(heading, shared, self.player.settings.theme.squares))

    async def action_statistics(self) -> None:
        from wordle_tui.ui.dialogs.statistics import StatisticsDialog

        player, puzzle = self.player, self.dealer.counted_puzzle
        mode = self.dealer.mode if self.dealer.is_counted else Mode.PRACTICE
        dialog = StatisticsDialog(player.history.outcomes, mode, puzzle, player.today)
        await self.app.push_screen(dialog)

    async def action_calendar(self) -> None:
        from wordle_tui.ui.dialogs.calendar import CalendarDialog

        def play(day: date | None) -> None:
            if day:
                self.post_message(GameWanted(dealt(DailyDealer(self.player, day))))

        today, dailies = self.player.today, DailyDealer(self.player).between
        dialog = CalendarDialog(today, self.session.record.day or today, dailies)
        await self.app.push_screen(dialog, play)
