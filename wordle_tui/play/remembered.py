"""What the player has chosen, as the history keeps it."""

from wordle_tui.store.history import History

AUTO = ""
"""In place of a choice about a list, such as its columns: let the game decide."""


class Remembered(dict[str, object]):
    def __init__(self, history: History) -> None:
        super().__init__(history.options())
        self._history = history

    def keep(self, name: str, value: object) -> None:
        if self.get(name) != value:
            self[name] = value
            self._history.remember(name, value)
