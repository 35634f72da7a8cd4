"""The line-by-line front end, for screen readers, scripts and dumb terminals.

Standard output is the game and nothing else; remarks about it go to standard error.
"""

from wordle_tui.cli.lines.game import play_game
from wordle_tui.cli.lines.prompt import Quit
from wordle_tui.play import Opening
from wordle_tui.play.dealer import Dealer
from wordle_tui.play.session import Session


def play(opening: Opening, in_words: bool) -> int:
    """Returns the exit status. Raises `EOFError` if the input ends in the middle of a game."""
    try:
        if isinstance(opening, Session):
            play_game(opening, in_words)
        elif isinstance(opening, Dealer):
            from wordle_tui.cli.lines.study import study

            study(opening, in_words)
        else:
            from wordle_tui.cli.lines.solver import solve

            return solve(opening, in_words)
    except Quit:
        pass
    return 0
