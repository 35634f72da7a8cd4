"""Play every answer of a list by the coach's suggestions, and count the guesses."""

import argparse
import time
from collections import Counter

from wordle_tui import Difficulty, Game, load_words
from wordle_tui.coach import Coach
from wordle_tui.coach.hints import guess_hint
from wordle_tui.coach.work import unwatched
from wordle_tui.core.rules import DEFAULT_ATTEMPTS, DEFAULT_LENGTH
from wordle_tui.words.lists import open_list


class Player:
    """Follows `suggest(game)`, asking once for each position and timing it on the processor."""

    def __init__(self, suggest, opener=None):
        self._suggest = suggest
        self._opener = opener
        self._guesses = {}
        self.seconds = []

    def play_all(self, answers, difficulty):
        """How many games took each number of guesses; 0 stands for a loss."""
        results = Counter()
        for answer in answers:
            game = Game(answer, difficulty=difficulty)
            if self._opener:
                game = game.guess(self._opener)
            while not game.over:
                game = game.guess(self._guess(game))
            results[len(game.guesses) if game.won else 0] += 1
        return results

    def _guess(self, game):
        position = game.position
        if position not in self._guesses:
            started = time.process_time()
            self._guesses[position] = self._suggest(game)
            self.seconds.append(time.process_time() - started)
        return self._guesses[position]


def hinted(words):
    """The guess that a player's hint names."""
    return lambda game: guess_hint(words, [game.position], unwatched).sentence.split()[1].lower()


def total(results):
    """A lost game counts as all of its attempts."""
    return sum((taken or DEFAULT_ATTEMPTS) * games for taken, games in results.items())


def summary(results, seconds):
    return (
        f"{results.total():,} answers, {total(results):,} guesses "
        f"({total(results) / results.total():.3f} each), {results[0]} lost; "
        f"{sum(seconds):.1f} s in all, slowest {max(seconds) * 1000:.0f} ms"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("answers", help="a bundled list or a file")
    parser.add_argument(
        "guesses", nargs="?", help="a file, to play the library's Coach in place of the hints"
    )
    parser.add_argument("--length", type=int, default=DEFAULT_LENGTH)
    parser.add_argument("--opener", help="the first guess; the coach's own by default")
    parser.add_argument("--difficulty", type=Difficulty, default=Difficulty.NORMAL)
    args = parser.parse_args()
    words = open_list(args.answers)
    answers = [word for word in words.meanings if len(word) == args.length]
    suggest = Coach(answers, load_words(args.guesses)).suggest if args.guesses else hinted(words)
    player = Player(suggest, args.opener)
    print(summary(player.play_all(answers, args.difficulty), player.seconds))


if __name__ == "__main__":
    main()
