"""A language's course: its cards, in the order in which a teacher would bring them."""

from wordle_tui.study.card import Card, Span
from wordle_tui.words.language import Language

COURSE = "course"
COLUMNS = 7


def course_of(language: Language) -> list[Card]:
    """No cards, if the language has no course."""
    return [_card(line, language) for line in language.read(COURSE).splitlines()[1:]]


def _card(line: str, language: Language) -> Card:
    cells = line.split("\t") + [""] * COLUMNS
    answer, question, also, part_of_speech, marked, in_english, note = cells[:COLUMNS]
    example, spans = _without_brackets(marked)
    return Card(
        answer,
        question,
        also=tuple(also.split(", ")) if also else (),
        example=example,
        note=note,
        article="" if part_of_speech == "phrase" else language.article_of(answer),
        is_translation=True,
        part_of_speech=part_of_speech,
        example_in_english=in_english,
        answer_in_example=spans,
        origin=f"{language.name} course/{answer}",
    )


def _without_brackets(marked: str) -> tuple[str, tuple[Span, ...]]:
    """`Ich [stehe] früh [auf].` as a plain sentence, and where its bracketed parts are."""
    text, *parts = marked.split("[")
    spans = []
    for part in parts:
        inside, _, after = part.partition("]")
        spans.append((len(text), len(text) + len(inside)))
        text += inside + after
    return text, tuple(spans)
