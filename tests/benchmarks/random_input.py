"""Random keys, clicks and resizes on every tab, counting the crashes."""

import argparse
import asyncio
import random
import traceback
from collections import Counter
from unittest.mock import patch

from tests.benchmarks.measuring import scratch_data
from tests.ui.driving import playing
from tests.ui.random_play import act

STARTS = (
    [],
    ["--daily"],
    ["--study"],
    ["--solve"],
    ["--answer", "señor"],
    ["gre-words", "--length", "any"],
)
INPUTS_A_RUN = 500


async def one_run(number, screens):
    chance = random.Random(number)
    async with playing(*STARTS[number % len(STARTS)], animation=True) as window:
        inputs = 0
        while inputs < INPUTS_A_RUN:
            screen = type(window.app.screen).__name__
            made = await act(window, chance)
            inputs += made
            screens[screen] += made


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--inputs", type=int, default=10_000)
    screens, crashes = Counter(), 0
    no_clipboard = patch("wordle_tui.ui.clipboard.copy", lambda _: False)
    no_quitting = patch("wordle_tui.ui.app.WordleApp.action_quit", lambda _: None)
    with no_clipboard, no_quitting:
        for number in range(parser.parse_args().inputs // INPUTS_A_RUN):
            with scratch_data():
                try:
                    asyncio.run(one_run(number, screens))
                except Exception:
                    traceback.print_exc()
                    crashes += 1
    print(f"{screens.total():,} inputs, {crashes} crashes")
    print(", ".join(f"{screen} {count:,}" for screen, count in screens.most_common()))


if __name__ == "__main__":
    main()
