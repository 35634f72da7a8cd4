"""A daily, a practice game or a set word."""

from collections.abc import Sequence
from datetime import date

from textual.binding import Binding
from textual.content import Content
from textual.timer import Timer
from textual.worker import Worker

from wordle_tui.core.record import Mode
from wordle_tui.core.rules import Difficulty
from wordle_tui.play.daily import DailyDealer
from wordle_tui.play.dealer import GameDealer
from wordle_tui.play.practice import PracticeDealer
from wordle_tui.play.session import Session
from wordle_tui.ui import game_text, text
from wordle_tui.ui.bindings import CLEAR, HELP, MENU, MODES, OPTIONS, QUIT, SCROLLING, command
from wordle_tui.ui.consult import consult
from wordle_tui.ui.screens.guessing import EDITING, GuessingScreen
from wordle_tui.ui.screens.table import Seat, Speech
from wordle_tui.ui.widgets.board import CHEER_SECONDS, FLIP_SECONDS

RESULT_DELAY = 0.2
"""Seconds to take in the last row before the result appears."""
NEW_GAME = command("ctrl+n", "new_game", "New game", "new")
STATISTICS = command("ctrl+s", "statistics", "Statistics", "stats")
CALENDAR = command("ctrl+l", "calendar", "Daily calendar")
CHALLENGE = command("ctrl+k", "challenge", "Send a challenge")


