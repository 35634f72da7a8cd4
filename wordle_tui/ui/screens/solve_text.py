"""What the panel says about a game played elsewhere."""

from typing import TYPE_CHECKING

from textual.content import Content

from wordle_tui.core.position import Position
from wordle_tui.core.solver_rows import SolverRows
from wordle_tui.core.text import counted
from wordle_tui.ui import text
from wordle_tui.ui.widgets.panel import PanelText

if TYPE_CHECKING:
    from wordle_tui.coach.solver import Solution

INVITATION = Content(
    "Type a guess from your other game, then its colours: g for green, y for yellow and - for gray."
)
THINKING = PanelText("Thinking…", body=[INVITATION])
COLOURS = Content("Now its colours: g for green, y for yellow and - for gray.")
FIRST_WORDS = 3
"""In a small panel, so many words come before the suggestions."""
OUT_OF_ATTEMPTS = text.strong("No attempts are left. What was the answer?")
EXPLANATION = (
    "Up, Down, Space or a click changes a tile's colour too. Left and Right go through the tiles, "
    "and Enter goes to the next row. You can paste rows such as crane:--gg-.",
    '"To go" is how many guesses you can expect to need, with that one, and "wins now" is its '
    "chance of being the answer. The options set the list, the length, and hard or ultra.",
    "To review a finished game, type its guesses without colours, and then give the answer.",
)


def explanation(symbols: bool) -> list[Content]:
    return [INVITATION, text.legend(symbols), *map(Content, EXPLANATION)]


def findings(solution: "Solution", rows: SolverRows) -> PanelText:
    if game := rows.game:
        solved = text.strong(f"Solved in {counted(len(game.guesses), 'guess', 'guesses')}.")
        return PanelText("Solved", body=[solved, text.key_tip("enter", "reviews that game.")])
    paragraphs = []
    if rows.is_lost:
        paragraphs = [OUT_OF_ATTEMPTS, text.key_tip("enter", "to give it, and see the review.")]
    elif solution.suggestions:
        paragraphs = [_suggestions(solution, rows.position)]
    elif rows.position.scored:
        paragraphs = [text.key_tip("^r", "reviews the game, if you know the answer.")]
    if not solution.count and rows.awaits_marks:
        return PanelText("No colours yet", body=[COLOURS, *paragraphs])
    if not solution.count:
        return PanelText("No word fits", body=[text.warning(solution.why_none_fits), *paragraphs])
    headline, words = solution.headline, solution.words
    if not rows.position.scored:
        return PanelText(headline, body=[INVITATION, *paragraphs])
    paragraphs += text.word_lists(
        {"Still possible": words.likely, "Less likely": words.less_likely}
    )
    if words.rare:
        paragraphs.append(text.key_tip("^l", f"lists {counted(len(words.rare), 'rare word')} too."))
    first = " ".join(words.likely[:FIRST_WORDS]) + "…" * (len(words.likely) > FIRST_WORDS)
    brief = Content(f"{headline}: {first}" if first else f"{headline}.")
    return PanelText(headline, body=paragraphs, brief=[brief, *paragraphs])


def _suggestions(solution: "Solution", position: Position) -> Content:
    headings, *rows = solution.suggestion_table(position)
    lines = (text.strong(word) + figures for word, figures in rows)
    return Content("\n").join((text.muted("".join(headings)), *lines))
