"""Input in the order in which it came.

Every widget has a queue of its own, so the keys of a burst overtake each other, or reach a screen
that an earlier key was about to cover. Here each waits until the one before has had its effect.
"""

import asyncio

from textual import events
from textual.app import App
from textual.dom import DOMNode

INPUT = (events.Key, events.Paste, events.MouseDown, events.MouseUp)
DRAW_SECONDS = 0.004


class OrderedApp(App[None]):
    def on_load(self) -> None:
        self._input: asyncio.Queue[events.Event] = asyncio.Queue()
        self._last_key = ""

    def on_ready(self) -> None:
        self.run_worker(self._hand_on(), description="input")

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, INPUT) and not event.is_forwarded:
            self._input.put_nowait(event)
        else:
            await super().on_event(event)

    async def deliver(self, event: events.Event) -> None:
        """Hand on input whose turn has come."""
        await super().on_event(event)

    async def caught_up(self) -> None:
        """Wait until all the input so far has had its effect."""
        await self._drain(self)
        await self._input.join()

    async def _hand_on(self) -> None:
        await self._settle()
        while True:
            event = await self._input.get()
            if not self._is_half_of_enter(event):
                await self.deliver(event)
                if self._input.empty():  # no hurry, and settling at once would delay the drawing
                    await asyncio.sleep(DRAW_SECONDS)
                await self._settle(isinstance(event, events.MouseUp))
            self._input.task_done()

    def _is_half_of_enter(self, event: events.Event) -> bool:
        """A line feed becomes Enter, unless it is the second half of CRLF."""
        if not isinstance(event, events.Key):
            return False
        last, self._last_key = self._last_key, event.key
        if event.key != "ctrl+j":
            return False
        event.key = "enter"
        return last == "enter"

    async def _settle(self, clicked: bool = False) -> None:
        """Go up the nodes that input bubbles through, until twice running nothing has changed.

        Once takes a key up to its binding, and again takes up the message that the action posts.
        """
        quiet_passes = 0
        while quiet_passes < 2:
            nodes = self._listeners(clicked)
            for node in nodes:
                await self._drain(node)
            is_quiet = nodes == self._listeners(clicked)
            is_quiet &= not any(node.message_queue_size for node in nodes if node.is_running)
            quiet_passes = quiet_passes + 1 if is_quiet else 0

    def _listeners(self, clicked: bool) -> list[DOMNode]:
        screen = self.screen
        nodes = list((screen.focused or screen).ancestors_with_self)
        if clicked:
            under_mouse = screen.get_widgets_at(*self.mouse_position)
            return [*(widget for widget, _ in under_mouse), *nodes]
        return nodes

    async def _drain(self, node: DOMNode) -> None:
        """Wait until the node has handled what is in its queue, or has closed."""
        handled = asyncio.get_running_loop().create_future()
        if node.is_running and node.call_later(handled.set_result, None):
            closed = [] if node is self else [node.task]
            await asyncio.wait([handled, *closed], return_when=asyncio.FIRST_COMPLETED)
