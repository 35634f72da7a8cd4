"""The one way in which a word list fails."""


class WordListError(ValueError):
    """A list that cannot be played. The message is one line: the cause and the remedy."""
