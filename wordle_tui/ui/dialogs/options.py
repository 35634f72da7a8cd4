"""Changing the rules and the look, without a restart."""

from collections.abc import Iterator, Sequence

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from wordle_tui.play.option_menu import GROUPS, OPTIONS, OptionMenu
from wordle_tui.play.options import Options
from wordle_tui.play.settings import value_text
from wordle_tui.ui import text
from wordle_tui.ui.dialogs.dialog import Box, Dialog, Steppers
from wordle_tui.ui.messages import OptionSet
from wordle_tui.ui.widgets.bars import KeyHints
from wordle_tui.words.lists import list_title
from wordle_tui.words.report import WordListError

LABEL_WIDTH, WIDEST_VALUE = 11, 20


class OptionsDialog(Dialog[None]):
    BINDINGS = [
        Binding("escape,enter", "dismiss", "done", priority=True),
        Binding("right,space", "turn(1)", "change", key_display="←→", priority=True),
        Binding("left", "turn(-1)", priority=True),
    ]

    def __init__(self, options: Options, lists_played: Sequence[str]) -> None:
        super().__init__()
        self._options, self._menu = options, OptionMenu(options, lists_played)
        self._list, self._about = Steppers(), Static(id="about")
        self._unusable: set[tuple[str, object]] = set()

    def compose(self) -> ComposeResult:
        with Box("Options"):
            yield self._list.add_options(self._lines())
            yield self._about
        yield KeyHints()

    def on_mount(self) -> None:
        self._list.action_first()

    def on_resize(self) -> None:
        self._show_values()

    @on(OptionList.OptionSelected)
    def turn_by_click(self) -> None:
        self.action_turn(self._list.clicked_steps)

    def action_turn(self, steps: int) -> None:
        name = self._option
        choices = [each for each in self._menu.choices(name) if (name, each) not in self._unusable]
        value = choices[(choices.index(self._menu.value(name)) + steps) % len(choices)]
        try:
            self._options.change(name, value)
        except WordListError:
            self._unusable.add((name, value))
            self._about.update(
                text.warning(f"{list_title(str(value))} has gone, or has no word to play.")
            )
            return
        self.post_message(OptionSet())
        self._show_values()
        self._explain()

    @property
    def _option(self) -> str:
        return str(self._list.get_option_at_index(self._list.highlighted or 1).id)

    def _lines(self) -> Iterator[Option]:
        for job, names in GROUPS.items():
            yield Option(Content.styled(job, "bold $primary"), disabled=True)
            yield from (Option(self._line(name), id=name) for name in names)

    def _show_values(self) -> None:
        for name in OPTIONS:
            self._list.replace_option_prompt(name, self._line(name))

    @on(OptionList.OptionHighlighted)
    def _explain(self) -> None:
        self._about.update(text.muted(self._menu.about(self._option)))

    def _line(self, name: str) -> Content:
        room = max(1, min(WIDEST_VALUE, self.app.size.width - LABEL_WIDTH - 11))
        label = Content(f" {OPTIONS[name][0]}".ljust(LABEL_WIDTH))
        return label + text.stepper(value_text(name, self._menu.value(name)), room)
