"""The options in force, and the lists that they name."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import date
from functools import cached_property

from wordle_tui.core.rules import ANY_LENGTH
from wordle_tui.core.spelling import Spelling
from wordle_tui.play.decks import Decks
from wordle_tui.play.remembered import AUTO, Remembered
from wordle_tui.play.settings import LISTS, Accents, Settings
from wordle_tui.store.history import History
from wordle_tui.study.reviews import Ask
from wordle_tui.words.deck import Deck, WhichLanguage
from wordle_tui.words.lists import WordList, list_name, open_list, with_guesses
from wordle_tui.words.puzzles import Puzzles
from wordle_tui.words.report import WordListError

PLAY_FLAGS = (
    "word_list",
    "difficulty",
    "solver_difficulty",
    "length",
    "boards",
    "attempts",
    "accents",
    "theme",
)


class Options:
    def __init__(
        self, history: History, flags: Mapping[str, object], tell: Callable[[str], None]
    ) -> None:
        """The flags override what is remembered, for this run only."""
        self._tell, self._remembered = tell, Remembered(history)
        self.decks = Decks(self._remembered, history.study)
        self._flags = {name: value for name, value in flags.items() if value is not None}
        self._lists: dict[str, WordList] = {}
        self.settings = Settings().updated(self._remembered).updated(self._flags)

    @cached_property
    def puzzles(self) -> Puzzles:
        """The words that the next daily or practice game is drawn from."""
        return Puzzles.preferring(self.open(self.chosen_list("word_list")), self.settings.length)

    @property
    def deck(self) -> Deck:
        """The cards that study asks."""
        return self.decks.open(self.chosen_list("study_list"))

    @property
    def ask(self) -> Ask:
        return self.decks.ask(self.settings.study_list)

    @property
    def exam(self) -> date | None:
        return self.decks.exam(self.settings.study_list)

    def change(self, name: str, value: object) -> None:
        """Set and remember an option. A list that cannot be read raises `WordListError`."""
        if name in ("ask", "by"):
            self.decks.keep(self.settings.study_list, name, str(value or AUTO))
            return
        if name in LISTS:
            value = self._usable(name, str(value))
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

    def chosen_list(self, option: str) -> str:
        """The full name of the list that one of the `LISTS` options gives."""
        try:
            name = self._usable(option, getattr(self.settings, option))
        except WordListError as error:
            if option in self._flags:
                raise
            # A remembered list that has gone must not lock the player out of the options.
            self._tell(f"Playing {LISTS[option]} instead of {error}")
            name = self._usable(option, LISTS[option])
        self.settings = self.settings.updated({option: name})
        return name

    def open(self, given: str, columns: str | None = None, guesses: str | None = None) -> WordList:
        """A list, read as it was last time. New choices are remembered once they have worked."""
        name = list_name(given)
        keys = f"columns:{name}", f"guesses:{name}"
        changed = {
            k: new for k, new in zip(keys, (columns, guesses), strict=True) if new is not None
        }
        if changed or name not in self._lists:
            chosen = {**self._remembered, **changed}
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
            self._remembered.keep(key, value)
        return self._lists[name]

    def spelling(self, usual: Spelling) -> Spelling:
        if self.settings.accents is Accents.AUTO:
            return usual
        return usual._replace(ignores_accents=self.settings.accents is Accents.IGNORE)

    def _usable(self, option: str, given: str) -> str:
        if option == "study_list":
            with suppress(WhichLanguage):  # study will ask
                self.decks.open(given)
        else:
            Puzzles(self.open(given), ANY_LENGTH)  # refuses a list that only study can use
        return list_name(given)

    def _keep(self, name: str, value: object) -> None:
        self._remembered.keep(name, value)
        if name in ("boards", "attempts"):  # neither makes sense without the other
            self._remembered.keep("boards", self.settings.boards)
            self._remembered.keep("attempts", self.settings.attempts)
