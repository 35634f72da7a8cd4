"""Start-up and the statistics with one saved game and with 50,000."""

import os
import random
from datetime import date, timedelta
from statistics import median

from tests.benchmarks.measuring import WORDLE, Timed, scratch_data
from tests.examples import history, record
from wordle_tui import load_words

GAMES = 50_000
DAILIES = 5_000
ROUNDS = 15


def games(count):
    chance, words = random.Random(0), [w for w in load_words("common-words") if len(w) == 5]
    for n in range(count):
        answer, lost = words[n % len(words)], chance.random() < 0.05
        guesses = ["zzzzz"] * chance.randint(1, 5) + [answer] * (not lost)
        when = (
            {"day": date.today() - timedelta(n)}
            if 0 < n <= DAILIES
            else {"lap": 1 + n // len(words)}
        )
        yield record(answer, *guesses, gave_up=lost, **when)


def one_run(folder):
    os.environ["XDG_DATA_HOME"] = str(folder)
    with Timed([WORDLE, "--plain"], "_____") as plain, Timed([WORDLE]) as app:
        app.settle()
        return app.start_ms, plain.start_ms, app.ms_until("\x13", "win rate")


def main():
    with scratch_data() as small:
        history().merge(games(1))
        with scratch_data() as large:
            history().merge(games(GAMES))
            rounds = [(one_run(small), one_run(large)) for _ in range(ROUNDS)]
    print(f"{'ms':24}{'1 game':>10}{GAMES:>10,}")
    for index, name in enumerate(
        ("start to a drawn board", "line mode to its prompt", "statistics open")
    ):
        few, many = (median(pair[side][index] for pair in rounds) for side in (0, 1))
        print(f"{name:24}{few:10.0f}{many:10.0f}")


if __name__ == "__main__":
    main()
