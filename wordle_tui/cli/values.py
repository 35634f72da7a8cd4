"""From the text of a flag to its value, or to what is wrong with it."""

import os
import unicodedata
from argparse import ArgumentTypeError
from collections.abc import Callable
from datetime import date, timedelta

from wordle_tui.core.challenge import Challenge
from wordle_tui.core.rules import ANY_LENGTH, LENGTHS
from wordle_tui.core.text import fold, listed
from wordle_tui.play.decks import read_exam_date
from wordle_tui.play.remembered import AUTO
from wordle_tui.play.set_word import read_code
from wordle_tui.play.settings import Theme
from wordle_tui.words.language import LANGUAGES
from wordle_tui.words.lists import BUNDLED, DEFAULT_LIST, language_of_list, list_meant
from wordle_tui.words.puzzles import FIRST_DAILY

DAYS_AGO = {"today": 0, "yesterday": 1}


def number_in(allowed: range, otherwise: str = "") -> Callable[[str], int]:
    def number(text: str) -> int:
        if not (text.isdecimal() and len(text) < 20 and int(text) in allowed):
            limits = f"from {allowed[0]} to {allowed[-1]:,}{otherwise}"
            raise ArgumentTypeError(f"{text!r} is not a whole number {limits}")
        return int(text)

    return number


def length(text: str) -> int:
    return ANY_LENGTH if text.lower() == "any" else number_in(LENGTHS, ", or any")(text)


def word(text: str) -> str:
    """Its case is kept, because the list decides what I is in lower case."""
    text = unicodedata.normalize("NFC", text)
    if not (fold(text).isalpha() and len(text) in LENGTHS):
        raise ArgumentTypeError(f"{text!r} is not {LENGTHS[0]} to {LENGTHS[-1]} letters")
    return text


def past_date(text: str) -> date:
    if text.lower() in DAYS_AGO:
        return date.today() - timedelta(DAYS_AGO[text.lower()])
    try:
        day = date.fromisoformat(text)
    except ValueError:
        raise ArgumentTypeError(
            f"{text!r} is not a date such as 2025-01-31, or yesterday"
        ) from None
    if not FIRST_DAILY <= day <= date.today():
        when = "before the first puzzle" if day < FIRST_DAILY else "in the future"
        raise ArgumentTypeError(f"{day} is {when}; give a date from {FIRST_DAILY} to today")
    return day


def exam_date(text: str) -> str:
    try:
        return str(read_exam_date(text, date.today()) or AUTO)
    except ValueError as error:
        raise ArgumentTypeError(error) from None


def language(text: str) -> str:
    """Its English name, from any name that its bundled list has."""
    name = DEFAULT_LIST if text.lower() in ("english", "en") else list_meant(text.lower())
    if name not in BUNDLED:
        names = listed([each.name.lower() for each in LANGUAGES], "or")
        raise ArgumentTypeError(f"{text!r} is not {names}")
    return language_of_list(name).name


def challenge(code: str) -> Challenge:
    try:
        return read_code(code)
    except ValueError as error:
        raise ArgumentTypeError(error) from None


def theme(text: str) -> str:
    """Colour-blind, however it is spelt."""
    spelling = text.lower().replace("-", "").replace("color", "colour")
    return Theme.COLOUR_BLIND.value if spelling == "colourblind" else spelling


def lasting_path(text: str) -> str:
    """A path that means the same in another folder."""
    return os.path.abspath(os.path.expanduser(text))  # noqa: PTH100, PTH111 - these never raise


def or_auto(value_of: Callable[[str], str]) -> Callable[[str], str]:
    return lambda text: AUTO if text.lower() in ("auto", "") else value_of(text)
