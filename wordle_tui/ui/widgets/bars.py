"""The top and bottom lines. Textual's `Tabs` and `Footer` would each add a tenth to the start."""

from collections.abc import Iterator, Mapping, Sequence

from textual import events
from textual.content import Content
from textual.dom import DOMNode
from textual.reactive import reactive
from textual.style import Style
from textual.widget import Widget

from wordle_tui.play.settings import TABS, Tab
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

    tabs: reactive[Mapping[Tab, str]] = reactive(dict.fromkeys(TABS, ""))
    """Each with a sign of what is waiting there, if anything is."""
    details: reactive[Sequence[str]] = reactive(())
    """Several wordings, of which the first that fits is shown."""
    is_saving = reactive(True)

    def __init__(self, own: Tab) -> None:
        super().__init__()
        self._own = own

    def render(self) -> Content:
        width, wordings = self.size.width, self._wordings()
        least = wordings[-1].cell_length if wordings else 0
        tabs = next(
            (each for each in self._rows_of_tabs() if each.cell_length + least + 1 < width),
            self._tab(self._own, is_numbered=False),  # the menu still has the others
        )
        room = width - tabs.cell_length - 1
        details = next((each for each in wordings if each.cell_length < room), Content())
        return Content.assemble(tabs, " " * (room - details.cell_length), details)

    def _rows_of_tabs(self) -> Iterator[Content]:
        """From the fullest to the briefest."""
        tabs = {**self.tabs, self._own: ""}
        numbered, plain = (Content().join(self._tab(t, n) for t in tabs) for n in (True, False))
        if self.size.width >= ROOM_FOR_LOGO:
            yield Content.styled(" WORDLE  ", "bold") + numbered
        yield from (numbered, plain)

    def _wordings(self) -> list[Content]:
        wordings, alarm = list(map(text.muted, self.details)), text.warning("not saving")
        if self.is_saving:
            return wordings
        return [*(Content(" · ").join((alarm, each)) for each in wordings), alarm]

    def _tab(self, tab: Tab, is_numbered: bool) -> Content:
        number = f" {TABS.index(tab) + 1}" if is_numbered and tab in TABS else ""
        name, sign = f" {tab.capitalize()}", self.tabs.get(tab, "")
        sign = f" {sign} " if sign and is_numbered else sign or " "
        if tab == self._own:
            return Content.styled(number + name + sign, "$chosen-style $on-primary on $primary")
        label = Content.assemble((number, "$primary"), text.muted(name), sign)
        return self.link(label, f"app.go('{tab}')", "$hover-style $foreground on $raised")


class DayBar(Widget):
    """How much of the day's study is done."""

    progress: reactive[tuple[float, str] | None] = reactive(None)
    """The share, and a caption."""

    def render(self) -> Content:
        if self.progress is None:
            return Content()
        share, caption = self.progress
        return text.meter(share, self.size.width - len(caption) - 2) + text.muted(f"  {caption}")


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
