"""Anki's clozes: sentences in which `{{c1::words}}` are hidden."""

import re
from collections import defaultdict
from collections.abc import Container

from wordle_tui.study.card import CLOZE_BLANK
from wordle_tui.words.reading.cells import CLOZE
from wordle_tui.words.reading.table import Entry

OUTER_CLOZE = r"\{\{c[\d,]+::|(?:::[^{}]*)?\}\}"


def opened(cell: str, meaning: str) -> list[Entry]:
    """To play: an entry for each hidden word, or else for the cell. Of nested ones, the inner."""
    meaning, entries = without_clozes(meaning), []
    for hidden in dict.fromkeys(cloze["hidden"] for cloze in CLOZE.finditer(cell)):
        clues = [sentence_without(cell, [hidden], with_hints=False), meaning]
        entries.append((hidden, " — ".join(filter(str.strip, clues))))
    return entries or [(cell, meaning)]


def by_number(cell: str) -> dict[str, list[str]]:
    """To study: what each number hides, which is one card."""
    found: defaultdict[str, list[str]] = defaultdict(list)
    for cloze in CLOZE.finditer(cell):
        for number in cloze["numbers"].split(","):
            if cloze["hidden"] not in found[number]:
                found[number].append(cloze["hidden"])
    return found


def sentence_without(cell: str, hidden: Container[str], with_hints: bool = True) -> str:
    """With a blank wherever one of those is hidden; nothing, if no other word is left."""

    def shown(cloze: re.Match[str]) -> str:
        if cloze["hidden"] not in hidden:
            return cloze["hidden"]
        return f"{CLOZE_BLANK} ({cloze['hint']})" if cloze["hint"] and with_hints else CLOZE_BLANK

    sentence = without_clozes(CLOZE.sub(shown, cell))
    return sentence if any(map(str.isalpha, sentence)) else ""


def only_numbers(cell: str, numbers: set[str]) -> str:
    """With the other clozes shown as plain words."""
    return CLOZE.sub(
        lambda c: c[0] if numbers & set(c["numbers"].split(",")) else c["hidden"], cell
    )


def without_clozes(text: str) -> str:
    return re.sub(OUTER_CLOZE, "", text) if "{{c" in text else text
