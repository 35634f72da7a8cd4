"""The one way in which a word list fails."""

PLAINEST_FORMS = 'put one word on a line, or write "word - meaning"'
"""The remedy that settles any doubt about a file."""


class WordListError(ValueError):
    """A list that cannot be played. The message is one line: the cause and the remedy."""
