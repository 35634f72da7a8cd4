from datetime import timedelta

import pytest
from textual import events

from tests.examples import TODAY, history, record, start
from tests.ui.driving import playing
from wordle_tui.ui import clipboard


@pytest.fixture(autouse=True)
def copied(monkeypatch):
    given = []
    monkeypatch.setattr(clipboard, "copy", given.append)
    return given


@pytest.mark.parametrize("flags", [(), ("--study",), ("--solve",)])
async def test_the_menu_and_the_help_have_every_ctrl_key_that_applies(flags):
    async with playing(*flags, size=(80, 40)) as window:
        active = window.app.screen.active_bindings
        keys = {key for key in active if key.startswith("ctrl+")} - {"ctrl+c", "ctrl+z", "ctrl+h"}
        labels = [
            key.replace("ctrl+", "^") for key in keys if active[key].binding.action != "take_best"
        ]
        assert len(labels) > 6
        await window.send(["escape"])
        await window.shows("Menu", *labels)
        await window.send("?")
        await window.shows("^ is Ctrl", *labels)


async def test_the_menu_by_arrows_by_click_and_by_its_keys():
    async with playing() as window:
        await window.send("zq", ["escape", "down", "enter"])
        await window.shows(without=["Z Q", "Menu"])
        await window.send(["escape"])
        await window.click("Daily puzzle")
        assert window.session.record.day == TODAY
        await window.send(["escape", "ctrl+s"])
        assert window.dialog == "Statistics"


async def test_options_change_an_untouched_game_and_wait_for_one_under_way():
    async with playing() as window:
        await window.send(["ctrl+o"])
        for option, steps in (("Difficulty", 1), ("List", 1), ("Length", 1), ("Attempts", -1)):
            await window.change(option, steps)
        await window.send("\r")
        game = window.session.game
        assert (game.difficulty, game.length, game.attempts) == ("normal", 6, 5)
        await window.shows("GRE words · normal")
        await window.send("zigzag\r", ["ctrl+o"])
        await window.click("›")
        await window.click("‹", nth=4)
        await window.send(["escape"])
        await window.shows("next game", "normal")
    assert history().options().items() >= {"difficulty": "hard", "attempts": 4}.items()


async def test_the_look_changes_at_once_on_every_tab():
    async with playing("--answer", "major") as window:
        await window.send("moral\r", ["ctrl+d", "ctrl+o"])
        for option, steps in (("Keyboard", 2), ("Theme", 1), ("Symbols", 1)):
            await window.change(option, steps)
        await window.send(["escape"])
        await window.shows("A Z E R T Y", lambda: window.screen.buffer[10][0].bg == "ffffff")
        await window.click("Challenge")
        await window.shows("[M]", lambda: window.screen.buffer[10][0].bg == "ffffff")


async def test_a_played_list_that_has_gone_is_dropped_from_the_options():
    history().save(record("major", "major", word_list="/gone/list.txt"))
    async with playing() as window:
        await window.send(["ctrl+o"])
        await window.change("List", -1)
        await window.shows("list.txt has gone")
        await window.send(["escape", "ctrl+s", "right", "enter", "enter"])
        await window.shows("no such file")


@pytest.mark.parametrize(("took_it", "told"), [(True, "Copied"), (False, "If nothing pastes")])
async def test_sharing_copies_both_ways_and_shows_the_text(monkeypatch, took_it, told):
    given = []
    monkeypatch.setattr(clipboard, "copy", lambda text: given.append(text) or took_it)
    async with playing("--seed", 1) as window:
        await window.send("stint\r")
        await window.click("Share")
        await window.shows(told, "wordle common-words --length 5 --seed 1", lambda: given)
        assert given == [window.app.clipboard]


async def test_a_challenge_from_the_menu_plays_that_word():
    async with playing("--difficulty", "hard") as window:
        await window.send(["escape"])
        await window.click("Send a challenge")
        await window.send("b4\r")
        await window.shows("A word is 3 to 12 letters.")
        await window.send(["backspace"], "anjo\r")
        await window.shows("wordle --code ")
        game = start(*window.app.clipboard.split()[1:]).game
    assert (game.answer, game.difficulty) == ("banjo", "hard")


async def test_after_a_game_its_word_is_offered_as_a_challenge():
    async with playing("--seed", 1) as window:
        await window.send("stint\r", ["ctrl+k", "enter"])
        await window.shows("wordle --code ")
        assert start(*window.app.clipboard.split()[1:]).game.answer == "stint"


