"""The keys that several screens share. The key hints, the menu and the help read the bindings.

A binding's description is its word in the key hints, and its tooltip is its line in the menu.
"""

from dataclasses import replace
from typing import Any

from textual.binding import Binding
from textual.keys import format_key
from textual.screen import Screen


def command(key: str, action: str, title: str, hint: str = "") -> Binding:
    """A binding that the menu lists, and the key hints too if it has a word for them."""
    return Binding(key, action, hint or title, show=bool(hint), tooltip=title)


HELP = command("question_mark", "help", "How to play", "help")
MENU = Binding("escape", "menu", "menu")
OPTIONS = command("ctrl+o", "options", "Options", "options")
CLEAR = command("ctrl+u", "clear", "Clear the row")
QUIT = command("ctrl+q", "app.quit", "Quit", "quit")
MODES = [
    command("ctrl+d", "app.go('daily')", "Daily puzzle"),
    command("ctrl+p", "app.go('practice')", "Practice"),
    command("ctrl+y", "app.go('study')", "Study"),
    command("ctrl+e", "app.go('solve')", "Solve a game"),
]
SCROLLING = [Binding("pageup", "scroll_panel(-1)"), Binding("pagedown", "scroll_panel(1)")]
CLOSE = Binding("escape", "dismiss", "close")


def unlisted(*bindings: Binding) -> list[Binding]:
    """The same, left out of the key hints."""
    return [replace(binding, show=False) for binding in bindings]


def described(screen: Screen[Any]) -> list[Binding]:
    """The screen's own bindings that apply now, one to an action, in the order declared."""
    bindings: dict[str, Binding] = {}
    for binding in Binding.make_bindings(screen.BINDINGS):
        if binding.description and screen.check_action(binding.action, ()):
            bindings.setdefault(binding.action, binding)
    return list(bindings.values())


def key_label(binding: Binding) -> str:
    if binding.key_display or binding.key == "enter":
        return binding.key_display or "enter"
    modifiers, _, key = binding.key.rpartition("+")
    return "^" * (modifiers == "ctrl") + format_key(key)
