"""The top and bottom lines. Textual's `Tabs` and `Footer` would each add a tenth to the start."""

from collections.abc import Sequence

from textual import events
from textual.content import Content
from textual.reactive import reactive
from textual.style import Style
from textual.widget import Widget

from wordle_tui.ui.bindings import described, key_label

ROOM_FOR_LOGO = 70


class Bar(Widget):
    """A line of text, parts of which run one of the screen's actions when they are clicked."""

    hovered: reactive[str | None] = reactive(None)

    def link(self, label: Content, action: str, hover_style: str) -> Content:
        label = label.stylize(hover_style) if action == self.hovered else label
        return label.stylize(Style.from_meta({"action": action}))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self.hovered = event.style.meta.get("action")

    def on_leave(self) -> None:
        self.hovered = None

    def on_click(self, event: events.Click) -> None:
        if action := event.style.meta.get("action"):
            self.app.call_later(self.app.run_action, action, self.screen)


class Header(Bar):
    """A tab for each mode, and what is being played."""

    details: reactive[Sequence[Content]] = reactive(())
    """Several wordings, of which the first that fits is shown."""

    def __init__(self, modes: Sequence[str], own: str) -> None:
        super().__init__()
        self._modes, self._own = modes, own

    def render(self) -> Content:
        width = self.size.width
        logo = Content.styled(" WORDLE  " * (width >= ROOM_FOR_LOGO), "bold")
        tabs = Content().join(map(self._tab, self._modes))
        if tabs.cell_length > width + 1:  # the menu still has the others
            tabs = self._tab(self._own)
        room = width - logo.cell_length - tabs.cell_length - 1
        details = next((each for each in self.details if each.cell_length <= room), Content())
        return Content.assemble(logo, tabs, " " * (room - details.cell_length), details)

    def _tab(self, mode: str) -> Content:
        label = f" {mode.capitalize()} "
        if mode == self._own:
            return Content.styled(label, "$chosen-style $on-primary on $primary")
        hover = "$hover-style $foreground on $raised"
        return self.link(Content.styled(label, "$muted"), f"app.go({mode!r})", hover)


class KeyHints(Bar):
    """As many of the screen's bindings as fit, from the first."""

    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, lambda _: self.refresh())

    def render(self) -> Content:
        line = Content()
        for binding in described(self.screen):
            hint = Content.assemble((key_label(binding), "bold $primary"), " ", binding.description)
            if binding.show and line.cell_length + hint.cell_length <= self.size.width:
                line += self.link(hint, binding.action, "underline") + "  "
        return line.rstrip()
