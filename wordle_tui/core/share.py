"""The spoiler-free grid."""

from wordle_tui.core.challenge import Challenge
from wordle_tui.core.marks import Mark
from wordle_tui.core.record import Mode, Record
from wordle_tui.core.rules import ANY_LENGTH, DEFAULT_ATTEMPTS, Difficulty
from wordle_tui.core.text import counted


def share_text(
    record: Record, list_title: str, list_argument: str, squares: str | None, language: int = 0
) -> str:
    """A finished game as others may see it.

    `squares` are the marks, from worst to best. Without them, the text is for a screen reader.
    `language` is that of a `Challenge`.
    """
    game = record.game
    details = [game.difficulty, list_title]
    if record.hints:
        details.append(counted(len(record.hints), "hint"))
    lines = [f"Wordle {record.title} {game.tally}", ", ".join(details), ""]
    for number, (_, reply) in enumerate(game.scored, 1):
        padded = reply + (Mark.INCORRECT,) * (game.length - len(reply))
        if squares:
            lines.append("".join(squares[mark.value] for mark in padded))
        else:
            lines.append(f"Guess {number}: {', '.join(mark.spoken for mark in padded)}.")
    if record.mode is Mode.PRACTICE:
        lines += ["", _replay_command(record, list_argument)]
    elif record.mode is Mode.SET_WORD:
        lines += ["", Challenge(game, language).command]
    return "\n".join(lines)


def _replay_command(record: Record, list_argument: str) -> str:
    # The list and length are always given: the reader's remembered options may differ.
    length = "any" if record.length == ANY_LENGTH else record.length
    command = f"wordle {list_argument} --length {length} --seed {record.number}"
    if record.game.difficulty is not Difficulty.EASY:
        command += f" --difficulty {record.game.difficulty}"
    if record.game.attempts != DEFAULT_ATTEMPTS:
        command += f" --attempts {record.game.attempts}"
    return command
