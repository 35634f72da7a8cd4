"""Opening a deck as the player has chosen to study it. Each choice is kept by its path."""

from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

from wordle_tui import __version__
from wordle_tui.play.remembered import AUTO, Remembered
from wordle_tui.store.errors import Unavailable
from wordle_tui.store.study import StudyHistory
from wordle_tui.study.matching import Owners
from wordle_tui.study.reviews import Ask
from wordle_tui.words.deck import Deck, WhichLanguage, open_deck
from wordle_tui.words.language import LANGUAGES
from wordle_tui.words.lists import BUNDLED, list_name
from wordle_tui.words.report import WordListError

KEYS = ("study columns", "deck", "language")
"""Those of a `Reading`."""


class Reading(NamedTuple):
    """The values of --columns, --deck and --language. None is no choice, and `AUTO` is one."""

    columns: str | None = None
    part: str | None = None
    language: str | None = None


class Sides(NamedTuple):
    """A deck each way round, with how many of those cards have been studied."""

    decks: tuple[Deck, ...]
    studied: tuple[int, ...]

    @property
    def likelier(self) -> Deck:
        """The way that was studied, or else the file's own."""
        return self.decks[self.studied.index(max(self.studied))]


class Decks:
    def __init__(self, remembered: Remembered, history: StudyHistory) -> None:
        self._remembered, self._history = remembered, history
        self._open: dict[str, Deck] = {}

    def open(self, given: str) -> Deck:
        """Raises `WordListError`."""
        name = list_name(given)
        if name not in self._open:
            self._open[name] = self._as_it_was_studied(self.read(given, Reading()))
        return self._open[name]

    def read(self, given: str, changes: Reading) -> Deck:
        """The deck as it would be with those changes. Nothing is remembered."""
        kept = self._reading(list_name(given))
        columns, part, language = (
            old if new is None else new for old, new in zip(kept, changes, strict=True)
        )
        known = next((each for each in LANGUAGES if each.name == language), None)
        return open_deck(given, columns or None, part or None, known)

    def choose(self, given: str, changes: Reading) -> None:
        """Read a deck another way from now on, if that works."""
        name = list_name(given)
        with suppress(WhichLanguage):  # study will ask
            self.read(given, changes)
        for key, value in zip(KEYS, changes, strict=True):
            if value is not None:
                self.keep(name, key, value)
        self._open.pop(name, None)

    def keep(self, given: str, key: str, value: str) -> None:
        self._remembered.keep(f"{key}:{list_name(given)}", value)

    def is_settled(self, deck: Deck) -> bool:
        """Whether the player has had their say in how it is read."""
        return deck.words.name in BUNDLED or self._reading(deck.words.name).columns is not None

    def sides_to_choose(self, deck: Deck) -> Sides | None:
        """Both, if neither the file nor the player has said which is typed."""
        if self.is_settled(deck) or deck.side_is_stated:
            return None
        sides = self._sides(deck)
        is_two_sided = 2 * len(sides.decks[-1].cards) > len(deck.cards)
        return sides if len(sides.decks) > 1 and is_two_sided else None

    def _sides(self, deck: Deck) -> Sides:
        decks = [deck]
        if deck.reversed_columns:
            with suppress(WordListError):  # the other side may be too long to type
                decks.append(
                    self.read(deck.words.name, Reading(deck.reversed_columns, deck.part or AUTO))
                )
        return Sides(tuple(decks), tuple(map(self._studied, decks)))

    def ask(self, given: str) -> Ask:
        chosen = self._chosen("ask", list_name(given))
        return next((ask for ask in Ask if ask == chosen), Ask.WORD)

    def exam(self, given: str) -> date | None:
        try:
            return date.fromisoformat(self._chosen("by", list_name(given)) or AUTO)
        except ValueError:
            return None

    def fingerprint(self, given: str) -> str:
        """It changes whenever the cards or the way of asking them may have, and reads no file."""
        name, changed = list_name(given), None
        with suppress(OSError, ValueError):
            changed = None if name in BUNDLED else Path(name).stat().st_mtime_ns
        return repr((__version__, name, changed, self._reading(name), self.ask(name)))

    def _reading(self, name: str) -> Reading:
        """Until study has columns of its own, it follows those chosen for play."""
        columns, part, language = (self._chosen(key, name) for key in KEYS)
        return Reading(
            self._chosen("columns", name) or None if columns is None else columns, part, language
        )

    def _chosen(self, key: str, name: str) -> str | None:
        value = self._remembered.get(f"{key}:{name}")
        return None if value is None else str(value)

    def _as_it_was_studied(self, deck: Deck) -> Deck:
        """A file that has been studied where it is keeps its side, and asks nothing."""
        name = deck.words.name
        with suppress(Unavailable):
            if not self.is_settled(deck) and any(
                t.word_list == name for t in self._history.traces()
            ):
                deck = self._sides(deck).likelier
                self.keep(name, KEYS[0], deck.choice or AUTO)
        return deck

    def _studied(self, deck: Deck) -> int:
        owners = Owners(deck.cards, deck.language.name)
        with suppress(Unavailable):
            return len({owners.owner(trace.name) for trace in self._history.traces()} - {None})
        return 0


def read_exam_date(text: str, today: date) -> date | None:
    """None for `none`. Anything else but a date to come raises `ValueError`."""
    if text.strip().lower() in ("none", "auto", ""):
        return None
    try:
        day = date.fromisoformat(text.strip())
    except ValueError:
        raise ValueError(
            f"{text[:40]!r} is not a date such as {today.year + 1}-03-31, or none"
        ) from None
    if day <= today:
        raise ValueError(f"{day} is not after today; give a date to come, or none")
    return day
