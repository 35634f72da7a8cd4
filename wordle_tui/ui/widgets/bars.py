"""The top and bottom lines. Textual's `Tabs` and `Footer` would each add a tenth to the start."""

from collections.abc import Sequence

from textual import events
from textual.content import Content
from textual.dom import DOMNode
from textual.reactive import reactive
from textual.style import Style
from textual.widget import Widget

from wordle_tui.ui import text
from wordle_tui.ui.bindings import described, key_label

ROOM_FOR_LOGO = 70


class Bar(Widget):
    """A line of text, parts of which run an action when they are clicked."""

    hovered: reactive[str | None] = reactive(None)

    @property
    def actor(self) -> DOMNode:
        """Whose actions they are."""
        return self.screen

    def link(self, label: Content, action: str, hover_style: str) -> Content:
        label = label.stylize(hover_style) if action == self.hovered else label
        return label.stylize(Style.from_meta({"action": action}))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self.hovered = event.style.meta.get("action")

    def on_leave(self) -> None:
        self.hovered = None

    def on_click(self, event: events.Click) -> None:
        if action := event.style.meta.get("action"):
            self.app.call_later(self.app.run_action, action, self.actor)


class Header(Bar):
    """The tabs, and what is being played."""

    details: reactive[Sequence[str]] = reactive(())
    """Several wordings, of which the first that fits is shown."""
    is_saving = reactive(True)

    def __init__(self, tabs: Sequence[str], own: str) -> None:
        super().__init__()
        self._tabs, self._own = tabs, own

    def render(self) -> Content:
        width = self.size.width
        logo = Content.styled(" WORDLE  " * (width >= ROOM_FOR_LOGO), "bold")
        tabs = Content().join(map(self._tab, self._tabs))
        if tabs.cell_length > width + 1:  # the menu still has the others
            tabs = self._tab(self._own)
        room = width - logo.cell_length - tabs.cell_length - 1
        details = next((each for each in self._wordings() if each.cell_length <= room), Content())
        return Content.assemble(logo, tabs, " " * (room - details.cell_length), details)

    def _wordings(self) -> list[Content]:
        wordings, alarm = list(map(text.muted, self.details)), text.warning("not saving")
        if self.is_saving:
            return wordings
        return [*(Content(" · ").join((alarm, each)) for each in wordings), alarm]

    def _tab(self, tab: str) -> Content:
        label = f" {tab.capitalize()} "
        if tab == self._own:
            return Content.styled(label, "$chosen-style $on-primary on $primary")
        hover = "$hover-style $foreground on $raised"
        return self.link(Content.styled(label, "$muted"), f"app.go('{tab}')", hover)


class KeyHints(Bar):
    """As many bindings as fit, from the first."""

    @property
    def actor(self) -> DOMNode:
        """The nearest node to the focus that has hints of its own."""
        nodes = (self.screen.focused or self.screen).ancestors_with_self
        return next((n for n in nodes if any(each.show for each in described(n))), self.screen)

    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, lambda _: self.refresh())

    def render(self) -> Content:
        line = Content()
        for binding in described(self.actor):
            hint = Content.assemble((key_label(binding), "bold $primary"), " ", binding.description)
            if binding.show and line.cell_length + hint.cell_length <= self.size.width:
                line += self.link(hint, binding.action, "underline") + "  "
        return line.rstrip()
