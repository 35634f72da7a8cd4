"""Choosing a word for a friend, or taking a friend's code."""

from textual import on
from textual.app import ComposeResult
from textual.widgets import Input, Static

from wordle_tui.core.challenge import Challenge
from wordle_tui.core.rules import LENGTHS, Difficulty
from wordle_tui.core.text import counted, fold
from wordle_tui.play.set_word import challenge_in
from wordle_tui.ui import text
from wordle_tui.ui.dialogs.dialog import CLOSE, Box, Dialog, Field
from wordle_tui.ui.widgets.bars import KeyHints


class ChallengeDialog(Dialog[str | Challenge]):
    """Returns the word to send, or the challenge that a code stands for."""

    BINDINGS = [CLOSE]

    def __init__(self, difficulty: Difficulty, attempts: int, offered: str) -> None:
        super().__init__()
        self._offered = offered
        self._rules = f"{difficulty}, with {counted(attempts, 'attempt')}"

    def compose(self) -> ComposeResult:
        with Box("Challenge a friend"):
            yield Static(f"Type a word and press Enter. Your friend plays it on {self._rules}.")
            yield Field(self._offered)
            yield Static(text.muted("Or paste a friend's code, to play it."), id="about")
        yield KeyHints()

    @on(Input.Submitted)
    def take_word(self, event: Input.Submitted) -> None:
        word = event.value.strip()
        if challenge := challenge_in(word):
            self.dismiss(challenge)
        elif fold(word).isalpha() and len(fold(word)) in LENGTHS:
            self.dismiss(word)
        else:
            refusal = f"A word is {LENGTHS[0]} to {LENGTHS[-1]} letters. A code must be whole."
            self.query_one("#about", Static).update(text.warning(refusal))
