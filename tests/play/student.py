"""Ways to study in a test, and a made-up student who forgets."""

import random
from datetime import timedelta
from typing import NamedTuple

from tests.examples import TODAY, on, start


def study(*arguments, days=0):
    """Study, started afresh so many days from today."""
    return start(*arguments, "--study", clock=on(TODAY + timedelta(days)))


def answer(dealer, right=True):
    session = dealer.deal()
    respond(session, right)
    return session.card.answer


def respond(session, right):
    keys = [choice.key for choice in session.choices if choice.is_right]
    if right:
        session.enter(keys[0] if keys else session.card.answer)
    else:
        session.show()


def new_words(dealer):
    return dealer.progress.plan.new(dealer.pace)


def all_right(dealer):
    answers = []
    while dealer.deal():
        answers.append(answer(dealer))
    return answers


def write_deck(path, cards):
    """`cards` is `answer=question, ...`."""
    path.parent.mkdir(exist_ok=True)
    rows = (card.replace("=", "\t") for card in cards.split(", "))
    path.write_text("\n".join(["word\tmeaning", *rows]), "utf-8")
    return path


class StudyDay(NamedTuple):
    due: set[str]
    asked: list[str]
    counts: dict[str, int]
    """At the end of the day."""


def study_days(days, *flags):
    """The whole study of gre-words on each of those days, under a fake clock.

    The student knows one new word in five. The chance of recalling another falls with the days
    since it was last seen, more slowly after each success.
    """
    chance, memory = random.Random(0), {}
    for day in days:
        dealer = study(*flags, days=day)
        standings, ask, today = (
            dealer.progress.standings,
            dealer.progress.ask,
            TODAY + timedelta(day),
        )
        due = {word for word in standings if standings[word].due(ask) <= today}
        asked = []
        while session := dealer.deal():
            word = session.card.answer
            seen, half_life = memory.get(word, (None, 3))
            recalls = chance.random() < (
                0.2 if seen is None else 0.9 * 0.5 ** ((day - seen) / half_life)
            )
            respond(session, recalls or bool(session.choices and chance.random() < 1 / 4))
            grown = half_life if seen == day else half_life * 3
            memory[word] = day, grown if recalls else max(3, half_life / 2)
            asked.append(word)
        yield StudyDay(due, asked, dealer.words.counts())
