"""From text to a table, in whichever form it was written."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import compress, count, groupby, islice, zip_longest

from wordle_tui.words.reading.cells import (
    ENGLISH_PREFIXES,
    EXTRA,
    LABELS,
    PARTS_OF_SPEECH,
    WEAK_LABELS,
    Kind,
    bare,
    in_brackets,
    is_number,
    is_prose,
    is_word,
    kind_of,
)
from wordle_tui.words.reading.exports import anki_table, json_table
from wordle_tui.words.reading.lines import (
    clear_all_but_entries,
    clear_titles,
    is_comment,
    lines_of,
    unmarked,
    without_front_matter,
)
from wordle_tui.words.reading.markup import has_html, without_markup
from wordle_tui.words.reading.table import (
    GLOSS,
    QUOTED_CELL,
    SAMPLE,
    Cells,
    Form,
    Table,
    are_bracketed,
    cells_in,
    delimited,
    drained,
    pattern_of,
    separator_in,
    separator_of,
)
from wordle_tui.words.report import ReadReport, Skipped, UsedColumns, WordListError, ambiguity

CATEGORY = r"[A-Z]\w*: *[a-z]+(?:, *[a-z]+){2,}\s*"
"""`Fruit: apple, lemon, mango`."""
SIGN_OF_MARKDOWN = r"(?m)^[ |:]*-+[ :]*\|[ |:-]*\r?$|^[-*+#\d. ]*\*\*\w"
"""The line under a table's header, or one that starts in bold."""
TIGHT_COMMA = re.compile(",(?! )")
FIELD_NAMES = (LABELS - WEAK_LABELS) | PARTS_OF_SPEECH

# The ways of starting a word's section of lines.
HEADING = r"(?m)^#+ "
COLON = r"\n(?=.*:[ \t]*(?:\n|$))"
MARGIN = r"\n(?=\S)"
EMPTY_LINE = r"\n\s*\n"
MEANING_FIELD = r"(?im)^(?:meaning|definition|translation|sense)s?: +(.+)"
Section = tuple[str, list[str]]


def table_of(text: str, report: ReadReport, is_markdown: bool = False) -> Table:
    if not text or text.isspace():
        raise WordListError("it is empty; put one word on each line")
    text = without_front_matter(text)
    table = json_table(text, report)
    if not table and (is_markdown or re.search(SIGN_OF_MARKDOWN, text[:100_000])):
        table = _table_of_notes(text, report)
    table = table or _table_of_text(text, report)
    return table._replace(has_clozes="{{c" in text)


def _table_of_notes(text: str, report: ReadReport) -> Table:
    from wordle_tui.words.reading.markdown import Notes  # late: it loads the parser

    notes = Notes(text)
    lines = notes.plain_lines()
    outline = (
        None if notes.tables else anki_table(lines) or _outline_table(lines, [HEADING], report)
    )
    return outline or notes.table(report) or _table_of_text("\n".join(lines), report)


def _table_of_text(text: str, report: ReadReport) -> Table:
    lines = lines_of(text)
    if table := anki_table(lines) or _outline_table(lines, [HEADING], report):
        return table
    numbers: Iterable[int] = count(1)
    if any(sign in text for sign in ("#", "//", "sep=", "```")):
        lines, numbers = _only(lines, numbers, (not is_comment(line) for line in lines))
    if table := _outline_table(lines, [COLON, MARGIN, EMPTY_LINE], report):
        return table
    clear_all_but_entries(lines, report)
    clear_titles(lines, report)
    lines, numbers = _only(lines, numbers, map(bool, lines))
    if len(lines) == 1 and len(cards := _split_at_semicolons(lines[0])) > 1:
        lines, numbers = cards, count(1)
    if _alternates(lines[:SAMPLE]):
        pairs = map(list, zip_longest(lines[::2], lines[1::2], fillvalue=""))
        return Table(pairs, Form.PAIRS, [], numbers=islice(numbers, 0, None, 2))
    return _table_of_lines(lines, report)._replace(numbers=numbers)


def _only(
    lines: list[str], numbers: Iterable[int], wanted: Iterable[bool]
) -> tuple[list[str], Iterable[int]]:
    """The numbers are worked out only if they are asked for, which play never does."""
    kept = bytes(wanted)
    return list(compress(lines, kept)), compress(numbers, kept)


