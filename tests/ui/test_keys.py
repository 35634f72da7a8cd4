"""Typing, and the order of keys."""

import sys

import pytest
from textual import events

from tests.examples import start
from tests.ui.driving import playing

if sys.platform != "win32":
    from wordle_tui.ui.driver import known_input

MAJOR = ("--answer", "major")
SUCCESS = "Success! 3 of 6 attempts."


async def test_a_game_pressed_key_by_key():
    async with playing("--answer", "cat") as window:
        await window.pilot.press(*"coW", "enter", *"act", "enter", *"cat", "enter")
        await window.shows(SUCCESS, "Review")
        await window.pilot.press("enter")
        await window.shows("Guess 1 of 6")
        assert window.session.record.mode == "practice"


@pytest.mark.parametrize("enter", ["\r", "\n", "\r\n"])
async def test_a_burst_plays_as_typed_and_does_not_dismiss_the_result(enter):
    async with playing(*MAJOR, animation=True) as window:
        await window.send(enter.join(["arise", "ca", "rolxyz", "major", "", "ars", " "]))
        assert (window.dialog, window.guesses) == ("Result", ("arise", "carol", "major"))
        await window.shows(SUCCESS)


async def test_a_burst_keeps_its_order_through_dialogs_and_tabs():
    async with playing("--seed", 1) as window:
        await window.send(
            *("ma?xy", ["escape"], "jor\r"),
            *(["ctrl+n", "enter"], "ab", ["escape", "down", "enter"], "lemon\r"),
            *(["ctrl+o", "right", "enter", "ctrl+d"], "crane\r"),
            *(["ctrl+s", "right", "escape", "ctrl+p"], "plant\r"),
        )
        assert (window.dialog, window.guesses) == (None, ("major", "lemon", "plant"))
    daily = start("--daily").game
    assert (daily.guesses, daily.difficulty) == (("crane",), "normal")


async def test_editing_keys():
    async with playing(*MAJOR) as window:
        await window.send("arise\rnieces")
        for keys, row in [
            (["backspace"], "N I E C A"),
            (["home", "p"], "P I E C A"),
            (["right", "delete"], "P I C A"),
            (["end", "e", "left", "left", "n"], "P I N E A"),
            (["up"], "A R I S E A R I S E"),
            (["down"], "P I N E A"),
            (["ctrl+u", "a", " ", "n", "\u0303", "9", "["], "E A Ñ A"),
        ]:
            await window.send(keys)
            await window.shows(f"{row} " if "S E" in row else f"{row} R")


async def test_alt_a_paste_and_the_capitals_of_the_kitty_protocol():
    async with playing(*MAJOR) as window:
        window.app.post_message(events.Key("alt+a", "a"))
        window.app.post_message(events.Key("shift+c", None))
        window.app.post_message(events.Paste("\n 1. Rane, slate\n"))
        await window.send(["shift+enter"])
        assert window.guesses == ("crane",)


@pytest.mark.skipif(sys.platform == "win32", reason="the driver is for Unix")
@pytest.mark.parametrize(
    ("sent", "kept", "held"),
    [
        ("a\x1b[1;129Db", "ab", ""),
        ("\x1b[[A\x1b]11;rgb:0/0/0\a\x1b[?62;4c", "\x1b[[A", ""),
        ("a\x1b\x1b[Db\x1b\x1bOA", "ab", ""),
        ("\x1b\x1b[B\r", "\x1b\x1b[B\r", ""),
        ("\x1b[D\x1b[3~\x1b[<0;3;4M\x1b[200~x\x1b[201~", None, ""),
        ("a\x1b[1;12", "a", "\x1b[1;12"),
        ("\x1b", "\x1b", ""),
    ],
)
def test_only_sequences_that_mean_something_reach_the_parser(sent, kept, held, monkeypatch):
    monkeypatch.setattr("textual.constants.DISABLE_KITTY_KEY", True)  # as it is on Unix
    assert known_input(sent) == (sent if kept is None else kept, held)


async def test_on_easy_a_second_enter_plays_an_incomplete_row():
    async with playing(*MAJOR) as window:
        await window.send("\r\r\rca\rr\r")
        await window.shows("Not enough letters. Enter again")
        assert window.guesses == ()
        await window.send("\r")
        assert window.guesses == ("car",)


async def test_a_warning_that_has_gone_is_given_again():
    async with playing(*MAJOR) as window:
        await window.send("zq\r\t\t\t\t\r")
        assert window.guesses == ()


@pytest.mark.parametrize("difficulty", ["easy", "normal"])
async def test_a_repeated_guess_asks_for_a_second_enter(difficulty):
    async with playing(*MAJOR, "--difficulty", difficulty) as window:
        await window.send("crane\rcrane\r")
        await window.shows("You have tried that already")
        assert window.guesses == ("crane",)
        await window.send("\r")
        assert window.guesses == ("crane", "crane")


async def test_a_refusal_costs_nothing_and_goes_with_the_next_edit():
    async with playing("--answer", "crane", "--difficulty", "hard", animation=True) as window:
        await window.send("car\r\r", ["ctrl+u"], "brick\rcabin\r")
        await window.shows("2nd letter must be R", "C A B I N")
        assert window.guesses == ("brick",)
        await window.send(["backspace"])
        await window.shows(without=["2nd letter"])


@pytest.mark.parametrize("size", [(80, 24), (40, 15), (100, 30)])
async def test_keys_and_tiles_are_clickable(size):
    async with playing(*MAJOR, size=size) as window:
        await window.send("arise\r", "jb")
        for key in ("Z", "←", "Q", "X", "K"):
            await window.click(key, nth=-1)
        await window.shows("J B Q X K")
        await window.click("B")
        await window.click("I")
        await window.click("↵")
        assert window.guesses == ("arise", "jiqxk")


async def test_turkish_capitals_are_typed_and_shown_as_turkish(tmp_path):
    path = tmp_path / "liste.txt"
    path.write_text("KAPI\nIRMAK\nİNCİR\nIŞIK\nŞEHİR", "utf-8")
    async with playing(path, "--answer", "IRMAK") as window:
        await window.send("İNCİR\rIRMAK\r")
        await window.shows("İ N C İ R I R M A K", "Success!")


@pytest.mark.parametrize("key", ["ctrl+c", "ctrl+q"])
@pytest.mark.parametrize("opening", [[], ["ctrl+o"], ["ctrl+k"]])
async def test_quitting_from_anywhere(key, opening):
    async with playing() as window:
        await window.pilot.press(*opening, key)
        await window.shows(lambda: window.app.return_code == 0)
