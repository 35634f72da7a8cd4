"""A made-up student, who forgets."""

import random
from datetime import timedelta
from typing import NamedTuple

from tests.examples import TODAY, on, start


class StudyDay(NamedTuple):
    due: set[str]
    asked: list[str]
    counts: dict[str, int]
    """At the end of the day."""


def study_days(days):
    """Each day's whole study of gre-words, started afresh under a fake clock.

    The student knows one new word in five. The chance of recalling another falls with the days
    since it was last seen, more slowly after each success.
    """
    chance, memory = random.Random(0), {}
    for day in range(days):
        today = TODAY + timedelta(day)
        dealer = start("--study", clock=on(today))
        session = dealer.deal()
        due = {word for word, card in dealer.standing.cards.items() if card.due <= today}
        asked = []
        while session:
            word = session.game.answer
            seen, half_life = memory.get(word, (None, 3))
            recalls = chance.random() < (
                0.2 if seen is None else 0.9 * 0.5 ** ((day - seen) / half_life)
            )
            session.guess(word) if recalls else session.give_up()
            grown = half_life if seen == day else half_life * 3
            memory[word] = day, grown if recalls else max(3, half_life / 2)
            asked.append(word)
            session = dealer.deal()
        yield StudyDay(due, asked, dealer.standing.counts())
