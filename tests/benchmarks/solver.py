"""The solver on another game's answers: its guesses, its speed, and its eye for a wrong mark."""

import argparse
import time
from random import Random
from statistics import median

from tests.benchmarks.coach import Player, summary
from wordle_tui import Difficulty, Game, Mark, load_words
from wordle_tui.coach.solver import solution
from wordle_tui.coach.work import unwatched
from wordle_tui.words.lists import DEFAULT_LIST, open_list

CHANGES = 600


def first_suggestion(words):
    return lambda game: solution(words, [game.position], unwatched).suggestions[0].word


def changed_marks(answers, difficulty):
    """Positions after one to three random guesses, each with one mark changed, and where."""
    random = Random(1)
    for _ in range(CHANGES):
        answer, *guesses = random.sample(answers, random.randint(2, 4))
        position = Game(answer, difficulty=difficulty, guesses=tuple(guesses)).position
        row, place = random.randrange(len(guesses)), random.randrange(len(answer))
        rows = [(guess, list(reply)) for guess, reply in position.scored]
        marks = rows[row][1]
        marks[place] = random.choice([mark for mark in Mark if mark is not marks[place]])
        scored = tuple((guess, tuple(reply)) for guess, reply in rows)
        yield position._replace(scored=scored), row, place


def report_changes(words, answers, difficulty):
    fitting, blamed = [], []
    for position, row, place in changed_marks(answers, difficulty):
        started = time.process_time()
        typo = solution(words, [position], unwatched).typo
        milliseconds = (time.process_time() - started) * 1000
        if typo:
            blamed.append((milliseconds, typo.row == row, typo[:2] == (row, place)))
        else:
            fitting.append(milliseconds)
    failing, rows, tiles = zip(*blamed, strict=True)
    for name, times in (("some word fits", fitting), ("none fits", failing)):
        print(
            f"{name}, {len(times)} times: median {median(times):.0f} ms, worst {max(times):.0f} ms"
        )
    print(f"the changed row is named {sum(rows)} times, and its tile too {sum(tiles)} times")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("answers", help="a file of the other game's answers, of one length")
    parser.add_argument("--difficulty", type=Difficulty, default=Difficulty.NORMAL)
    args = parser.parse_args()
    words, answers = open_list(DEFAULT_LIST), list(load_words(args.answers))
    player = Player(first_suggestion(words))
    print(summary(player.play_all(answers, args.difficulty), player.seconds))
    report_changes(words, answers, args.difficulty)


if __name__ == "__main__":
    main()
