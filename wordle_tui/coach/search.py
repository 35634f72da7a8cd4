"""Finding the guesses that win soonest, on average over the possible answers."""

from bisect import insort
from operator import attrgetter
from typing import NamedTuple

import numpy as np

from wordle_tui.coach.matrix import AnswerGroup, ReplyMatrix
from wordle_tui.coach.scorer import Array

LOSS = 100
"""What running out of attempts costs, in guesses."""
LATER_BREADTH = 3
"""The guesses tried at each step after the first."""
RESCUE_BREADTH = 50
"""Those tried at any step, while all so far lose a game."""
ESCAPE_BREADTH = 30
"""The ways out of a possible trap that are tried."""
ONE_GUESS_SHARE = 2 / 3
"""Of the work of looking for traps, what one guess may take."""
SMALL = 12
"""A larger group is seldom told apart by one of its own words."""
UNLIMITED = 2**62


class CostedGuess(NamedTuple):
    cost: int
    """The guesses that each answer takes, times its weight, summed."""
    guess: int


class Forecast(NamedTuple):
    """How a game will end after one guess, if the coach plays the rest."""

    guesses: float
    """Expected, with that one. A lost game counts as one more than its attempts."""
    loss_chance: float


class Search:
    def __init__(self, matrix: ReplyMatrix) -> None:
        self._matrix = matrix
        self._excesses: dict[tuple[AnswerGroup, int, int], tuple[int, int]] = {}

    def best(
        self, options: list[CostedGuess], attempts: int, breadth: int, count: int
    ) -> list[int]:
        """The best `count` of the `breadth` most promising guesses, the best first."""
        matrix = self._matrix
        best = self._cheapest(options, matrix.answers, matrix.guesses, attempts, breadth, count)
        return [option.guess for option in best]

    def forecast(self, guess: int, attempts: int) -> Forecast:
        matrix = self._matrix
        totals = self._totals(guess, matrix.answers, matrix.guesses, attempts)
        return Forecast(*(total / matrix.weight(matrix.answers) for total in totals))

    def _totals(
        self, guess: int, answers: AnswerGroup, legal: Array, attempts: int
    ) -> tuple[int, int]:
        """The guesses taken and the games lost, by weight, when every answer is played out."""
        matrix = self._matrix
        taken, lost = matrix.weight(answers), 0
        if attempts <= 1:
            lost = taken - (matrix.weights[guess] if guess in answers else 0)
            return taken + lost, lost
        for group in matrix.split(answers, guess):
            if group == (guess,):
                continue
            if attempts == 2 or self._meets_its_bound(group):
                taken += self._bound(group)
                lost += matrix.weight(group[1:]) if attempts == 2 else 0
                continue
            allowed = matrix.still_legal(legal, guess, group)
            following = self._next_guess(group, allowed, attempts - 1)
            more_taken, more_lost = self._totals(following, group, allowed, attempts - 1)
            taken, lost = taken + more_taken, lost + more_lost
        return taken, lost

    def _next_guess(self, group: AnswerGroup, legal: Array, attempts: int) -> int:
        most = 1 if self._matrix.budget.exhausted else RESCUE_BREADTH
        options = promising(self._matrix, group, legal, attempts, most)
        if len(options) > 1 and not self._matrix.budget.exhausted:
            options = self._cheapest(options, group, legal, attempts, LATER_BREADTH, 1)
        return options[0].guess if options else group[0]

    def _cheapest(
        self,
        options: list[CostedGuess],
        answers: AnswerGroup,
        legal: Array,
        attempts: int,
        breadth: int,
        count: int,
        limit: int = UNLIMITED,
    ) -> list[CostedGuess]:
        """The options that cost least when played out, of those that cost less than the limit."""
        best: list[CostedGuess] = []
        loses_a_game = LOSS // 2 * self._matrix.weights[answers[0]]
        for tried, option in enumerate(options):
            losing = (best[0].cost if best else limit) - option.cost >= loses_a_game
            enough = self._matrix.budget.exhausted or (tried >= breadth and not losing)
            if option.cost >= limit or (tried >= count and enough):
                break
            cost = self._played_out(option, answers, legal, attempts, limit)
            if cost < limit:
                insort(best, CostedGuess(cost, option.guess), key=attrgetter("cost"))
                if len(best) >= count:
                    limit = best[count - 1].cost
        return best[:count]

    def _played_out(
        self, option: CostedGuess, answers: AnswerGroup, legal: Array, attempts: int, limit: int
    ) -> int:
        """The option's bound raised to its cost, or as far as the limit."""
        cost, guess = option
        if attempts == 2:
            return cost
        # The large groups come first: they show soonest that a guess is poor.
        for group in self._matrix.split(answers, guess):
            if len(group) <= 2 or cost >= limit:
                break
            if not self._meets_its_bound(group):
                allowed = self._matrix.still_legal(legal, guess, group)
                cost += self._excess(group, allowed, attempts - 1, limit - cost)
        return cost

    def _bound(self, group: AnswerGroup) -> int:
        """The least that a group can cost: one guess for its likeliest answer, two for the rest."""
        return 2 * self._matrix.weight(group) - self._matrix.weights[group[0]]

    def _meets_its_bound(self, group: AnswerGroup) -> bool:
        """Whether one of its likeliest answers tells all the rest apart."""
        matrix, weights = self._matrix, self._matrix.weights
        return len(group) <= 2 or (
            len(group) <= SMALL
            and any(weights[each] == weights[group[0]] for each in matrix.telling_answers(group))
        )

    def _excess(self, group: AnswerGroup, legal: Array, attempts: int, limit: int) -> int:
        """What a group costs above its bound, or as far as the limit."""
        matrix = self._matrix
        # Only a cost is reused, so the size of the legal set is a close enough name for it.
        key = group, attempts, len(legal)
        excess, old_limit = self._excesses.get(key, (0, 0))
        if excess == old_limit < limit:  # it has not been searched this far
            bound = self._bound(group)
            options = promising(matrix, group, legal, attempts, RESCUE_BREADTH)
            best = self._cheapest(options, group, legal, attempts, LATER_BREADTH, 1, bound + limit)
            excess = best[0].cost - bound if best else limit
            self._excesses[key] = excess, limit
        return excess


