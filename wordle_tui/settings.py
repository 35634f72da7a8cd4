"""The player's options."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import Any, NamedTuple, Self

from wordle_tui.core.rules import (
    ANY_LENGTH,
    ATTEMPTS,
    DEFAULT_ATTEMPTS,
    DEFAULT_LENGTH,
    LENGTHS,
    Difficulty,
)
from wordle_tui.words.lists import DEFAULT_LIST


class Theme(StrEnum):
    DARK = "dark"
    LIGHT = "light"
    COLOUR_BLIND = "colour-blind"

    @property
    def squares(self) -> str:
        """The share grid's marks, from worst to best."""
        return {Theme.DARK: "⬛🟨🟩", Theme.LIGHT: "⬜🟨🟩", Theme.COLOUR_BLIND: "⬛🟦🟧"}[self]


KEYBOARDS = {
    "QWERTY": ("qwertyuiop", "asdfghjkl", "zxcvbnm"),
    "AZERTY": ("azertyuiop", "qsdfghjklm", "wxcvbn"),
    "QWERTZ": ("qwertzuiop", "asdfghjkl", "yxcvbnm"),
    "Dvorak": ("pyfgcrl", "aoeuidhtns", "qjkxbmwvz"),
    "Colemak": ("qwfpgjluy", "arstdhneio", "zxcvbkm"),
}

CHOICES: dict[str, Sequence[Any]] = {
    "difficulty": list(Difficulty),
    "length": [*LENGTHS, ANY_LENGTH],
    "attempts": ATTEMPTS,
    "theme": list(Theme),
    "keyboard": list(KEYBOARDS),
    "symbols": [False, True],
    "animation": [False, True],
}


class Settings(NamedTuple):
    word_list: str = DEFAULT_LIST
    difficulty: Difficulty = Difficulty.EASY
    length: int = DEFAULT_LENGTH
    attempts: int = DEFAULT_ATTEMPTS
    theme: Theme = Theme.DARK
    keyboard: str = "QWERTY"
    symbols: bool = False
    animation: bool = True

    def updated(self, options: Mapping[str, object]) -> Self:
        """With those options changed, less any name or value that this release does not know."""
        known: dict[str, Any] = {
            name: choice
            for name, choices in CHOICES.items()
            for choice in choices
            if choice == options.get(name)
        }
        if isinstance(word_list := options.get("word_list"), str):
            known["word_list"] = word_list
        return self._replace(**known)
