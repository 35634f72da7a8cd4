"""Keeping out of traps: on hard, _IGHT may leave more words than there are attempts."""

from wordle_tui.coach.replies import Array
from wordle_tui.coach.search import promising
from wordle_tui.coach.table import Group, Table

BREADTH = 30
"""The ways out of a group that are tried."""


class Traps:
    """Asks only whether every game can be won, which is far quicker than asking how soon."""

    def __init__(self, table: Table) -> None:
        self._table = table
        # Met again under other demands, a trap might have a way out. Shunning it is still safe.
        self._found: set[tuple[Group, int]] = set()

    def avoided_by(self, guess: int, attempts: int) -> bool:
        """Whether a way is found, within the budget, to win each of the likeliest answers."""
        table = self._table
        likeliest = table.answers[: table.weights.count(table.weights[0])]
        return self._is_safe(guess, likeliest, table.guesses, attempts)

    def _is_safe(self, guess: int, answers: Group, legal: Array, attempts: int) -> bool:
        table, left = self._table, attempts - 1
        risky = [group for group in table.split(answers, guess) if len(group) > left]
        if table.budget.exhausted or any(self._is_trap(group, left) for group in risky):
            return False
        # The small groups come first: they are quick to search, and have the fewest ways out.
        return all(
            self._has_way_out(group, table.still_legal(legal, guess, group), left)
            for group in reversed(risky)
        )

    def _is_trap(self, group: Group, attempts: int) -> bool:
        return attempts == 1 or (group, attempts) in self._found

    def _has_way_out(self, group: Group, legal: Array, attempts: int) -> bool:
        for option in promising(self._table, group, legal, attempts, BREADTH):
            if self._is_safe(option.guess, group, legal, attempts):
                return True
        self._found.add((group, attempts))
        return False
