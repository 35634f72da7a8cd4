"""Every command, for a terminal or a player without Ctrl."""

from collections.abc import Sequence

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import OptionList

from wordle_tui.ui.bindings import HELP, QUIT, key_label
from wordle_tui.ui.dialogs.dialog import CLOSE, Box, Choices, Dialog
from wordle_tui.ui.widgets.bars import KeyHints

TITLE_WIDTH = 18


class MenuDialog(Dialog[Binding]):
    """Returns the command chosen."""

    BINDINGS = [CLOSE, Binding("space", "choose", "choose", key_display="enter")]

    def __init__(self, bindings: Sequence[Binding]) -> None:
        super().__init__()
        # What applies to this game comes first, and help goes down beside Quit.
        commands = [binding for binding in bindings if binding.tooltip]
        self._commands = sorted(commands, key=lambda each: each.key in (HELP.key, QUIT.key))

    def compose(self) -> ComposeResult:
        with Box("Menu"):
            yield Choices(*map(_line, self._commands))
        yield KeyHints()

    @on(OptionList.OptionSelected)
    def return_command(self, event: OptionList.OptionSelected) -> None:
        self.dismiss(self._commands[event.option_index])

    def action_choose(self) -> None:
        self.query_one(OptionList).action_select()

    def on_key(self, event: events.Key) -> None:
        """The keys that it lists work in it too."""
        for command in self._commands:
            if event.key != "enter" and event.key in (command.key, *key_label(command).split()):
                event.stop()
                self.dismiss(command)


def _line(command: Binding) -> Content:
    return Content(command.tooltip.ljust(TITLE_WIDTH) + key_label(command).rjust(5))
