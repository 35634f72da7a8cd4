from datetime import date, timedelta

import pytest

from tests.examples import TODAY
from wordle_tui.core.record import Mode
from wordle_tui.core.stats import Stats, current_streak, summarise


def daily(result, days_ago, late=False):
    day = TODAY - timedelta(days_ago)
    return result, day, TODAY if late else day


def practice(*results):
    return [(result, TODAY, TODAY) for result in results]


def test_an_empty_history():
    stats = summarise(Mode.DAILY, [], TODAY)
    assert stats == Stats(0, 0, 0, 0, dict.fromkeys(range(1, 7), 0))
    assert stats.win_percent == 0


def test_practice():
    stats = summarise(Mode.PRACTICE, practice(3, 8, 0, 3, 4, 1), TODAY)
    assert stats == Stats(6, 5, 2, 3, {1: 1, 2: 0, 3: 2, 4: 1, 5: 0, 6: 0, 7: 0, 8: 1})
    assert stats.win_percent == 83


def test_one_loss_is_never_rounded_away():
    assert summarise(Mode.PRACTICE, practice(0, *[3] * 999), TODAY).win_percent == 99


@pytest.mark.parametrize(
    ("outcomes", "current", "best"),
    [
        pytest.param([daily(3, 0), daily(3, 1), daily(3, 2)], 3, 3, id="unbroken"),
        pytest.param([daily(3, 1), daily(3, 2)], 2, 2, id="today is still to play"),
        pytest.param([daily(3, 2), daily(3, 3)], 0, 2, id="yesterday was missed"),
        pytest.param([daily(3, 0), daily(3, 2), daily(3, 3)], 1, 2, id="a missed day"),
        pytest.param([daily(0, 0), daily(3, 1)], 0, 1, id="a loss"),
        pytest.param([daily(3, 0), daily(3, 1, late=True), daily(3, 2)], 1, 1, id="no mending"),
        pytest.param([daily(3, 0), daily(0, 1, late=True), daily(3, 1)], 2, 2, id="a late loss"),
        pytest.param([daily(3, 0), daily(4, 0), daily(3, 1)], 2, 2, id="two lists in a day"),
        pytest.param([daily(3, -365), daily(3, 0), daily(3, 1)], 2, 2, id="a clock far ahead"),
        pytest.param([daily(0, -365), daily(3, 1)], 1, 1, id="a loss with the clock ahead"),
        pytest.param([daily(3, -1), daily(3, 0), daily(3, 1)], 3, 3, id="a flight west"),
        pytest.param([daily(3, -1), daily(3, 1), daily(3, 2)], 3, 3, id="a clock a day ahead"),
        pytest.param([daily(3, -8), daily(3, -7)], 0, 2, id="a clock that is behind now"),
    ],
)
def test_daily_streaks(outcomes, current, best):
    stats = summarise(Mode.DAILY, outcomes, TODAY)
    assert (stats.current_streak, stats.best_streak, stats.played) == (current, best, len(outcomes))


@pytest.mark.parametrize("today", [date.min, date.max])
def test_the_ends_of_the_calendar(today):
    assert (
        current_streak(Mode.DAILY, [(3, date.max, date.max), (3, date.min, date.min)], today) == 1
    )
