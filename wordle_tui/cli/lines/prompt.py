"""Reading a line, and the commands that every line mode takes."""

import sys
from argparse import ArgumentTypeError
from collections.abc import Callable, Mapping
from datetime import date
from typing import TYPE_CHECKING, NamedTuple, NoReturn

from wordle_tui.cli.values import past_date
from wordle_tui.core.text import listed, printable
from wordle_tui.play.player import Player
from wordle_tui.play.settings import Tab
from wordle_tui.streams import note

if TYPE_CHECKING:
    from wordle_tui.play.questions import Question

LONGEST_LINE = 1000
"""Characters kept of a line, so that an endless one takes no memory."""
WITHOUT_THE_SLASH = {"help": "For help, type /help", "quit": "To leave, type /quit"}
"""What to say to the words that people type when they mean a command."""


class Quit(Exception):
    pass


class Go(Exception):
    """The player has asked for another tab, or for the daily of some day."""

    def __init__(self, tab: Tab, day: date | None = None) -> None:
        self.tab, self.day = tab, day


class Command(NamedTuple):
    does: str
    """The rest of a sentence that starts with the command's name."""
    run: Callable[..., object]
    takes: str = ""
    """What may follow the name, as the help calls it. If set, `run` is given that text, or ""."""


class SecondChance:
    """Holds back a guess that was probably not meant, unless it is typed again at once."""

    def __init__(self) -> None:
        self._held: str | None = None

    def holds(self, line: str, doubt: str | None = None) -> bool:
        """Give it every line, with any reason to doubt it. It doubts `help` and `quit` itself."""
        word = line.lower()
        doubt = WITHOUT_THE_SLASH.get(word, doubt)
        self._held = word if doubt and word != self._held else None
        if self._held is not None:
            print(f"{doubt}. Type it again to play it.")
        return self._held is not None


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
    """Run the line if it is a command, or say that there is no such one. `goal` opens the help.

    Returns False for a line that is not meant as a command.
    """

    def help_() -> None:
        print(goal)
        for name, command in known.items():
            print(*filter(None, (name, command.takes, f"{command.does}.")))

    known = {**commands, "/help": Command("says this", help_), "/quit": Command("leaves", _quit)}
    if line == "?" and "/hint" in known:
        line = "/hint"
    if not line.startswith("/"):
        return False
    name, *rest = line.split(maxsplit=1)
    command = known.get(name.lower())
    if command is None:
        print(f"Unknown command {printable(name)[:40]}. /help lists the commands.")
    elif command.takes:
        command.run("".join(rest))
    elif rest:
        print(f"Type {name.lower()} with nothing after it.")
    else:
        command.run()
    return True


def put(question: "Question") -> bool:
    """Ask at a terminal, and elsewhere say what is assumed. Returns whether it was answered."""
    if not at_a_terminal():
        if question.unasked:
            note(question.unasked)
        return False
    answers = dict(enumerate(question.answers.items(), 1))
    numbered = (f"{number}: {label}." for number, (label, _) in answers.items())
    said = "\n".join([question.title, *question.lines, *numbered])
    print(said)
    while (line := ask(f"Type {listed(list(map(str, answers)), 'or')}:")) is not None:
        if line in map(str, answers):
            answers[int(line)][1]()
            return True
        obey(slashed(line), said, {})
    raise Quit


def slashed(line: str) -> str:
    """`help` and `quit` as commands, for a prompt at which they could be nothing else."""
    return f"/{line}" if line.lower() in WITHOUT_THE_SLASH else line


def tell_notices(player: Player) -> None:
    for notice in player.notices.take():
        note(notice)


def _quit() -> NoReturn:
    raise Quit


def _go(tab: Tab) -> NoReturn:
    raise Go(tab)


def _go_to_daily(typed: str) -> None:
    try:
        raise Go(Tab.DAILY, past_date(typed) if typed else None)
    except ArgumentTypeError as error:
        print(f"{error}.")


GOING = {
    "/daily": Command("goes to today's daily, or another day's", _go_to_daily, "[DATE]"),
    "/practice": Command("goes to practice", lambda: _go(Tab.PRACTICE)),
    "/study": Command("goes to study", lambda: _go(Tab.STUDY)),
    "/solve": Command("goes to the solver", lambda: _go(Tab.SOLVE)),
}
"""The commands that do what the full screen's tabs do."""
