import asyncio
import gc
import threading

import pytest
from textual.strip import Strip

from tests.examples import TODAY, history, record
from tests.ui.driving import playing
from wordle_tui import Difficulty
from wordle_tui.coach import advice
from wordle_tui.store.database import data_file
from wordle_tui.ui import clipboard
from wordle_tui.ui.game_screen import GameScreen
from wordle_tui.ui.overlays.menu import MenuOverlay


async def test_a_loss_shows_the_word_and_its_meaning_as_typed(tmp_path):
    path = tmp_path / "[b]list.txt"
    path.write_text("terse\tcurt [/x] \x1b[2J[bold]")
    async with playing(word_list=str(path), attempts=1) as player:
        assert "[b]list.txt" in player.text
        await player.send("crane\r")
        await player.until("Better luck next time! The word was terse.")
        assert "curt [/x] [2J[bold]" in player.text
        await player.click("Board")
        assert player.overlay == ""
        await player.send("\r")
        await player.until("Better luck")


async def test_the_result_waits_for_another_overlay():
    async with playing(answer="major") as player:
        await player.send("major\r?")
        await player.pilot.pause(0.4)
        assert player.overlay == "Help"
        await player.send(["escape"])
        await player.until("in 1 attempt.")


async def test_a_new_game_asks_first_only_after_a_guess():
    async with playing() as player:
        await player.send(["ctrl+n"], "zzzzz\r", ["ctrl+n", "right", "enter"])
        answer = player.session.game.answer
        assert (player.overlay, player.session.game.guesses) == ("", ("zzzzz",))
        await player.send(["ctrl+n", "enter"], "ab")
        assert f"The word was {answer}." in player.text
        assert (player.row, player.session.stats(daily=False)[:2]) == ("ab___", (1, 0))


async def test_the_menu_has_every_ctrl_key_s_action():
    async with playing() as player:
        await player.send("ab", ["escape"])
        in_menu = {command.key for command in MenuOverlay(player.session).commands}
        assert {b.key for b in GameScreen.BINDINGS if "ctrl" in b.key} | {"ctrl+q"} <= in_menu
        await player.send(["down", "enter"])
        assert (player.overlay, player.row) == ("", "_____")
        await player.send(["escape"])
        await player.click("Daily puzzle")
        assert player.session.record.day == TODAY


async def test_options_change_an_untouched_game_and_wait_for_one_under_way():
    async with playing() as player:
        await player.send(
            ["ctrl+o", "right", "down", "right", "down", "right", "down", "left", "enter"]
        )
        game = player.session.game
        assert (game.difficulty, game.length, game.attempts) == (Difficulty.NORMAL, 6, 5)
        assert "GRE words" in player.text
        await player.send("zigzag\r", ["ctrl+o"])
        await player.click("›", nth=0)
        await player.send(["escape"])
        assert player.session.game.difficulty is Difficulty.NORMAL
        assert "next game" in player.text
    assert history().options()["difficulty"] == "hard"


async def test_the_look_changes_at_once():
    async with playing(answer="major") as player:
        await player.send(
            "moral\r", ["ctrl+o", "up", "right", "up", "up", "right", "up", "right", "escape"]
        )
        assert "A Z E" in player.text.replace("(A)", "A")
        assert "[M]" in player.text
        assert player.app.screen.styles.background.hex == "#FFFFFF"


async def test_a_played_list_that_has_gone_is_dropped_from_the_options():
    history().save(record("major", "major", word_list="/gone/list.txt"))
    async with playing() as player:
        await player.send(["ctrl+o", "down", "left"])
        assert "list.txt can no longer be read" in player.text
        await player.send(["escape", "ctrl+s", "right", "enter"])
        await player.until("no such file")


async def test_a_finished_daily_opens_on_its_result():
    async with playing(day=TODAY) as player:
        await player.send(player.session.game.answer + "\r")
    async with playing() as player:
        await player.send(["ctrl+d"])
        await player.until("Next daily in 5 h 30 min.")
        await player.send("\r")
        assert player.session.record.day is None


@pytest.mark.parametrize(("copied", "told"), [(True, "Copied"), (False, "If nothing pastes")])
async def test_sharing_copies_both_ways_and_shows_the_text(monkeypatch, copied, told):
    given = []
    monkeypatch.setattr(clipboard, "copy", lambda text: given.append(text) or copied)
    async with playing(seed=7) as player:
        await player.send(player.session.game.answer + "\r")
        await player.until("Success!")
        await player.click("Share")
        await player.app.workers.wait_for_complete()
        await player.until(told)
        assert given == [player.app.clipboard]
        assert " ".join(given[0].split()) in player.text


