"""The line-by-line front end, for screen readers, scripts and dumb terminals.

Standard output is the game and nothing else; remarks about it go to standard error.
"""

from wordle_tui.cli.lines.game import play_game
from wordle_tui.cli.lines.prompt import Quit
from wordle_tui.cli.lines.study import study
from wordle_tui.play.dealers import Dealer
from wordle_tui.play.opening import Opening
from wordle_tui.play.solver import Solver


def play(opening: Opening, in_words: bool) -> int:
    """Returns the exit status. Raises `EOFError` if the input ends in the middle of a game."""
    try:
        match opening:
            case Dealer():
                play_game(opening, in_words)
            case Solver():
                from wordle_tui.cli.lines.solver import solve  # late: it loads numpy

                return solve(opening, in_words)
            case _:
                study(opening, in_words)
    except Quit:
        pass
    return 0
