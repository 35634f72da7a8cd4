"""Each option, its choices and its default."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import Any, NamedTuple, Self

from wordle_tui.core.rules import (
    ANY_LENGTH,
    BOARDS,
    DEFAULT_ATTEMPTS,
    DEFAULT_LENGTH,
    LENGTHS,
    Difficulty,
    allowed_attempts,
    usual_attempts,
)
from wordle_tui.words.language import Language
from wordle_tui.words.lists import DEFAULT_LIST, list_title


class Theme(StrEnum):
    DARK = "dark"
    LIGHT = "light"
    COLOUR_BLIND = "colour-blind"

    @property
    def squares(self) -> str:
        """The share grid's marks, from worst to best."""
        return {Theme.DARK: "⬛🟨🟩", Theme.LIGHT: "⬜🟨🟩", Theme.COLOUR_BLIND: "⬛🟦🟧"}[self]


class Tab(StrEnum):
    DAILY = "daily"
    PRACTICE = "practice"
    STUDY = "study"
    SOLVE = "solve"
    CHALLENGE = "challenge"
    """A fifth, only while there is a word that someone chose."""


TABS = (Tab.DAILY, Tab.PRACTICE, Tab.STUDY, Tab.SOLVE)


class Accents(StrEnum):
    AUTO = "auto"
    """Ignored in English and in the bundled Spanish and French, and counted in any other list."""
    COUNT = "count"
    IGNORE = "ignore"


OWN_KEYBOARD = "auto"
"""In place of a keyboard: that of the list's language."""
KEYBOARDS = {
    "QWERTY": ("qwertyuiop", "asdfghjkl", "zxcvbnm"),
    "AZERTY": ("azertyuiop", "qsdfghjklm", "wxcvbn"),
    "QWERTZ": ("qwertzuiop", "asdfghjkl", "yxcvbnm"),
    "Dvorak": ("pyfgcrl", "aoeuidhtns", "qjkxbmwvz"),
    "Colemak": ("qwfpgjluy", "arstdhneio", "zxcvbkm"),
    "Turkish": ("qwertyuıopğü", "asdfghjklşi", "zxcvbnmöç"),
}
OTHER_ALPHABETS = (
    ("йцукенгшщзхъ", "фывапролджэ", "ячсмитьбю"),  # Russian
    ("йцукенгшщзхї", "фівапролджє", "ячсмитьбю"),  # Ukrainian
    ("ερτυθιοπ", "ασδφγηξκλ", "ζχψωβνμ"),  # Greek
    ("קראטופ", "שדגכעיחל", "זסבהנמצת"),  # Hebrew
)


def other_alphabet(letters: frozenset[str]) -> tuple[str, ...]:
    """The keyboard that has the most of these letters, or no rows if none has any."""
    best = max(OTHER_ALPHABETS, key=lambda rows: len(letters.intersection("".join(rows))))
    return () if letters.isdisjoint("".join(best)) else best


CHOICES: dict[str, Sequence[Any]] = {
    "difficulty": list(Difficulty),
    "length": [*LENGTHS, ANY_LENGTH],
    "attempts": range(1, allowed_attempts(max(BOARDS)).stop),
    "boards": BOARDS,
    "solver_difficulty": [Difficulty.NORMAL, Difficulty.HARD, Difficulty.ULTRA],
    "accents": list(Accents),
    "new_words": (0, 5, 10, 15, 20, 25, 30, 40, 50, 75, 100),
    "theme": list(Theme),
    "keyboard": [OWN_KEYBOARD, *KEYBOARDS],
    "symbols": [False, True],
    "animation": [False, True],
    "panel": [False, True],
    "screen_reader": [False, True],
    "tab": TABS,
}
LISTS = {"word_list": DEFAULT_LIST, "study_list": "gre-words"}
"""The options that name a list, and their defaults."""


def value_text(name: str, value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    if value is None:
        return "none"
    if name in LISTS:
        return list_title(str(value))
    return "any" if (name, value) == ("length", ANY_LENGTH) else str(value)


class Settings(NamedTuple):
    word_list: str = LISTS["word_list"]
    difficulty: Difficulty = Difficulty.EASY
    length: int = DEFAULT_LENGTH
    attempts: int = DEFAULT_ATTEMPTS
    """For `boards`. A game asks `attempts_for`."""
    boards: int = 1
    solver_difficulty: Difficulty = Difficulty.NORMAL
    theme: Theme = Theme.DARK
    keyboard: str = OWN_KEYBOARD
    symbols: bool = False
    animation: bool = True
    panel: bool = True
    accents: Accents = Accents.AUTO
    study_list: str = LISTS["study_list"]
    new_words: int = 20
    screen_reader: bool = False
    tab: Tab | None = None
    """The one last used on the full screen."""

    def attempts_for(self, boards: int) -> int:
        """Those chosen go with the boards chosen. Any other number of boards has its usual."""
        is_chosen = boards == self.boards and self.attempts in allowed_attempts(boards)
        return self.attempts if is_chosen else usual_attempts(boards)

    def keyboard_for(self, language: Language) -> str:
        return language.keyboard if self.keyboard == OWN_KEYBOARD else self.keyboard

    def updated(self, options: Mapping[str, object]) -> Self:
        """With those options changed, less any name or value that this release does not know."""
        known: dict[str, Any] = {
            name: choice
            for name, choices in CHOICES.items()
            for choice in choices
            if choice == options.get(name)
        }
        known |= {name: options[name] for name in LISTS if isinstance(options.get(name), str)}
        if known.get("boards", self.boards) != self.boards:
            known.setdefault("attempts", usual_attempts(known["boards"]))
        return self._replace(**known)
