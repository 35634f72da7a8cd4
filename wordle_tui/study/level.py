"""Finding how far into a course a student already is, in a few questions."""

from collections.abc import Mapping
from itertools import accumulate
from math import exp, prod

MOST_QUESTIONS, FEWEST_QUESTIONS = 30, 12
STEP = 20
"""The cards between one level that is weighed and the next."""
BLUR = 60
"""Over about this many cards, the words that a student knows give way to those that they do not."""
KNOWN_RIGHT, UNKNOWN_RIGHT = 0.92, 0.2
"""The chance of a right answer. A word not yet learned may be guessed, or look like its meaning."""
CLOSE_ENOUGH = 160
"""The check ends early once the level is, nine times in ten, within a stretch this long."""

Answers = Mapping[int, bool]
"""Whether each card that was asked, by its place in the course, was answered rightly."""


def next_place(answers: Answers, cards: int) -> int | None:
    """The card that would tell most, which is one at the likeliest level. None ends the check."""
    low, middle, high = _quantiles(answers, cards, (0.05, 0.5, 0.95))
    is_clear = len(answers) >= FEWEST_QUESTIONS and high - low <= CLOSE_ENOUGH
    if is_clear or len(answers) >= min(MOST_QUESTIONS, cards):
        return None
    unasked = (place for place in range(cards) if place not in answers)
    # Neighbours in a course share a theme, and one theme would say little.
    return min(unasked, key=lambda place: abs(place - middle) + _crowding(place, answers))


def level_from(answers: Answers, cards: int) -> int:
    """Where new words should start. In doubt it is low, since a word that is known costs little."""
    (level,) = _quantiles(answers, cards, (0.3,))
    return 0 if level < BLUR else level


def _crowding(place: int, answers: Answers) -> int:
    return sum(STEP for asked in answers if abs(asked - place) < STEP // 2)


def _quantiles(answers: Answers, cards: int, shares: tuple[float, ...]) -> list[int]:
    levels = range(0, cards, STEP)
    # Before any answer, a beginner is likelier than someone who knows the whole course.
    weights = (_chance_of(answers, level) * exp(-2 * level / cards) for level in levels)
    totals = list(accumulate(weights))
    reached = list(zip(levels, totals, strict=True))
    return [next(at for at, total in reached if total >= share * totals[-1]) for share in shares]


def _chance_of(answers: Answers, level: int) -> float:
    def chance(place: int, is_right: bool) -> float:
        is_known = 1 / (1 + exp((place - level) / BLUR))
        right = is_known * KNOWN_RIGHT + (1 - is_known) * UNKNOWN_RIGHT
        return right if is_right else 1 - right

    return prod(chance(place, is_right) for place, is_right in answers.items())
