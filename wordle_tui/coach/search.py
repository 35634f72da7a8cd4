"""Finding the guesses that win soonest, on average over the possible answers."""

from bisect import insort
from typing import NamedTuple

import numpy as np

from wordle_tui.coach.replies import Array
from wordle_tui.coach.table import Group, Table

LOSS = 100
"""What running out of attempts costs, in guesses."""
LATER_BREADTH = 3
"""The guesses tried at each step after the first."""
RESCUE_BREADTH = 50
"""Those tried at any step, while all so far lose a game."""
UNLIMITED = 2**62


class Option(NamedTuple):
    cost: int
    """The guesses that each answer takes, times its weight, summed."""
    guess: int


class Search:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._excesses: dict[tuple[int, Group, int], tuple[int, int]] = {}

    def best(self, offered: Array, attempts: int, breadth: int, count: int) -> list[int]:
        """The best `count` of the `breadth` most promising guesses, the best first."""
        table = self._table
        options = promising(table, table.answers, offered, attempts, max(breadth, RESCUE_BREADTH))
        best = self._cheapest(options, table.answers, table.guesses, attempts, breadth, count)
        return [option.guess for option in best]

    def _cheapest(
        self,
        options: list[Option],
        answers: Group,
        legal: Array,
        attempts: int,
        breadth: int,
        count: int = 1,
        limit: int = UNLIMITED,
    ) -> list[Option]:
        """The options that cost least when played out, of those that cost less than the limit."""
        best: list[Option] = []
        for tried, (bound, guess) in enumerate(options):
            losing = (best[0].cost if best else limit) >= bound + LOSS * self._table.weights[
                answers[-1]
            ] // 2
            enough = self._table.budget.exhausted or (tried >= breadth and not losing)
            if bound >= limit or (tried >= count and enough):
                break
            cost = bound
            # With two attempts the bound is the cost, and so it is for a group of one or two.
            for group in self._table.split(answers, guess) if attempts > 2 else ():
                if len(group) <= 2 or cost >= limit:
                    break
                cost += self._excess(group, guess, legal, attempts - 1, limit - cost)
            if cost < limit:
                insort(best, Option(cost, guess), key=lambda option: option.cost)
                if len(best) >= count:
                    limit = best[count - 1].cost
        return best[:count]

    def _excess(self, group: Group, guess: int, legal: Array, attempts: int, limit: int) -> int:
        """What a group that the guess leaves costs above its lower bound, up to the limit."""
        table = self._table
        if len(group) <= 12 and any(
            table.weights[a] == table.weights[group[0]] and len(table.split(group, a)) == len(group)
            for a in group
        ):
            return 0
        legal = table.still_legal(legal, guess, group)
        # Only a cost is reused, so the size of the legal set is a close enough name for it.
        key = attempts, group, len(legal)
        excess, searched_to = self._excesses.get(key, (0, 0))
        if excess == searched_to < limit:
            floor = 2 * table.weight(group) - table.weights[group[0]]
            options = promising(table, group, legal, attempts, RESCUE_BREADTH)
            best = self._cheapest(
                options, group, legal, attempts, LATER_BREADTH, limit=floor + limit
            )
            excess = best[0].cost - floor if best else limit
            self._excesses[key] = excess, limit
        return excess


def promising(
    table: Table, answers: Group, guesses: Array, attempts: int, most: int
) -> list[Option]:
    """The guesses that tell something, by a lower bound on their cost, each with that bound.

    An answer takes one guess if it is this one. Otherwise it takes at least two if it is the
    likeliest of the group that it is left in, and at least three if it is not.
    """
    weight = table.weight(answers)
    in_one, in_two = table.wins(answers, guesses)
    bounds = 3 * weight - in_one - in_two
    if attempts == 2:
        bounds += LOSS * (weight - in_two)
    # One number for both sorts fastest, and leaves no tie for the processor to settle.
    keys = (bounds.astype(np.int64) << 32 | guesses)[in_two > table.weights[answers[0]]]
    keys.sort()
    return [Option(*divmod(key, 2**32)) for key in keys[:most].tolist()]
