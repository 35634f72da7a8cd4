"""What is left of today, and where a day begins."""

from datetime import timedelta

import pytest

from tests.examples import TODAY, begin, dealer_for, on, start
from wordle_tui.play.dealers import DailyDealer
from wordle_tui.play.opening import dealt
from wordle_tui.play.player import Player
from wordle_tui.play.settings import Tab
from wordle_tui.play.today import first_tab, next_task, tasks


def win_daily(days_ago, *flags):
    session = start("--daily", *flags, clock=on(TODAY - timedelta(days_ago)))
    for answer in session.record.answers:
        session.guess(answer)


def test_each_daily_played_of_late_is_listed_with_how_it_stands():
    for days_ago in (2, 1):
        win_daily(days_ago, "spanish")
    win_daily(3, "--boards", 4)
    win_daily(1, "--length", 6)
    win_daily(8, "german")
    win_daily(0)
    start("--daily", "--length", 6).guess("zzzzzz")
    left = tasks(begin()[0])
    assert [task[:3] for task in left] == [
        ("English", "1/6", True),
        ("Spanish", "streak 2", False),
        ("English, 6 letters", "begun", False),
        ("English, 4 boards", "", False),
    ]
    assert next_task(left).name == "Spanish daily"


def test_a_list_that_has_gone_is_not_listed(tmp_path):
    (path := tmp_path / "fruit.txt").write_text("lemon\nmelon")
    win_daily(1, path)
    assert [task.title for task in tasks(begin()[0])] == ["fruit.txt"]
    path.unlink()
    assert tasks(begin()[0]) == []


def test_a_visit_to_another_daily_changes_no_option():
    spanish = start("--daily", "spanish", "--boards", 2).record
    player = dealer_for("--daily").player
    dealer = dealt(DailyDealer(player, visit=spanish.puzzle))
    assert dealer.session.record == spanish
    dealer.session.guess(spanish.answers[0])
    dealer.come_back()
    dealer.session.guess(spanish.answers[1])
    assert (dealer.streak(), player.settings.word_list) == (1, "common-words")
    dealer.come_back()
    assert dealer.session.record.puzzle == player.puzzle


def test_choosing_another_list_ends_a_visit():
    player = dealer_for("--daily").player
    dealer = dealt(DailyDealer(player, visit=player.puzzle._replace(word_list="spanish")))
    player.options.change("word_list", "german")
    dealer.follow_options()
    assert dealer.session.record.word_list == "german"


@pytest.mark.parametrize("tab", [Tab.PRACTICE, Tab.STUDY, Tab.SOLVE])
def test_a_daily_player_begins_each_day_on_the_new_daily(tab):
    def opens_on(days_later):
        return first_tab(Player({}, on(TODAY + timedelta(days_later))))

    begin()[0].options.change("tab", tab)
    assert opens_on(1) is tab
    win_daily(0)
    assert [opens_on(days) for days in (0, 1, 7, 8)] == [tab, Tab.DAILY, Tab.DAILY, tab]
    start("--seed", 1, clock=on(TODAY + timedelta(1))).guess("zzzzz")
    assert opens_on(1) is tab
