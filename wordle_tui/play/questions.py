"""What study asks before it begins, where only the player can know."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from wordle_tui.core.text import counted, long_date
from wordle_tui.play.decks import Decks, Reading, Sides
from wordle_tui.play.progress import Progress
from wordle_tui.play.remembered import AUTO
from wordle_tui.study.card import Card
from wordle_tui.words.deck import Deck, WhichLanguage
from wordle_tui.words.lists import list_title

SHOWN = 3
"""The cards that a question gives as examples."""
AT_A_TERMINAL = "Study at a terminal to be asked."
WHICH_SIDE = "Which side do you want to type?"


class Question(NamedTuple):
    title: str
    lines: list[str]
    answers: Mapping[str, Callable[[], object]]
    """What each does. The first is the likeliest."""
    unasked: str = ""
    """What to say where there is nobody to ask. The question stays open."""


def open_questions(progress: Progress) -> list[Question]:
    """Those that bear on where the cards stand."""
    return [question for question in (_which_date(progress), _carry_over(progress)) if question]


def which_language(decks: Decks, name: str, doubt: WhichLanguage) -> Question:
    return Question(
        "Which language is this?",
        [f"{list_title(name)} has no meanings, and its words are in more than one language."],
        {
            language.name: partial(decks.choose, name, Reading(language=language.name))
            for language in doubt.languages
        },
    )


def which_side(decks: Decks, sides: Sides) -> Question:
    """For line mode. The full screen shows the two sides next to each other."""
    first, *_ = sides.decks
    name, answers = first.words.name, {}
    for deck in sorted(sides.decks, key=lambda deck: deck is not sides.likelier):
        card = deck.cards[0]
        label = f"See {card.question}, and type {card.answer}"
        answers[label] = partial(decks.choose, name, Reading(deck.choice or AUTO))
    reverse = f"--columns {first.reversed_columns} asks it the other way round"
    unasked = f"You type the side that has {first.cards[0].answer}; {reverse}."
    lines = [studied_before(sides, sides.likelier)] if max(sides.studied) else []
    return Question(WHICH_SIDE, lines, answers, unasked)


def make_new(card: Card, reset: Callable[[], None]) -> Question:
    return Question(
        "Make this word new?",
        [f"What you have answered for {card.answer} so far will no longer count."],
        {"No, keep its progress": lambda: None, "Yes, start it again": reset},
    )


def studied_before(sides: Sides, deck: Deck) -> str:
    studied = sides.studied[sides.decks.index(deck)]
    return f"You have studied {studied:,} of them before." if studied else ""


def _which_date(progress: Progress) -> Question | None:
    if not (ahead := progress.calendar.ahead):
        return None
    today, last = long_date(progress.today), long_date(max(ahead))
    clash = f"The clock says that today is {today}, but you last studied on {last}."
    cost = f"If today is right, {counted(len(ahead), 'day')} of study will not count."
    return Question(
        "Which date is right?",
        [clash, cost],
        {
            f"It is {last} or later: the clock is behind": partial(progress.settle_date, False),
            f"It is {today}: the clock was ahead": partial(progress.settle_date, True),
        },
        f"{clash} What is dated after tomorrow does not count yet. {AT_A_TERMINAL}",
    )


def _carry_over(progress: Progress) -> Question | None:
    if not (edits := progress.unsure):
        return None
    cards = counted(len({edit.card for edit in edits}), "card here was", "cards here were")
    found = f"{cards} studied before with one side different"
    examples = [
        f"{was.answer}: {was.question}, and now {card.answer}: {card.question}"
        for was, card in edits[:SHOWN]
    ]
    return Question(
        "Carry your progress over?",
        [f"{found}, as in:", *examples],
        {
            "Yes, they are the same cards": partial(progress.settle_edits, True),
            "No, they are other cards": partial(progress.settle_edits, False),
        },
        f"{found}. They count as new until you carry their progress over. {AT_A_TERMINAL}",
    )
