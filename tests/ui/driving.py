"""Driving the app through Textual's pilot, and reading what it writes to the terminal."""

import asyncio
import re
import time
from contextlib import asynccontextmanager

import pyte
from textual import events
from textual.drivers.headless_driver import HeadlessDriver
from textual.widgets import OptionList

from tests.examples import EVENING
from wordle_tui.cli.arguments import parse
from wordle_tui.cli.opening import first_screen, make_player
from wordle_tui.ui.launch import make_app

NAMED = {"\r": "enter", "\n": "ctrl+j", "\t": "tab", " ": "space", "?": "question_mark"}
CONTROL = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]|\n")
NOT_TEXT = str.maketrans(dict.fromkeys("│┃▐▌┌┐└┘┏┓┗┛╭╮╰╯─━▗▖▝▘▄▀▔", " "))


def app_for(*arguments, animation=False, clock=EVENING):
    """The app as the command makes it."""
    args = parse(list(map(str, arguments)))
    player = make_player(args, clock)
    player.options.assume("animation", animation)
    return make_app(player, first_screen(args, player))


async def send(app, *inputs):
    """Post keys back to back, as one write would: `"crane\\r"` is typed, `["left"]` pressed."""
    for keys in inputs:
        for key in keys:
            app.post_message(events.Key(NAMED.get(key, key), key if len(key) == 1 else None))
    await asyncio.wait_for(app.caught_up(), 20)


class Emulator:
    """Emulating is slow, so output waits until it is looked at, or is wholly drawn over."""

    def __init__(self, size):
        self._screen, self._waiting = pyte.Screen(*size), []
        self._stream = pyte.Stream(self._screen)

    def write(self, data):
        if len(CONTROL.sub("", data)) >= self._screen.columns * self._screen.lines:
            self._waiting.clear()
        self._waiting.append(data)

    @property
    def screen(self):
        self._stream.feed("".join(self._waiting))
        self._waiting.clear()
        return self._screen


class Window:
    """The app, and the terminal that takes its output."""

    def __init__(self, pilot, emulator):
        self.pilot, self.app, self._emulator = pilot, pilot.app, emulator
        self.player, self._lines = pilot.app.player, {}

    @property
    def screen(self):
        return self._emulator.screen

    @property
    def session(self):
        return self.app.screen_stack[0].session

    @property
    def guesses(self):
        return self.session.game.guesses

    @property
    def dialog(self):
        screen = self.app.screen
        if screen.is_modal:
            return type(screen).__name__.removesuffix("Dialog")
        return "Result" if screen.query(".-covered Result") else None

    @property
    def lines(self):
        screen = self.screen
        for y in screen.dirty:
            self._lines[y] = "".join(screen.buffer[y][x].data for x in range(screen.columns))
        screen.dirty.clear()
        return [self._lines[y] for y in range(screen.lines)]

    @property
    def text(self):
        """Without frames: the board's part of the screen and then the rest, each as one run."""
        edge = 0
        for side in self.app.screen.query("#side"):
            edge = side.region.x
        first, *middle, last = self.lines
        parts = [first, *(line[:edge] for line in middle), *(line[edge:] for line in middle), last]
        return " ".join(" ".join(parts).translate(NOT_TEXT).split())

    def find(self, text, nth=0):
        return [(line.index(text), y) for y, line in enumerate(self.lines) if text in line][nth]

    def cell(self, text, nth=0):
        x, y = self.find(text, nth)
        return self.screen.buffer[y][x]

    async def send(self, *inputs):
        await send(self.app, *inputs)

    async def shows(self, *texts, without=()):
        """Wait until the screen has each text, or each function is true."""

        def is_so():
            text = self.text
            has_all = all(each() if callable(each) else each in text for each in texts)
            return has_all and not any(each in text for each in without)

        deadline = time.monotonic() + 15
        while not is_so():
            assert time.monotonic() < deadline, "\n".join([f"{texts}, not {without}", *self.lines])
            await asyncio.sleep(0.01)

    async def point(self, event, x, y):
        self.app.post_message(event(None, x, y, 0, 0, 1, False, False, False))
        await self.send()

    async def paste(self, text):
        self.app.post_message(events.Paste(text))
        await self.send()

    async def choose(self, label):
        """Move down a dialog's list to the line that starts with this."""
        choices = self.app.screen.query_one(OptionList)
        for _ in range(choices.option_count):
            if str(choices.highlighted_option.prompt).lstrip().startswith(label):
                return
            await self.send(["down"])
        raise AssertionError(f"no line starts with {label}")

    async def change(self, option, steps=1):
        """In the options, which are open."""
        await self.choose(option)
        await self.send(["right" if steps > 0 else "left"] * abs(steps))

    async def click(self, text, nth=0):
        await self.shows(lambda: any(text in line for line in self.lines))
        await self.pilot.pause()
        for event in (events.MouseDown, events.MouseUp):
            await self.point(event, *self.find(text, nth))

    async def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        await self.pilot.resize_terminal(columns, rows)


@asynccontextmanager
async def playing(*arguments, size=(80, 24), **options):
    app, emulator = app_for(*arguments, **options), Emulator(size)

    class Emulated(HeadlessDriver):
        is_headless = False

        def write(self, data):
            emulator.write(data)

    app.driver_class = Emulated
    async with app.run_test(size=size, headless=False) as pilot:
        window = Window(pilot, emulator)
        await window.shows(lambda: "help" in window.text or "small" in window.text or window.dialog)
        yield window
