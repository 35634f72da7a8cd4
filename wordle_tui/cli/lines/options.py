"""The options, as a command that every line mode can offer."""

from collections.abc import Callable, Sequence

from wordle_tui.cli.lines.prompt import Command
from wordle_tui.core.text import listed, printable
from wordle_tui.play.decks import read_exam_date
from wordle_tui.play.option_menu import OPTIONS, OptionMenu
from wordle_tui.play.player import Player
from wordle_tui.play.remembered import AUTO
from wordle_tui.play.settings import LISTS, value_text
from wordle_tui.words.lists import list_meant
from wordle_tui.words.report import WordListError

ONLY_SEEN = ("keyboard", "symbols", "animation")
"""These change nothing in line mode, so it does not list them. They can still be set."""


def options_command(player: Player, changed: Callable[[str], object]) -> Command:
    """`/options`. `changed` is given the name in `Settings` of an option that has been set."""

    def run(typed: str) -> None:
        menu, words = OptionMenu(player.options, player.history.lists_played()), typed.split()
        if not words:
            print(*(_setting(menu, name) for name in OPTIONS if name not in ONLY_SEEN))
            print("To change one, type as in /options length 6. Its name alone gives its choices.")
            return
        for name, (label, _) in OPTIONS.items():
            size = len(label.split())
            if " ".join(words[:size]).lower() == label.lower():
                choose(player, name, "".join(typed.split(maxsplit=size)[size:]), changed)
                return
        print(f"Unknown option {printable(words[0])[:40]}. /options lists them.")

    return Command("lists the options, or changes one", run, "[NAME [VALUE]]")


def choose(player: Player, name: str, typed: str, changed: Callable[[str], object]) -> None:
    """Set and remember an option. Without one of its values, say what they are."""
    menu = OptionMenu(player.options, player.history.lists_played())
    choices = {value_text(name, each).lower(): each for each in menu.choices(name)}
    value = choices.get(typed.lower(), list_meant(typed) if typed and name in LISTS else None)
    if name == "by":
        try:
            value = (read_exam_date(typed, player.today) or AUTO) if typed else None
        except ValueError as error:
            print(f"{error}.")
            return
    if value is None:
        allowed = _in_words([value_text(name, each) for each in choices.values()])
        if name == "by":
            allowed = "a date, as YYYY-MM-DD, or none"
        print(f"{_setting(menu, name)} It can be {allowed}. {menu.about(name)}")
        return
    try:
        player.options.change(name, value)
    except WordListError as error:
        print(f"{error}.")
        return
    print(_setting(menu, name))
    changed(name)


def _setting(menu: OptionMenu, name: str) -> str:
    return f"{OPTIONS[name][0]}: {value_text(name, menu.value(name))}."


def _in_words(choices: Sequence[str]) -> str:
    """`1 to 12` rather than all twelve."""
    numbers = [int(each) for each in choices if each.isdecimal()]
    if len(numbers) > 2 and numbers == list(range(numbers[0], numbers[-1] + 1)):
        choices = [f"{numbers[0]} to {numbers[-1]}", *(c for c in choices if not c.isdecimal())]
    return listed(choices, "or")
