"""The keys that several screens share. The key hints, the menu and the help read the bindings.

A binding's description is its word in the key hints, and its tooltip is its line in the menu.
"""

from textual import events
from textual.binding import Binding
from textual.dom import DOMNode
from textual.keys import format_key


def command(key: str, action: str, title: str, hint: str = "") -> Binding:
    """A binding that the menu lists, and the key hints too if it has a word for them."""
    return Binding(key, action, hint or title, show=bool(hint), tooltip=title)


HELP = command("question_mark", "help", "How to play", "help")
MENU = Binding("escape", "app.menu", "menu")
OPTIONS = command("ctrl+o", "app.options", "Options", "options")
CLEAR = command("ctrl+u", "edit('clear')", "Clear the row")
QUIT = command("ctrl+q", "app.quit", "Quit", "quit")
TABS = [
    Binding(f"ctrl+{letter},{n}", f"app.go('{tab}')", title, False, f"{n} ^{letter}", tooltip=title)
    for n, letter, tab, title in (
        (1, "d", "daily", "Daily puzzle"),
        (2, "p", "practice", "Practice"),
        (3, "y", "study", "Study"),
        (4, "e", "solve", "Solve a game"),
    )
]
EDITING = [
    Binding("backspace,shift+backspace,ctrl+h", "edit('backspace')"),
    Binding("delete", "edit('delete')"),
    Binding("left", "edit('left')", "Move the cursor", show=False, key_display="← →"),
    Binding("right", "edit('right')"),
    Binding("home", "edit('home')"),
    Binding("end", "edit('end')"),
]
"""Each names a method of `Row`."""
SCROLLING = [Binding("pageup", "scroll_panel(-1)"), Binding("pagedown", "scroll_panel(1)")]


def character_of(event: events.Key) -> str:
    """The text of a key, if it has any. Alt+A has a character too, but is no text."""
    key = event.key.removeprefix("shift+")  # as the kitty protocol sends a capital
    if "+" in key:
        return ""
    if event.is_printable:
        return event.character or ""
    return key.upper() if len(key) == 1 else ""


def typed(event: events.Key) -> str:
    """The same, unless the key is help's or a tab's."""
    return character_of(event).strip("?1234")


def first_word(pasted: str) -> str:
    return next((word for word in pasted.split() if any(map(str.isalpha, word))), "")


def described(node: DOMNode) -> list[Binding]:
    """The node's own bindings that apply now, one to an action, in the order declared."""
    bindings: dict[str, Binding] = {}
    for binding in Binding.make_bindings(node.BINDINGS):
        if binding.description and node.check_action(binding.action.partition("(")[0], ()):
            bindings.setdefault(binding.action, binding)
    return list(bindings.values())


def key_label(binding: Binding) -> str:
    if binding.key_display or binding.key == "enter":
        return binding.key_display or "enter"
    modifiers, _, key = binding.key.rpartition("+")
    return f"^{format_key(key)}" if modifiers == "ctrl" else format_key(key)