async def test_a_past_game_is_reviewed_from_the_statistics():
    history().merge([record("plant", "crane", gave_up=True), record("major", "major")])
    async with playing() as player:
        await player.send(["ctrl+s", "right", "down", "enter"])
        await player.until("2,311 →")
        assert "C R A N E" in player.text
        await player.send(["escape", "right"])
        assert "PLANT" in player.text
        assert "MAJOR" not in player.text


async def test_hints_come_in_steps_and_stay_while_typing():
    async with playing(answer="major") as player:
        await player.send("moral\rjjjjj\r", ["ctrl+t"])
        await player.until("1 answer is still possible")
        await player.send(["ctrl+t"], "ma")
        await player.until("Try MAJOR")
        assert (player.row, player.session.record.hints) == ("ma___", (2, 2))


@pytest.mark.parametrize("interruption", [["escape"], "crane\r", ["ctrl+n"]])
async def test_typing_does_not_wait_for_the_coach_and_late_advice_is_dropped(
    monkeypatch, interruption
):
    go_on = threading.Event()

    def slow_hint(_words, _record, progress):
        progress(0.5)
        go_on.wait(10)
        return "Too late"

    monkeypatch.setattr(advice, "hint", slow_hint)
    async with playing(answer="major") as player:
        await player.send(["ctrl+t"], "ab")
        await player.until("Thinking… 50%")
        assert player.row == "ab___"
        await player.send(interruption)
        go_on.set()
        await player.pilot.pause(0.1)
        assert "Too late" not in player.text
        assert "Thinking" not in player.text
        assert (player.overlay, player.session.record.hints) == ("", ())


async def test_trouble_with_saving_is_told_without_taking_any_keys(data_dir):
    async with playing() as player:
        data_dir.write_text("a file in the way")
        await player.send("xxxxx\rzzzzz\r")
        assert "not saving" in player.text
        assert player.session.game.guesses == ("xxxxx", "zzzzz")
    data_dir.unlink()
    data_dir.mkdir()
    data_file().write_text("damaged" * 99)
    async with playing((160, 50)) as player:
        assert "wordle.db.damaged-" in player.text


async def test_a_closed_overlay_leaves_no_drawn_lines_behind():
    async def lines_alive_after(visits):
        for key in ["escape"] * 2 * visits:
            await player.pilot.press(key)
            await player.pilot.pause(0.03)
        gc.collect()
        return sum(type(thing) is Strip for thing in gc.get_objects())

    async with playing() as player:
        before = await lines_alive_after(3)
        assert await lines_alive_after(6) - before < 24


async def test_cancelling_stops_the_coach_s_work(monkeypatch):
    stopped = threading.Event()

    def endless_hint(_words, _record, progress):
        try:
            for _ in range(1000):
                progress(0.5)
                stopped.wait(0.01)
        except Exception:
            stopped.set()
            raise

    monkeypatch.setattr(advice, "hint", endless_hint)
    async with playing() as player:
        await player.send(["ctrl+t"])
        await player.until("50%")
        await player.send(["escape"])
        assert await asyncio.to_thread(stopped.wait, 5)


async def test_the_keys_that_the_menu_lists_work_in_it():
    async with playing() as player:
        await player.send(["escape", "ctrl+s"])
        assert player.overlay == "Stats"
        await player.send(["escape"], "ab", ["escape", "ctrl+u"])
        assert (player.overlay, player.row) == ("", "_____")


async def test_practice_returns_to_the_kept_game_after_a_daily_is_given_up():
    async with playing() as player:
        await player.send("xxxxx\r", ["ctrl+d"], "zzzzz\r", ["ctrl+n", "y", "ctrl+p"])
        assert player.session.game.guesses == ("xxxxx",)


async def test_no_attempt_is_spent_while_the_board_does_not_fit():
    async with playing((20, 6)) as player:
        await player.send("crane\rmoist\r")
        assert (player.session.game.guesses, player.row) == ((), "crane")


@pytest.mark.parametrize(("last", "bar"), [("toady", "6 ▇"), ("crane", "X ▇")])
async def test_a_small_result_shows_this_game_s_bar(last, bar):
    async with playing((40, 15), word_list="gre-words", seed=3) as player:
        await player.send("crane\r" * 5 + last + "\r")
        await player.until("1 ←")
        assert bar in player.text
