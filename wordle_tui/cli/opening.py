"""What the flags ask to begin with."""

from argparse import Namespace
from collections.abc import Callable
from datetime import datetime

from wordle_tui.core.record import Mode, Record
from wordle_tui.play import Opening
from wordle_tui.play.daily import DailyDealer
from wordle_tui.play.player import Player
from wordle_tui.play.practice import PracticeDealer
from wordle_tui.play.session import Session
from wordle_tui.words.lists import BUNDLED
from wordle_tui.words.puzzles import Puzzles


def make_player(args: Namespace, clock: Callable[[], datetime] = datetime.now) -> Player:
    """The player under these flags, with those that are to be remembered remembered."""
    player = Player(vars(args), clock)
    if args.screen_reader is not None:
        player.options.change("screen_reader", args.screen_reader)
    if args.columns is not None or args.guesses is not None:
        name = player.settings.study_list if args.study else player.settings.word_list
        player.options.open(name, args.columns, args.guesses)
    return player


def opening(args: Namespace, player: Player) -> Opening:
    """Each mode is imported only when it is asked for, so that none slows the usual start."""
    if args.study:
        from wordle_tui.play.study import StudyDealer

        return StudyDealer(player)
    if args.solve:
        from wordle_tui.play.solver import Solver

        return Solver(player, args.length)
    if args.code or args.answer:
        return _set_word(args, player)
    session = _counted_game(args, player)
    if args.length is not None and session.record.length != args.length:
        Puzzles(session.words, args.length)  # refuses a length that the list lacks
    if session.words.name not in BUNDLED:
        _say_how_it_was_read(player, session, args)
    return session


def _set_word(args: Namespace, player: Player) -> Session:
    from wordle_tui.play.set_word import ChallengeDealer, SetWordDealer

    if args.answer:
        return SetWordDealer(player, args.answer).deal()
    if args.word_list:  # the other tabs will play it, and cannot refuse it then
        player.options.chosen_list("word_list")
    return ChallengeDealer(player, args.code).deal()


def _counted_game(args: Namespace, player: Player) -> Session:
    """The daily asked for, or the last unfinished game that agrees with the flags, or a new one."""
    if args.date or args.daily:
        daily = DailyDealer(player, args.date)
        return daily.refitted(daily.deal())  # it may have been saved with a hint and other rules
    puzzles = player.options.puzzles
    # The two lengths differ if the list has lost its words of that length since.
    for length in dict.fromkeys((puzzles.length, player.settings.length)):
        for record in player.history.unfinished(puzzles.words.name, length):
            if _agrees(record, args):
                is_daily = record.mode is Mode.DAILY
                dealer = DailyDealer(player, record.day) if is_daily else PracticeDealer(player)
                return dealer.take_up(record)
    return PracticeDealer(player).deal_new(args.seed)


def _agrees(record: Record, args: Namespace) -> bool:
    return (
        (args.seed is None or (record.mode is Mode.PRACTICE and record.number == args.seed))
        and args.difficulty in (None, record.game.difficulty)
        and args.attempts in (None, record.game.attempts)
    )


def _say_how_it_was_read(player: Player, session: Session, args: Namespace) -> None:
    player.notices.add(session.words.how_it_was_read())
    in_play = len(player.options.puzzles.answers)
    # Few of a learner's words have five letters, and the rest must not go unnoticed.
    if args.length is None and 2 * in_play < len(session.words.meanings):
        player.notices.add(f"Playing {in_play:,} of them; --length any plays them all.")
