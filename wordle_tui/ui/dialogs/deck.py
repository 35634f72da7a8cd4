"""Showing how a file was read as cards, before it is studied."""

from collections.abc import Callable

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Button, Log, OptionList, Static

from wordle_tui.core.text import counted, listed, printable
from wordle_tui.play.decks import Reading
from wordle_tui.play.remembered import AUTO
from wordle_tui.ui import text
from wordle_tui.ui.dialogs.dialog import CLOSE, Box, Dialog, Steppers
from wordle_tui.ui.widgets.bars import KeyHints
from wordle_tui.words.clue import masked, question_of
from wordle_tui.words.deck import Deck, Reason
from wordle_tui.words.report import UsedColumns, WordListError

# Each job that a column can have, and what it means if none has it.
JOBS = {"question": "the glossary", "answer": "every column", "example": "none"}
PART, ALL_PARTS = "deck", "all of them"
LABEL_WIDTH, WIDEST_VALUE = 9, 32
CARDS_SHOWN, ROWS_NAMED = 12, 3


class DeckDialog(Dialog[Reading]):
    BINDINGS = [
        Binding("enter", "study", "study", priority=True),
        Binding("r,ctrl+r", "reverse", "reverse"),
        Binding("right,space", "turn(1)", "columns", key_display="↑↓←→", priority=True),
        Binding("left", "turn(-1)", priority=True),
        Binding("l", "left_out", "left out"),
        Binding("escape", "dismiss", "cancel"),
    ]

    def __init__(self, deck: Deck, read_with: Callable[[Reading], Deck]) -> None:
        """`read_with` raises `WordListError` for nonsense."""
        super().__init__()
        self._first, self._read_with = deck, read_with
        self._wanted, self._part = deck.columns, deck.part or AUTO
        self._rows = [*JOBS, PART] if deck.deck_names else list(JOBS)
        self._deck: Deck | None = deck
        """None while the wanted columns are refused."""
        self._jobs = Steppers()

    def compose(self) -> ComposeResult:
        with Box(f"Is this how to read {self._first.title}?"):
            yield self._jobs.add_options(map(self._line, self._rows))
            with Horizontal(id="cards"):
                yield from (Static(id=job) for job in JOBS)
            yield Static(id="verdict")
            with Horizontal(classes="buttons"):
                for label in ("Study", "Reverse", "Left out"):
                    name = label.lower().replace(" ", "_")
                    button = Button(label, id=name, action=f"screen.{name}", compact=True)
                    button.can_focus = False  # the arrows belong to the columns
                    yield button
        yield KeyHints()

    def on_mount(self) -> None:
        self._jobs.highlighted = 0
        self._show_deck(self._first)

    def on_resize(self) -> None:
        self._show_columns()

    @on(OptionList.OptionSelected)
    def turn_by_click(self) -> None:
        self.action_turn(self._jobs.clicked_steps)

    def action_turn(self, steps: int) -> None:
        job = self._rows[self._jobs.highlighted or 0]
        if job == PART:
            self._part = next_part(self._first, self._part, steps)
            self._try(self._wanted)
            return
        choices = self._choices(job)
        number = choices[(choices.index(getattr(self._used, job)) + steps) % len(choices)]
        self._try(self._wanted._replace(**{job: number}))

    def action_reverse(self) -> None:
        answer, question, example = self._used
        if question:
            self._try(UsedColumns(question, answer, example))

    def action_study(self) -> None:
        if self._deck:
            self.dismiss(reading_of(self._deck))

    async def action_left_out(self) -> None:
        if self._deck and self._deck.left_out:
            await self.app.push_screen(LeftOutDialog(self._deck))

    @property
    def _used(self) -> UsedColumns:
        """The example gives way while another job passes over its column."""
        answer, question, example = self._wanted
        is_free = question and example not in (answer, question)
        return UsedColumns(answer, question, example if is_free else None)

    def _choices(self, job: str) -> list[int | None]:
        """--columns names the jobs in order, so each needs the one before it."""
        used, position = self._used, UsedColumns._fields.index(job)
        if not all(used[:position]):
            return [None]
        taken = set(used[:2]) - {used[position]}
        numbers = range(1, max(len(self._first.column_names), used[position] or 0) + 1)
        is_optional = job != "answer" or not (self._first.columns.answer or used.question)
        return [*[None] * is_optional, *(number for number in numbers if number not in taken)]

    def _try(self, wanted: UsedColumns) -> None:
        self._wanted = wanted
        self._show_columns()
        try:
            is_first = self._used == self._first.columns
            columns = self._first.choice or AUTO if is_first else self._used.argument
            self._show_deck(self._read_with(Reading(columns, self._part)))
        except WordListError as error:
            self._show_refusal(error)

    def _show_columns(self) -> None:
        for index, job in enumerate(self._rows):
            self._jobs.replace_option_prompt_at_index(index, self._line(job))

    def _line(self, job: str) -> Content:
        if job == PART:
            value = self._part or ALL_PARTS
        else:
            number, names = getattr(self._used, job), dict(enumerate(self._first.column_names, 1))
            value = f"{number}: {names.get(number, '')}" if number else JOBS[job]
        room = min(WIDEST_VALUE, self.app.size.width - LABEL_WIDTH - 10)
        return job.capitalize().ljust(LABEL_WIDTH) + text.stepper(value, room)

    def _show_deck(self, deck: Deck) -> None:
        self._deck, cards = deck, deck.cards[:CARDS_SHOWN]
        columns = {
            "question": [text.meaning(question_of(card)) for card in cards],
            "answer": [text.strong(card.answer) for card in cards],
            "example": [text.muted(masked(card.example, card)) for card in cards],
        }
        for job, lines in columns.items():
            column = self.query_one(f"#{job}", Static)
            column.update(Content("\n").join([text.muted(job.capitalize()), *lines]))
            column.set_class(not any(lines), "-hidden")
        self._show_verdict(summary(deck))

    def _show_refusal(self, error: WordListError) -> None:
        self._deck = None
        self._show_verdict(text.warning(f"That will not do: {printable(error.cause)}."))

    def _show_verdict(self, verdict: Content) -> None:
        self.query_one("#verdict", Static).update(verdict)
        self.set_class(not self._deck, "-refused")
        self.query_one("#reverse").set_class(not self._used.question, "-hidden")
        self.query_one("#left_out").set_class(not (self._deck and self._deck.left_out), "-hidden")


