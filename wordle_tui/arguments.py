"""The command line: its flags, and their checks."""

import argparse
from collections.abc import Callable, Sequence
from datetime import date
from typing import NoReturn

from wordle_tui import __version__
from wordle_tui.core.rules import ANY_LENGTH, ATTEMPTS, LENGTHS, Difficulty
from wordle_tui.core.text import fold
from wordle_tui.settings import Theme
from wordle_tui.store.codec import MAX_NUMBER
from wordle_tui.words.deck import FIRST_DAILY

EXAMPLES = """\
examples:
  wordle                            practise with common words
  wordle --daily                    play today's puzzle
  wordle gre-words --length any     study GRE words, with their meanings
  wordle my-words.csv               play a list of your own
  wordle --difficulty hard --seed 7 replay practice game #7 on hard
  wordle --plain                    play line by line, for a screen reader

Options chosen in the game are remembered; a flag overrides them for one run.
"""


class UsageError(Exception):
    """A bad argument. The message is one line."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message}; see wordle --help")


def parse(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = _parser()
    args = parser.parse_args(argv)
    if args.json and not args.stats:
        parser.error("--json goes with --stats")
    if args.daily and (args.answer or args.seed is not None):
        parser.error("--daily chooses the word, so it cannot go with --answer or --seed")
    if args.answer and args.length not in (None, ANY_LENGTH, len(args.answer)):
        parser.error(
            f"--answer has {len(args.answer)} letters, so leave out --length {args.length}"
        )
    return args


def _parser() -> _Parser:
    parser = _Parser(
        prog="wordle",
        usage="wordle [LIST] [options]",
        description="Wordle for the terminal.",
        epilog=EXAMPLES,
        # A fixed width saves importing shutil, a tenth of line mode's start.
        formatter_class=lambda prog: argparse.RawDescriptionHelpFormatter(prog, width=79),
        # A flag added later would break an abbreviation that a script relies on.
        allow_abbrev=False,
    )
    add = parser.add_argument
    add("word_list", nargs="?", metavar="LIST", help="common-words (default), gre-words or a file")
    add("--version", action="version", version=f"wordle-tui {__version__}")

    add = parser.add_argument_group("rules").add_argument
    add("--difficulty", choices=[d.value for d in Difficulty], help="default: easy")
    add("--length", type=_length, metavar="N", help="3 to 12 letters, or any (default: 5)")
    add("--attempts", type=_number_in(ATTEMPTS), metavar="N", help="1 to 12 (default: 6)")

    word = parser.add_argument_group("the word")
    word.add_argument("--daily", action="store_true", help="today's puzzle")
    add = word.add_mutually_exclusive_group().add_argument
    add("--date", type=_past_date, metavar="YYYY-MM-DD", help="a past day's puzzle")
    add(
        "--seed",
        type=_number_in(range(MAX_NUMBER)),
        metavar="N",
        help="the practice game numbered N",
    )
    add("--answer", type=_word, metavar="WORD", help="this word; the game is not saved or counted")

    add = parser.add_argument_group("display").add_argument
    add("--plain", action="store_true", help="play line by line; ? on a line asks for a hint")
    add("--theme", type=_theme, choices=[t.value for t in Theme], help="default: dark")

    reports = parser.add_argument_group("instead of playing")
    add = reports.add_mutually_exclusive_group().add_argument
    add("--words", action="store_true", help="print the words that a game draws from")
    add("--review", action="store_true", help="print the coach's review of the last game")
    add("--export", metavar="FILE", help="write the history to a file")
    add("--import", dest="merge", metavar="FILE", help="merge an exported history into this one")
    add("--stats", action="store_true", help="print the statistics")
    reports.add_argument("--json", action="store_true", help="with --stats, as JSON")
    return parser


def _number_in(allowed: range, otherwise: str = "") -> Callable[[str], int]:
    def number(text: str) -> int:
        if not (text.isdecimal() and len(text) < 20 and int(text) in allowed):
            limits = f"from {allowed[0]} to {allowed[-1]:,}{otherwise}"
            raise argparse.ArgumentTypeError(f"{text!r} is not a whole number {limits}")
        return int(text)

    return number


def _length(text: str) -> int:
    return ANY_LENGTH if text.lower() == "any" else _number_in(LENGTHS, ", or any")(text)


def _word(text: str) -> str:
    word = fold(text)
    if not (word.isalpha() and len(word) in LENGTHS):
        raise argparse.ArgumentTypeError(f"{text!r} is not {LENGTHS[0]} to {LENGTHS[-1]} letters")
    return word


def _past_date(text: str) -> date:
    try:
        day = date.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not a date such as 2025-01-31") from None
    if not FIRST_DAILY <= day <= date.today():
        when = "before the first puzzle" if day < FIRST_DAILY else "in the future"
        raise argparse.ArgumentTypeError(
            f"{day} is {when}; give a date from {FIRST_DAILY} to today"
        )
    return day


def _theme(text: str) -> str:
    """Colour-blind, however it is spelt."""
    spelling = text.lower().replace("-", "").replace("color", "colour")
    return Theme.COLOUR_BLIND.value if spelling == "colourblind" else spelling
