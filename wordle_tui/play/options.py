"""The options in force, and the lists that they name."""

from collections.abc import Callable, Mapping
from functools import cached_property

from wordle_tui.core.rules import ANY_LENGTH
from wordle_tui.core.spelling import Spelling
from wordle_tui.play.settings import LISTS, Accents, Settings
from wordle_tui.store.history import History
from wordle_tui.words.deck import Deck, open_deck
from wordle_tui.words.lists import WordList, list_name, open_list, with_guesses
from wordle_tui.words.puzzles import Puzzles
from wordle_tui.words.report import WordListError

PLAY_FLAGS = ("word_list", "difficulty", "length", "boards", "attempts", "accents", "theme")
AUTO = ""
"""In place of a list's columns or its file of guesses: let the game decide."""


class Options:
    def __init__(
        self, history: History, flags: Mapping[str, object], tell: Callable[[str], None]
    ) -> None:
        """The flags override what is remembered, for this run only."""
        self._history, self._tell = history, tell
        self._remembered = history.options()
        self._flags = {name: value for name, value in flags.items() if value is not None}
        self._lists: dict[str, WordList] = {}
        self._decks: dict[str, Deck] = {}
        self.settings = Settings().updated(self._remembered).updated(self._flags)

    @cached_property
    def puzzles(self) -> Puzzles:
        """The words that the next daily or practice game is drawn from."""
        return Puzzles.preferring(self.chosen_list("word_list"), self.settings.length)

    @property
    def deck(self) -> Deck:
        """The cards that study asks."""
        return self.open_deck(self.chosen_list("study_list").name)

    def change(self, name: str, value: object) -> None:
        """Set and remember an option. A list that cannot be read raises `WordListError`."""
        if name in LISTS:
            value = self._usable(name, str(value)).name
        if name in ("word_list", "length"):
            vars(self).pop("puzzles", None)
        self.settings = self.settings.updated({name: value})
        self._keep(name, value)

    @property
    def unsaved(self) -> dict[str, object]:
        """The options of play that a flag has set to something other than what is remembered."""
        saved = Settings().updated(self._remembered)
        flagged = (name for name in PLAY_FLAGS if name in self._flags)
        in_force = {name: getattr(self.settings, name) for name in flagged}
        return {name: value for name, value in in_force.items() if value != getattr(saved, name)}

    def keep_flags(self) -> None:
        for name, value in self.unsaved.items():
            self._keep(name, value)

    def assume(self, name: str, value: object) -> None:
        """Set an option for this run, unless the player has chosen it."""
        if name not in self._flags and name not in self._remembered:
            self.settings = self.settings.updated({name: value})

    def chosen_list(self, option: str) -> WordList:
        """The list that one of the `LISTS` options names."""
        try:
            words = self._usable(option, getattr(self.settings, option))
        except WordListError as error:
            if option in self._flags:
                raise
            # A remembered list that has gone must not lock the player out of the options.
            self._tell(f"Playing {LISTS[option]} instead of {error}")
            words = self._usable(option, LISTS[option])
        self.settings = self.settings.updated({option: words.name})
        return words

    def open(self, given: str, columns: str | None = None, guesses: str | None = None) -> WordList:
        """A list, read as it was last time. New choices are remembered once they have worked."""
        name = list_name(given)
        keys = f"columns:{name}", f"guesses:{name}"
        changed = {
            k: new for k, new in zip(keys, (columns, guesses), strict=True) if new is not None
        }
        if changed or name not in self._lists:
            chosen = self._remembered | changed
            columns, file = (str(chosen.get(key, AUTO)) or None for key in keys)
            words = open_list(given, columns)
            try:
                words = with_guesses(words, file) if file else words
            except WordListError as error:
                if guesses:
                    raise
                self._tell(f"Playing without {error}. To forget it, use --guesses auto.")
            self._lists[name] = words
        for key, value in changed.items():
            self._remember(key, value)
        return self._lists[name]

    def open_deck(self, given: str, columns: str | None = None) -> Deck:
        """As `open`, for study."""
        name = list_name(given)
        key = f"columns:{name}"
        chosen = str(self._remembered.get(key, AUTO) if columns is None else columns) or None
        if name not in self._decks or self._decks[name].choice != chosen:
            self._decks[name] = open_deck(given, chosen)
        if columns is not None:
            self._remember(key, columns)
            self._lists.pop(name, None)
        return self._decks[name]

    def is_seen(self, name: str) -> bool:
        """Whether the player has been shown how a deck is read."""
        return f"seen:{name}" in self._remembered

    def remember_seen(self, name: str) -> None:
        self._remember(f"seen:{name}", True)

    def spelling(self, words: WordList) -> Spelling:
        if self.settings.accents is Accents.AUTO:
            return words.spelling
        return words.spelling._replace(ignores_accents=self.settings.accents is Accents.IGNORE)

    def _usable(self, option: str, given: str) -> WordList:
        if option == "study_list":
            return self.open_deck(given).words
        words = self.open(given)
        Puzzles(words, ANY_LENGTH)  # refuses a list that only study can use
        return words

    def _keep(self, name: str, value: object) -> None:
        self._remember(name, value)
        if name in ("boards", "attempts"):  # neither makes sense without the other
            self._remember("boards", self.settings.boards)
            self._remember("attempts", self.settings.attempts)

    def _remember(self, name: str, value: object) -> None:
        if self._remembered.get(name) != value:
            self._remembered[name] = value
            self._history.remember(name, value)
