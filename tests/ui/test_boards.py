"""Several boards on the screen, and what the result offers."""

from datetime import timedelta

from tests.examples import TODAY, history, record, review
from tests.ui.driving import playing

FOUR = ("--boards", 4, "--seed", 3, "--difficulty", "normal")


async def test_four_boards_from_the_first_guess_to_the_review():
    async with playing(*FOUR) as window:
        first, *others = window.session.record.answers
        await window.send(f"{first}\rqu")
        await window.shows("✓ in 1", "3 boards to go", lambda: window.text.count("Q U _") == 3)
        await window.send(["ctrl+u"], *(f"{answer}\r" for answer in others))
        await window.shows("Success! 4 of 9", *(f"✓ {answer.upper()}" for answer in others))
        await window.send("l")
        await window.shows("Learn which word?")
        await window.send("\r")
        await window.shows(f"{first.upper()} will be your next new word")
        await window.send("r")
        await window.shows("Review of 4 boards, 4/9", "Skill", "Coach's own game")


async def test_without_colour_a_key_has_a_sign_for_each_open_board(monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with playing(*FOUR) as window:
        assert window.session.record.answers == ("naked", "nerve", "logic", "civic")
        await window.send("naked\rclean\r")
        await window.shows("-○●", "○--")


async def test_eight_boards_show_their_latest_rows_and_scroll_to_the_others():
    async with playing("--boards", 8, "--seed", 3) as window:
        await window.send("slate\rcorny\rhumid\rbawdy\r")
        await window.shows("B A W D Y", "8 has", without=["S L A T E"])
        await window.send(["pageup"])
        await window.shows("S L A T E")
        await window.send("x")
        await window.shows("X _", without=["S L A T E"])


async def test_the_options_change_the_number_of_boards_and_hard_says_that_it_cannot_hold():
    async with playing("--difficulty", "hard") as window:
        await window.send(["ctrl+o"])
        await window.change("Boards")
        await window.send(["escape"])
        await window.shows("Board 2", "2 boards · normal", "Hard is for one board")


async def test_the_menu_offers_several_boards():
    async with playing() as window:
        await window.send(["escape"])
        await window.click("Several boards")
        await window.shows("How many words at once?")
        await window.click("4 boards")
        await window.shows("Board 4", "4 boards · easy")


async def test_the_solver_takes_the_colours_board_after_board():
    async with playing("--solve", "--boards", 2) as window:
        await window.send("craneggggg-yy--")
        await window.shows("✓ in 1", "1 board to go", "Board 2 (63)")
        await window.send(["ctrl+n"])
        await window.shows(without=["board to go"])


async def test_enter_goes_on_to_what_is_left_of_today():
    day = TODAY - timedelta(1)
    spanish = record("perro", "perro", day=day, id=f"{day}/5/spanish", word_list="spanish")
    history().merge([spanish, review("abate", day=TODAY - timedelta(9))])
    async with playing("--daily") as window:
        for shown in (("▸ Spanish streak 1", "GRE words 1 due"), ("✓ Spanish 1/6", "▸ GRE words")):
            await window.send(f"{window.session.game.answer}\r")
            await window.shows("✓ English 1/6", *shown)
            before = window.session
            await window.send("\r")
            await window.shows(lambda before=before: window.session is not before)
        await window.shows("Which word means")


async def test_the_panel_can_be_hidden():
    history().remember("panel", False)
    async with playing("--answer", "major") as window:
        await window.send("arise\r", ["ctrl+t"])
        await window.shows("still possible", without=["In place", "not 1st"])
