"""Help in small steps: a count, a letter, a nudge from the meaning, and the coach's guess.

The coach gives the first and the last. It never sees the answer, so the others are made here.
"""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from wordle_tui.core.game import Game
from wordle_tui.core.knowledge import Knowledge
from wordle_tui.core.position import ASK_AGAIN, Hint
from wordle_tui.core.record import Record
from wordle_tui.core.text import GAP, listed, ordinal
from wordle_tui.study.card import Card
from wordle_tui.words.glossary import NEXT_SENSE, meaning_of
from wordle_tui.words.lists import WordList

COACH_STEPS = 2
NEIGHBOURS = 4
"""The last letter would give the word away, so it is named among this many of the alphabet."""
ASIDE = re.compile(r" ?\([^()]*\)")
"""Such as `(plural of cat)`, which is too much of a hint."""


def next_hint(record: Record, words: WordList, progress: Callable[[float], None]) -> Hint:
    """After each guess the steps begin again, without any that has been given from the answer."""
    from wordle_tui.coach.hints import count_hint, guess_hint  # late: it loads numpy

    positions = [game.position for game in record.games]
    if not record.hints_here:
        return count_hint(words, positions, progress)
    if waiting := _turns(record, words)[-1].waiting:
        return waiting[0]
    return guess_hint(words, positions, progress)


def has_had_every_step(record: Record, words: WordList) -> bool:
    return record.hints_here >= COACH_STEPS + len(_turns(record, words)[-1].given)


def given_from_the_answer(record: Record, words: WordList) -> dict[int, list[Hint]]:
    """The letters and nudges that a saved game has had, by the number of guesses made."""
    turns = _turns(record, words) if record.hints else []
    return {turn.guesses: turn.given for turn in turns if turn.given}


class _Turn(NamedTuple):
    """The hints from the answer that were on offer after so many guesses."""

    guesses: int
    given: list[Hint]
    waiting: list[Hint]


def _turns(record: Record, words: WordList) -> list[_Turn]:
    """Each turn that had a hint, and then the present one."""
    turns: list[_Turn] = []
    for guesses in sorted({*record.hints, len(record.game.guesses)}):
        earlier = [hint for turn in turns for hint in turn.given]
        boards = enumerate((game.after(guesses) for game in record.games), 1)
        offered = []
        for number, game in [(number, game) for number, game in boards if not game.won][:1]:
            for kind in (_letters(game, words), _nudges(game, words)):
                hints = (_hint(*each, number if record.boards > 1 else None) for each in kind)
                offered += [hint for hint in hints if hint not in earlier][:1]
        taken = max(0, record.hints.count(guesses) - 1)  # the first was the count
        turns.append(_Turn(guesses, offered[:taken], offered[taken:]))
    return turns


def _hint(sentence: str, gist: str, board: int | None) -> Hint:
    if board is None:
        return Hint(f"The {sentence}. {ASK_AGAIN}", gist)
    return Hint(f"On board {board}, the {sentence}. {ASK_AGAIN}", f"board {board}, {gist}")


def _letters(game: Game, words: WordList) -> Iterator[tuple[str, str]]:
    """Each letter that is not yet in place, beginning with those that no guess has found."""
    spelling = game.spelling
    in_place = Knowledge.of(game.position).in_place
    unplaced = [place for place, letter in enumerate(in_place) if letter == GAP]
    unfound = [place for place in unplaced if game.reveal[place] == GAP]
    unknown = unfound if game.difficulty.reveals else unplaced
    for place in sorted(unknown, key=lambda place: place not in unfound):
        letters = [spelling.compared(game.answer[place])]
        if len(unknown) == 1:
            alphabet = sorted({*letters, *spelling.compared("".join(words.letters))})
            last = max(0, len(alphabet) - NEIGHBOURS)
            first = min(alphabet.index(letters[0]) // NEIGHBOURS * NEIGHBOURS, last)
            letters = alphabet[first : first + NEIGHBOURS]
        nth, named = ordinal(place + 1), listed(list(map(spelling.capitals, letters)), "or")
        yield f"{nth} letter is {named}", f"{nth} is {named}"


def _nudges(game: Game, words: WordList) -> Iterator[tuple[str, str]]:
    """Each sense of the answer that still says something with the answer blanked out of it."""
    from wordle_tui.words.clue import BLANK, masked  # late: few games need its tables

    for sense in NEXT_SENSE.split(meaning_of(game.answer, words)):
        clue = masked(ASIDE.sub("", sense), Card(game.answer, sense)).rstrip(" .")
        if re.search(r"[^\W_]{3}(?![\w.])", clue) or (clue and BLANK not in clue):
            yield f"word means: {clue}", clue
