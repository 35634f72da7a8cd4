"""The bottom line, made from the screen's bindings. `Footer` would add 40 ms to the start."""

from textual import events
from textual.content import Content
from textual.reactive import reactive
from textual.style import Style
from textual.widget import Widget

from wordle_tui.ui.bindings import described, key_label


class KeyHints(Widget):
    hovered: reactive[str | None] = reactive(None)

    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, lambda _: self.refresh())

    def render(self) -> Content:
        """As many as fit, from the first."""
        line = Content()
        for binding in described(self.screen):
            style = "underline" if binding.action == self.hovered else ""
            hint = Content.assemble(
                (key_label(binding), "bold $primary"), " ", (binding.description, style)
            )
            if binding.show and line.cell_length + hint.cell_length <= self.size.width:
                line += hint.stylize(Style.from_meta({"action": binding.action})) + "  "
        return line.rstrip()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self.hovered = event.style.meta.get("action")

    def on_leave(self) -> None:
        self.hovered = None

    def on_click(self, event: events.Click) -> None:
        if action := event.style.meta.get("action"):
            self.app.call_later(self.app.run_action, action, self.screen)
