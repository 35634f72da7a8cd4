"""The end of a game."""

import math

from rich.console import RenderableType
from textual import events
from textual.strip import Strip

from wordle_tui.core.marks import Mark
from wordle_tui.core.text import counted
from wordle_tui.session import Session
from wordle_tui.ui import commands
from wordle_tui.ui.overlays.distribution import distribution
from wordle_tui.ui.overlays.overlay import CHOOSE, CLOSE, SELECT, Overlay, leaving, leaving_by_key
from wordle_tui.ui.strips import BLANK, centre, indent, paragraph
from wordle_tui.ui.tiles import MEDIUM, SMALL, draw_row, largest_fitting, marked_word

PLAY_AGAIN = commands.NEW._replace(title="Play again")
PLAY_PRACTICE = commands.PRACTICE._replace(title="Play practice")
BARS_WIDTH = 40


class ResultOverlay(Overlay):
    BINDINGS = leaving_by_key(*commands.ALWAYS)
    hints = (CLOSE._replace(hint="see the board"), SELECT, CHOOSE)
    listens_from = math.inf

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        record = session.record
        self.buttons = (
            leaving(PLAY_PRACTICE if record.day else PLAY_AGAIN),
            commands.REVIEW,
            commands.SHARE,
            CLOSE._replace(title="Board"),
            commands.QUIT,
        )
        self.set_class(record.game.won, "won")
        self._stats = session.stats(daily=bool(record.day)) if record.counts else None
        self._next_daily = session.next_daily() if record.day else ""

    def render(self) -> RenderableType:
        # The first frame is being drawn. A new event is the public way to read their clock.
        self.listens_from = min(self.listens_from, events.Idle().time)
        return super().render()

    def body(self, width: int) -> list[Strip]:
        record, palette = self.session.record, self.palette
        answer = record.game.answer
        if record.result:
            headline = f"Success! You guessed the word in {counted(record.result, 'attempt')}."
        else:
            headline = f"Better luck next time! The word was {answer}."
        marks = [Mark.CORRECT if record.result else Mark.INCORRECT] * len(answer)
        size = largest_fitting(MEDIUM if self.roomy else SMALL, len(answer), width)
        tiles = draw_row(marked_word(answer, marks, palette), size)
        lines = [
            *self.air,
            *paragraph(headline, width, palette.strong),
            *(centre(line, width) for line in tiles),
            *paragraph(self.session.meaning, width),
            *paragraph(self._next_daily, width, palette.accent),
        ]
        if self._stats:
            bars = distribution(
                self._stats, min(width, BARS_WIDTH), palette, record.result, empty_too=self.roomy
            )
            lines += self.air + [indent(bar, (width - BARS_WIDTH) // 2) for bar in bars]
            lines += [BLANK] * (not self.roomy)  # or the last bar would touch the buttons
        return lines
