"""The coach's review of a finished game."""

from typing import TYPE_CHECKING

from rich.style import Style
from textual.strip import Strip

from wordle_tui.core.record import Record
from wordle_tui.core.text import GAP, capitals
from wordle_tui.session import Session
from wordle_tui.ui.commands import bind
from wordle_tui.ui.consult import Progress, consult
from wordle_tui.ui.overlays.overlay import Overlay
from wordle_tui.ui.strips import (
    BLANK,
    centre,
    flow,
    join,
    meter,
    paragraph,
    side_by_side,
    span,
    wrap,
)
from wordle_tui.ui.tiles import SMALL, draw_row, largest_fitting, marked_word
from wordle_tui.words.errors import WordListError

if TYPE_CHECKING:
    from wordle_tui.coach.advice import Step

WORDS_WIDTH = 16
METER = 8
SCORES_WIDTH = 2 * METER + 20


class ReviewOverlay(Overlay):
    WIDTH = 74
    BINDINGS = [bind("enter,space", "close", "Close")]
    buttons = ()

    def __init__(self, session: Session, record: Record) -> None:
        super().__init__(session)
        self.heading = f"Review of {capitals(record.game.answer)}, {record.tally}"
        self._record = record
        self._done = 0.0
        self._review: list[Step] | WordListError | None = None

    def on_mount(self) -> None:
        consult(self, self._think, self._show_progress, self._show_review)

    def _think(self, progress: Progress) -> "list[Step] | WordListError":
        from wordle_tui.coach.advice import review

        try:
            return review(self.session.words_of(self._record), self._record.game, progress)
        except WordListError as error:
            return error

    def _show_progress(self, done: float) -> None:
        self._done = done
        self.draw()

    def _show_review(self, review: "list[Step] | WordListError") -> None:
        self._review = review
        self.draw()

    def body(self, width: int) -> list[Strip]:
        palette = self.palette
        if self._review is None:
            bar = meter(self._done, min(width, 30), palette.accent, palette.faint)
            return [BLANK, *paragraph("Thinking…", width), centre(bar, width), BLANK]
        if isinstance(self._review, WordListError):
            return paragraph(str(self._review), width, palette.error)
        lines = [line for step in self._review for line in (BLANK, *self._step(step, width))]
        key = "Words possible before → after. Skill 99 is the coach's; luck 50 is even."
        return [*lines[not self.roomy :], BLANK, *paragraph(key, width, palette.muted)]

    def _step(self, step: "Step", width: int) -> list[Strip]:
        palette, length = self.palette, self._record.game.length
        word = marked_word(step.guess.ljust(length, GAP), step.reply, palette)
        tiles = list(draw_row(word, largest_fitting(SMALL, length, width)))
        words = join(
            span(f"{step.before:,}", palette.muted), span(f" → {step.after:,}", palette.strong)
        )
        scores, notes = [], []
        if step.choice:
            scores = [
                self._score("skill", step.skill, palette.found),
                self._score("luck", step.luck, palette.accent),
            ]
            notes.append(
                "the coach's choice"
                if step.choice == step.guess
                else f"coach: {capitals(step.choice)}"
            )
        if step.remaining:
            notes.append(f"left: {', '.join(step.remaining)}")
        column = tiles[0].cell_length + 2
        if column + WORDS_WIDTH + SCORES_WIDTH > width:
            head = flow([*tiles, words], width, gap=2)
            return head + flow(scores, width, gap=1) + wrap(" · ".join(notes), width, palette.muted)
        figures = join(words.adjust_cell_length(WORDS_WIDTH), *scores, gap=1)
        return side_by_side(
            tiles, [figures, *wrap(" · ".join(notes), width - column, palette.muted)], column
        )

    def _score(self, label: str, value: int, style: Style) -> Strip:
        bar = meter(value / 99, METER, style, self.palette.faint)
        return join(span(label, self.palette.muted), span(f"{value:>2}", style), bar, gap=1)
