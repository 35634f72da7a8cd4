"""The glossary's size, the CPU time of its look-ups, and what masking leaves of it."""

import random
import re
import subprocess
import sys
import time
import tracemalloc
import zlib
from statistics import median

from dict.wordnet import is_telling
from wordle_tui.study.card import Card
from wordle_tui.words.clue import masked
from wordle_tui.words.glossary import completed, define
from wordle_tui.words.language import DICT, ENGLISH
from wordle_tui.words.lists import open_list

ROUNDS = 9
FIRST_LOOK_UP = """
import time
from wordle_tui.words.glossary import define
started = time.process_time()
define("zoologist")  # in the largest file
print((time.process_time() - started) * 1000)
"""


def first_look_up_ms():
    return float(subprocess.check_output([sys.executable, "-c", FIRST_LOOK_UP]))


def explained(meanings):
    cards = completed(
        [Card(word, meaning, word=word) for word, meaning in meanings.items()], ENGLISH
    )
    return {card.answer: card.question for card in cards if card.question}


def studied_ms(meanings):
    started = time.process_time()
    explained(meanings)
    return (time.process_time() - started) * 1000


def bytes_kept():
    tracemalloc.start()
    define("zoologist")
    kept, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return kept


def main():
    files = [*(DICT / "meanings/wordnet").iterdir(), DICT / "meanings/model-written"]
    zipped = sum(len(zlib.compress(path.read_bytes())) for path in files)
    lines = (line for path in files for line in path.read_text("utf-8").splitlines())
    vocabulary = sorted({line.partition("\t")[0] for line in lines})
    glossary = explained(dict.fromkeys(vocabulary, ""))
    print(f"{len(glossary):,} words, {zipped / 1e6:.2f} MB zipped")
    print(f"first look-up{median(first_look_up_ms() for _ in range(ROUNDS)):19.1f} ms")
    print(f"kept after a look-up{bytes_kept():12} bytes")

    sample = random.Random(0).sample(list(glossary), 5000)
    lists = {
        "5,000 bare words": dict.fromkeys(sample, ""),
        "5,000 with meanings": {word: glossary[word] for word in sample},
        "common-words": open_list("common-words").meanings,
    }
    for name, meanings in lists.items():
        print(f"{name:26}{median(studied_ms(meanings) for _ in range(ROUNDS)):6.1f} ms")

    shown = [
        w for w in glossary if w in re.findall("[a-z]+", masked(glossary[w], Card(w, "")).lower())
    ]
    unlabelled = {word: re.sub(r"\b(adj|adv)\. ", "", text) for word, text in glossary.items()}
    thin = {word for word, text in unlabelled.items() if not is_telling(text, word)}
    thin_answers = thin & set(lists["common-words"])
    print(f"questions that show their word: {len(shown)}")
    print(f"questions with little left: {len(thin)}, of them answers: {len(thin_answers)}")


if __name__ == "__main__":
    main()