class LeftOutDialog(Dialog[None]):
    BINDINGS = [CLOSE, Binding("enter", "dismiss")]

    def __init__(self, deck: Deck) -> None:
        super().__init__()
        self._deck = deck

    def compose(self) -> ComposeResult:
        with Box("Rows that are not cards"):
            yield Log(auto_scroll=False)  # it draws only the lines in view, of perhaps thousands
        yield KeyHints()

    def on_mount(self) -> None:
        for reason, rows in self._deck.rows_by_reason.items():
            lines = (f"  row {row.number}: {row.text}" for row in rows)
            self.query_one(Log).write_lines([f"{_having(len(rows), reason)}:", *lines, " "])


def reading_of(deck: Deck) -> Reading:
    return Reading(deck.choice or AUTO, deck.part or AUTO)


def next_part(deck: Deck, part: str, steps: int) -> str:
    """Among the decks of an Anki package, and all of them together."""
    parts = [AUTO, *deck.deck_names]
    place = parts.index(part) if part in parts else 0
    return parts[(place + steps) % len(parts)]


def summary(deck: Deck) -> Content:
    """`811 of 813 rows are cards. 2 have no question: rows 77 and 410.`"""
    made = deck.rows - len(deck.left_out)
    said = [f"of {counted(deck.rows, 'row')} {'is a card' if made == 1 else 'are cards'}."]
    for reason, rows in deck.rows_by_reason.items():
        numbers = listed([str(row.number) for row in rows[:ROWS_NAMED]])
        which = f": {'row' if len(rows) == 1 else 'rows'} {numbers}"
        said.append(f"{_having(len(rows), reason)}{which if len(rows) <= ROWS_NAMED else ''}.")
    return Content.assemble(
        text.strong(f"{made:,} "),
        " ".join(said),
        " ",
        text.muted(" ".join(deck.words.reading.notes)),
    )


def _having(count: int, reason: Reason) -> str:
    return f"{count:,} {'has' if count == 1 else 'have'} {reason.value}"
