"""From an Anki package to a table. Each type of note is read as its own templates say."""

import re
from collections import Counter
from typing import Any, NamedTuple

from wordle_tui.core.text import fold, listed
from wordle_tui.study.card import LONGEST_ANSWER
from wordle_tui.words.reading.cells import CLOZE, EXAMPLE_LABELS, EXTRA, MEANING_LABELS
from wordle_tui.words.reading.clozes import only_numbers
from wordle_tui.words.reading.markup import text_in
from wordle_tui.words.reading.roles import Column, columns_of, example_column, meaning_column
from wordle_tui.words.reading.table import SAMPLE, Cells, Form, Table
from wordle_tui.words.report import ReadReport, Reason, UsedColumns, WordListError

FIELD = re.compile(r"\{\{(?![#^/])([^{}]*:)?([^{}:]+)\}\}")
"""One that a template shows, behind any filters such as `type:`."""
ROLES = ("Word", "Meaning", "Example", EXTRA)
"""The labels for the columns that the commonest type of note has no field for."""


class Note(NamedTuple):
    guid: str
    type: str
    fields: Cells
    cards: list[tuple[int, str, bool]]
    """For each, its template or cloze from 0, its deck, and whether it is suspended."""


class NoteType:
    """Which of its fields are the answer, the question, the example, and shown afterwards."""

    def __init__(self, names: Cells, templates: list[list[str]], rows: list[Cells]) -> None:
        self.names, self._columns = names, columns_of(names, rows[:SAMPLE])
        typing = [n for n, (front, _) in enumerate(templates) if self._shown(front, "type:")]
        front, back = templates[typing[0] if typing else 0] if templates else ("", "")
        clozes, typed = self._shown(front, "cloze:"), self._shown(front, "type:")
        self.is_cloze, self.is_typed = bool(clozes), bool(clozes or typed)
        self.template = typing[0] if typing and not clozes else None
        """The one whose card must not be suspended, if it matters which."""
        seen = [column for column in self._shown(front) if column not in clozes + typed]
        later = [column for column in self._shown(back) if column not in seen + clozes + typed]
        if clozes:
            self.roles = [[clozes[0], *_texts(seen)], _texts(later), [], []]
            return
        answer, asked = (typed[0], seen) if typed else self._sides(seen, later)
        question = meaning_column(asked, answer) or next(iter(asked), None)
        spare = [c for c in (seen if typed else self._columns) if c not in (answer, question)]
        example = example_column(spare, answer)
        afterwards = _texts(later) if typed else []
        self.roles = [[answer], *([c] if c else [] for c in (question, example)), afterwards]

    def _shown(self, template: str, with_filter: str = "") -> list[Column]:
        """Those that are spoken, or hidden behind a hint, are not shown."""
        by_name = {column.label: column for column in self._columns if column.cells}
        names = [
            name.strip()
            for filters, name in FIELD.findall(template)
            if with_filter in filters and not re.search("tts|hint", filters)
        ]
        return [by_name[name] for name in dict.fromkeys(names) if name in by_name]

    def _sides(self, front: list[Column], back: list[Column]) -> tuple[Column, list[Column]]:
        """The answer is the front's first field, unless that is plainly the meaning."""

        def merit(column: Column) -> tuple[bool, ...]:
            is_short = column.matching(lambda cell: len(cell) <= LONGEST_ANSWER) > 0.5
            is_word = not column.is_named(MEANING_LABELS - {"back"} | EXAMPLE_LABELS)
            return column.is_text, not column.is_tags, is_short, is_word

        answer = max(front + back or self._columns, key=merit)
        return answer, (back if answer in front else front) or self._columns


def package_table(package: dict[str, Any], part: str | None, report: ReadReport) -> Table:
    """`part` is the value of --deck. The header is the fields of the commonest type of note."""
    notes = [Note(*note) for note in package["notes"] if note[1] in package["types"]]
    decks = sorted({deck for note in notes for _, deck, _ in note.cards})
    report.decks = decks if len(decks) > 1 else []
    wanted = _decks_named(part, decks)
    notes = [
        note._replace(fields=list(map(text_in, note.fields)), cards=cards)
        for note in notes
        if (cards := [card for card in note.cards if card[1] in wanted])
    ]
    if not notes:
        raise WordListError("it has no notes; export a deck that has some")
    types = {}
    for key, _ in Counter(note.type for note in notes).most_common():
        names, templates = package["types"][key]
        types[key] = NoteType(names, templates, [n.fields for n in notes if n.type == key])
    main = min(types.values(), key=lambda each: each.is_cloze)
    header, places = _layout(main, list(types.values()))
    rows, origins = [], []
    for number, note in enumerate(notes, 1):
        own = types[note.type]
        cells, fields = _lined_up(note, own, places, len(header), keeps_its_fields=own is main)
        cards = [card for card in note.cards if own.template in (None, card[0])] or note.cards
        if not (active := {str(card[0] + 1) for card in cards if not card[2]}):
            report.leave_out(number, " | ".join(filter(None, cells)), Reason.SUSPENDED)
        elif own.is_cloze:
            for cloze in CLOZE.finditer(cells[places[0]]):
                if any(str(card[0] + 1) == cloze["numbers"] and card[2] for card in cards):
                    report.leave_out(number, cloze["hidden"], Reason.SUSPENDED)
            cells[places[0]] = only_numbers(cells[places[0]], active)
        rows.append(cells if active else [])
        origins.append([name and f"anki/{note.guid}/{name}" for name in fields])
    return Table(
        *(iter(rows), Form.FIELDS, header),
        has_clozes=any(each.is_cloze for each in types.values()),
        sides=UsedColumns(*(place + 1 if place >= 0 else None for place in places[:3])),
        is_typed=all(each.is_typed for each in types.values()),
        origins=origins,
    )


def _decks_named(part: str | None, decks: list[str]) -> list[str]:
    """A deck has its subdecks, and may be named without its parents."""
    named = [deck for deck in decks if not part or f"::{fold(part)}::" in f"::{fold(deck)}::"]
    if part and not named:
        raise WordListError(
            f'it has no deck "{part[:40]}"', f"give --deck {listed(decks[:9], 'or')}"
        )
    return [deck for deck in named if f"{deck}::".startswith(f"{part}::")] or named


def _layout(main: NoteType, types: list[NoteType]) -> tuple[Cells, list[int]]:
    """The header, and the place in it of each of the `ROLES`: -1 if no type has that."""
    header, places = list(main.names), []
    for role, label in enumerate(ROLES):
        if main.roles[role] and label != EXTRA:
            places.append(main.roles[role][0].index)
        elif any(each.roles[role] for each in types):
            places.append(len(header))
            header.append(label)
        else:
            places.append(-1)
    return header, places


def _lined_up(
    note: Note, own: NoteType, places: list[int], width: int, keeps_its_fields: bool
) -> tuple[Cells, Cells]:
    """The note's cells, each under the column that has its role, and the fields they came from."""
    cells, names = (
        [*(values if keeps_its_fields else ()), *[""] * width][:width]
        for values in (note.fields, own.names)
    )
    for place, columns in zip(places, own.roles, strict=True):
        if columns:
            texts = (note.fields[c.index] for c in columns if c.index < len(note.fields))
            cells[place], names[place] = " — ".join(filter(None, texts)), columns[0].label
    return cells, names


def _texts(columns: list[Column]) -> list[Column]:
    return [column for column in columns if not column.is_bookkeeping]
