"""Taking a word that was met in a game into study."""

from contextlib import suppress

from wordle_tui.core.record import Record
from wordle_tui.play.player import Player, new_id
from wordle_tui.store.errors import Unavailable
from wordle_tui.study.card import Name
from wordle_tui.study.dates import study_day
from wordle_tui.study.matching import Owners
from wordle_tui.study.reviews import Kind, Review
from wordle_tui.words.glossary import cards_for
from wordle_tui.words.lists import BUNDLED, WordList, list_title


def to_learn(record: Record) -> list[str]:
    """The answers that were missed, or the only one. A win on several boards leaves none."""
    return [game.answer for game in record.games if record.boards == 1 or not game.won]


def learn(player: Player, word: str, words: WordList) -> str:
    """Make a game's answer the next new card. Returns what to tell the player."""
    shown, language = words.spelling.capitals(word), words.language
    if words.name not in BUNDLED and words.entries.get(word):
        name, deck = Name(word, words.entries[word]), list_title(words.name)
    elif card := cards_for([word], language).get(word):
        name, deck = card.name(language.name), language.name
        with suppress(Unavailable):
            owners = Owners([card], language.name)
            if any(owners.owner(trace.name) for trace in player.history.study.traces()):
                return f"{shown} is among your words already."
    else:
        return f"No meaning is known for {shown}, so it cannot be studied."
    wish = Review(new_id(), Kind.LEARN, name, study_day(player.clock()), guesses=(word,))
    player.history.study.save([wish._replace(word_list=words.name, updated=player.timestamp)])
    return f"{shown} will be your next new word when you study {deck}."
