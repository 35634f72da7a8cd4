"""The one way in which a word list fails."""

MAX_BYTES = 64 * 2**20
TOO_BIG = f"it is over {MAX_BYTES >> 20} MB; give a shorter list"
PLAINEST_FORMS = 'put one word on a line, or write "word - meaning"'
"""The remedy that settles any doubt about a file."""


class WordListError(ValueError):
    """A list that cannot be played. The message is one line: the cause and the remedy."""
