"""What a front end begins with."""

from typing import TypeAlias

from wordle_tui.core.record import Mode, Record
from wordle_tui.core.rules import Difficulty
from wordle_tui.play.dealers import DailyDealer, Dealer, PracticeDealer
from wordle_tui.play.player import Player
from wordle_tui.play.settings import Tab
from wordle_tui.play.solver import Solver

Opening: TypeAlias = Dealer | Solver | Tab
"""A game, a position to solve, or a tab that is left to begin as it usually does."""


def dealt(dealer: Dealer) -> Dealer:
    dealer.deal()
    dealer.follow_options()  # a daily may have been saved with a hint, under other rules
    return dealer


def begun(player: Player, opening: Opening) -> Opening:
    """What a tab usually begins with. Study stays a tab, since it may have to ask first."""
    match opening:
        case Tab.DAILY:
            return dealt(DailyDealer(player))
        case Tab.PRACTICE:
            return dealt(PracticeDealer(player))
        case Tab.SOLVE:
            return Solver(player)
    return opening


def resumed_or_new(
    player: Player, seed: int | None, difficulty: Difficulty | None, attempts: int | None
) -> Dealer:
    """The last unfinished game that agrees with whatever is asked for, or else a new one."""

    def agrees(record: Record) -> bool:
        wanted = Difficulty(difficulty or record.game.difficulty)
        return (
            (seed is None or (record.mode is Mode.PRACTICE and record.number == seed))
            and wanted.on_boards(record.boards) is record.game.difficulty
            and attempts in (None, record.game.attempts)
        )

    puzzle, practice = player.puzzle, PracticeDealer(player)
    # The two lengths differ if the list has lost its words of that length since.
    for length in dict.fromkeys((puzzle.length, player.settings.length)):
        for record in filter(agrees, player.history.unfinished(puzzle._replace(length=length))):
            dealer = DailyDealer(player, record.day) if record.mode is Mode.DAILY else practice
            dealer.resume(record)
            return dealer
    practice.deal_new(seed)
    return practice
