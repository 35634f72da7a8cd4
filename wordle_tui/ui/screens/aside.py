"""A dialog that leaves the board in view, and hands back a command for the screen below."""

from textual import events
from textual.binding import Binding

from wordle_tui.ui.screens.dialog import Dialog


class Aside(Dialog[str]):
    AUTO_FOCUS = "Button"
    BINDINGS = [
        Binding("right", "app.focus_next"),
        Binding("left", "app.focus_previous"),
        Binding("up,pageup", "scroll_text(-2)"),
        Binding("down,pagedown", "scroll_text(2)"),
    ]

    def on_mount(self, event: events.Mount) -> None:
        self._opened = event.time
        self._place()
        self.table.screen_layout_refresh_signal.subscribe(self, lambda _: self._place())

    def on_key(self, event: events.Key) -> None:
        """It opens unasked, so keys that were typed for the board must not press its buttons."""
        if event.time < self._opened and not event.key.startswith("ctrl+"):
            event.stop()

    def action_scroll_text(self, lines: int) -> None:
        self.query_one("VerticalScroll").scroll_relative(y=lines, animate=False)

    def _place(self) -> None:
        room, styles = self.table.room_beside_board(), self.box.styles
        self.set_class(room is not None, "-aside")
        self.set_class(room is not None and room.height < 14, "-cramped")
        styles.offset = room.offset if room else None
        styles.width, styles.height = room.size if room else (None, None)
