"""The tabs, and the daily habit."""

from datetime import timedelta

import pytest

from tests.examples import TODAY, history, on, start
from tests.ui.driving import playing

TOMORROW = TODAY + timedelta(1)


async def test_keys_1_to_4_go_to_the_tabs_and_so_do_the_old_keys():
    tabs = {"1": "14 Mar", "3": "new", "4": "Type a guess", "2": "Guess 1 of 6"}
    async with playing() as window:
        await window.shows("1 Daily • 2 Practice 3 Study 4 Solve")
        for keys in (tabs, ("ctrl+d", "ctrl+y", "ctrl+e", "ctrl+p")):
            for key, shown in zip(keys, tabs.values(), strict=True):
                await window.send([key])
                await window.shows(lambda shown=shown: shown in window.text[:-70])


async def test_the_game_opens_on_the_tab_last_used_and_on_today_s_daily():
    async with playing() as window:
        assert (window.session.record.mode, window.session.game.difficulty) == ("practice", "easy")
        await window.send("1zzzzz\r")
    async with playing(clock=on(TOMORROW)) as window:
        assert (window.session.record.day, window.guesses) == (TOMORROW, ())
        await window.send("4")
    async with playing() as window:
        await window.shows("Type a guess")
    assert start().game.guesses == ("zzzzz",)  # line mode resumes, as it always has


@pytest.mark.parametrize(
    ("last", "flags", "mode"),
    [
        ("daily", ["--difficulty", "hard"], "daily"),
        ("daily", ["--seed", 1], "practice"),
        ("study", ["gre-words"], "practice"),
        ("no such tab", [], "practice"),
    ],
)
async def test_flags_outrank_the_last_tab(last, flags, mode):
    history().remember("tab", last)
    async with playing(*flags) as window:
        assert window.session.record.mode == mode


async def test_a_window_left_open_offers_the_new_daily(monkeypatch):
    monkeypatch.setattr("wordle_tui.ui.app.TICK_SECONDS", 0.05)
    clocks = [on(TODAY, 23, 58)]
    async with playing("--daily", clock=lambda: clocks[-1]()) as window:
        await window.send(f"{window.session.game.answer}\r")
        await window.shows("Next daily in 0 h 2 min.", "Review", without=["•"])
        clocks.append(on(TODAY, 23, 59))
        await window.shows("0 h 1 min")
        clocks.append(on(TOMORROW, 0, 0))
        await window.shows("Today's daily is ready", "Daily •")
        await window.click("New daily")
        await window.shows("15 Mar", "Guess 1 of 6")


async def test_tabs_answer_a_click_while_the_result_is_showing():
    async with playing("--seed", 1) as window:
        await window.send("stint\r")
        await window.shows("Review")
        await window.click("Daily")
        await window.shows("14 Mar", without=["Review"])
