"""A game as a short code to send to a friend.

The word and its rules are packed into one number, which is multiplied by a prime. That hides
the word from a glance, and no slip within five neighbouring characters leaves a multiple.
Codes are released: nothing here may change what an existing one means.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeVar

from wordle_tui.core.game import Game
from wordle_tui.core.rules import ATTEMPTS, LENGTHS, Difficulty
from wordle_tui.core.spelling import Spelling

T = TypeVar("T")

SYMBOLS = "23456789bcdfghjkmnpqrstvwxz"
"""No vowels, so that a code spells nothing, and nothing that looks like another symbol."""
PRIME, REMAINDER = 16_777_213, 7_654_321
"""The remainder catches symbols added or lost at the end."""
LONGEST = 120
LATIN = b"abcdefghijklmnopqrstuvwxyz"
ALPHABETS = (LATIN, bytes(range(256)))
"""A word is spelt in its UTF-8 bytes, and most words need few of them."""
RULES = [
    (alphabet, Spelling(ignores_accents, turkish), difficulty, attempts)
    for alphabet in ALPHABETS
    for turkish in (False, True)
    for ignores_accents in (False, True)
    for difficulty in Difficulty
    for attempts in ATTEMPTS
]
ROOM_FOR_RULES = 512
"""Later releases may add rules at the end of the list. Languages take numbers from the top."""


class Challenge(NamedTuple):
    game: Game
    language: int = 0
    """A place in the list of bundled languages, which begins with English."""

    @property
    def command(self) -> str:
        return f"wordle --code {self.code}"

    @property
    def code(self) -> str:
        game = self.game
        alphabet = ALPHABETS[not game.answer.isascii()]
        spelling = game.spelling._replace(final_forms_differ=False)  # a new game has today's rules
        rules = RULES.index((alphabet, spelling, game.difficulty, game.attempts))
        number = _number(game.answer.encode(), alphabet) * ROOM_FOR_RULES + rules
        if self.language:  # it stands where the rules would, so an older release refuses the code
            number = number * ROOM_FOR_RULES + ROOM_FOR_RULES - self.language
        return "".join(_digits(number * PRIME + REMAINDER, SYMBOLS))


def challenge_of(code: str) -> Challenge:
    """Raises `ValueError` unless it is a code, whatever its case and the punctuation round it."""
    symbols = "".join(filter(str.isalnum, code.lower()))
    number, remainder = divmod(_number(symbols[:LONGEST], SYMBOLS), PRIME)
    word, rules = divmod(number, ROOM_FOR_RULES)
    language = ROOM_FOR_RULES - rules if rules >= len(RULES) else 0
    if language:
        word, rules = divmod(word, ROOM_FOR_RULES)
    if remainder != REMAINDER or rules >= len(RULES):
        raise ValueError("the check fails")
    alphabet, spelling, difficulty, attempts = RULES[rules]
    game = Game(bytes(_digits(word, alphabet)).decode(), attempts, difficulty, spelling=spelling)
    challenge = Challenge(game, language)
    if game.length not in LENGTHS or challenge.code != symbols:
        raise ValueError("no game has this code")
    return challenge


def _number(digits: Iterable[T], alphabet: Sequence[T]) -> int:
    """Digits count from 1, so that each sequence has a number of its own."""
    number = 0
    for digit in digits:
        number = number * len(alphabet) + alphabet.index(digit) + 1
    return number


def _digits(number: int, alphabet: Sequence[T]) -> list[T]:
    digits = []
    while number:
        number, digit = divmod(number - 1, len(alphabet))
        digits.append(alphabet[digit])
    return digits[::-1]
