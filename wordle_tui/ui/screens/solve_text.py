"""What the panel says about a game played elsewhere."""

from typing import TYPE_CHECKING

from textual.content import Content

from wordle_tui.core.boards import longest
from wordle_tui.core.position import Position
from wordle_tui.core.solver_rows import SolverRows
from wordle_tui.core.text import counted
from wordle_tui.ui import text
from wordle_tui.ui.widgets.panel import PanelText
from wordle_tui.words.language import Language

if TYPE_CHECKING:
    from wordle_tui.coach.lexicon import Fitting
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
    "On several boards, type the colours of each open one in turn. "
    "To review a finished game, type its guesses without colours, and then give the answer.",
)


def explanation(symbols: bool) -> list[Content]:
    return [INVITATION, text.legend(symbols), *map(Content, EXPLANATION)]


def findings(solution: "Solution", rows: SolverRows) -> PanelText:
    if games := rows.games:
        guesses = counted(len(longest(games).guesses), "guess", "guesses")
        solved = text.strong(f"Solved in {guesses}.")
        return PanelText("Solved", body=[solved, text.key_tip("enter", "reviews that game.")])
    paragraphs = []
    if rows.is_lost:
        paragraphs = [OUT_OF_ATTEMPTS, text.key_tip("enter", "to give it, and see the review.")]
    elif solution.suggestions:
        paragraphs = [_suggestions(solution, rows.position)]
    elif rows.position.scored:
        paragraphs = [text.key_tip("^r", "reviews the game, if you know the answer.")]
    if not solution.fits and rows.awaits_marks:
        return PanelText("No colours yet", body=[COLOURS, *paragraphs])
    if not solution.fits:
        return PanelText("No word fits", body=[text.warning(solution.why_none_fits), *paragraphs])
    words, headline = solution.boards[0], solution.boards[0].headline
    if not rows.position.scored:
        return PanelText(headline, body=[INVITATION, *paragraphs])
    if rows.boards > 1:
        boards = zip(solution.boards, rows.positions, strict=True)
        lines = [_board(n, each) for n, (each, at) in enumerate(boards, 1) if not at.won]
        return PanelText(
            f"{counted(len(lines), 'board')} to go", body=[*paragraphs, Content("\n").join(lines)]
        )
    paragraphs += text.word_lists(
        {"Still possible": words.likely, "Less likely": words.less_likely}
    )
    if words.rare:
        paragraphs.append(text.key_tip("^l", f"lists {counted(len(words.rare), 'rare word')} too."))
    first = _first_words(words)
    brief = Content(f"{headline}: {first}" if first else f"{headline}.")
    return PanelText(headline, body=paragraphs, brief=[brief, *paragraphs])


def every_word(solution: "Solution", language: Language) -> tuple[str, dict[str, list[str]]]:
    """A title, and the words under each heading."""
    lists: dict[str, list[str]] = {}
    for number, (likely, less_likely, rare) in enumerate(solution.boards, 1):
        board = f" on board {number}" if len(solution.boards) > 1 else ""
        lists |= {f"Likely{board}": likely, f"Less likely{board}": less_likely}
        lists[f"Rare{board}"] = list(map(language.veiled, rare))
    return counted(sum(words.total for words in solution.boards), "word fits", "words fit"), lists


def _first_words(words: "Fitting", count: int = FIRST_WORDS) -> str:
    return " ".join(words.likely[:count]) + ("…" if words.likely[count:] else "")


def _board(number: int, words: "Fitting") -> Content:
    return text.muted(f"Board {number} ({len(words.likely):,}) ") + _first_words(words, 2)


def _suggestions(solution: "Solution", position: Position) -> Content:
    headings, *rows = solution.suggestion_table(position)
    lines = (text.strong(word) + figures for word, figures in rows)
    return Content("\n").join((text.muted("".join(headings)), *lines))
