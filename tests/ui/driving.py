"""Driving the app through Textual's pilot."""

import asyncio
import math
import time
from contextlib import asynccontextmanager

from textual import events

from tests.examples import start
from wordle_tui.ui.app import WordleApp
from wordle_tui.ui.painted import Painted

NAMED = {"\r": "enter", "\n": "ctrl+j", " ": "space", "?": "question_mark"}


class Player:
    def __init__(self, pilot):
        self.pilot, self.app, self.session = pilot, pilot.app, pilot.app.session

    @property
    def row(self):
        return self.app.game_screen.row.letters

    @property
    def overlay(self):
        return type(self.app.screen).__name__.removesuffix("Overlay").replace("GameScreen", "")

    @property
    def text(self):
        return " ".join(" ".join(line for _, _, line in self._lines()).split())

    async def send(self, *inputs):
        """Post keys back to back, as one write would: `"crane\\r"` is typed, `["left"]` pressed."""
        for keys in inputs:
            for key in keys:
                self.app.post_message(
                    events.Key(NAMED.get(key, key), key if len(key) == 1 else None)
                )
        done = asyncio.Event()
        self.app.call_later(done.set)
        await asyncio.wait_for(done.wait(), 20)
        await self.pilot.pause(0)

    async def until(self, text):
        deadline = time.monotonic() + 10
        while text not in self.text or self.app.screen.listens_from == math.inf:
            assert time.monotonic() < deadline, f"waited in vain for {text!r} in: {self.text}"
            await self.pilot.pause(0.02)

    async def click(self, text, nth=0):
        """Click where the text is drawn."""
        places = [(x + line.index(text), y) for x, y, line in self._lines() if text in line]
        await self.pilot.click(offset=places[nth])
        await self.send()

    def _lines(self):
        for widget in self.app.screen.query(Painted):
            x, top, _, height = widget.content_region
            yield from ((x, top + y, widget.render_line(y).text) for y in range(height))


@asynccontextmanager
async def playing(size=(80, 24), **flags):
    async with WordleApp(start(**flags)).run_test(size=size) as pilot:
        await pilot.pause()
        yield Player(pilot)
