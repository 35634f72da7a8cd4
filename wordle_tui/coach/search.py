"""Finding the guesses that win soonest, on average over the possible answers."""

from bisect import insort
from operator import attrgetter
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
SMALL = 12
"""A larger group is seldom told apart by one of its own words."""
UNLIMITED = 2**62


class Option(NamedTuple):
    cost: int
    """The guesses that each answer takes, times its weight, summed."""
    guess: int


class Search:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._excesses: dict[tuple[Group, int, int], tuple[int, int]] = {}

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
        count: int,
        limit: int = UNLIMITED,
    ) -> list[Option]:
        """The options that cost least when played out, of those that cost less than the limit."""
        best: list[Option] = []
        loses_a_game = LOSS // 2 * self._table.weights[answers[0]]
        for tried, option in enumerate(options):
            losing = (best[0].cost if best else limit) - option.cost >= loses_a_game
            enough = self._table.budget.exhausted or (tried >= breadth and not losing)
            if option.cost >= limit or (tried >= count and enough):
                break
            cost = self._played_out(option, answers, legal, attempts, limit)
            if cost < limit:
                insort(best, Option(cost, option.guess), key=attrgetter("cost"))
                if len(best) >= count:
                    limit = best[count - 1].cost
        return best[:count]

    def _played_out(
        self, option: Option, answers: Group, legal: Array, attempts: int, limit: int
    ) -> int:
        """The option's bound raised to its cost, or as far as the limit."""
        cost, guess = option
        if attempts == 2:
            return cost
        # The large groups come first: they show soonest that a guess is poor.
        for group in self._table.split(answers, guess):
            if len(group) <= 2 or cost >= limit:
                break
            if not self._is_easy(group):
                allowed = self._table.still_legal(legal, guess, group)
                cost += self._excess(group, allowed, attempts - 1, limit - cost)
        return cost

    def _is_easy(self, group: Group) -> bool:
        """Whether a likeliest answer tells all the rest apart, so the group meets its bound."""
        table = self._table
        return len(group) <= SMALL and any(
            len(table.split(group, answer)) == len(group)
            for answer in group
            if table.weights[answer] == table.weights[group[0]]
        )

    def _excess(self, group: Group, legal: Array, attempts: int, limit: int) -> int:
        """What a group costs above its bound, or as far as the limit."""
        table = self._table
        # Only a cost is reused, so the size of the legal set is a close enough name for it.
        key = group, attempts, len(legal)
        excess, old_limit = self._excesses.get(key, (0, 0))
        if excess == old_limit < limit:  # it has not been searched this far
            bound = 2 * table.weight(group) - table.weights[group[0]]
            options = promising(table, group, legal, attempts, RESCUE_BREADTH)
            best = self._cheapest(options, group, legal, attempts, LATER_BREADTH, 1, bound + limit)
            excess = best[0].cost - bound if best else limit
            self._excesses[key] = excess, limit
        return excess


def promising(
    table: Table, answers: Group, guesses: Array, attempts: int, most: int
) -> list[Option]:
    """The guesses that tell something, by a lower bound on their cost, each with that bound.

    An answer takes one guess if it is this one. Otherwise it takes at least two if it is the
    likeliest of the group that it is left in, and at least three if it is not. With two
    attempts those others are lost, and the bound is the cost.
    """
    weight = table.weight(answers)
    in_one, in_two = table.wins(answers, guesses)
    bounds = 3 * weight - in_one - in_two
    if attempts == 2:
        bounds += LOSS * (weight - in_two)
    if in_two.max() <= table.weight(answers[:2]):
        most = 1  # the answers can only be tried one by one, and every order would be searched
    # One number for both sorts fastest, and leaves no tie for the processor to settle.
    keys = (bounds.astype(np.int64) << 32 | guesses)[in_two > table.weights[answers[0]]]
    keys.sort()
    return [Option(*divmod(key, 2**32)) for key in keys[:most].tolist()]
