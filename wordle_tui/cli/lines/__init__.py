"""The line-by-line front end, for screen readers, scripts and dumb terminals.

Standard output is the game and nothing else; remarks about it go to standard error.
"""

from wordle_tui.cli.lines.game import play_tersely
from wordle_tui.cli.lines.prompt import Go, Quit
from wordle_tui.play.dealers import DailyDealer, Dealer, PracticeDealer
from wordle_tui.play.opening import Opening, dealt
from wordle_tui.play.player import Player
from wordle_tui.play.settings import Tab
from wordle_tui.play.solver import Solver
from wordle_tui.play.study import StudyDealer
from wordle_tui.store.errors import Unavailable
from wordle_tui.words.report import WordListError


def play(player: Player, opening: Opening, in_words: bool) -> int:
    """Returns the exit status. Raises `EOFError` if the input ends in the middle of a game."""
    while True:
        try:
            return _converse(opening, in_words)
        except Quit:
            return 0
        except Go as go:
            try:
                opening = _opened(player, go)
            except (WordListError, Unavailable) as error:
                print(f"{error}.")


def _converse(opening: Opening, in_words: bool) -> int:
    """Each job is loaded on first use, so that none waits for another's libraries."""
    match opening:
        case Dealer() if not in_words:
            play_tersely(opening)
        case Dealer():
            from wordle_tui.cli.lines.spoken_game import SpokenGame

            SpokenGame(opening).play()
        case Solver():
            from wordle_tui.cli.lines.solver import solve

            return solve(opening, in_words)
        case _:
            from wordle_tui.cli.lines.study import study

            study(opening, in_words)
    return 0


def _opened(player: Player, go: Go) -> Opening:
    match go.tab:
        case Tab.STUDY:
            return StudyDealer(player)
        case Tab.SOLVE:
            return Solver(player)
        case Tab.DAILY:
            return dealt(DailyDealer(player, go.day))
        case _:
            return dealt(PracticeDealer(player))
