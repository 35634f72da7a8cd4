"""Playing the game: each key, click and command becomes a step of the session."""

import asyncio

from textual.timer import Timer
from textual.worker import Worker

from wordle_tui.core.game import InvalidGuess
from wordle_tui.core.row import Row
from wordle_tui.session import MovedOn, Session
from wordle_tui.ui.bars import Message
from wordle_tui.ui.board import FLIP_SECONDS
from wordle_tui.ui.commands import ALWAYS, CLEAR, HINT, bind
from wordle_tui.ui.consult import Progress, consult
from wordle_tui.ui.game_view import GameView

RESULT_DELAY = 0.3
"""Seconds to see the last row before the result covers it."""
INCOMPLETE = Message("Not enough letters. Enter again to play.", is_refusal=True)


class GameScreen(GameView):
    BINDINGS = [
        bind("enter", "submit", "Play the row"),
        bind("backspace", "edit('backspace')", "Erase the letter before the cursor"),
        bind("delete", "edit('delete')", "Erase the letter at the cursor"),
        bind("left", "edit('left')", "Move left"),
        bind("right", "edit('right')", "Move right"),
        bind("home", "move_to(0)", "Move to the first tile"),
        bind("end", "edit('end')", "Move past the last letter"),
        bind("up", "recall(1)", "Recall an earlier guess"),
        bind("down", "recall(-1)", "Recall a later guess"),
        bind("escape", "escape", "Stop the coach, or open the menu"),
        *(bind(c.key, c.action, c.title) for c in (HINT, CLEAR, *ALWAYS)),
    ]

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.ready = asyncio.Event()
        self._result_timer: Timer | None = None
        self._coach: Worker[None] | None = None
        self._hint_again = False
        self._notices_told = 0

    def on_mount(self) -> None:
        self._greet()
        self.ready.set()

    def on_screen_resume(self) -> None:
        if self._result_timer:
            self._result_timer.resume()

    def action_type(self, text: str) -> None:
        self._edit(self.row.type(text))

    def paste(self, text: str) -> None:
        self._edit(self.row.paste(text))

    def action_edit(self, edit: str) -> None:
        self._edit(getattr(self.row, edit)())

    def action_move_to(self, place: int) -> None:
        self._edit(self.row.move_to(place))

    def action_recall(self, steps: int) -> None:
        self._edit(self.row.recall(self.session.game.guesses, steps))

    async def action_submit(self) -> None:
        session, row = self.session, self.row
        if not self.arranged:  # too small: no attempt is spent unseen
            return
        if session.record.over:
            if not self._result_timer:
                await self.app.run_action("result")
        elif (
            row.empty
            or row.complete
            or session.game.difficulty.needs_words
            or self.message == INCOMPLETE
        ):
            self._guess()
        else:
            self._refuse(INCOMPLETE)

    async def action_escape(self) -> None:
        if self._coach:
            self._stop_coach()
            self.say(Message("Hint cancelled", is_refusal=True))
        else:
            await self.app.run_action("menu")

    async def action_new_game(self) -> None:
        if self.session.record.under_way:
            await self.app.run_action("confirm")
        else:
            self.session.new_game()
            self._greet()

    def action_give_up(self) -> None:
        session = self.session
        session.give_up()
        if not session.record.over:  # another window has played on
            self._greet()
            return
        farewell = (
            f"The word was {session.game.answer}{': ' if session.meaning else '.'}{session.meaning}"
        )
        session.new_game()
        self._greet(farewell)

    def action_daily(self) -> None:
        if self.session.record.day != self.session.today or self.session.record.over:
            self.session.play_daily()
            self._greet()

    def action_practice(self) -> None:
        record = self.session.record
        if record.day or not (record.under_way and record.counts):
            self.session.play_practice()
            self._greet()

    def action_apply_options(self) -> None:
        session, before = self.session, self.session.record
        session.apply_rules()
        if session.record.id != before.id:
            self._greet()
            return
        if session.record != before:
            self._stop_coach()
            self.message = Message()
        if session.record.under_way and session.rules_are_waiting:
            self.message = Message("The new rules start with the next game.")
        self._changed()

    def action_hint(self) -> None:
        if self.session.record.over:
            return
        if self._coach:
            self._hint_again = True
            return
        words, record = self.session.words, self.session.record

        def job(progress: Progress) -> str:
            from wordle_tui.coach.advice import hint

            return hint(words, record, progress)

        self._show_progress(0)
        self._coach = consult(self, job, self._show_progress, self._show_hint)

    def say(self, message: Message) -> None:
        self.message = message
        self.draw_message()

    def _edit(self, row: Row) -> None:
        if not self.session.record.over:
            self.row = row
            self.draw_row()
            if self.message.is_refusal:
                self.say(Message())

    def _guess(self) -> None:
        try:
            self.session.guess(self.row.letters)
        except MovedOn as refusal:
            self._stop_coach()
            self.message = Message(str(refusal), is_refusal=True)
        except InvalidGuess as refusal:
            self._refuse(Message(str(refusal), is_refusal=True))
            return
        else:
            self._stop_coach()
            self.row, self.message = self.row.clear(), Message()
            if self.session.settings.animation:
                self.board.flip()
        self._changed()
        self._queue_result(RESULT_DELAY + FLIP_SECONDS * self.session.settings.animation)

    def _refuse(self, message: Message) -> None:
        self.say(message)
        if self.session.settings.animation:
            self.board.shake()

    def _greet(self, text: str = "") -> None:
        """Take up the game that the session now holds."""
        self._stop_coach()
        self.board.settle()
        record = self.session.record
        self.row = Row.blank(record.game.length)
        self.message = Message(text or ("Game resumed" if record.under_way else ""))
        self._changed()
        self._queue_result(RESULT_DELAY / 10)

    def _changed(self) -> None:
        if notices := self.session.history.notices[self._notices_told :]:
            self._notices_told += len(notices)
            self.message = Message(" ".join(notices))
        self.draw()
        # Late, because a long streak takes a moment to count.
        self.call_after_refresh(self._count_streak)

    def _count_streak(self) -> None:
        streak = self.session.streak() if self.session.record.counts else None
        if streak != self.streak:
            self.streak = streak
            self.draw()

    def _queue_result(self, delay: float) -> None:
        if self._result_timer:
            self._result_timer.stop()
        over = self.session.record.over
        self._result_timer = self.set_interval(delay, self._result_is_due) if over else None

    def _result_is_due(self) -> None:
        if self._result_timer:
            self._result_timer.pause()  # until any overlay has closed
            self.app.call_later(self._open_result)

    async def _open_result(self) -> None:
        if self._result_timer and self.is_active:
            self._result_timer.stop()
            self._result_timer = None
            await self.app.run_action("result")

    def _show_progress(self, done: float) -> None:
        self.say(Message(f"Thinking… {done:.0%} (Esc)"))

    def _show_hint(self, text: str) -> None:
        again, before = self._hint_again, self.session.game
        self._stop_coach()
        self.session.took_hint()
        if self.session.game != before or self.session.record.over:  # another window has played on
            self._greet()
            return
        self.message = Message(text)
        self._changed()
        if again:
            self.action_hint()

    def _stop_coach(self) -> None:
        if self._coach:
            self._coach.cancel()
        self._coach, self._hint_again = None, False
