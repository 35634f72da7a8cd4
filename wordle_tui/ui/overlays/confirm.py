"""Asking before a game is given up."""

from textual.strip import Strip

from wordle_tui.ui.commands import Command, bind
from wordle_tui.ui.overlays.overlay import CHOOSE, CLOSE, SELECT, Overlay, leaving
from wordle_tui.ui.strips import paragraph

GIVE_UP = leaving(Command("give_up", "Give up"))


class ConfirmOverlay(Overlay):
    WIDTH = 40
    BINDINGS = [bind("y", GIVE_UP.action, "Give up"), bind("n", "close", "Keep playing")]
    heading = "New game"
    buttons = (GIVE_UP, CLOSE._replace(title="Keep playing"))
    hints = (CLOSE._replace(hint="keep playing"), SELECT, CHOOSE)

    def body(self, width: int) -> list[Strip]:
        record, palette = self.session.record, self.palette
        cost = "It counts as a loss." if record.counts else ""
        if record.day:
            cost += " To leave it for later, choose Practice in the menu."
        question = paragraph("Give up this game?", width, palette.strong)
        return self.air + question + paragraph(cost, width, palette.muted)
