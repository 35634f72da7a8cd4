"""Choosing a word for a friend."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Input, Static

from wordle_tui.core.challenge import challenge_command
from wordle_tui.core.rules import LENGTHS
from wordle_tui.core.text import counted, fold
from wordle_tui.play.set_word import SetWordDealer
from wordle_tui.ui import text
from wordle_tui.ui.screens.dialog import Dialog


class Challenge(Dialog[str]):
    """Hands back the command to send."""

    HEADING = "Challenge a friend"
    BINDINGS = [Binding("escape", "dismiss", "close")]

    def content(self) -> ComposeResult:
        settings = self.player.settings
        rules = f"{settings.difficulty}, with {counted(settings.attempts, 'attempt')}"
        yield Static(f"Type a word and press Enter. Your friend plays it on {rules}.")
        word = Input(max_length=2 * LENGTHS[-1], compact=True)
        word.cursor_blink = False  # an idle game writes nothing
        yield word
        yield Static(id="about")

    def on_input_submitted(self, event: Input.Submitted) -> None:
        word = event.value.strip()
        if fold(word).isalpha() and len(fold(word)) in LENGTHS:
            self.dismiss(challenge_command(SetWordDealer(self.player, word).deal().game))
        else:
            refusal = f"A word is {LENGTHS[0]} to {LENGTHS[-1]} letters."
            self.query_one("#about", Static).update(text.warning(refusal))
