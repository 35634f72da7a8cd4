"""Seeded random keys, clicks and resizes. An exception in the app fails the test."""

import random

import pytest
from textual import events

from tests.ui.driving import playing
from wordle_tui.ui import clipboard

KEYS = [
    *"aerñ語 ?yn1[",
    *"backspace delete home end tab pageup pagedown".split(),
    *"enter escape left right up down".split() * 3,
    *(f"ctrl+{letter}" for letter in "ndpstou"),
]
STEPS = 60
SIZES = [(80, 24), (40, 15), (30, 10), (250, 70), (61, 18), (12, 5), (1, 1)]
OPENINGS = {
    "": [],
    "Help": ["?"],
    "Menu": ["escape"],
    "Options": ["ctrl+o"],
    "Stats": ["ctrl+s"],
    "Confirm": ["ctrl+n"],
    "Result": [*"toady\r", "escape", "enter"],
    "Review": [*"toady\r", "escape", "down", "enter"],
    "Share": [*"toady\r", "escape", "down", "down", "enter"],
}


async def act(player, chance):
    roll = chance.random()
    if roll < 0.08:
        await player.pilot.resize_terminal(*chance.choice(SIZES))
    elif roll < 0.3:
        x, y = (chance.randrange(extent) for extent in player.app.size)
        player.app.post_message(events.MouseDown(None, x, y, 0, 0, 1, False, False, False))
    elif roll < 0.4:
        await player.send(["ctrl+u"], chance.choice([player.session.game.answer, "crane"]) + "\r")
    else:
        await player.send(chance.choices(KEYS, k=chance.randint(1, 4)))


@pytest.mark.parametrize("screen", OPENINGS)
async def test_random_play_from_each_screen_raises_nothing(screen, monkeypatch):
    chance = random.Random(screen)
    monkeypatch.setattr(clipboard, "copy", lambda _: False)
    monkeypatch.setattr("wordle_tui.session.Random", lambda: random.Random(screen))
    monkeypatch.setattr("wordle_tui.ui.app.WordleApp.action_quit", lambda _: None)
    async with playing(word_list="gre-words", seed=3, animation=True) as player:
        await player.send("crane\r", OPENINGS[screen])
        assert player.overlay == screen
        for _ in range(STEPS):
            await act(player, chance)
        await player.send()
        assert player.app.is_running
