"""Styled text for the panel and the dialogs: assembled, never parsed, so no text is markup."""

import re
from collections.abc import Mapping, Sequence

from textual.content import Content
from textual.style import Style

from wordle_tui.core.marks import Mark, Reply
from wordle_tui.core.text import GAP
from wordle_tui.ui.widgets.tiles import SYMBOLS, centred, ink_of, marked

PART_OF_SPEECH = r"(?:^|(?<=; ))(?:n|v|adj|adv|prep|conj|pron|det|interj)\. "
LONGEST_RUN = 6000


def strong(text: str) -> Content:
    return Content.styled(text, "bold")


def muted(text: str) -> Content:
    return Content.styled(text, "$muted")


def warning(text: str) -> Content:
    return Content.styled(text, "bold $error")


def key_tip(key: str, does: str) -> Content:
    return Content.assemble((key, "bold $primary"), " ", muted(does))


def stepper(value: str, width: int) -> Content:
    """A value between arrows. A click on the left one has `steps` of -1 in its style."""
    shown = Content(value).truncate(max(1, width - 2), ellipsis=True)
    spare = max(0, width - shown.cell_length)
    shown = shown.pad_left(spare // 2).pad_right(spare - spare // 2)
    return Content.assemble((" ‹", Style.from_meta({"steps": -1})), shown, "›")


def clickable(text: Content, action: str) -> Content:
    return text.stylize(Style.from_meta({"@click": action}))


def meaning(text: str, style: str = "") -> Content:
    """With its parts of speech played down."""
    return Content.styled(text, style).highlight_regex(
        re.compile(PART_OF_SPEECH), style="not bold $muted"
    )


def definition(capitals: str, text: str) -> Content:
    return Content.assemble(strong(capitals), "  ", meaning(text))


def mark_style(mark: Mark) -> str:
    return f"$on-{ink_of(mark)} on ${ink_of(mark)}"


def tiles(capitals: str, reply: Reply, symbols: bool, gap: int = 1, width: int = 3) -> Content:
    """A guess as small tiles."""
    return Content(" " * gap).join(
        Content.styled(
            centred(marked(letter.strip(GAP), mark, symbols).label, width), mark_style(mark)
        )
        for letter, mark in zip(capitals, reply, strict=True)
    )


def legend(symbols: bool) -> Content:
    """What the three colours mean, each name on its own colour."""
    return Content(" ").join(
        Content.styled(mark.spoken.join(SYMBOLS[mark] if symbols else "  "), mark_style(mark))
        for mark in reversed(Mark)
    )


def word_lists(lists: Mapping[str, Sequence[str]]) -> list[Content]:
    """A paragraph for each heading that has any words."""
    return [muted(f"{heading}\n") + _word_run(words) for heading, words in lists.items() if words]


def _word_run(words: Sequence[str]) -> Content:
    """Words to wrap. Past a few thousand nobody reads on, and wrapping would hold up the keys."""
    more = len(words) - LONGEST_RUN
    run = Content("  ".join(words[:LONGEST_RUN]))
    return run + muted(f"  and {more:,} more") if more > 0 else run


def meter(share: float, width: int, style: str = "$primary") -> Content:
    done = round(share * width)
    return Content.assemble(("━" * done, style), ("─" * (width - done), "$faint"))
