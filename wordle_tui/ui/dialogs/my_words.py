"""Every card of the deck with where it stands, and a page of progress."""

import math
from collections.abc import Iterator, Mapping
from datetime import date
from functools import partial
from itertools import islice

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.widget import Widget
from textual.widgets import ContentSwitcher, Input, Static, Tab, Tabs

from wordle_tui.play.my_words import MyWord, MyWords
from wordle_tui.play.questions import make_new
from wordle_tui.study.card import Card
from wordle_tui.study.reviews import Kind
from wordle_tui.study.schedule import State
from wordle_tui.ui import text
from wordle_tui.ui.dialogs.dialog import CLOSE, Box, Choices, Dialog, Field
from wordle_tui.ui.dialogs.question import QuestionDialog
from wordle_tui.ui.widgets.bars import KeyHints
from wordle_tui.ui.widgets.charts import EIGHTHS

PAGE = 40
"""The words are added a page at a time, since laying out thousands would take seconds."""
ANSWER_WIDTH = 14
COLOURS = {State.LEARNING: "$primary", State.KNOWN: "$success"}


class MyWordsDialog(Dialog[None]):
    BINDINGS = [
        CLOSE,
        Binding("tab", "turn_page", "page", priority=True),
        Binding("ctrl+k", "set_aside", "set aside", priority=True),
        Binding("ctrl+k", "bring_back", "bring back", priority=True),
        Binding("ctrl+n", "make_new", "make new", priority=True),
        Binding("down", "move(1)", "move", key_display="↑↓"),
        Binding("up", "move(-1)"),
        Binding("pagedown", "move(8)"),
        Binding("pageup", "move(-8)"),
    ]

    def __init__(self, words: MyWords, asked: Card | None) -> None:
        """The card being `asked` is left out, or searching for its meaning would give it away."""
        super().__init__()
        self._words, self._asked = words, asked
        self._listed: list[MyWord] = []
        self._unlisted: Iterator[MyWord] = iter(())
        self._tabs = Tabs(Tab("Words", id="words"), Tab("Progress", id="progress"))
        self._tally, self._list = Static(Content(words.tally)), Choices()
        self._pages = ContentSwitcher(initial="words")
        self._tabs.can_focus = self._list.can_focus = False

    def compose(self) -> ComposeResult:
        with Box("My words"):
            yield self._tabs
            yield self._tally
            with self._pages:
                with Vertical(id="words"):
                    yield Field(placeholder="Type to search")
                    yield self._list
                yield VerticalScroll(id="progress")
        yield KeyHints()

    def on_mount(self) -> None:
        self._search("")
        self.watch(self._list, "scroll_y", self._scrolled, init=False)

    @property
    def _chosen(self) -> MyWord | None:
        is_shown = self._listed and self._pages.current == "words"
        return self._listed[self._list.highlighted or 0] if is_shown else None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        state = self._chosen.state if self._chosen else None
        applies = {
            "set_aside": state not in (None, State.SET_ASIDE),
            "bring_back": state is State.SET_ASIDE,
            "make_new": state not in (None, State.NEW),
        }
        return applies.get(action, True)

    async def action_turn_page(self) -> None:
        self._tabs.action_next_tab()
        await self._show_page()  # now, because the next key is for that page

    @on(Tabs.TabActivated)
    async def _show_page(self) -> None:
        self._pages.current = self._tabs.active or "words"
        page = self.query_one("#progress", VerticalScroll)
        if self._pages.current == "progress":
            recall, due, finish = self._words.outlook()
            await page.remove_children()
            heading = Static(text.muted("Due over the next two weeks"))
            await page.mount(Static(Content(recall)), Static(Content(finish)), heading, Chart(due))
        self.set_focus(page if self._pages.current == "progress" else self.query_one(Field))

    @on(Input.Changed)
    def follow_search(self, event: Input.Changed) -> None:
        self._search(event.value)

    @on(Choices.OptionHighlighted)
    def offer_what_applies(self) -> None:
        self.refresh_bindings()

    def action_move(self, steps: int) -> None:
        index = (self._list.highlighted or 0) + steps
        if index >= self._list.option_count:
            self._add_page()
        self._list.highlighted = max(0, index)

    def action_set_aside(self) -> None:
        self._mark(Kind.SET_ASIDE)

    def action_bring_back(self) -> None:
        self._mark(Kind.BRING_BACK)

    async def action_make_new(self) -> None:
        if self._chosen:
            question = make_new(self._chosen.card, partial(self._mark, Kind.RESET))
            await self.app.push_screen(QuestionDialog(question))

    def _mark(self, kind: Kind) -> None:
        index = self._list.highlighted or 0
        card = self._listed[index].card
        self._words.progress.mark(card, kind)
        self._listed[index] = self._words.word(card)
        self._list.replace_option_prompt_at_index(index, _line(self._listed[index]))
        self._tally.update(Content(self._words.tally))
        self.refresh_bindings()

    def _scrolled(self, y: float) -> None:
        if y + self._list.size.height >= self._list.max_scroll_y:
            self._add_page()

    def _search(self, typed: str) -> None:
        self._listed, self._unlisted = [], iter(self._words.search(typed, self._asked))
        self._list.clear_options()
        self._add_page()
        if not self._listed:
            self._list.add_option(text.muted("No word matches."))
        self._list.highlighted = 0

    def _add_page(self) -> None:
        page = list(islice(self._unlisted, PAGE))
        self._listed += page
        self._list.add_options(map(_line, page))


def _line(word: MyWord) -> Content:
    answer = text.strong(word.card.answer)
    return Content.assemble(
        answer.pad_right(max(2, ANSWER_WIDTH - answer.cell_length)),
        (word.state, COLOURS.get(word.state, "$muted")),
        text.muted(f", {word.detail}" if word.detail else ""),
        "\n  ",
        text.meaning(word.card.question, "$muted"),
    )


class Chart(Widget):
    """A column for each day, over its count and its weekday."""

    def __init__(self, counts: Mapping[date, int]) -> None:
        super().__init__()
        self._counts = counts

    def render(self) -> Content:
        counts, height = self._counts.values(), max(1, self.size.height - 2)
        width, most = max(2, self.size.width // len(counts)), max(1, *counts)
        eighths = [math.ceil(8 * height * count / most) for count in counts]
        bars = (
            "".join(f"{EIGHTHS[max(0, min(8, n - 8 * y))] * (width - 1)} " for n in eighths)
            for y in reversed(range(height))
        )
        figures = (str(count) if len(str(count)) < width else "+" for count in counts)
        days = (f"{day:%a}"[: width - 1] for day in self._counts)
        over, under = ("".join(f"{x:^{width - 1}} " for x in line) for line in (figures, days))
        return Content.assemble(("\n".join(bars), "$primary"), f"\n{over}\n", text.muted(under))