class GameScreen(GuessingScreen):
    BINDINGS = [
        *EDITING,
        *SCROLLING,
        Binding("tab", "next_difficulty"),
        HELP,
        MENU,
        command("ctrl+t", "hint", "Hint", "hint"),
        CLEAR,
        command("enter", "go_on", "Result", "result"),
        command("ctrl+r", "review", "Review"),
        command("ctrl+x", "share", "Share"),
        NEW_GAME,
        *MODES,
        CALENDAR,
        CHALLENGE,
        STATISTICS,
        OPTIONS,
        QUIT,
    ]
    session: Session

    def __init__(self, seat: Seat, session: Session) -> None:
        super().__init__(seat)
        self.session = session
        self._is_first_game = seat.player.history.is_empty()
        self._streak: int | None = None
        self._result_timer: Timer | None = None
        self._coach: Worker[str | None] | None = None
        self._thinking = 0.0
        self._hint_again = False

    @property
    def dealer(self) -> GameDealer:
        assert isinstance(self.session.dealer, GameDealer)
        return self.session.dealer

    def begin(self) -> None:
        if self.session.record.under_way:
            self.notices.append("Game resumed.")
        self.take_up(self.session)

    def on_screen_resume(self) -> None:
        if self._result_timer:
            self._result_timer.resume()

    def explanation(self) -> Sequence[Content]:
        return game_text.explanation(self.session.game, self.symbols)

    def details(self) -> Sequence[str]:
        return game_text.details(self.session.record)

    def speech(self) -> Speech:
        session, messages = self.session, self.messages
        title, streak = (
            game_text.title(session.record),
            game_text.streak(self.dealer.mode, self._streak),
        )
        if self._coach:
            messages.append(game_text.thinking(self._thinking))
        if self.is_over:
            return Speech(title, [*messages, *game_text.ending(session)], streak, insists=False)
        if messages and (session.game.guesses or not self.panel.is_framed):
            return Speech(title, messages, streak)
        if session.game.guesses:
            advice = game_text.reminders(self.dealer.mode)
            if not self.panel.is_framed:  # a small header has no room for the game's number either
                advice.append(text.muted(" · ".join(filter(None, (session.record.title, streak)))))
            return Speech(title, [], streak, advice, insists=False)
        opening: list[Content] = []
        if self._is_first_game and not messages:
            roomy = self.panel.is_framed and not self.notices
            opening.append(game_text.first_minute(session.game, self.symbols, roomy))
        opening.append(game_text.difficulty(session.game.difficulty, self.dealer.follows_options))
        return Speech(title, messages, streak, opening)

    def stepped(self) -> None:
        self._stop_coach()
        self._is_first_game &= not self.session.game.guesses
        super().stepped()
        self.call_after_refresh(self._count_streak)  # late, because a long one takes a moment
        self._queue_result()

    def type(self, letters: str) -> None:
        if self._result_timer:
            self.app.call_later(self._open_waiting_result)
        super().type(letters)

    def arrive(self) -> None:
        """A finished game makes way for the next, and a past daily for today's."""
        dealer = DailyDealer(self.player) if self.dealer.mode is Mode.DAILY else self.dealer
        is_past = isinstance(dealer, DailyDealer) and dealer.day != self.session.record.day
        if dealer.mode is not Mode.SET_WORD and (self.is_over or is_past):
            self.play(dealer.deal())
        else:
            self._refit()

    def follow_options(self) -> None:
        if self.session.record.under_way and self.dealer.is_outdated(self.session):
            self.player.notices.add("The new rules start with the next game.")
        self._refit()

    async def action_menu(self) -> None:
        if self._coach:
            self._stop_coach()
            self.speak()
        else:
            await super().action_menu()

    def action_next_difficulty(self) -> None:
        if self.dealer.follows_options and not self.session.game.guesses:
            levels = list(Difficulty)
            following = levels[(levels.index(self.session.game.difficulty) + 1) % len(levels)]
            self.player.options.change("difficulty", following)
            self._refit()

    def action_hint(self) -> None:
        if self._coach:
            self._hint_again = True
            return
        self._coach = consult(self, self.session.hint, self._show_hint, self._show_progress)
        self._show_progress(0)

    async def action_new_game(self) -> None:
        if self.session.record.under_way:
            from wordle_tui.ui.screens.confirm import ConfirmGivingUp

            await self.app.push_screen(ConfirmGivingUp(self, self.dealer.mode), self._give_up)
        elif isinstance(self.dealer, PracticeDealer):
            self.play(self.dealer.deal_new(last=self.session.game.answer))
        else:
            await self.run_command("app.go('practice')")

    async def action_go_on(self) -> None:
        from wordle_tui.ui.screens.result import Result

        self._cancel_result()
        self.board.settle()
        await self.app.push_screen(Result(self), self.run_command)

    async def action_review(self) -> None:
        from wordle_tui.ui.screens.review import ReviewDialog

        await self.app.push_screen(ReviewDialog(self, self.session.game, self.session.words.name))

    async def action_share(self) -> None:
        from wordle_tui.ui.screens.share import Share

        await self.app.push_screen(Share(self, "Share", self.player.share(self.session.record)))

    async def action_challenge(self) -> None:
        from wordle_tui.ui.screens.challenge import Challenge

        await self.app.push_screen(Challenge(self), self._send_challenge)

    async def _send_challenge(self, challenge: str | None) -> None:
        from wordle_tui.ui.screens.share import Share

        if challenge:
            await self.app.push_screen(Share(self, "Send this to a friend", challenge))

    async def action_statistics(self) -> None:
        from wordle_tui.ui.screens.statistics import Statistics

        await self.app.push_screen(Statistics(self))

    async def action_calendar(self) -> None:
        from wordle_tui.ui.screens.calendar import CalendarDialog

        await self.app.push_screen(CalendarDialog(self, self.session.record.day), self._play_daily)

    async def _play_daily(self, day: date | None) -> None:
        if day:
            await self.app.switch_mode(Mode.DAILY.value)
            daily = self.app.screen_stack[0]
            assert isinstance(daily, GameScreen)
            daily.play(DailyDealer(self.player, day).deal())

    def play(self, session: Session) -> None:
        self.notices = []
        self.take_up(session)

    def _refit(self) -> None:
        before, game = self.session, self.session.game
        session = self.dealer.refitted(before)
        if session is not before:
            self.play(session)
        elif session.game != game:
            self._stop_coach()
            self.refusal = ""
        self.show()

    async def _give_up(self, confirmed: bool | None) -> None:
        if confirmed and self.attempt(self.session.give_up):
            self.take_up(self.session)
            await self.action_go_on()

    def _count_streak(self) -> None:
        self._streak = self.dealer.streak()
        self.speak()

    def _queue_result(self) -> None:
        self._cancel_result()
        if self.is_over:
            show = FLIP_SECONDS + CHEER_SECONDS * self.session.game.won
            delay = RESULT_DELAY + show * self.player.settings.animation
            self._result_timer = self.set_interval(delay, self._result_is_due)

    def _cancel_result(self) -> None:
        if self._result_timer:
            self._result_timer.stop()
        self._result_timer = None

    def _result_is_due(self) -> None:
        if self._result_timer:
            self._result_timer.pause()  # until any dialog has closed
            self.app.call_later(self._open_waiting_result)

    async def _open_waiting_result(self) -> None:
        if self._result_timer and self.is_active:
            await self.action_go_on()

    def _show_progress(self, done: float) -> None:
        self._thinking = done
        self.speak()

    def _show_hint(self, hint: str) -> None:
        again = self._hint_again
        self._stop_coach()
        if self.attempt(self.session.took_hint):
            self.hint = f"{hint}."
            self.show()
            if again:
                self.action_hint()

    def _stop_coach(self) -> None:
        if self._coach:
            self._coach.cancel()
        self._coach, self._hint_again = None, False
