"""The daily: one word to a date, played once."""

from datetime import date, datetime, time, timedelta

from wordle_tui.core.record import Mode, Record, daily_id
from wordle_tui.play.dealer import GameDealer
from wordle_tui.play.player import Player
from wordle_tui.play.session import Session
from wordle_tui.words.puzzles import FIRST_DAILY, daily_number


class DailyDealer(GameDealer):
    mode = Mode.DAILY

    def __init__(self, player: Player, day: date | None = None) -> None:
        super().__init__(player)
        self.day = max(day or player.today, FIRST_DAILY)

    def deal(self) -> Session:
        """The day's puzzle, in whatever state it was left."""
        puzzles, day = self.player.options.puzzles, self.day
        record_id = daily_id(puzzles.words.name, puzzles.length, day)
        record = self.player.history.find(record_id)
        if record is None:
            record = self._from_list(puzzles.daily(day))
            record = record._replace(id=record_id, number=daily_number(day), day=day)
        elif not record.game.guesses:
            # A hint alone does not begin a daily, or it could keep a streak open for later.
            record = record._replace(began=self.player.today)
        return self.take_up(record)

    def between(self, first: date, last: date) -> dict[date, Record]:
        """The dailies of those dates that have been begun."""
        puzzles = self.player.options.puzzles
        saved = self.player.history.dailies(puzzles.words.name, puzzles.length, first, last)
        return {record.filed_under: record for record in saved if record.game.guesses}

    def next_daily(self) -> str:
        """When there is another daily to play, in a sentence."""
        now = self.player.clock()
        today = self.between(now.date(), now.date()).get(now.date())
        if not (today and today.over):
            return "Today's daily is ready to play."
        midnight = datetime.combine(now.date() + timedelta(days=1), time())
        # Timestamps, because a day on which the clocks change is not 24 hours long.
        hours, minutes = divmod(int(midnight.timestamp() - now.timestamp() + 59) // 60, 60)
        return f"Next daily in {hours} h {minutes} min."
