from datetime import date, timedelta

import pytest

from tests.examples import TODAY, history, record
from wordle_tui import Difficulty, Game
from wordle_tui.core.record import Mode, Puzzle, daily_id
from wordle_tui.core.stats import Scope, Stats, Tally, runs_of_dates

ENGLISH, SPANISH = Scope("common-words", 5), Scope("spanish", 5)


def game(result, opener="crane", difficulty="easy", **fields):
    """Won in so many guesses, or given up for 0."""
    guesses = (*[opener] * (result - 1), "major") if result else (opener,)
    played = Game("major", max(6, result), difficulty, guesses=guesses)
    made = record("major", game=played, gave_up=not result, **fields)
    return made._replace(id=daily_id(made.puzzle, made.day)) if made.day else made


def daily(result, days_ago, late=False, **fields):
    day = TODAY - timedelta(days_ago)
    return game(result, day=day, began=TODAY if late else day, **fields)


def stats_of(games, mode, scope=Scope()):  # noqa: B008 - it is immutable
    history().merge(games)
    return history().outcomes.stats(mode, scope, TODAY)


def test_an_empty_history():
    stats = stats_of([], Mode.DAILY)
    assert stats == Stats(0, 0, 0, 0, dict.fromkeys(range(1, 7), 0))
    assert (stats.win_percent, stats.average) == (0, None)


def test_practice():
    stats = stats_of(map(game, (1, 4, 3, 0, 8, 3)), Mode.PRACTICE)
    assert stats == Stats(6, 5, 2, 3, {1: 1, 2: 0, 3: 2, 4: 1, 5: 0, 6: 0, 7: 0, 8: 1})
    assert (stats.win_percent, stats.average) == (83, 3.8)


def test_one_loss_is_never_rounded_away():
    assert Tally(played=1000, won=999).win_percent == 99


@pytest.mark.parametrize(
    ("outcomes", "current", "best"),
    [
        pytest.param([daily(3, 0), daily(3, 1), daily(3, 2)], 3, 3, id="unbroken"),
        pytest.param([daily(3, 1), daily(3, 2)], 2, 2, id="today is still to play"),
        pytest.param([daily(3, 2), daily(3, 3)], 0, 2, id="yesterday was missed"),
        pytest.param([daily(3, 0), daily(3, 2), daily(3, 3)], 1, 2, id="a missed day"),
        pytest.param([daily(0, 0), daily(3, 1)], 0, 1, id="a loss"),
        pytest.param([daily(3, 0), daily(3, 1, late=True), daily(3, 2)], 1, 1, id="no mending"),
        pytest.param(
            [daily(3, 0), daily(0, 1, True, length=0), daily(3, 1)], 2, 2, id="a late loss"
        ),
        pytest.param([daily(3, 0), daily(4, 0, length=0), daily(3, 1)], 2, 2, id="two in a day"),
        pytest.param([daily(3, -365), daily(3, 0), daily(3, 1)], 2, 2, id="a clock far ahead"),
        pytest.param([daily(0, -365), daily(3, 1)], 1, 1, id="a loss with the clock ahead"),
        pytest.param([daily(3, -1), daily(3, 0), daily(3, 1)], 3, 3, id="a flight west"),
        pytest.param([daily(3, -1), daily(3, 1), daily(3, 2)], 3, 3, id="a clock a day ahead"),
        pytest.param([daily(3, -8), daily(3, -7)], 0, 2, id="a clock that is behind now"),
    ],
)
def test_daily_streaks(outcomes, current, best):
    stats = stats_of(outcomes, Mode.DAILY)
    assert (stats.current_streak, stats.best_streak, stats.played) == (current, best, len(outcomes))


@pytest.mark.parametrize("today", [date.min, date.max])
def test_the_ends_of_the_calendar(today):
    assert next(runs_of_dates([(date.max, True), (date.min, True)], today)) == 1


def test_a_streak_belongs_to_its_puzzle():
    others = [daily(0, 1, word_list="spanish"), daily(0, 1, length=0)]
    others.append(record("major plant", "crane", day=TODAY, gave_up=True))
    games = [daily(3, 2), daily(3, 1), daily(3, 0), daily(3, 2, word_list="spanish"), *others]
    assert stats_of(games, Mode.DAILY, ENGLISH)[:4] == (3, 3, 3, 3)
    assert stats_of([], Mode.DAILY, SPANISH)[:4] == (2, 1, 0, 1)
    assert stats_of([], Mode.DAILY, Scope(boards=2))[:4] == (1, 0, 0, 0)
    assert stats_of([], Mode.DAILY)[:4] == (6, 4, 3, 3)
    assert history().outcomes.puzzles() == [
        Puzzle("common-words", 0),
        Puzzle("common-words", 5),
        Puzzle("common-words", 5, 2),
        Puzzle("spanish", 5),
    ]


def test_over_every_list_a_loss_today_ends_no_streak_while_yesterday_s_puzzle_waits():
    assert stats_of([daily(3, 1), daily(0, 0, word_list="spanish")], Mode.DAILY).current_streak == 1
    assert stats_of([daily(0, 0)], Mode.DAILY).current_streak == 0


def test_several_boards_have_their_own_range_of_guesses():
    stats = stats_of([record("major plant", "plant", "major")], Mode.PRACTICE, Scope(boards=2))
    assert stats.distribution == {2: 1, 3: 0, 4: 0, 5: 0, 6: 0, 7: 0}


def test_the_games_by_month_difficulty_and_opener():
    february = date(2026, 2, 28)
    history().merge(
        [
            game(5, "adieu", "hard", began=february),
            game(0, "crane", "hard", began=february),
            game(3, "crane"),
            game(4, "crane"),
            game(2, "perro", word_list="spanish"),
        ]
    )
    months, difficulties, openers = history().outcomes.breakdown(Mode.PRACTICE, ENGLISH)
    assert [*months.items()] == [(date(2026, 2, 1), (2, 1, 5)), (date(2026, 3, 1), (2, 2, 7))]
    assert [*difficulties.items()] == [(Difficulty.EASY, (2, 2, 7)), (Difficulty.HARD, (2, 1, 5))]
    assert [*openers.items()] == [("crane", (3, 2, 7)), ("adieu", (1, 1, 5))]
