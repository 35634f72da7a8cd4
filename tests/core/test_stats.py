from datetime import timedelta

import pytest

from tests.examples import TODAY, record
from wordle_tui.core.stats import Stats, missed, summarise


def daily(result, days_ago, late=False):
    day = TODAY - timedelta(days_ago)
    return result, day, TODAY if late else day


def practice(*results):
    return [(result, None, None) for result in results]


def test_an_empty_history():
    stats = summarise([], TODAY)
    assert stats == Stats(0, 0, 0, 0, dict.fromkeys(range(1, 7), 0))
    assert stats.win_percent == 0


def test_practice():
    stats = summarise(practice(3, 8, 0, 3, 4, 1), TODAY)
    assert stats == Stats(6, 5, 2, 3, {1: 1, 2: 0, 3: 2, 4: 1, 5: 0, 6: 0, 7: 0, 8: 1})
    assert stats.win_percent == 83


def test_one_loss_is_never_rounded_away():
    assert summarise(practice(0, *[3] * 999), TODAY).win_percent == 99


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
    ],
)
def test_daily_streaks(outcomes, current, best):
    stats = summarise(outcomes, TODAY)
    assert (stats.current_streak, stats.best_streak, stats.played) == (current, best, len(outcomes))


def test_a_word_is_missed_until_it_is_won():
    newest_first = [
        record("abate", "abate"),
        record("acrid", "crane", gave_up=True),
        record("abate", "crane", gave_up=True),
        record("acrid", "acrid"),
    ]
    assert [miss.game.answer for miss in missed(newest_first)] == ["acrid"]
