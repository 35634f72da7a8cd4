"""From entries to a list. Each entry gives a word or a meaning, or is counted as skipped."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, islice
from unicodedata import is_normalized

from wordle_tui.core.rules import LENGTHS, STUDY_LENGTHS
from wordle_tui.core.spelling import Spelling
from wordle_tui.words.language import TURKISH
from wordle_tui.words.reading.cells import PREFIXED, WEAK_PREFIXES, bare, shown, unwrapped
from wordle_tui.words.reading.columns import Body
from wordle_tui.words.reading.table import SAMPLE, Entry
from wordle_tui.words.report import ReadReport, Skipped, WordListError
from wordle_tui.words.word_list import WordList


def playable_list(name: str, body: Body, report: ReadReport) -> WordList:
    words = word_list_of(name, body.clozes_opened(body.entries(body.table.rows, body.used)), report)
    if not words.entries:
        example = f', only entries such as "{report.first_entry[:30]}"'
        raise WordListError(
            f"it has no word of {LENGTHS[0]} to {LENGTHS[-1]} letters"
            f"{example if report.first_entry else ''}; "
            'put one word on a line, write "word - meaning", or name the column with --columns'
        )
    return words


def word_list_of(
    name: str, entries: Iterator[Entry], report: ReadReport, word_in: dict[str, str] | None = None
) -> WordList:
    """The list may be empty. `word_in` is filled with each cell that gave a word, and that word."""
    sample = list(islice(entries, SAMPLE))
    cells = [cell for cell, _ in sample]
    spelling = Spelling(turkish=_is_turkish(cells))
    has_articles = 4 * sum(bool(PREFIXED.fullmatch(bare(c))) for c in cells) > max(8, len(cells))
    words = WordList(name, {}, report, known_language=TURKISH if spelling.turkish else None)
    later: defaultdict[str, list[str]] = defaultdict(list)
    for cell, meaning in chain(sample, entries):
        word = cell
        # Most cells are words already, and a million calls take a third of a second.
        if not (word.isalpha() and word.islower() and is_normalized("NFC", word)):
            word = _main_word(cell, spelling, has_articles)
            if not word.isalpha():
                report.skipped[_why_no_word(word)] += 1
                continue
        if (length := len(word)) not in STUDY_LENGTHS:
            report.skipped[Skipped.SHORT if length < STUDY_LENGTHS[0] else Skipped.LONG] += 1
            continue
        if word_in is not None:
            word_in[cell] = word
        meanings = words.meanings if length in LENGTHS else words.long_words
        if word in meanings:
            later[word].append(meaning)
        else:
            meanings[word] = meaning and shown(meaning)
    _join_senses(words, later)
    report.first_entry = next(filter(None, map(bare, cells)), "")
    return words


def _is_turkish(cells: list[str]) -> bool:
    """One İstanbul does not make it so, and Romanian has ş too."""
    telling = sum(bool(re.search("[ıİğĞşŞ]|I\u0307|[gG]\u0306|[sS]\u0327", cell)) for cell in cells)
    return 8 * telling > len(cells) and not re.search("[ăĂţŢțȚ]", "".join(cells))


def _main_word(cell: str, spelling: Spelling, has_articles: bool) -> str:
    """Without a prefix such as `to` or `der`. It may yet be no word."""
    text = spelling.fold(unwrapped(cell))
    found = None if text.isalpha() else PREFIXED.fullmatch(text)
    if found and found[2].isalpha() and (has_articles or not re.fullmatch(WEAK_PREFIXES, found[1])):
        return found[2]
    return text


def _why_no_word(text: str) -> Skipped:
    if not any(map(str.isalnum, text)):
        return Skipped.NO_WORD
    if len(text.split()) > 1:
        return Skipped.PHRASE
    return Skipped.DIGITS if any(map(str.isdigit, text)) else Skipped.PUNCTUATION


def _join_senses(words: WordList, later: dict[str, list[str]]) -> None:
    for word, more in later.items():
        meanings = words.meanings if word in words.meanings else words.long_words
        senses = dict.fromkeys(filter(None, [meanings[word], *map(shown, more)]))
        added = len(senses) - bool(meanings[word])
        meanings[word] = "; ".join(senses)
        words.reading.senses += added
        words.reading.skipped[Skipped.REPEAT] += len(more) - added
