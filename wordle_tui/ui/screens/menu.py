"""Every command, for a terminal or a player without Ctrl."""

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import OptionList

from wordle_tui.ui.bindings import described, key_label
from wordle_tui.ui.screens.dialog import Dialog
from wordle_tui.ui.screens.table import TableScreen
from wordle_tui.ui.widgets.choices import Choices

TITLE_WIDTH = 18


class Menu(Dialog[str]):
    """Hands back the action chosen."""

    HEADING = "Menu"
    BINDINGS = [
        Binding("escape", "dismiss", "close"),
        Binding("space", "choose", "choose", key_display="enter"),
    ]

    def __init__(self, table: TableScreen) -> None:
        super().__init__(table)
        # What applies to this game comes first, and help goes down beside Quit.
        commands = [binding for binding in described(table) if binding.tooltip]
        self._commands = sorted(commands, key=lambda each: each.action in ("help", "app.quit"))

    def content(self) -> ComposeResult:
        lines = (
            Content(each.tooltip.ljust(TITLE_WIDTH)) + Content(key_label(each).rjust(5))
            for each in self._commands
        )
        yield Choices(*lines)

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.dismiss(self._commands[event.option_index].action)

    def action_choose(self) -> None:
        self.query_one(OptionList).action_select()

    def on_key(self, event: events.Key) -> None:
        """The keys that it lists work in it too."""
        for command in self._commands:
            if event.key == command.key != "enter":
                event.stop()
                self.dismiss(command.action)
