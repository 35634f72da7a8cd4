"""A million words, from the command's start to its first prompt."""

import json
import random
from statistics import median
from string import ascii_lowercase

from tests.benchmarks.measuring import WORDLE, Timed, scratch_data

ROUNDS = 5
FORMS = {
    "one to a line": "\n".join,
    "commas on one line": ", ".join,
    "numbered": lambda words: "\n".join(f"{n}. {word}" for n, word in enumerate(words)),
    "with counts": lambda words: "\n".join(f"{word} {n}" for n, word in enumerate(words)),
    "word - meaning": lambda words: "\n".join(f"{word} - to be {word}" for word in words),
    "CSV with meanings": lambda words: (
        "word,meaning\n" + "\n".join(f"{w},to be {w}" for w in words)
    ),
    "Anki export": lambda words: (
        "#separator:tab\n#html:true\n" + "\n".join(f"{w}\tto be {w}" for w in words)
    ),
    "JSON array": json.dumps,
}


def made_up_words(count, lengths):
    chance, words = random.Random(0), {}
    while len(words) < count:
        words["".join(chance.choices(ascii_lowercase, k=chance.choice(lengths)))] = None
    return list(words)


def one_run(path):
    with Timed([WORDLE, path, "--plain"], "_____") as app:
        return app.start_ms / 1000, app.megabytes()


def main():
    words = made_up_words(1_000_000, range(5, 13))
    with scratch_data() as folder:
        for name, form in FORMS.items():
            (folder / "list").write_text(form(words))
            runs = [one_run(folder / "list") for _ in range(ROUNDS)]
            seconds, megabytes = map(median, zip(*runs, strict=True))
            print(f"{name:20}{seconds:6.2f} s{megabytes:6.0f} MB")


if __name__ == "__main__":
    main()
