"""Everything that the player can ask for. The bindings, key hints, menu and help all read this."""

from typing import NamedTuple

from textual.binding import Binding


class Command(NamedTuple):
    action: str
    title: str
    key: str = ""
    hint: str = ""
    """Its word in the key hints, if it is shown there."""

    @property
    def key_label(self) -> str:
        return KEY_LABELS.get(self.key, self.key).replace("ctrl+", "^")


KEY_LABELS = {"question_mark": "?", "escape": "esc"}

HELP = Command("app.help", "How to play", "question_mark", "help")
MENU = Command("app.menu", "Menu", "escape", "menu")
HINT = Command("hint", "Hint", "ctrl+t", "hint")
NEW = Command("new_game", "New game", "ctrl+n", "new")
DAILY = Command("daily", "Daily puzzle", "ctrl+d", "daily")
PRACTICE = Command("practice", "Practice", "ctrl+p")
STATS = Command("app.stats", "Statistics", "ctrl+s", "stats")
OPTIONS = Command("app.options", "Options", "ctrl+o", "options")
QUIT = Command("app.quit", "Quit", "ctrl+q", "quit")
RESULT = Command("app.result", "Result", "enter", "result")
REVIEW = Command("app.review", "Review")
SHARE = Command("app.share", "Share")
CLEAR = Command("edit('clear')", "Clear the row", "ctrl+u")
ALWAYS = (NEW, DAILY, PRACTICE, STATS, OPTIONS, HELP)
"""Offered whether or not the game is over."""


def bind(keys: str, action: str, description: str) -> Binding:
    """A priority binding, which the app runs before it reads the next key.

    An ordinary one goes through the screen's queue, where the keys of a burst overtake it.
    """
    return Binding(keys, action, description, priority=True)
