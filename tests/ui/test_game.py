"""The panel, the tabs and the end of a game."""

import asyncio
import shutil
import sqlite3
import threading
from contextlib import closing

import pytest
from textual import events

from tests.examples import TODAY, history, record, start
from tests.ui.driving import playing
from wordle_tui.coach import hints
from wordle_tui.core.position import Hint
from wordle_tui.store.database import data_file

MAJOR = ("--answer", "major")


async def test_the_first_minute_explains_the_colours_and_offers_the_difficulty():
    async with playing("--daily") as window:
        await window.shows("correct wrong place incorrect", "Easy shows more than the original")
        await window.send("cr\t")
        await window.shows("Normal: the original game", "C R")
        await window.click("Normal")
        await window.shows("Hard: every letter")
        await window.send("ane\r\t")
        assert window.session.game.difficulty == "hard"
    async with playing() as window:
        await window.send(["ctrl+p"])
        await window.shows("Hard: every letter", without=["wrong place"])


async def test_tabs_are_clickable_and_each_keeps_its_row():
    async with playing() as window:
        await window.send("zq")
        for tab, shown in (("Daily", "14 Mar"), ("Study", "A new word"), ("Solve", "Type a guess")):
            await window.click(tab)
            await window.shows(shown, without=["Z Q"])
            assert window.cell(tab).bg == "87afff"
        await window.click("Practice")
        await window.shows("Z Q")


@pytest.mark.parametrize(
    ("keys", "target"), [("", "Q"), ("", "Daily"), ("", "help"), ("major\r ", "Share")]
)
async def test_hover(keys, target):
    async with playing(*MAJOR) as window:
        await window.send(keys)
        await window.shows(target)
        await window.pilot.pause()
        before = window.cell(target)
        await window.point(events.MouseMove, *window.find(target))
        await window.shows(lambda: window.cell(target) != before)


@pytest.mark.parametrize("size", [(80, 24), (40, 15), (100, 30)])
async def test_the_result_leaves_the_board_in_view_and_the_answer_stays(size):
    async with playing(*MAJOR, size=size) as window:
        await window.send(*(f"{letter * 5}\r" for letter in "bcdfgh"))
        await window.shows("The word was MAJOR", "Review", "B B B B B", "H H H H H")
        assert window.text.replace(" ", "").upper().count("MAJOR") == 1
        await window.send(["escape"])
        await window.shows("The word was MAJOR", without=["Review"])
        await window.send("\r")
        await window.shows("Review")


async def test_the_result_follows_a_resize():
    async with playing(*MAJOR) as window:
        await window.send("crane\rmajor\r ")
        await window.resize(40, 15)
        await window.shows("C R A N E M A J O R", "Success!", "Share")


async def test_users_text_stays_text(tmp_path):
    path = tmp_path / "[b]list.txt"
    path.write_text("terse\tcurt [/x] \x1b[2J[bold]")
    meaning = "curt [/x] [2J[bold]"
    async with playing(path, "--attempts", 1) as window:
        await window.shows("[b]list.txt · easy", "Read 1 of 1 entry from [b]list.txt")
        for keys, shown in [
            ("crane\r ", meaning),
            ("r", meaning),
            (["escape", "ctrl+s", "right"], "[b]list.txt"),
            (["escape", "ctrl+o"], "[b]list.txt"),
            (["escape", "ctrl+y"], "Which side"),
            (["enter"], meaning),
            (["ctrl+n", "ctrl+s"], meaning),
        ]:
            await window.send(keys)
            await window.shows(shown)


async def test_the_result_waits_for_another_dialog():
    async with playing(*MAJOR) as window:
        await window.send("major\r?")
        await window.pilot.pause(0.3)
        assert window.dialog == "Help"
        await window.send(["escape"])
        await window.shows("1 of 6 attempts.", "Review")


async def test_giving_up_is_never_preselected_and_shows_the_result():
    async with playing() as window:
        await window.send(["ctrl+n"], "zzzzz\r", ["ctrl+n", "enter"])
        assert (window.dialog, window.session.record.over) == (None, False)
        await window.send(["ctrl+n", "right", "enter"])
        await window.shows(
            f"The word was {window.session.game.answer.upper()}",
            "Streak 0",
            "l adds this word to your study",
        )
        await window.send("\rzq")
        await window.shows("Z Q", "Guess 1 of 6")


async def test_a_streak_says_which_it_is():
    history().merge(
        [record("major", "major"), record("plant", "plant"), record("major", "major", day=TODAY)]
    )
    async with playing() as window:
        await window.shows("practice streak 2")
        await window.send(["ctrl+d"])
        await window.shows("Streak 1 best 1", "Next daily in 5 h 30 min.")
        await window.send("\r")
        await window.shows("practice streak 2")


async def test_practice_returns_to_the_kept_game_after_a_daily_is_given_up():
    async with playing() as window:
        await window.send("xxxxx\r", ["ctrl+d"], "zzzzz\r", ["ctrl+n", "y", "ctrl+p"])
        assert window.guesses == ("xxxxx",)


