"""The game in turn with a one-widget Textual app: medians, and their ratios."""

import random
import sys
import time
from pathlib import Path
from statistics import mean, median

from tests.benchmarks.measuring import WORDLE, Timed, scratch_data
from wordle_tui.core.rules import BOARDS

FLOOR = [sys.executable, str(Path(__file__).with_name("floor.py"))]
ROUNDS = 61
IDLE_SECONDS = 10
GAMES = 500
DIALOG_ROUNDS = 7
SET_WORD = ["--answer", "major"]
# The flags, the keys to type first, the key that opens it, and text that it shows.
DIALOGS = {
    "help": ([], "", "?", "For CLOAK"),
    "options": ([], "", "\x0f", "Attempts"),
    "statistics": ([], "", "\x13", "average"),
    "calendar": ([], "", "\x0c", "begun"),
    "challenge": ([], "", "\x0b", "Your friend"),
    "confirm": (SET_WORD, "crane\r", "\x0e", "Keep playing"),
    "result": (SET_WORD, "major\r", "\r", "Share"),
    "review": (SET_WORD, "major\r", "\x12", "Review of"),
    "my words": (["--study"], "", "\x13", "abase"),
}


def one_run(command, pauses):
    with Timed(command) as app:
        app.settle()
        latencies, sizes = [], []
        for letter in "QZXVW":
            # Keys must not fall in step with Textual's 60 Hz timer.
            time.sleep(pauses.uniform(0, 0.02))
            before = len(app.output)
            latencies.append(app.ms_until(letter.lower(), letter))
            app.settle(0.06)
            sizes.append(len(app.output) - before)
        return {
            "start to a drawn board, ms": app.start_ms,
            "key to changed screen, ms": mean(latencies),
            "most bytes for a letter": max(sizes),
            "peak memory, MB": app.megabytes(),
        }


def bytes_a_board():
    for boards in BOARDS[1:]:
        run = one_run([WORDLE, "--boards", str(boards)], random.Random(0))
        most = run["most bytes for a letter"] / boards
        print(f"most bytes for a letter on each of {boards} boards: {most:.0f}")


def line_mode():
    with Timed([WORDLE, "--plain"], "_____") as app:
        return app.start_ms


def idle():
    with Timed([WORDLE]) as app:
        app.settle(1)
        cpu = app.cpu_seconds()
        written = len(app.read(IDLE_SECONDS))
        print(f"idle: {written} bytes, {(app.cpu_seconds() - cpu) / IDLE_SECONDS:.2%} CPU")


def many_games():
    with Timed([WORDLE, "--attempts", "1"]) as app:
        for game in range(1, GAMES + 1):
            # Each game is played, its result opened, and the next begun.
            for keys, text in (("crane\r\r", "Review"), ("\x0e", "hint")):
                app.ms_until(keys, text)
                app.settle(0.04)  # every frame is drawn, as it is for a player
            if game % 100 == 0:
                print(f"after {game} games: {app.megabytes('VmRSS'):.1f} MB")


def dialogs():
    """Each is the first dialog of its run, and so pays for the imports and the style sheet."""
    for name, (flags, before, keys, text) in DIALOGS.items():
        times = []
        for _ in range(DIALOG_ROUNDS):
            with Timed([WORDLE, *flags]) as app:
                app.settle(0.1)
                if before:
                    app.ms_until(before, "Success!" if "major" in before else "Guess 2")
                times.append(app.ms_until(keys, text))
        print(f"{name + ' opens, ms':40}{median(times):8.0f}")


def main():
    pauses = random.Random(0)
    with scratch_data():
        with Timed([WORDLE]) as first:  # so that there is a history to open
            first.ms_until("crane\r\x0ey", "The word was")
        rounds = [
            (one_run(FLOOR, pauses), one_run([WORDLE], pauses), line_mode()) for _ in range(ROUNDS)
        ]
        floors, games, lines = zip(*rounds, strict=True)
        print(f"{'':32}{'floor':>8}{'game':>8}{'ratio':>8}")
        table = {
            name: [median(run[name] for run in runs) for runs in (floors, games)]
            for name in floors[0]
        }
        table["line mode to its prompt, ms"] = [
            table["start to a drawn board, ms"][0],
            median(lines),
        ]
        for name, (floor, game) in table.items():
            print(f"{name:32}{floor:8.1f}{game:8.1f}{game / floor:8.2f}")
        bytes_a_board()
        dialogs()
        idle()
        many_games()


if __name__ == "__main__":
    main()
