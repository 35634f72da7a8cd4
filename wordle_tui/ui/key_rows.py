"""Which keys the keyboard has, and where."""

import math
from functools import lru_cache
from string import ascii_lowercase

from wordle_tui.play.settings import KEYBOARDS, other_alphabet

ENTER, BACKSPACE = "↵", "←"
ROW_ENDS = ("üåß", "ñçöäæøù")
"""The letters that their own keyboards put after P, and after L."""
KEYS_TO_A_ROW = 11
LONGEST_ROW = 12
"""Any more, and the keyboard would not fit beside the board."""


@lru_cache(maxsize=4)
def key_rows(keyboard: str, letters: frozenset[str]) -> tuple[str, ...]:
    """The usual keyboard for these letters, with any that it lacks added."""
    rows = list(_usual(keyboard, letters))
    others = sorted(letters - set("".join(rows)))
    if not rows:
        rows, others = _even_rows("".join(others)), []
    for index, own_letters in enumerate(ROW_ENDS[: len(rows)]):
        rows[index] += "".join(letter for letter in own_letters if letter in others)
    others = [letter for letter in others if letter not in "".join(rows)]
    ends = min(reversed(range(len(rows))), key=lambda index: len(rows[index]))
    rows[ends] = ENTER + BACKSPACE + rows[ends]  # both count in its length; one moves last
    if sum(map(len, rows)) + len(others) > LONGEST_ROW * len(rows) and others:
        rows += _even_rows("".join(others))
    else:
        for letter in others:
            rows[rows.index(min(rows, key=len))] += letter
    rows[ends] = rows[ends].replace(BACKSPACE, "") + BACKSPACE
    return tuple(rows)


def _usual(keyboard: str, letters: frozenset[str]) -> tuple[str, ...]:
    """No rows at all for an alphabet that is not known here."""
    if not letters.isdisjoint(ascii_lowercase):
        return KEYBOARDS[keyboard]
    return other_alphabet(letters)


def _even_rows(letters: str) -> list[str]:
    step = math.ceil(len(letters) / math.ceil(len(letters) / KEYS_TO_A_ROW))
    return [letters[start : start + step] for start in range(0, len(letters), step)]
