"""Play seeded games on several boards by the coach's suggestions, and count the guesses."""

import argparse
import time
from random import Random
from statistics import mean, stdev

from wordle_tui import Difficulty, Game, load_words
from wordle_tui.coach import Coach
from wordle_tui.coach.hints import guess_hint
from wordle_tui.coach.work import unwatched
from wordle_tui.core.boards import longest, play
from wordle_tui.core.rules import BOARDS, DEFAULT_LENGTH, usual_attempts
from wordle_tui.words.lists import open_list


def hinted(words):
    """The guess that a player's hint names."""

    def suggest(*games):
        hint = guess_hint(words, [game.position for game in games], unwatched)
        return hint.sentence.split()[1].lower()

    return suggest


def played(answers, suggest, opener=None, difficulty=Difficulty.NORMAL):
    """The boards at the end, and the processor time of each suggestion."""
    games = tuple(Game(answer, usual_attempts(len(answers)), difficulty) for answer in answers)
    games, seconds = play(games, opener) if opener else games, []
    while not longest(games).over:
        started = time.process_time()
        games = play(games, suggest(*games))
        seconds.append(time.process_time() - started)
    return games, seconds


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("answers", help="a bundled list or a file")
    parser.add_argument(
        "guesses", nargs="?", help="a file, to play the library's Coach in place of the hints"
    )
    parser.add_argument("--boards", type=int, choices=BOARDS, default=4)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--opener", help="the first guess; the coach's own by default")
    parser.add_argument("--difficulty", type=Difficulty, default=Difficulty.NORMAL)
    parser.add_argument("--each", action="store_true", help="print each game too")
    args = parser.parse_args()
    words, random = open_list(args.answers), Random(args.seed)
    answers = sorted(word for word in words.meanings if len(word) == DEFAULT_LENGTH)
    suggest = Coach(answers, load_words(args.guesses)).suggest if args.guesses else hinted(words)
    taken, lost, seconds = [], 0, []
    for _ in range(args.games):
        deal = random.sample(answers, args.boards)
        games, times = played(deal, suggest, args.opener, args.difficulty)
        taken.append(len(longest(games).guesses))
        lost += not longest(games).won
        seconds += times
        if args.each:
            print(",".join(deal), longest(games).tally, flush=True)
    error = stdev(taken) / len(taken) ** 0.5
    print(
        f"{len(taken):,} games of {args.boards} boards, {mean(taken):.3f} ± {error:.3f} guesses "
        f"each, {lost} lost; {mean(seconds) * 1000:.0f} ms a guess, "
        f"slowest {max(seconds) * 1000:.0f}"
    )


if __name__ == "__main__":
    main()
