"""The spoiler-free grid."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from wordle_tui.core.challenge import Challenge
from wordle_tui.core.game import Game
from wordle_tui.core.marks import Mark, Reply
from wordle_tui.core.record import Mode, Record
from wordle_tui.core.rules import ANY_LENGTH, Difficulty, usual_attempts
from wordle_tui.core.text import counted

SIDE_BY_SIDE = 2
"""Any more boards would wrap in a chat on a phone."""
NO_SQUARE = "➖"
"""Under a solved board. It is as wide as a square, so the next board stays in line."""


def share_text(record: Record, list_title: str | None, squares: str | None, language: int) -> str:
    """A finished game as others may see it.

    A list of the player's own has no `list_title`, since even its name may be private.
    `squares` are the marks, from worst to best. Without them, the text is for a screen reader.
    `language` is that of a `Challenge`.
    """
    details = [record.game.difficulty, list_title or "own list"]
    if record.boards > 1:
        details.insert(0, f"{record.boards} boards")
    if record.hints:
        details.append(counted(len(record.hints), "hint"))
    heading = f"Wordle {record.title} {record.game.tally}\n{', '.join(details)}"
    grids = _grids(record.games, squares) if squares else [_in_words(record.games)]
    command = _command(record, list_title is not None, language)
    return "\n\n".join(filter(None, [heading, *grids, command]))


def _replies(game: Game) -> list[Reply]:
    return [reply + (Mark.INCORRECT,) * (game.length - len(reply)) for _, reply in game.scored]


def _grids(games: Sequence[Game], squares: str) -> Iterator[str]:
    for first in range(0, len(games), SIDE_BY_SIDE):
        boards = [
            ["".join(squares[mark.value] for mark in reply) for reply in _replies(game)]
            for game in games[first : first + SIDE_BY_SIDE]
        ]
        rows = zip_longest(*boards, fillvalue=NO_SQUARE * games[0].length)
        yield "\n".join(" ".join(row).rstrip(f" {NO_SQUARE}") for row in rows)


def _in_words(games: Sequence[Game]) -> str:
    if len(games) > 1:
        outcomes = (f"solved in {len(g.guesses)}" if g.won else "not solved" for g in games)
        return "\n".join(f"Board {number}: {each}." for number, each in enumerate(outcomes, 1))
    return "\n".join(
        f"Guess {number}: {', '.join(mark.spoken for mark in reply)}."
        for number, reply in enumerate(_replies(games[0]), 1)
    )


def _command(record: Record, is_bundled: bool, language: int) -> str:
    """What gives a friend the same game, if anything is needed and anything can."""
    if record.mode is Mode.SET_WORD or not is_bundled:
        return Challenge(record.game, language).command if record.boards == 1 else ""
    return _replay_command(record) if record.mode is Mode.PRACTICE else ""


def _replay_command(record: Record) -> str:
    # The list and length are always given: the reader's remembered options may differ.
    length = "any" if record.length == ANY_LENGTH else record.length
    command = f"wordle {record.word_list} --length {length} --seed {record.number}"
    if record.boards > 1:
        command += f" --boards {record.boards}"
    if record.game.difficulty is not Difficulty.EASY:
        command += f" --difficulty {record.game.difficulty}"
    if record.game.attempts != usual_attempts(record.boards):
        command += f" --attempts {record.game.attempts}"
    return command
