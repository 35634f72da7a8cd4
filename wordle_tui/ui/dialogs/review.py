"""The coach's review of a finished game."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import OptionList, Static

from wordle_tui.core.game import Game
from wordle_tui.core.marks import Mark
from wordle_tui.core.text import counted
from wordle_tui.ui import text
from wordle_tui.ui.background import Progress, in_background
from wordle_tui.ui.dialogs.dialog import CLOSE, Box, Choices, Dialog
from wordle_tui.ui.widgets.bars import KeyHints
from wordle_tui.words.glossary import meaning_of
from wordle_tui.words.lists import WordList
from wordle_tui.words.report import WordListError

if TYPE_CHECKING:
    from wordle_tui.coach.review import Review, Step

FEW = 4
"""So many remaining words are named beside their row."""
KEY = "Words possible before → after. Skill 99 is the coach's; luck 50 is even."


class ReviewDialog(Dialog[None]):
    BINDINGS = [
        CLOSE,
        Binding("space", "list_words", "list the words left", key_display="enter"),
    ]

    def __init__(self, game: Game, open_list: Callable[[], WordList], symbols: bool) -> None:
        """The list is opened in the background, since it may be long, or gone."""
        super().__init__()
        self._game, self._open_list, self._symbols = game, open_list, symbols
        self._overall, self._rows = Static("Thinking…", id="overall"), Choices()
        self._steps: list[Step] = []

    def compose(self) -> ComposeResult:
        game = self._game
        with Box(f"Review of {game.spelling.capitals(game.answer)}, {game.tally}"):
            yield self._overall
            yield self._rows
            yield Static(text.muted(KEY), id="key")
        yield KeyHints()

    def on_mount(self) -> None:
        in_background(self, self._think, self._show, self._show_progress)

    def on_resize(self) -> None:
        self._show_rows()

    def action_list_words(self) -> None:
        self._rows.action_select()

    @on(OptionList.OptionSelected)
    async def list_words(self, event: OptionList.OptionSelected) -> None:
        if (step := self._steps[event.option_index]).remaining:
            await self.app.push_screen(WordsLeftDialog(step.remaining))

    def _think(self, progress: Progress) -> "tuple[Review, str] | WordListError":
        from wordle_tui.coach.review import review  # late: it loads numpy

        try:
            words = self._open_list()
        except WordListError as error:
            return error
        return review(words, self._game, progress), meaning_of(self._game.answer, words)

    def _show_progress(self, done: float) -> None:
        self._overall.update(Content("Thinking… ") + text.meter(done, 16))

    def _show(self, outcome: "tuple[Review, str] | WordListError") -> None:
        if isinstance(outcome, WordListError):
            self._overall.update(text.warning(str(outcome)))
            return
        review, meaning = outcome
        lines = [text.meaning(meaning)] * bool(meaning)
        if review.skill is not None:
            lines.append(text.strong(f"Skill {review.skill}, luck {review.luck}."))
        if review.coach_guesses:
            needed = counted(review.coach_guesses, "guess", "guesses")
            lines[-1] += f" The coach would have needed {needed}."
        self._overall.update(Content("\n").join(lines))
        self._steps = review.steps
        self._show_rows()

    def _show_rows(self) -> None:
        highlighted = self._rows.highlighted or 0
        self._rows.set_options(map(self._row, self._steps))
        self._rows.highlighted = highlighted

    def _row(self, step: "Step") -> Content:
        game, width = self._game, self.app.size.width
        capitals, gap = game.spelling.capitals, int(width >= 4 * game.length + 20)
        reply = step.reply + (Mark.INCORRECT,) * (game.length - len(step.reply))
        tiles = text.tiles(capitals(step.guess).ljust(game.length), reply, self._symbols, gap)
        first = Content.assemble(
            tiles, text.muted(f"  {step.before:,} → "), text.strong(f"{step.after:,}")
        )
        notes, scores = [], Content()
        if step.choice:
            bar = width // 9 if width >= 110 else 7 if width >= 60 else 0
            scores = _score("skill", step.skill, bar, "$success") + _score(
                "luck", step.luck, bar, "$primary"
            )
            notes.append(
                "the coach's choice"
                if step.choice == step.guess
                else f"coach: {capitals(step.choice)}"
            )
        if 0 < len(step.remaining) <= FEW:
            notes.append(f"left: {', '.join(step.remaining)}")
        column = tiles.cell_length + 18
        note = text.muted(" · ".join(notes))
        if column + scores.cell_length + 6 > max(78, width * 2 // 3) or width < 60:
            return Content("\n").join((first, scores + note))
        first += " " * (column - first.cell_length)
        air = "\n" * self.has_class("-tall")
        return Content.assemble(
            first, scores.rstrip(), "\n", note.pad_left(tiles.cell_length + 2), air
        )


def _score(label: str, value: int, bar: int, colour: str) -> Content:
    meter = text.meter(value / 99, bar, colour) + "  " * bool(bar)
    return Content.assemble(text.muted(label), (f" {value:>2} ", f"bold {colour}"), meter)


class WordsLeftDialog(Dialog[None]):
    BINDINGS = [Binding("escape,enter", "dismiss", "close")]

    def __init__(self, words: list[str]) -> None:
        super().__init__()
        self._words = words

    def compose(self) -> ComposeResult:
        with Box(f"{counted(len(self._words), 'word')} left"):
            yield VerticalScroll(Static(text.word_run(self._words)))
        yield KeyHints()
