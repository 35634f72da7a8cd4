"""The commands that look at a deck and its progress, and that change where a word stands."""

from collections.abc import Callable
from functools import partial

from wordle_tui.cli.lines.prompt import Command
from wordle_tui.core.text import fold, relative_day
from wordle_tui.play.my_words import MyWords
from wordle_tui.play.study import StudyDealer
from wordle_tui.study.card import Card
from wordle_tui.study.reviews import Kind
from wordle_tui.study.schedule import State
from wordle_tui.words.deck import Deck

LISTED = 20
"""The most words that /words says."""
PREVIEWED = 3


def my_words_commands(dealer: StudyDealer, asked: Callable[[], Card | None]) -> dict[str, Command]:
    """The card being `asked` is not listed, or searching for its meaning would give it away."""
    words = dealer.words
    return {
        "/words": Command("lists your words", lambda text: _list(words, text, asked()), "[TEXT]"),
        "/back": Command("brings back a word that was set aside", partial(_back, words), "WORD"),
        "/forget": Command("makes a word new again", partial(_forget, words), "WORD"),
        "/progress": Command("says how it is going", partial(_outlook, words)),
        "/deck": Command("says how the deck was read", partial(_deck, dealer.deck)),
    }


def preview(deck: Deck) -> None:
    for card in deck.cards[:PREVIEWED]:
        example = f" Example: {card.example}" if card.example else ""
        print(f"Question: {card.question}. Answer: {card.answer}.{example}")
    if deck.column_names:
        names = "; ".join(f"{number}, {name}" for number, name in enumerate(deck.column_names, 1))
        print(f"To change that, start with --columns ANSWER,QUESTION,EXAMPLE from: {names}.")


def _list(words: MyWords, text: str, asked: Card | None) -> None:
    found = words.search(text, without=asked)
    print(words.tally)
    for card, state, detail in found[:LISTED]:
        print(f"{', '.join(filter(None, (card.answer, state, detail)))}: {card.question}")
    if len(found) > LISTED:
        print(f"And {len(found) - LISTED:,} more. Type /words and some text to search.")
    elif not found:
        print("No word matches.")


def _back(words: MyWords, text: str) -> None:
    aside = [word.card for word in words.search(text) if word.state is State.SET_ASIDE]
    if aside and text:
        words.progress.mark(aside[0], Kind.BRING_BACK)
        print(f"{aside[0].answer} is back.")
    else:
        print("Type /back and a word that was set aside. /words aside lists them.")


def _forget(words: MyWords, text: str) -> None:
    """Only the whole word will do, since its progress is given up."""
    named = [word.card for word in words.search(text) if fold(word.card.answer) == fold(text)]
    if named:
        card = next((card for card in named if card.answer == text), named[0])
        words.progress.mark(card, Kind.RESET)
        print(f"{card.answer} is new again.")
    else:
        print("Type /forget and a word as /words writes it.")


def _outlook(words: MyWords) -> None:
    recall, due, finish = words.outlook()
    today = words.progress.today
    days = ", ".join(f"{n:,} {relative_day(day, today)}" for day, n in due.items() if n)
    print(words.tally, recall, f"Due over the next two weeks: {days or 'none'}.", finish, sep="\n")


def _deck(deck: Deck) -> None:
    print(deck.how_it_was_read())
    preview(deck)
