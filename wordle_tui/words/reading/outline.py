"""Lists in which each word heads a few lines of its own, as in a dictionary."""

import re
from collections import Counter
from collections.abc import Iterator

from wordle_tui.words.reading.cells import ENGLISH_PREFIXES, Kind, bare, is_prose, is_word, kind_of
from wordle_tui.words.reading.lines import is_comment, unmarked
from wordle_tui.words.reading.separators import GLOSS, cells_in, separator_in
from wordle_tui.words.reading.table import SAMPLE, Form, Row, Table
from wordle_tui.words.report import ReadReport, Skipped, doubt_about

# The ways of starting a word's group of lines.
MARKDOWN, COLON, MARGIN, GAP = r"(?m)^#+ ", r"\n(?=.*:[ \t]*(?:\n|$))", r"\n(?=\S)", r"\n\s*\n"
MEANING_FIELD = r"(?im)^(?:meaning|definition|translation|sense)s?: +(.+)"
Group = tuple[str, list[str]]


def outline_table(lines: list[str], cuts: list[str], report: ReadReport) -> Table | None:
    """Each head with the lines under it as its meaning; None if the list is no outline."""
    for cut in cuts:
        groups = list(_groups(lines[:SAMPLE], cut))
        full = [(head, below) for head, below in groups if below and is_word(_text(head))]
        if len(full) < 2 or len(full) < 0.7 * (len(groups) - 1):
            continue
        if _are_meanings([list(map(_text, below)) for _, below in full], cut):
            return Table(_rows(lines, cut, report), Form.PAIRS, [])
        if _is_in_doubt(full, cut):
            doubt = doubt_about(_text(full[0][0]), "a heading", "start a heading with #")
            return Table(_rows(lines, cut, report), Form.PAIRS, [], doubt)
        break
    return None


def _groups(lines: list[str], cut: str) -> Iterator[Group]:
    for group in re.split(cut, "\n".join(lines)):
        if filled := [line for line in group.split("\n") if line.strip() and not is_comment(line)]:
            yield filled[0], filled[1:]


def _rows(lines: list[str], cut: str, report: ReadReport) -> Iterator[Row]:
    for index, (head, below) in enumerate(_groups(lines, cut)):
        if not below and not index:
            report.titles.append(_text(head))
        elif not below and cut == MARKDOWN:
            report.skipped[Skipped.NOTE] += 1
        else:
            text = "\n".join(map(_text, below))
            yield [_text(head), "; ".join(re.findall(MEANING_FIELD, text)) or text]


def _are_meanings(groups: list[list[str]], cut: str) -> bool:
    """Whether the lines under the heads describe them, rather than list words of their own."""
    lines = [line for below in groups for line in below]
    if cut == MARKDOWN and not any(is_prose(x) or re.search(r":|[a-z]\. ", x) for x in lines):
        # Most often `#` starts a comment, and a list goes on below it.
        is_brief = all(re.fullmatch(r"\w+(?: \w+)?", "\n".join(below)) for below in groups)
        return is_brief and (len(groups) > 2 or " " in lines[0])
    # `Example:` under word after word is not one of the words.
    fields = Counter(line.partition(":")[0] for line in lines if ":" in line)
    entries = [line for line in lines if _is_entry(line) and fields[cells_in(line)[0]] < 2]
    all_words = all(is_word(line) and not bare(line).startswith(ENGLISH_PREFIXES) for line in lines)
    return 2 * len(entries) <= len(groups) and not (all_words and len(lines) > len(groups))


def _is_entry(line: str) -> bool:
    """`to lessen` is rather a meaning, unless it has a meaning of its own."""
    start = cells_in(re.sub(r"^\d+[,;\t]", "", line))[0]
    has_meaning = separator_in(line) in ("\t", GLOSS)
    is_word_to_play = kind_of(start) is Kind.WORD and not re.match(MEANING_FIELD, line)
    return is_word_to_play and (bare(start).isalpha() or has_meaning)


def _is_in_doubt(groups: list[Group], cut: str) -> bool:
    """With words under each head: whether anything leaves their part unclear."""
    in_pairs = all(len(below) == 1 for _, below in groups)
    if cut == COLON:
        return in_pairs or any(head.islower() for head, _ in groups)
    if cut == GAP:  # a head is one of the words, unless all are in pairs or it alone has a capital
        return (in_pairs and len(groups) > 2) or all(
            head[0].isupper() and all(line[0].islower() for line in below) for head, below in groups
        )
    return cut == MARGIN


def _text(line: str) -> str:
    return unmarked(line).replace("**", "").strip().rstrip(":")
