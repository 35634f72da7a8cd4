"""What the flags ask to begin with."""

from argparse import Namespace
from collections.abc import Callable
from datetime import datetime

from wordle_tui.cli.arguments import UsageError
from wordle_tui.core.rules import allowed_attempts
from wordle_tui.core.text import counted
from wordle_tui.play.dealers import DailyDealer, Dealer
from wordle_tui.play.decks import Reading
from wordle_tui.play.opening import Opening, dealt, resumed_or_new
from wordle_tui.play.player import Player
from wordle_tui.play.session import Session
from wordle_tui.play.set_word import ChallengeDealer, SetWordDealer
from wordle_tui.play.settings import Tab
from wordle_tui.play.solver import Solver
from wordle_tui.play.today import first_tab
from wordle_tui.words.lists import BUNDLED
from wordle_tui.words.puzzles import Puzzles


def make_player(args: Namespace, clock: Callable[[], datetime] = datetime.now) -> Player:
    """The player under these flags, with those that are to be remembered remembered."""
    player = Player(vars(args), clock)
    if args.attempts is not None:
        _check_attempts(args, player)
    if args.screen_reader is not None:
        player.options.change("screen_reader", args.screen_reader)
    name = player.settings.study_list if args.study else player.settings.word_list
    if args.study:
        _keep_deck_flags(args, player)
    if args.guesses is not None or (args.columns is not None and not args.study):
        player.options.open(name, args.columns, args.guesses)
    if args.remember:
        _remember_flags(args, player)
    return player


def _check_attempts(args: Namespace, player: Player) -> None:
    is_set_word = (args.answer and not args.solve) or args.challenge
    boards = 1 if is_set_word else player.settings.boards
    if args.attempts not in (allowed := allowed_attempts(boards)):
        limits = f"from {allowed[0]} to {allowed[-1]} on {counted(boards, 'board')}"
        raise UsageError(f"--attempts must be {limits}")


def _keep_deck_flags(args: Namespace, player: Player) -> None:
    options, reading = player.options, Reading(args.columns, args.deck, args.language)
    if reading != Reading():
        options.decks.choose(player.settings.study_list, reading)
    for name in ("ask", "by"):
        if (value := getattr(args, name)) is not None:
            options.chosen_list("study_list")  # refuses a list that cannot be studied
            options.change(name, value)


def _remember_flags(args: Namespace, player: Player) -> None:
    """Nothing is kept unless all of it works."""
    options = player.options
    if args.study:
        options.change("study_list", player.settings.study_list)
    elif args.length is not None:
        Puzzles(options.puzzles.words, args.length)  # refuses a length that the list lacks
    else:
        options.chosen_list("word_list")
    options.keep_flags()
    player.notices.add("These options are remembered.")


def first_screen(args: Namespace, player: Player) -> Opening:
    """The tab last used, unless the flags ask for something that it cannot give."""
    if args.study:
        player.options.chosen_list("study_list")  # refuses a list that cannot be studied
        return Tab.STUDY
    tab = None if args.chooses_game else first_tab(player)
    if tab is None:
        return opening(args, player)
    if not args.chooses_rules:
        return tab
    return _counted_game(args, player, is_daily=tab is Tab.DAILY)


def opening(args: Namespace, player: Player) -> Opening:
    if args.study:
        return Tab.STUDY
    if args.solve:
        return Solver(player, args.length)
    if args.answer:
        return dealt(SetWordDealer(player, args.answer))
    if args.code:
        if args.word_list:  # the other tabs will play it, and cannot refuse it then
            player.options.chosen_list("word_list")
        return dealt(ChallengeDealer(player, args.code))
    return _counted_game(args, player, is_daily=bool(args.date or args.daily))


def _counted_game(args: Namespace, player: Player, is_daily: bool) -> Dealer:
    if is_daily:
        dealer = dealt(DailyDealer(player, args.date))
    else:
        dealer = resumed_or_new(player, args.seed, args.difficulty, args.attempts)
    session = dealer.session
    if args.length is not None and session.record.length != args.length:
        Puzzles(session.words, args.length)  # refuses a length that the list lacks
    if session.words.name not in BUNDLED:
        _say_how_it_was_read(player, session, args)
    return dealer


def _say_how_it_was_read(player: Player, session: Session, args: Namespace) -> None:
    player.notices.add(session.words.how_it_was_read())
    in_play = len(player.options.puzzles.answers)
    # Few of a learner's words have five letters, and the rest must not go unnoticed.
    if args.length is None and 2 * in_play < len(session.words.meanings):
        player.notices.add(f"Playing {in_play:,} of them; --length any plays them all.")