async def test_a_game_that_moved_on_in_another_window():
    async with playing("--daily") as window:
        start("--daily").guess("xxxxx")
        await window.send("zzzzz\r")
        await window.shows("moved on in another window", "X X X X X Z Z Z Z Z")
        await window.send("\r")
        assert window.guesses == ("xxxxx", "zzzzz")


async def test_hints_come_in_steps_and_outlast_refusals_and_notices():
    async with playing(*MAJOR) as window:
        await window.send("moral\rjjjjj\r", ["ctrl+t"])
        await window.shows("1 answer is still possible")
        await window.send(["ctrl+t"])
        await window.shows("The word means")  # the reveal has every letter already
        await window.send(["ctrl+t"], "ma")
        await window.shows("Try MAJOR")
        await window.send("\r", ["ctrl+o", "right", "escape"])
        await window.shows("Try MAJOR", "Not enough letters", "The new rules start")
        assert window.session.record.hints == (2, 2, 2)
        await window.send(["ctrl+u"], "zzzzz\r")
        await window.shows("Hints 3rd: 1 answer,", "try MAJOR", without=["Try MAJOR"])


@pytest.mark.parametrize(
    ("size", "shown"),
    [
        (
            (80, 24),
            "In place _ _ _ _ E Somewhere N not 4th S not 1st I not 4th Repeats E only once",
        ),
        ((40, 15), "_ _ _ _ E N not 4th S not 1st"),
    ],
)
async def test_the_panel_shows_what_the_marks_have_said(size, shown):
    async with playing("--answer", "noise", "--difficulty", "normal", size=size) as window:
        await window.send("crane\rsplit\reerie\r")
        await window.shows(shown, without=["set word", "common words"])


@pytest.mark.parametrize(
    ("answer", "shown", "hidden"), [("limón", "Q W E R T Y", "Ó"), ("книга", "Й Ц У К Е Н", "Q W")]
)
async def test_the_keyboard_gives_away_no_letter_of_a_set_word(answer, shown, hidden):
    async with playing("--answer", answer) as window:
        await window.shows(shown, without=[hidden])


async def test_on_easy_the_panel_explains_the_reveal():
    async with playing(*MAJOR) as window:
        await window.send("arise\r")
        await window.shows("The line under the board reveals")


async def test_the_result_offers_to_keep_the_flags():
    async with playing("gre-words", "--seed", 3, "--difficulty", "hard", "--length", 5) as window:
        await window.send("toady\r")
        await window.shows("k always play GRE words, on hard")
        await window.send("k")
        await window.shows(without=["always play"])
    async with playing("--difficulty", "hard", "--seed", 3) as window:
        await window.send("toady\r")
        await window.shows("Success!", "Review", without=["always play"])


@pytest.mark.parametrize("interruption", [["escape"], "crane\r", ["ctrl+n"]])
async def test_typing_does_not_wait_for_the_coach_and_late_advice_is_dropped(
    monkeypatch, interruption
):
    go_on = threading.Event()

    def slow_hint(_words, _positions, progress):
        progress(0.5)
        go_on.wait(10)
        return Hint("Too late", "too late")

    monkeypatch.setattr(hints, "count_hint", slow_hint)
    async with playing(*MAJOR) as window:
        await window.send(["ctrl+t"], "zq")
        await window.shows("Thinking… 50%", "Z Q")
        await window.send(interruption)
        go_on.set()
        await window.pilot.pause(0.1)
        await window.shows(without=["Thinking", "Too late"])
        assert (window.dialog, window.session.record.hints) == (None, ())


async def test_cancelling_stops_the_coach_s_work(monkeypatch):
    stopped = threading.Event()

    def endless_hint(_words, _positions, progress):
        try:
            for _ in range(1000):
                progress(0.5)
                stopped.wait(0.01)
        except Exception:
            stopped.set()
            raise

    monkeypatch.setattr(hints, "count_hint", endless_hint)
    async with playing() as window:
        await window.send(["ctrl+t"])
        await window.shows("50%")
        await window.send(["escape"])
        assert await asyncio.to_thread(stopped.wait, 5)


async def test_keys_show_while_a_lock_is_waited_for(monkeypatch):
    monkeypatch.setattr("wordle_tui.store.fallback.PATIENCE", 60)
    monkeypatch.setattr("wordle_tui.ui.app.RETRY_SECONDS", 0.05)
    async with playing("--seed", 1) as window:
        await window.send("xxxxx\r")
        with closing(sqlite3.connect(data_file(), isolation_level=None)) as other:
            other.execute("BEGIN EXCLUSIVE")
            await window.send("zzzzz\rqk")
            await window.shows("Z Z Z Z Z Q K", "not saving")
        await window.shows("The game is saving again.")
        assert start().game.guesses == ("xxxxx", "zzzzz")


async def test_trouble_with_saving_is_told_without_taking_any_keys(data_dir):
    async with playing() as window:
        shutil.rmtree(data_dir)
        data_dir.write_text("a file in the way")
        await window.send("xxxxx\rzzzzz\r")
        await window.shows("not saving")
        assert window.guesses == ("xxxxx", "zzzzz")
    data_dir.unlink()
    data_dir.mkdir()
    data_file().write_text("damaged" * 99)
    async with playing(size=(160, 50)) as window:
        await window.shows(lambda: "wordle.db.damaged-" in window.text.replace(" ", ""))
