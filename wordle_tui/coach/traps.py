"""Keeping out of traps: on hard, _IGHT leaves more words than there are attempts to try."""

from wordle_tui.coach.replies import Array
from wordle_tui.coach.search import UNLIMITED, promising
from wordle_tui.coach.table import Group, Table

BREADTH = 4
"""The ways out of a group that are tried."""


def safest(table: Table, guesses: list[int], attempts: int) -> int:
    """The first of the guesses that is found to lose no game, or else the one that loses least."""
    return _safest(table, table.answers, guesses, table.guesses, attempts, UNLIMITED)[1]


def _safest(
    table: Table, answers: Group, guesses: list[int], legal: Array, attempts: int, limit: int
) -> tuple[int, int]:
    """The least weight lost, up to the limit, and the guess that loses it."""
    best = guesses[0]
    for guess in guesses:
        lost = _lost(table, answers, guess, legal, attempts - 1, limit)
        if lost < limit:
            limit, best = lost, guess
        if not limit or table.budget.exhausted:
            break
    return limit, best


def _lost(table: Table, answers: Group, guess: int, legal: Array, attempts: int, limit: int) -> int:
    """The weight lost after the guess with so many attempts left, counted as far as the limit."""
    lost = 0
    # The small groups come first: they are quick to search, and have the fewest ways out.
    for group in reversed(table.split(answers, guess)):
        if lost >= limit:
            break
        if len(group) <= attempts:
            continue
        if attempts == 1:
            lost += table.weight(group[1:])
            continue
        allowed = table.still_legal(legal, guess, group)
        ways_out = [option.guess for option in promising(table, group, allowed, attempts, BREADTH)]
        lost += _safest(table, group, ways_out, allowed, attempts, limit - lost)[0]
    return lost
