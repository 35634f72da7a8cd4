"""The commands that look back: the statistics, the calendar, and the coach's reviews."""

from calendar import monthrange
from collections.abc import Iterator, Mapping, Sequence
from datetime import date, timedelta
from functools import partial
from itertools import groupby

from wordle_tui.cli.lines.prompt import Command
from wordle_tui.cli.lines.statistics import LISTED, game_line, print_statistics
from wordle_tui.core.record import COUNTED, Record
from wordle_tui.core.stats import Scope
from wordle_tui.core.text import listed
from wordle_tui.play.dealers import DailyDealer, Dealer
from wordle_tui.play.player import Player
from wordle_tui.play.statistics import RECENT, scope_title, statistics
from wordle_tui.words.puzzles import FIRST_DAILY
from wordle_tui.words.report import WordListError


def past_commands(dealer: Dealer) -> dict[str, Command]:
    player = dealer.player
    return {
        "/stats": Command("gives this puzzle's statistics", partial(_stats, dealer), "[all]"),
        "/calendar": Command(
            "says how a month's dailies went", partial(_calendar, dealer), "[YYYY-MM]"
        ),
        "/recent": Command("numbers your last games", partial(_recent, player)),
        "/review": Command(
            "gives the coach's review of this game, or a recent one",
            partial(_review, dealer),
            "[NUMBER]",
        ),
    }


def _stats(dealer: Dealer, typed: str) -> None:
    player = dealer.player
    scope = Scope() if typed.lower() == "all" else Scope(*dealer.counted_puzzle)
    outcomes = player.history.outcomes
    print_statistics(
        scope, {mode: statistics(outcomes, mode, scope, player.today) for mode in COUNTED}
    )


def _recent(player: Player) -> None:
    games = player.history.recent(LISTED)
    lines = [f"{number}. {game_line(record)}" for number, record in enumerate(games, 1)]
    print("\n".join(lines) or "No finished games yet.")


def _review(dealer: Dealer, typed: str) -> None:
    from wordle_tui.cli.lines.review import print_review  # late: it loads numpy

    session, player = dealer.session, dealer.player
    recent = {str(n): record for n, record in enumerate(player.history.recent(RECENT), 1)}
    if typed in recent:
        try:
            print_review(player.options.open(recent[typed].word_list), recent[typed].games)
        except WordListError as error:
            print(f"{error}.")
    elif typed:
        print("No recent game has that number. /recent lists them.")
    elif session.record.over:
        print_review(session.words, session.games)
    else:
        print("The game is not over yet. /review 1 reviews the last one that is.")


def _calendar(dealer: Dealer, typed: str) -> None:
    today, dailies = dealer.player.today, DailyDealer(dealer.player)
    try:
        first = date.fromisoformat(f"{typed}-01") if typed else today.replace(day=1)
    except ValueError:
        first = date.min
    if not FIRST_DAILY <= first <= today:
        print(f"Give a month from {FIRST_DAILY:%Y-%m} to {today:%Y-%m}.")
        return
    month = (first + timedelta(n) for n in range(monthrange(first.year, first.month)[1]))
    days = [day for day in month if day <= today]
    print(f"Dailies of {first:%B %Y}, {scope_title(dailies.puzzle)}.")
    print(*_days_by_result(days, dailies.between(first, days[-1])))
    print(f"To play or review one, type as in /daily {first}.")


def _days_by_result(days: Sequence[date], begun: Mapping[date, Record]) -> Iterator[str]:
    """`Won: 1 to 12 and 14.` and so on."""

    def state(day: date) -> str:
        if day not in begun:
            return "Unplayed"
        return {None: "Begun", 0: "Lost"}.get(begun[day].result, "Won")

    runs: dict[str, list[str]] = {"Won": [], "Lost": [], "Begun": [], "Unplayed": []}
    for name, run in groupby(days, state):
        first, *rest = (day.day for day in run)
        runs[name].append(f"{first} to {rest[-1]}" if rest else str(first))
    return (f"{name}: {listed(each)}." for name, each in runs.items() if each)
