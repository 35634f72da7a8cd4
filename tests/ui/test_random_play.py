import random

import pytest

from tests.ui.driving import playing
from tests.ui.random_play import act
from wordle_tui.ui import clipboard

STEPS = 14
OPENINGS = {
    "Guess 2": [],
    "Success!": [*"toady\r "],
    "Dailies of": ["ctrl+l"],
    "A new word": ["ctrl+y"],
    "Type a guess": ["ctrl+e"],
    "Board 4": ["ctrl+o", *["down"] * 3, "right", "right", "escape", "ctrl+d"],
    "does it mean": ["ctrl+o", *["down"] * 6, "right", "escape", "ctrl+y"],
}
"""Text that shows where it begins, and the keys that lead there."""


@pytest.mark.parametrize("screen", OPENINGS)
async def test_random_play_from_each_screen_raises_nothing(screen, monkeypatch):
    chance = random.Random(screen)
    monkeypatch.setattr(clipboard, "copy", lambda _: False)
    monkeypatch.setattr("wordle_tui.play.dealers.choice", random.Random(screen).choice)
    monkeypatch.setattr("wordle_tui.ui.app.WordleApp.action_quit", lambda _: None)
    async with playing("gre-words", "--seed", 3, animation=True) as window:
        await window.send("crane\r", OPENINGS[screen])
        await window.shows(screen)
        for _ in range(STEPS):
            await act(window, chance)
        assert window.app.is_running


async def test_a_list_in_a_dialog_opens_in_any_narrow_window():
    async with playing("--study") as window:
        for width in (9, 8, 7):
            await window.resize(width, 24)
            await window.send(["ctrl+s"])
            await window.pilot.pause()
            await window.send(["escape"])
        assert window.app.is_running
