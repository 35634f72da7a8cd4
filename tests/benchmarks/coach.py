"""Play every answer of a list through `Coach.suggest`, and count the guesses."""

import argparse
import time
from collections import Counter

from wordle_tui import Difficulty, Game, load_words
from wordle_tui.coach import Coach


def play_all(answers, guesses, opener, difficulty):
    """How many games took each number of guesses; 0 stands for a loss."""
    coach, legal, results = Coach(answers, guesses), {*answers, *guesses}, Counter()
    for answer in answers:
        game = Game(answer, difficulty=difficulty, legal_guesses=legal)
        game = game.guess(opener or coach.suggest(game))
        while not game.over:
            game = game.guess(coach.suggest(game))
        results[len(game.guesses) if game.won else 0] += 1
    return results


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("answers", help="a bundled list or a file")
    parser.add_argument("guesses", help="a file, such as dict/guesses/5")
    parser.add_argument("--opener", help="the first guess; the coach's own by default")
    parser.add_argument("--difficulty", type=Difficulty, default=Difficulty.NORMAL)
    args = parser.parse_args()
    guesses = list(load_words(args.guesses))
    answers = [word for word in load_words(args.answers) if len(word) == len(guesses[0])]
    started = time.perf_counter()
    results = play_all(answers, guesses, args.opener, args.difficulty)
    seconds = time.perf_counter() - started
    total = sum((taken or 6) * games for taken, games in results.items())
    print(
        f"{len(answers):,} answers, {total:,} guesses ({total / len(answers):.4f} each), "
        f"{results[0]} lost, {max(results)} at most, {seconds:.1f} s"
    )


if __name__ == "__main__":
    main()
