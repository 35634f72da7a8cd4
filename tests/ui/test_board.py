"""What the board looks like, and how it moves."""

import asyncio

import pytest

from tests.ui.driving import playing

MAJOR = ("--answer", "major")


async def frames(window, keys):
    """Every different screen from the keys until the animations end."""
    seen = []
    await window.send(keys)
    done = asyncio.create_task(window.pilot.wait_for_animation())
    while not done.done():
        seen.append(window.lines)
        await asyncio.sleep(0.005)
    return seen


async def test_each_letter_of_the_reveal_is_under_its_own_column():
    async with playing(*MAJOR) as window:
        await window.send("rxxxa\r")
        await window.shows("R X X X A A R")
        (r_x, _), (a_x, _) = window.find("▐ R ▌"), window.find("▐ A ▌")
        reveal = window.lines[window.find("▔")[1] - 1]
        assert reveal[a_x + 2] == "R"
        assert reveal[r_x + 2 + (a_x - r_x) // 4] == "A"


async def test_tiles_flip_in_turn():
    async with playing(*MAJOR) as window:
        await window.send("arise\r")
        window.app.screen.query_one("Board").flipped = 0.5
        await window.shows(lambda: "▐ A ▌ ▐ R ▌  ━━━  │ S │ │ E │" in "".join(window.lines))


@pytest.mark.parametrize("animation", [True, False])
async def test_a_refused_row_shakes_only_if_animation_is_on(animation):
    async with playing(*MAJOR, animation=animation) as window:
        await window.shows(lambda: "┏" in "".join(window.lines))
        rest = window.find("┏")[0]
        places = {
            next(line.index("┏") for line in lines if "┏" in line)
            for lines in await frames(window, "\r")
        }
        assert (places != {rest}) == animation
        await window.shows(lambda: window.find("┏")[0] == rest)


async def test_a_win_is_cheered_and_a_key_cuts_it_short():
    async with playing(*MAJOR, animation=True) as window:
        await window.send("major\r")
        await window.shows(lambda: any("▐███▌" in line for line in window.lines))
        await window.send("x")
        await window.shows("Review", without=["█"])


@pytest.mark.parametrize(
    ("flags", "symbols", "is_large"),
    [(MAJOR, False, True), (MAJOR, True, False), (("--answer", "книга"), False, False)],
)
async def test_large_letters_need_the_font_to_have_them_all(flags, symbols, is_large):
    async with playing(*flags, size=(120, 40)) as window:
        window.player.options.change("symbols", symbols)
        await window.send("hello\r")
        await window.shows("Guess 2", lambda: ("█▄▄▄█" in "".join(window.lines)) == is_large)
        assert ("L L" in window.text.replace("-", "")) != is_large


async def test_rows_that_touch_are_ruled_off():
    async with playing(*MAJOR, size=(40, 15)) as window:
        await window.send("mxxxx\rmzzzz\r")
        await window.shows("M Z Z Z Z")
        assert window.cell(" M ").underscore


async def test_resizing_loses_nothing_even_when_nothing_fits():
    async with playing(*MAJOR) as window:
        await window.send("arise\rma")
        await window.shows("E M A A R", "Guess 2")
        before = window.text
        await window.resize(20, 6)
        await window.shows("Too small: needs 24x9, has 20x6.")
        await window.send("jor\r", ["backspace"] * 3)  # no attempt is spent unseen
        await window.resize(80, 24)
        await window.shows(before)


@pytest.mark.parametrize(
    ("size", "flags"),
    [
        ((24, 9), MAJOR),
        ((30, 10), MAJOR),
        ((40, 15), ("--answer", "extravagance", "--attempts", 12)),
    ],
)
async def test_in_the_smallest_sizes_a_message_is_whole_and_the_row_stays_in_view(size, flags):
    async with playing(*flags, size=size) as window:
        await window.send(*(f"{letter}\r\r" for letter in "bcdfh"), "zq\r")
        await window.shows("Not enough letters. Enter again to play it.", "Z Q")