def _split_at_semicolons(line: str) -> list[str]:
    """Flash cards can be exported on one line, between semicolons, which meanings have too."""
    separator = separator_in(line.partition(";")[0])
    if not separator or QUOTED_CELL.search(line):
        return [line]
    between = ";(?! )" if separator != "\t" and re.search(r";\S", line) else ";"
    return re.split(f"{between}(?=[^;]*?(?:{pattern_of(separator)}))", line.rstrip("; "))


def _table_of_lines(lines: list[str], report: ReadReport) -> Table:
    sample = lines[:SAMPLE]
    if are_bracketed(sample):
        parts = (list(in_brackets(line) or re.split(GLOSS, line, maxsplit=1)) for line in lines)
        return Table(parts, Form.PAIRS, ["", "", EXTRA], sides=UsedColumns(1, 2))
    separator = separator_of(sample)
    if separator is None:
        return _spaced(lines, report)
    if separator == GLOSS:
        problem = ""
        if all(re.fullmatch(CATEGORY, line) for line in sample):
            problem = ambiguity(sample[0], "a heading and its words", "take the headings out")
        return Table(_glossed(lines, report), Form.PAIRS, ambiguity=problem)
    if separator == "," and _has_commas_in_prose(sample):
        return Table(map(TIGHT_COMMA.split, drained(lines)), Form.FIELDS)
    has_border = separator == "|" and all(line.lstrip().startswith("|") for line in sample)
    if has_border:
        lines = [line.strip().removeprefix("|").removesuffix("|") for line in lines]
    rows = delimited(lines, separator)
    form = Form.GRID if separator == "\t" else Form.LOOSE
    rows = without_markup(rows, is_html=True) if has_html(sample) else rows
    return Table(rows, form, has_border=has_border)


def _alternates(lines: list[str]) -> bool:
    """Whether each word has its meaning on the next line."""
    words, meanings = lines[::2], lines[1::2]
    return (
        len(meanings) > 1
        and any(len(line.split()) > 2 for line in meanings)
        and 3 * sum(bare(line).isalpha() for line in meanings) <= len(meanings)
        and 10 * sum(map(is_word, words)) > 8 * len(words)
    )


def _has_commas_in_prose(lines: list[str]) -> bool:
    """`brisk,quick, lively`: the commas with no space after them make an even table."""
    is_even = len({len(TIGHT_COMMA.findall(line)) for line in lines}) == 1
    start_tight = all(re.match(r"[^,]*,\S", line) and '"' not in line for line in lines)
    return len(lines) > 1 and is_even and start_tight and any(", " in line for line in lines)


def _glossed(lines: list[str], report: ReadReport) -> Iterator[Cells]:
    """Lines of one word each, with or without a meaning after it."""
    split, has_meaning = re.compile(GLOSS).split, False
    margin = min((len(line) - len(line.lstrip()) for line in lines[:SAMPLE]), default=0)
    has_fields = _has_fields(lines[:SAMPLE])
    for line in drained(lines):
        row = line.split(" - ", 1)  # the usual case, in a quarter of the pattern's time
        if not row[0].isalpha():
            row = split(line.strip(), 1)
        is_run_on = has_meaning and len(row) == 1 and line[: margin + 1].isspace()
        if is_run_on or (has_fields and bare(row[0]) in FIELD_NAMES):
            report.skipped[Skipped.NOTE] += 1
            yield []
            continue
        if has_meaning := len(row) > 1:
            row[1] = row[1].lstrip(" -–—>")
        yield row


def _has_fields(lines: list[str]) -> bool:
    """`Example` or `noun` under entry after entry names a field, and is no word to play."""
    starts = Counter(start for start, _ in groupby(bare(cells_in(line)[0]) for line in lines))
    return 10 * sum(starts[name] - 1 for name in FIELD_NAMES & starts.keys()) > len(starts)


def _spaced(lines: list[str], report: ReadReport) -> Table:
    """Lines with nothing but spaces in them: words, phrases, or words with their counts."""
    sample = lines[:SAMPLE]
    if len(sample) > 1 and all(map(_is_counted, sample[1:])):
        return Table(map(str.split, drained(lines)), Form.FIELDS)
    several = [line for line in sample if len(_words_in(line)) > 1 and not is_word(line)]
    has_run = any(len(_words_in(line)) > 4 and not is_prose(line) for line in several)
    if 2 * len(several) <= len(sample) and not has_run:
        rows = _glossed(lines, report) if _has_fields(sample) else ([line] for line in lines)
        return Table(rows, Form.PAIRS, [])
    in_twos = all(len(_words_in(line)) == 2 for line in several)
    if in_twos or 10 * sum(map(is_prose, several)) > len(several):
        problem = ambiguity(several[0], "words to play", "put one word on a line")
        return Table((line.split(maxsplit=1) for line in lines), Form.PAIRS, [], problem)
    return Table(map(_words_in, drained(lines)), Form.LOOSE)