@pytest.mark.parametrize("where", [[], ["4"], ["ctrl+k"]])
async def test_a_pasted_code_is_played(where):
    async with playing() as window:
        await window.send(where)
        await window.paste("wordle --code b6ts6ngwp95m\n")
        await window.send("\r" * (where == ["ctrl+k"]), "major\r")
        await window.shows("Success!")
        await window.send("2")
        await window.shows("Challenge", "Guess 1 of 6")


async def test_a_pasted_code_waits_its_turn():
    async with playing("--seed", 1) as window:
        for key in [*"slate", "enter"]:
            window.app.post_message(events.Key(key, key if len(key) == 1 else None))
        await window.paste("b6ts6ngwp95m")
        assert (window.session.game.answer, window.guesses) == ("major", ())
    assert start().game.guesses == ("slate",)


async def test_a_set_word_that_another_list_cannot_play_keeps_its_game():
    async with playing("--answer", "großstädtern") as window:
        window.player.options.change("word_list", "german")
        await window.send(["ctrl+o", "right", "escape"])
        await window.shows("plays as grossstädtern")


async def test_a_refusal_is_not_hidden_by_the_result():
    async with playing("german", "--answer", "tisch") as window:
        await window.send("tisch\r ", ["ctrl+k"], "großstädtern\r")
        await window.shows("plays as grossstädtern")


async def test_untouched_options_say_nothing_of_new_rules():
    start("--attempts", 4, "--seed", 1).guess("zzzzz")
    async with playing() as window:
        await window.send(["ctrl+o", "escape"], "\r")
        await window.shows("Game resumed.", "Type a word first", without=["new rules"])


async def test_the_options_are_grouped_by_job():
    async with playing(size=(80, 30)) as window:
        await window.send(["ctrl+o"])
        await window.shows("Other game")
        order = ["Difficulty", "New words", "Other game", "Look", "Theme"]
        rows = [window.find(label, nth=-1)[1] for label in order]
        assert rows == sorted(rows)


async def test_the_statistics_turn_to_each_puzzle_and_mode_and_review_a_past_game():
    history().save(record("plant", "crane", gave_up=True))
    history().save(record("perro", "casas", "perro", word_list="spanish"))
    history().save(record("major", "major", day=TODAY - timedelta(9), began=TODAY))
    async with playing() as window:
        await window.send(["ctrl+s", "right"])
        await window.shows("Practice statistics", "‹ Spanish ›", "1 100% 2.0 1 1", "CASAS 1 100%")
        await window.click("›")
        await window.shows("‹ every list ›", "2 50% 2.0 1 1")
        await window.send(["tab", "enter"])
        await window.shows("Daily statistics", "2026-03-05 1/6 MAJOR #7 · common words")
        await window.send(["escape", "tab", "enter", "down", "enter"])
        await window.shows("Review of PLANT", "Guess 1. 2,311 words", "Coach's own game")
        await window.send("\r")
        await window.shows("CRANE left", "plant")


async def test_the_calendar_tells_days_apart_and_plays_or_reviews_them():
    days = {1: ("major",), 2: ("crane",), 3: ("crane",) * 6}
    history().merge(record("major", *days[n], day=TODAY - timedelta(n)) for n in days)
    async with playing("--seed", 1) as window:
        await window.send(["ctrl+l", "right", "down"])
        await window.shows("March 2026", "10 11✗ 12… 13✓ [ 14 ]", "unplayed")
        await window.send(["left", "enter"])
        await window.shows("Review of MAJOR")
        await window.send(["escape", "left", "enter"])
        await window.shows("12 Mar", "C R A N E")
        await window.send(["ctrl+l", "pageup"])
        await window.shows("February 2026")
        await window.click("28")
        await window.shows("28 Feb", "Guess 1 of 6")
        await window.send(["ctrl+d"])
        await window.shows("14 Mar")


@pytest.mark.parametrize(
    "keys",
    [
        [["escape"], "?", ["ctrl+o"], ["ctrl+s", "enter"], ["ctrl+l"], ["ctrl+k"]],
        [[*"crane\r", "ctrl+n"], [*"stint\r", "ctrl+x"], ["ctrl+r"]],
        [["3", "ctrl+s"], ["ctrl+s", "tab"]],
    ],
    ids=["play", "ending", "study"],
)
async def test_no_size_of_window_crashes_a_dialog(keys):
    async with playing("--seed", 1, size=(24, 9)) as window:
        for opening in keys:
            await window.send(opening)
            dialog = window.dialog
            assert dialog not in (None, "Result")
            for size in ((8, 24), (1, 1)):
                await window.resize(*size)
                await window.send(["pagedown", "pageup"])
            assert window.dialog == dialog
            await window.resize(24, 9)
            await window.send(["escape"])
