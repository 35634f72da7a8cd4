"""The one way in which a word list fails."""

MAX_BYTES = 64 * 2**20
TOO_BIG = f"it is over {MAX_BYTES >> 20} MB; give a shorter list"


class WordListError(ValueError):
    """A list that cannot be played. The message is one line: the cause and the remedy."""


def doubt_about(example: str, other_reading: str, remedy: str) -> str:
    """The message for lines that may or may not be words with their meanings."""
    return (
        f'"{example[:40]}" may be {other_reading}, or a word with its meaning; {remedy}, '
        'or for meanings use --columns 1,2 or write "word - meaning"'
    )
