"""What the panel says about a game played elsewhere."""

from typing import TYPE_CHECKING

from textual.content import Content

from wordle_tui.core.position import Position
from wordle_tui.core.solver_rows import SolverRows
from wordle_tui.core.text import counted
from wordle_tui.ui import text
from wordle_tui.ui.widgets.panel import PanelText
from wordle_tui.words.language import ENGLISH

if TYPE_CHECKING:
    from wordle_tui.coach.solver import Solution

INVITATION = Content("Type a guess from your other game, then give its tiles their colours.")
EXPLANATION = (
    "Up, Down, Space or a click changes a tile's colour. Left and Right go through the tiles, "
    "typing on one mends its letter, and Enter goes to the next row.",
    '"Leaves" is how many words a guess leaves on average, and "wins now" is its chance of being '
    "the answer. The options set the list, the length, and hard or ultra.",
)


def explanation(symbols: bool) -> list[Content]:
    return [INVITATION, text.legend(symbols), *map(Content, EXPLANATION)]


def panel(title: str, paragraphs: list[Content]) -> PanelText:
    return PanelText(title, body=paragraphs, brief=[Content(f"{title}."), *paragraphs])


def findings(solution: "Solution", rows: SolverRows) -> tuple[str, list[Content]]:
    """The panel's title and its paragraphs."""
    if not solution.count:
        return "No word fits", [text.warning(solution.why_none_fits)]
    if game := rows.game:
        solved = f"Solved in {counted(len(game.guesses), 'guess', 'guesses')}."
        return "Solved", [text.strong(solved), text.key_tip("enter", "reviews that game.")]
    paragraphs = [_suggestions(solution, rows.position)]
    if not rows.position.scored:
        paragraphs.insert(0, INVITATION)
    else:
        for title, words in (
            ("Still possible", solution.likely),
            ("Unlikely", list(map(ENGLISH.veiled, solution.unlikely))),
        ):
            if words:
                paragraphs.append(text.muted(f"{title}\n") + text.word_run(words))
    return counted(solution.count, "word fits", "words fit"), paragraphs


def _suggestions(solution: "Solution", position: Position) -> Content:
    headings, *rows = solution.suggestion_table(position)
    lines = (text.strong(word) + figures for word, figures in rows)
    return Content("\n").join((text.muted("".join(headings)), *lines))
