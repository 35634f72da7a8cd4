"""Every word of the studied list, and where it stands."""

from collections.abc import Iterator
from datetime import date
from itertools import islice

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Input, Static

from wordle_tui.core.study import State
from wordle_tui.core.text import relative_day
from wordle_tui.play.progress import StudyProgress
from wordle_tui.ui import text
from wordle_tui.ui.dialogs.dialog import CLOSE, Box, Choices, Dialog, Field
from wordle_tui.ui.widgets.bars import KeyHints

PAGE = 40
"""The words are added a page at a time, since laying out thousands would take seconds."""
COLOURS = {State.NEW: "$muted", State.LEARNING: "$primary", State.KNOWN: "$success"}


class MyWordsDialog(Dialog[None]):
    BINDINGS = [
        CLOSE,
        Binding("down", "move(1)", "move", key_display="↑↓"),
        Binding("up", "move(-1)"),
        Binding("pagedown", "move(8)"),
        Binding("pageup", "move(-8)"),
    ]

    def __init__(self, standing: StudyProgress, today: date, asked: str | None) -> None:
        """The word being `asked` is left out, or searching for its meaning would give it away."""
        super().__init__()
        self._standing, self._today = standing, today
        self._spelling = standing.words.spelling._replace(ignores_accents=True)
        cards = standing.cards
        self._words = sorted(cards, key=lambda word: (cards[word].due, word))
        self._words += sorted(standing.meanings.keys() - cards.keys())
        self._words = [word for word in self._words if word != asked]
        self._unlisted: Iterator[str] = iter(())
        self._list = Choices()
        self._list.can_focus = False

    def compose(self) -> ComposeResult:
        with Box("My words"):
            yield Static(Content(f"{self._standing.tally} {self._standing.left_out}"))
            yield Field(placeholder="Type to search")
            yield self._list
        yield KeyHints()

    def on_mount(self) -> None:
        self._search("")
        self.watch(self._list, "scroll_y", self._scrolled, init=False)

    def on_input_changed(self, event: Input.Changed) -> None:
        self._search(event.value.strip())

    def action_move(self, steps: int) -> None:
        index = (self._list.highlighted or 0) + steps
        if index >= self._list.option_count:
            self._add_page()
        self._list.highlighted = max(0, index)

    def _scrolled(self, y: float) -> None:
        if y + self._list.size.height >= self._list.max_scroll_y:
            self._add_page()

    def _search(self, typed: str) -> None:
        """Words that have the text come first, then those with it in their meaning or state."""
        spelling, meanings = self._spelling, self._standing.meanings
        wanted = spelling.compared(spelling.fold(typed))
        found = [word for word in self._words if wanted in spelling.compared(word)]
        if wanted:
            found.sort(key=lambda word: not word.startswith(wanted))
            found += [w for w in self._words if wanted in f"{meanings[w].lower()} {self._state(w)}"]
        self._unlisted = iter(dict.fromkeys(found))
        self._list.clear_options()
        self._add_page()
        if not found:
            self._list.add_option(text.muted("No word matches."))
        self._list.highlighted = 0

    def _add_page(self) -> None:
        self._list.add_options(map(self._entry, islice(self._unlisted, PAGE)))

    def _state(self, word: str) -> State:
        card = self._standing.cards.get(word)
        return card.state if card else State.NEW

    def _entry(self, word: str) -> Content:
        card, today, state = self._standing.cards.get(word), self._today, self._state(word)
        due = (
            f", due {relative_day(today if card.is_due(today) else card.due, today)}"
            if card
            else ""
        )
        return Content.assemble(
            text.strong(f"{self._spelling.capitals(word):<13} "),
            (state, COLOURS[state]),
            text.muted(due),
            "\n  ",
            text.meaning(self._standing.meanings[word], "$muted"),
        )
