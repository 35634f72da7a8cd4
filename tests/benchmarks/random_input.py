"""Random keys, pastes, clicks and resizes on every tab, counting the crashes."""

import argparse
import asyncio
import random
import traceback
from collections import Counter
from unittest.mock import patch

from tests.benchmarks.measuring import scratch_data
from tests.ui.driving import playing
from tests.ui.random_play import act
from wordle_tui.store.database import data_file

STARTS = (
    [],
    ["--daily"],
    ["--study"],
    ["--solve"],
    ["--answer", "señor"],
    ["german", "--difficulty", "hard"],
    ["french", "--study"],
    ["DECK", "--study"],
    ["gre-words", "--length", "any"],
    ["--boards", "2"],
    ["--boards", "4", "--daily"],
    ["spanish", "--boards", "8"],
    ["--solve", "--boards", "4"],
    ["--study", "--ask", "both"],
)
DECK = """darse cuenta\tto realize\tTardó en darse cuenta.
¿cuándo?\twhen?\t
水\twater\t
das Haus, -ä, er\thouse [/x]\tDas Haus ist alt.
nothing to ask\t\t
"""
INPUTS_A_RUN = 250


async def one_run(number, screens):
    chance = random.Random(number)
    deck = data_file().with_name("deck.tsv")
    deck.parent.mkdir(exist_ok=True)
    deck.write_text(DECK, "utf-8")
    flags = [deck if flag == "DECK" else flag for flag in STARTS[number % len(STARTS)]]
    async with playing(*flags, animation=True) as window:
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