def _words_in(line: str) -> Cells:
    return [cell for cell in line.split() if cell.isalpha() or not is_number(cell)]


def _is_counted(line: str) -> bool:
    return any(map(is_number, line.split()[:5])) and len(_words_in(line)) <= 2


def _outline_table(lines: list[str], cuts: list[str], report: ReadReport) -> Table | None:
    """Each head with the lines under it as its meaning; None if the list is no outline."""
    for cut in cuts:
        sections = list(_sections(lines[:SAMPLE], cut))
        full = [(head, below) for head, below in sections if below and is_word(_text(head))]
        if len(full) < 2 or len(full) < 0.7 * (len(sections) - 1):
            continue
        if _are_meanings([list(map(_text, below)) for _, below in full], cut):
            return Table(_rows(lines, cut, report), Form.PAIRS, [])
        if _is_ambiguous(full, cut):
            problem = ambiguity(_text(full[0][0]), "a heading", "start a heading with #")
            return Table(_rows(lines, cut, report), Form.PAIRS, [], problem)
        break
    return None


def _sections(lines: list[str], cut: str) -> Iterator[Section]:
    for section in re.split(cut, "\n".join(lines)):
        if filled := [
            line for line in section.split("\n") if line.strip() and not is_comment(line)
        ]:
            yield filled[0], filled[1:]


def _rows(lines: list[str], cut: str, report: ReadReport) -> Iterator[Cells]:
    for index, (head, below) in enumerate(_sections(lines, cut)):
        if not below and not index:
            report.titles.append(_text(head))
        elif not below and cut == HEADING:
            report.skipped[Skipped.NOTE] += 1
        else:
            text = "\n".join(map(_text, below))
            yield [_text(head), "; ".join(re.findall(MEANING_FIELD, text)) or text]


def _are_meanings(sections: list[list[str]], cut: str) -> bool:
    """Whether the lines under the heads describe them, rather than list words of their own."""
    lines = [line for below in sections for line in below]
    if cut == HEADING and not any(is_prose(x) or re.search(r":|[a-z]\. ", x) for x in lines):
        # Most often `#` starts a comment, and a list goes on below it.
        is_brief = all(re.fullmatch(r"\w+(?: \w+)?", "\n".join(below)) for below in sections)
        return is_brief and (len(sections) > 2 or " " in lines[0])
    # `Example:` under word after word is not one of the words.
    fields = Counter(line.partition(":")[0] for line in lines if ":" in line)
    entries = [line for line in lines if _is_entry(line) and fields[cells_in(line)[0]] < 2]
    all_words = all(is_word(line) and not bare(line).startswith(ENGLISH_PREFIXES) for line in lines)
    return 2 * len(entries) <= len(sections) and not (all_words and len(lines) > len(sections))


def _is_entry(line: str) -> bool:
    """`to lessen` is rather a meaning, unless it has a meaning of its own."""
    start = cells_in(re.sub(r"^\d+[,;\t]", "", line))[0]
    has_meaning = separator_in(line) in ("\t", GLOSS)
    is_word_to_play = kind_of(start) is Kind.WORD and not re.match(MEANING_FIELD, line)
    return is_word_to_play and (bare(start).isalpha() or has_meaning)


def _is_ambiguous(sections: list[Section], cut: str) -> bool:
    """With words under each head: whether anything leaves their part unclear."""
    in_pairs = all(len(below) == 1 for _, below in sections)
    if cut == COLON:
        return in_pairs or any(head.islower() for head, _ in sections)
    if cut == EMPTY_LINE:
        # A head is one of the words, unless all are in pairs or it alone has a capital.
        return (in_pairs and len(sections) > 2) or all(
            head[0].isupper() and all(line[0].islower() for line in below)
            for head, below in sections
        )
    return cut == MARGIN


def _text(line: str) -> str:
    return unmarked(line).strip().rstrip(":")
