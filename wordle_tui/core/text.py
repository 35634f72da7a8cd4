"""Letters and words as the game spells, shows and counts them."""

import unicodedata
from collections.abc import Sequence
from datetime import date

GAP = "_"
"""A place with no letter, in a guess or in the reveal."""


def fold(text: str) -> str:
    """The spelling that the game compares: lower case, one code point to a letter."""
    if text.isascii():
        return text.lower()
    # İ is the one capital whose lower case is two code points.
    return unicodedata.normalize(
        "NFC", unicodedata.normalize("NFC", text).replace("İ", "i").lower()
    )


def printable(text: str) -> str:
    """Someone else's text on one line, with nothing that a terminal would obey."""
    if not text.isprintable():
        text = "".join(c for c in text if c.isprintable() or c.isspace())
    elif "  " not in text:
        return text.strip()
    return " ".join(text.split())


def counted(count: int, noun: str, plural: str = "") -> str:
    """`1 attempt`, `2,315 answers`."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def listed(items: Sequence[str], conjunction: str = "and") -> str:
    """`a, b and c`"""
    return f" {conjunction} ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def ordinal(number: int) -> str:
    """`1st` to `20th`, which is more places than a word has."""
    return f"{number}{({1: 'st', 2: 'nd', 3: 'rd'}).get(number, 'th')}"


def relative_day(day: date, today: date) -> str:
    """`today`, `2 days ago`, `in 8 days`."""
    days = (day - today).days
    far = f"in {days:,} days" if days > 0 else f"{-days:,} days ago"
    return {-1: "yesterday", 0: "today", 1: "tomorrow"}.get(days, far)


def long_date(day: date) -> str:
    """`31 March 2027`"""
    return f"{day.day} {day:%B} {day.year}"


def percent(share: float) -> str:
    """Never 0% for what can happen, nor 100% for what may not."""
    text = f"{share:.0%}"
    return {"0%": "<1%", "100%": ">99%"}.get(text, text) if 0 < share < 1 else text