def promising(
    matrix: ReplyMatrix, answers: AnswerGroup, guesses: Array, attempts: int, most: int
) -> list[CostedGuess]:
    """The guesses that tell something, by a lower bound on their cost, each with that bound.

    An answer takes one guess if it is this one. Otherwise it takes at least two if it is the
    likeliest of the group that it is left in, and at least three if it is not. With two
    attempts those others are lost, and the bound is the cost.
    """
    weight = matrix.weight(answers)
    in_one, in_two = matrix.wins(answers, guesses)
    bounds = 3 * weight - in_one - in_two
    if attempts == 2:
        bounds += LOSS * (weight - in_two)
    if in_two.max() <= matrix.weight(answers[:2]):
        most = 1  # the answers can only be tried one by one, and every order would be searched
    # One number for both sorts fastest, and leaves no tie for the processor to settle.
    keys = (bounds.astype(np.int64) << 32 | guesses)[in_two > matrix.weights[answers[0]]]
    if len(keys) > most:
        keys = np.partition(keys, most)[:most]
    return [CostedGuess(*divmod(key, 2**32)) for key in sorted(keys.tolist())]


class Traps:
    """On hard, _IGHT may leave more words than there are attempts.

    This asks only whether every game can be won, which is far quicker than asking how soon.
    """

    def __init__(self, matrix: ReplyMatrix) -> None:
        self._matrix = matrix
        # Met again under other demands, a trap might have a way out. Shunning it is still safe.
        self._found: set[tuple[AnswerGroup, int]] = set()

    def first_safe(self, guesses: list[int], attempts: int) -> list[int]:
        """That guess alone, if one is found."""
        whole = self._matrix.budget
        for guess in guesses:
            self._matrix.budget = whole.part(ONE_GUESS_SHARE)
            if not whole.exhausted and self.avoided_by(guess, attempts):
                return [guess]
        return []

    def avoided_by(self, guess: int, attempts: int) -> bool:
        """Whether a way is found, within the budget, to win each of the likeliest answers."""
        matrix = self._matrix
        likeliest = matrix.answers[: matrix.weights.count(matrix.weights[0])]
        return self._is_safe(guess, likeliest, matrix.guesses, attempts)

    def _is_safe(self, guess: int, answers: AnswerGroup, legal: Array, attempts: int) -> bool:
        matrix, left = self._matrix, attempts - 1
        risky = [group for group in matrix.split(answers, guess) if len(group) > left]
        if matrix.budget.exhausted or any(self._is_trap(group, left) for group in risky):
            return False
        # The small groups come first: they are quick to search, and have the fewest ways out.
        return all(
            self._has_way_out(group, matrix.still_legal(legal, guess, group), left)
            for group in reversed(risky)
        )

    def _is_trap(self, group: AnswerGroup, attempts: int) -> bool:
        return attempts == 1 or (group, attempts) in self._found

    def _has_way_out(self, group: AnswerGroup, legal: Array, attempts: int) -> bool:
        for option in promising(self._matrix, group, legal, attempts, ESCAPE_BREADTH):
            if self._is_safe(option.guess, group, legal, attempts):
                return True
        if not self._matrix.budget.exhausted:
            self._found.add((group, attempts))
        return False
