"""Reading a line, and the commands that every line mode takes."""

import sys
from collections.abc import Callable, Mapping
from typing import NamedTuple, NoReturn

from wordle_tui.play.player import Player
from wordle_tui.streams import note

LONGEST_LINE = 1000
"""Characters kept of a line, so that an endless one takes no memory."""


class Quit(Exception):
    pass


class Command(NamedTuple):
    does: str
    """The rest of a sentence that starts with the command's name."""
    run: Callable[[], object]


def at_a_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def ask(prompt: str, end: str = "\n") -> str | None:
    """The next line, or None when there is no more. `end` follows the prompt on a terminal."""
    on_terminal = at_a_terminal()
    print(prompt, end=end if on_terminal else "\n", flush=True)
    line = rest = sys.stdin.readline(LONGEST_LINE)
    if not line:
        if on_terminal:
            print(flush=True)
        return None
    while len(rest) == LONGEST_LINE and not rest.endswith("\n"):
        rest = sys.stdin.readline(LONGEST_LINE)
    return line.lstrip("\ufeff").strip()


def obey(line: str, goal: str, commands: Mapping[str, Command]) -> bool:
    """Run the line if it is a command. `goal` opens the help."""

    def help_() -> None:
        print(goal, *(f"{name} {command.does}." for name, command in known.items()), sep="\n")

    known = {**commands, "/help": Command("says this", help_), "/quit": Command("leaves", _quit)}
    command = known.get("/hint" if line == "?" else line.lower())
    if command:
        command.run()
    return command is not None


def tell_notices(player: Player) -> None:
    for notice in player.notices.take():
        note(notice)


def _quit() -> NoReturn:
    raise Quit
