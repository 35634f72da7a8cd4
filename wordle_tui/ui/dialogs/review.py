"""The coach's review of a finished game: both games side by side, and one guess in detail."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from wordle_tui.core.boards import Games, longest
from wordle_tui.core.text import counted
from wordle_tui.ui import text
from wordle_tui.ui.background import Progress, in_background
from wordle_tui.ui.dialogs.dialog import CLOSE, Box, Choices, Dialog
from wordle_tui.ui.dialogs.review_text import ReviewText
from wordle_tui.ui.dialogs.words import WordsDialog
from wordle_tui.ui.widgets.bars import KeyHints
from wordle_tui.words.glossary import meaning_of
from wordle_tui.words.lists import WordList
from wordle_tui.words.report import WordListError

if TYPE_CHECKING:
    from wordle_tui.coach.review import Review

AROUND_ROWS = 21
"""The most lines that the rest of the dialog takes."""
KEY = "Out of 99: skill rates your guess, and luck the colours that it got."


class ReviewDialog(Dialog[None]):
    BINDINGS = [
        Binding("down", "next_guess", "guess", key_display="↑↓"),
        Binding("space", "list_words", "words left", key_display="enter"),
        CLOSE,
    ]

    def __init__(
        self,
        games: Games,
        open_list: Callable[[], WordList],
        symbols: bool,
        elsewhere: bool,
    ) -> None:
        """The list is opened in the background, since it may be long, or gone."""
        super().__init__()
        game = longest(games)
        self._games, self._game, self._open_list = games, game, open_list
        self._symbols, self._elsewhere = symbols, elsewhere
        self._review: Review | None = None
        subject = f"{len(games)} boards" if games[1:] else game.spelling.capitals(game.answer)
        self._box, self._verdict = Box(f"Review of {subject}, {game.tally}"), Static(id="verdict")
        self._meaning, self._headings = Static(id="meaning"), Static("Thinking…")
        self._rows, self._detail = Choices(), Static(id="detail")

    def compose(self) -> ComposeResult:
        with self._box:
            yield self._verdict
            yield self._meaning
            yield self._headings
            yield self._rows
            yield self._detail
            yield Static(text.muted(KEY), id="scale")
        yield KeyHints()

    def on_mount(self) -> None:
        in_background(self, self._think, self._take, self._show_progress)

    def on_resize(self) -> None:
        self.call_after_refresh(self._show)  # when the box has its new width

    def action_next_guess(self) -> None:
        self._rows.action_cursor_down()

    @on(OptionList.OptionSelected)
    async def action_list_words(self) -> None:
        if self._review and self._review.steps:
            step = self._review.steps[self._rows.highlighted or 0]
            left = counted(len(step.after.likely), "word")
            title = f"{self._game.spelling.capitals(step.guess)} left {left}"
            lists = {"Still possible": step.after.likely, "Unlikely": step.after.unlikely}
            await self.app.push_screen(WordsDialog(title, lists))

    def _think(self, progress: Progress) -> "tuple[Review, str] | WordListError":
        from wordle_tui.coach.review import review  # late: it loads numpy

        try:
            words = self._open_list()
        except WordListError as error:
            return error
        whole = review(words, self._games, progress, elsewhere=self._elsewhere)
        return whole, "" if self._games[1:] else meaning_of(self._game.answer, words)

    def _show_progress(self, done: float) -> None:
        self._headings.update(Content("Thinking… ") + text.meter(done, 16))

    def _take(self, outcome: "tuple[Review, str] | WordListError") -> None:
        if isinstance(outcome, WordListError):
            self._headings.update(text.warning(str(outcome)))
            return
        review, meaning = outcome
        self._review = review
        self._verdict.update(text.strong(review.verdict(self._game.spelling)))
        self._meaning.update(text.meaning(meaning, "$muted"))
        self._meaning.set_class(not meaning, "-hidden")
        # Where the coach's game is the longer, its last rows have no guess to choose.
        self._rows.add_options(
            Option("", disabled=turn >= len(review.steps)) for turn in range(review.rows)
        )
        self._rows.action_first()
        self._show()

    @on(OptionList.OptionHighlighted)
    def _show(self) -> None:
        if not self._review:
            return
        room = self._box.content_size.with_height(self.size.height)
        shown = ReviewText(self._review, self._games, self._symbols, room)
        chosen = self._rows.highlighted
        self._headings.update(shown.headings())
        rows = [shown.row(turn, turn == chosen) for turn in range(self._review.rows)]
        for turn, row in enumerate(rows):
            self._rows.replace_option_prompt_at_index(turn, row)
        # They give way to the detail where room is short, and take no more than they need.
        lines = sum(len(row.split()) for row in rows)
        self._rows.styles.max_height, self._box.styles.max_height = lines, lines + AROUND_ROWS
        self._detail.update(Content() if chosen is None else shown.detail(chosen))
        self.call_after_refresh(self._rows.scroll_to_highlight)
