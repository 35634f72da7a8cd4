"""Several boards are several games that share their guesses. One board is the plain case."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from wordle_tui.core.game import Game

Games = tuple[Game, ...]
"""One for each board, all under the same rules. A solved board takes no more guesses."""


def longest(games: Sequence[Game]) -> Game:
    """The board that lasts longest. Its guesses, and whether it is won, are the whole game's."""
    return max(games, key=lambda game: (len(game.guesses), not game.won))


def play(games: Games, word: str) -> Games:
    """The boards after this guess. A refused guess raises `InvalidGuess`."""
    spelling = games[0].spelling
    typed = spelling.compared(spelling.fold(word.strip()))
    # The board that the guess solves judges it, so that every board shows its accents.
    solved = (game for game in games if not game.over and spelling.compared(game.answer) == typed)
    judge = next(solved, longest(games))
    return with_guesses(games, judge.guess(word).guesses)


def with_guesses(games: Iterable[Game], guesses: tuple[str, ...]) -> Games:
    """The boards as these guesses leave them, with no check that the rules allow each."""

    def taken_by(game: Game) -> tuple[str, ...]:
        return guesses[: guesses.index(game.answer) + 1] if game.answer in guesses else guesses

    return tuple(replace(game, guesses=taken_by(game)) for game in games)
