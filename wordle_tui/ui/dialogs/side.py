"""Asking which side of a file's cards is to be typed."""

from collections.abc import Callable

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Button, Static

from wordle_tui.play.decks import Reading, Sides
from wordle_tui.play.questions import WHICH_SIDE, studied_before
from wordle_tui.play.remembered import AUTO
from wordle_tui.ui import text
from wordle_tui.ui.dialogs.deck import (
    ALL_PARTS,
    CARDS_SHOWN,
    DeckDialog,
    LeftOutDialog,
    next_part,
    reading_of,
    summary,
)
from wordle_tui.ui.dialogs.dialog import Box, Dialog
from wordle_tui.ui.widgets.bars import KeyHints
from wordle_tui.words.clue import question_of
from wordle_tui.words.deck import Deck
from wordle_tui.words.report import WordListError


class SideDialog(Dialog[Reading]):
    BINDINGS = [
        Binding("right,down", "app.focus_next", "choose", key_display="←→"),
        Binding("left,up", "app.focus_previous"),
        Binding("enter", "study", "study", priority=True),
        Binding("d", "next_deck", "deck"),
        Binding("c", "columns", "other columns"),
        Binding("l", "left_out", "left out"),
        Binding("escape", "dismiss", "cancel"),
    ]

    def __init__(self, sides: Sides, read_with: Callable[[Reading], Deck]) -> None:
        super().__init__()
        self._sides, self._read_with = sides, read_with
        self._decks, self._part = list(sides.decks), sides.decks[0].part or AUTO
        self._chosen = sides.decks.index(sides.likelier)

    def compose(self) -> ComposeResult:
        with Box(WHICH_SIDE):
            with Horizontal(id="sides"):
                for _ in self._decks:
                    with Vertical(classes="side"):
                        yield Horizontal(Static(classes="see"), Static(classes="type"))
                        yield Horizontal(Button("Study", compact=True), classes="buttons")
            yield Static(id="verdict")
        yield KeyHints()

    def on_mount(self) -> None:
        self.set_focus(self.query(Button)[self._chosen])
        self._show()

    @property
    def _deck(self) -> Deck:
        return self._decks[self._chosen]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        applies = {"next_deck": self._deck.deck_names, "left_out": self._deck.left_out}
        return bool(applies.get(action, True))

    @on(events.DescendantFocus)
    def follow_focus(self) -> None:
        self._choose_the_focused()
        self._show()

    @on(Button.Pressed)
    def action_study(self) -> None:
        self._choose_the_focused()
        self.dismiss(reading_of(self._deck))

    def action_next_deck(self) -> None:
        self._part = next_part(self._deck, self._part, 1)
        try:
            self._decks = [
                self._read_with(Reading(d.choice or AUTO, self._part)) for d in self._decks
            ]
        except WordListError as error:
            refusal = text.warning(f"{self._part} will not do: {error.cause}. d shows the next.")
            self.query_one("#verdict", Static).update(refusal)
        else:
            self._show()

    async def action_columns(self) -> None:
        def finish(reading: Reading | None) -> None:
            if reading:
                self.dismiss(reading)

        self._choose_the_focused()
        await self.app.push_screen(DeckDialog(self._deck, self._read_with), finish)

    async def action_left_out(self) -> None:
        await self.app.push_screen(LeftOutDialog(self._deck))

    def _choose_the_focused(self) -> None:
        if isinstance(self.focused, Button):
            self._chosen = list(self.query(Button)).index(self.focused)

    def _show(self) -> None:
        for side, deck in zip(self.query(".side"), self._decks, strict=True):
            cards = deck.cards[:CARDS_SHOWN]
            seen = [text.muted("You see"), *(text.meaning(question_of(card)) for card in cards)]
            typed = [text.muted("You type"), *(text.strong(card.answer) for card in cards)]
            side.query_one(".see", Static).update(Content("\n").join(seen))
            side.query_one(".type", Static).update(Content("\n").join(typed))
        deck, said = self._deck, [summary(self._deck).rstrip()]
        if deck in self._sides.decks:
            said.append(Content(studied_before(self._sides, deck)))
        if deck.deck_names:
            said.append(
                Content(f"Of its {len(deck.deck_names):,} decks: {deck.part or ALL_PARTS}.")
            )
        self.query_one("#verdict", Static).update(Content(" ").join(filter(None, said)))
        self.refresh_bindings()
