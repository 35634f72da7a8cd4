"""The coach in the running game: hints and reviews from cold, and the solver once loaded."""

import time
from itertools import product
from statistics import median

from tests.benchmarks.lists import made_up_words
from tests.benchmarks.measuring import WORDLE, Timed, scratch_data
from wordle_tui import Difficulty, load_words
from wordle_tui.words.lists import DICT

# The opening, a good start, and poor ones that leave hundreds of words.
OPENINGS = ("", "slate\r", "pygmy\r", "which\r", "mound\r")
POOR_GAME = "fuzzy\rmummy\rpuppy\rvivid\rqueue\rcocoa\r"


def hint(arguments, opening):
    """All four steps, so that loading numpy and the words is timed too."""
    with scratch_data(), Timed([WORDLE, *arguments]) as app:
        app.type(opening)
        app.settle()
        started = time.perf_counter()
        while b"Try " not in app.output:
            app.type("\x14")  # one that comes while the coach thinks waits its turn
            app.read(0.02)
        return (time.perf_counter() - started) * 1000, app.megabytes()


def review(arguments):
    with scratch_data(), Timed([WORDLE, *arguments]) as app:
        app.ms_until(POOR_GAME, "Review")
        app.settle()
        return app.ms_until("r", "Skill "), app.megabytes()


def changed_marks():
    """From a key that changes a mark to the panel's next title, which has the count."""
    times = []
    with scratch_data(), Timed([WORDLE, "--solve"], "likely words") as app:
        for word in ("crane", "moist", "lucky", "fuzzy", "geese", "whelp"):
            app.type(f"\x0e{word}")
            for place in range(len(word)):
                for _ in range(4 if place == 1 else 3):  # round the colours, and leave one yellow
                    app.settle(0.1)
                    times.append(app.ms_until(" ", " word"))
                app.type("\x1b[C")
    print(f"{'solver, a changed mark':40}{median(times):4.0f} ms median, {max(times):.0f} worst")


def quitting(path):
    """While the coach prepares a huge list."""
    with scratch_data(), Timed([WORDLE, path]) as app:
        app.ms_until("\x14", "Thinking")
        time.sleep(0.5)
        started = time.perf_counter()
        app.type("\x11")
        app.exit_status()
        print(
            f"{'quitting during a hint, a million words':40}{time.perf_counter() - started:6.2f} s"
        )


def report(name, runs):
    times, sizes = zip(*runs, strict=True)
    print(f"{name:40}{max(times) / 1000:6.2f} s{max(sizes):6.0f} MB")


def main():
    for name in ("spanish", "french", "german"):
        report(f"opening hint, {name}", [hint([name, "--difficulty", d], "") for d in Difficulty])
    for name in ("common-words", "gre-words"):
        cases = product(Difficulty, OPENINGS)
        report(
            f"hint, {name}",
            [hint([name, "--seed", 5, "--difficulty", d], keys) for d, keys in cases],
        )
        cases = product(("easy", "normal"), (1, 2, 3))
        report(
            f"review, {name}", [review([name, "--seed", n, "--difficulty", d]) for d, n in cases]
        )
    for boards in ("2", "4", "8"):
        cases = product(("easy", "normal"), OPENINGS)
        flags = ["--seed", 5, "--boards", boards, "--difficulty"]
        report(f"hint, {boards} boards", [hint([*flags, d], keys) for d, keys in cases])
    changed_marks()
    with scratch_data() as folder:
        (folder / "million").write_text("\n".join(made_up_words(1_000_000, [7])))
        quitting(folder / "million")
        large = {DICT / "guesses/12": 12}
        for length in (5, 12):
            path = folder / f"made-up-{length}"
            path.write_text("\n".join(made_up_words(50_000, [length])))
            large[path] = length
        for path, length in large.items():
            words = list(load_words(path))
            cases = product(("easy", "hard"), ("", f"{words[0]}\r"))
            runs = [hint([path, "--seed", 1, "--difficulty", d], keys) for d, keys in cases]
            report(f"hint, {len(words):,} words of {length} letters", runs)


if __name__ == "__main__":
    main()
