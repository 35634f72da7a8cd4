"""Letters and words as the game spells, shows and counts them."""

import unicodedata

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


def capitals(word: str) -> str:
    """The word in capitals, less those that would become other letters, as ß becomes SS."""
    return "".join(c.upper() if c.upper().lower() == c else c for c in word)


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


def ordinal(number: int) -> str:
    """`1st` to `20th`, which is more places than a word has."""
    return f"{number}{({1: 'st', 2: 'nd', 3: 'rd'}).get(number, 'th')}"
