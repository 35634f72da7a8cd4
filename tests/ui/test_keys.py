import pytest
from textual import events

from tests.ui.driving import playing
from wordle_tui import Difficulty

SUCCESS = "Success! You guessed the word in 3 attempts."


async def test_a_game_pressed_key_by_key():
    async with playing(answer="cat") as player:
        await player.pilot.press(*"coW", "enter", *"act", "enter", *"cat", "enter")
        await player.until(SUCCESS)
        await player.pilot.press("enter")
        assert (player.overlay, player.session.game.guesses) == ("", ())


@pytest.mark.parametrize("enter", ["\r", "\n", "\r\n"])
async def test_a_burst_plays_as_typed_and_does_not_dismiss_the_result(enter):
    async with playing(answer="major", animation=True) as player:
        await player.send(enter.join(["arise", "ca", "rolxyz", "major", "", "abc", " "]))
        await player.until(SUCCESS)
        assert player.session.game.guesses == ("arise", "carol", "major")


async def test_a_key_typed_just_before_the_result_is_drawn_is_dropped():
    async with playing(answer="major") as player:
        early = events.Key("enter", "\r")
        await player.send("major\r")
        await player.until("Success!")
        player.app.post_message(early)
        await player.send()
        assert player.overlay == "Result"


async def test_a_burst_is_cut_cleanly_by_an_overlay():
    async with playing(answer="major") as player:
        await player.send("ma?xy", ["escape"], "jo")
        assert (player.overlay, player.row) == ("", "majo_")


async def test_editing_keys():
    async with playing(answer="major") as player:
        await player.send("arise\rnieces")
        for keys, row in [
            (["backspace"], "niec_"),
            (["home", "p"], "piec_"),
            (["right", "delete"], "pi_c_"),
            (["end", "e", "left", "left", "n"], "pi_ne"),
            (["up"], "arise"),
            (["down"], "pi_ne"),
            (["ctrl+u", "a", " ", "n", "\u0303", "1", "["], "a_ñ__"),
        ]:
            await player.send(keys)
            assert player.row == row


async def test_alt_and_a_paste():
    async with playing(answer="major") as player:
        player.app.post_message(events.Key("alt+a", "a"))
        player.app.post_message(events.Paste(" Crane\nslate\n"))
        await player.send()
        assert (player.row, player.session.game.guesses) == ("crane", ())


async def test_on_easy_a_second_enter_plays_an_incomplete_row():
    async with playing(answer="major") as player:
        await player.send("\r\r\rca\rr\r")
        assert "Not enough letters" in player.text
        assert player.session.game.guesses == ()
        await player.send("\r")
        assert player.session.game.guesses == ("car",)
        assert "_ A _ _ R" in player.text


async def test_a_refusal_costs_nothing_and_goes_with_the_next_edit():
    async with playing(answer="crane", difficulty=Difficulty.HARD, animation=True) as player:
        await player.send("car\r\r", ["ctrl+u"], "brick\rcabin\r")
        assert "2nd letter must be R" in player.text
        assert (player.row, player.session.game.guesses) == ("cabin", ("brick",))
        await player.send(["backspace"])
        assert "2nd letter" not in player.text
        assert "_ R" not in player.text


@pytest.mark.parametrize("size", [(80, 24), (40, 15), (160, 50)])
async def test_keys_and_tiles_are_clickable(size):
    async with playing(size, answer="major") as player:
        await player.send("arise\r", "ab")
        for key in ("Z", "←", "Q", "X", "K"):
            await player.click(key, nth=-1)
        assert player.row == "abqxk"
        await player.click("B")
        await player.click("I")
        await player.click("↵")
        assert player.session.game.guesses == ("arise", "aiqxk")


async def test_resizing_loses_nothing_even_when_nothing_fits():
    async with playing(answer="major") as player:
        await player.send("arise\rma")
        before = player.text
        await player.pilot.resize_terminal(20, 6)
        await player.until("Too small: needs 24x9, has 20x6.")
        await player.pilot.resize_terminal(80, 24)
        await player.until(before)


@pytest.mark.parametrize("key", ["ctrl+c", "ctrl+q"])
@pytest.mark.parametrize("opening", [[], ["ctrl+o"], ["escape"]])
async def test_quitting_from_anywhere(key, opening):
    async with playing() as player:
        await player.pilot.press(*opening, key)
    assert player.app.return_code == 0
