"""The line-by-line front end, for screen readers, scripts and dumb terminals.

Standard output is the game and nothing else; remarks about it go to standard error.
"""

from wordle_tui.cli.lines.game import play_tersely
from wordle_tui.cli.lines.prompt import Go, Quit
from wordle_tui.play.dealers import DailyDealer, Dealer
from wordle_tui.play.opening import Opening, begun, dealt
from wordle_tui.play.player import Player
from wordle_tui.play.solver import Solver
from wordle_tui.store.errors import Unavailable
from wordle_tui.words.report import WordListError


def play(player: Player, opening: Opening, in_words: bool) -> int:
    """Returns the exit status. Raises `EOFError` if the input ends in the middle of a game."""
    before: Opening | None = None
    while True:
        try:
            return _converse(player, opening, in_words)
        except Quit:
            return 0
        except Go as go:
            before, opening = opening, dealt(DailyDealer(player, go.day)) if go.day else go.tab
        except (WordListError, Unavailable) as error:
            if before is None:
                raise
            print(f"{error}.")
            opening, before = before, None


def _converse(player: Player, opening: Opening, in_words: bool) -> int:
    """Each job is loaded on first use, so that none waits for another's libraries."""
    match begun(player, opening):
        case Dealer() as dealer if not in_words:
            play_tersely(dealer)
        case Dealer() as dealer:
            from wordle_tui.cli.lines.spoken_game import SpokenGame

            SpokenGame(dealer).play()
        case Solver() as solver:
            from wordle_tui.cli.lines.solver import solve

            return solve(solver, in_words)
        case _:
            from wordle_tui.cli.lines.study import study

            study(player, in_words)
    return 0
