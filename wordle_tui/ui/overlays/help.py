"""How to play."""

from textual.strip import Strip

from wordle_tui.core.marks import Mark, score
from wordle_tui.core.rules import Difficulty
from wordle_tui.core.text import counted
from wordle_tui.ui import commands
from wordle_tui.ui.commands import bind
from wordle_tui.ui.overlays.overlay import Overlay
from wordle_tui.ui.strips import BLANK, flow, join, side_by_side, span, wrap
from wordle_tui.ui.tiles import SMALL, draw_row, marked, marked_word

EXAMPLES = (
    ("crane", "cloak", "For CLOAK: C is right, A belongs elsewhere, and there is no R, N or E."),
    ("geese", "those", "For THOSE: it has one E, so only one of the three is marked."),
)
EDITING = (
    ("enter", "Play the row"),
    ("← →", "Move the cursor"),
    ("↑ ↓", "Recall a guess"),
    ("space", "Leave a gap"),
)
COMMANDS = (
    commands.CLEAR,
    commands.HINT,
    commands.NEW,
    commands.DAILY,
    commands.PRACTICE,
    commands.STATS,
    commands.OPTIONS,
    commands.MENU,
    commands.QUIT,
)
KEY_COLUMN = 21


class HelpOverlay(Overlay):
    WIDTH = 68
    BINDINGS = [bind("question_mark,enter,space", "close", "Close")]
    heading = "How to play"
    buttons = ()

    def body(self, width: int) -> list[Strip]:
        game = self.session.game
        goal = f"Guess the {game.length}-letter word in {counted(game.attempts, 'attempt')}."
        sections = (
            self._marks(width),
            *self._examples(width),
            self._difficulties(width),
            self._keys(width),
        )
        return wrap(goal, width, self.palette.strong) + [
            line for lines in sections for line in (BLANK, *lines)
        ]

    def _marks(self, width: int) -> list[Strip]:
        legend = (
            join(*draw_row((marked("a", mark, self.palette),), SMALL), span(mark.spoken), gap=1)
            for mark in reversed(Mark)
        )
        return flow(legend, width, gap=3)

    def _examples(self, width: int) -> list[list[Strip]]:
        examples = []
        for guess, answer, text in EXAMPLES:
            tiles = list(draw_row(marked_word(guess, score(guess, answer), self.palette), SMALL))
            column = tiles[0].cell_length + 2
            if width > 2 * column:
                examples.append(side_by_side(tiles, wrap(text, width - column), column))
            else:
                examples.append(tiles + wrap(text, width))
        return examples

    def _difficulties(self, width: int) -> list[Strip]:
        lines = []
        for difficulty in Difficulty:
            name = [span(difficulty, self.palette.accent)]
            lines += side_by_side(name, wrap(difficulty.summary, width - 8), 8)
        return lines

    def _keys(self, width: int) -> list[Strip]:
        keys = [*EDITING, *((command.key_label, command.title) for command in COMMANDS)]
        pieces = (
            join(span(f"{key:<6}", self.palette.accent), span(title)).adjust_cell_length(KEY_COLUMN)
            for key, title in keys
        )
        return flow([*pieces, span("^ is Ctrl.", self.palette.muted)], width, gap=2)
