"""What the study screen says about a card, and about the day."""

import re
from collections.abc import Sequence

from textual.content import Content

from wordle_tui.core.text import counted
from wordle_tui.play.study import Stage, StudyDealer, StudySession
from wordle_tui.study.card import Card
from wordle_tui.ui import text
from wordle_tui.ui.widgets.panel import PanelText
from wordle_tui.words.clue import BLANK, answer_spans

EXPLANATION = (
    "Type the word that has this meaning, with its article if it has one. Spaces and punctuation "
    "need not be typed. The marks of a wrong guess lead you on.",
    "Right at once is good. One letter or accent off, or the article left out, is hard. Anything "
    "else is a miss. A missed word, like a new one, is taught, and comes back after a few others.",
    "Each day brings the words that are due, and then some new ones. The better you know a word, "
    "the longer it waits.",
)


def explanation(symbols: bool) -> list[Content]:
    first, *rest = map(Content, EXPLANATION)
    return [first, text.legend(symbols), *rest]


def details(dealer: StudyDealer) -> list[str]:
    """For the header, from the fullest wording to the briefest."""
    day = dealer.day
    left = f"{day.left:,} due · {len(day.new):,} new"
    return [f"{dealer.title} · {left}", left, f"{len(day.got)}/{day.total}"]


def progress(dealer: StudyDealer) -> tuple[float, str]:
    """The share of the day that is done, and a caption."""
    day = dealer.day
    caption = f"{len(day.got):,} of {day.total:,}"
    if dealer.drill_left:
        caption = f"{dealer.drill_left} to drill"
    return len(day.got) / max(1, day.total), caption


def card(session: StudySession) -> PanelText:
    if session.stage is not Stage.ASKING:
        return PanelText(session.heading, lesson(session.card))
    example = Content(session.example).highlight_regex(re.escape(BLANK), style="$primary")
    asked = [text.meaning(session.question, "bold"), *filter(None, [example])]
    return PanelText(
        session.heading, asked, footnote="" if session.is_unseen else session.last_time
    )


def lesson(card: Card) -> list[Content]:
    """The answer as it is written, its meaning, its example and words like it."""
    note = text.muted(f" ({card.note})" * bool(card.note))
    answer = Content.styled(f"{card.prefix} {card.answer}".lstrip(), "bold $primary") + note
    example = Content(card.example)
    for start, stop in answer_spans(card.example, card):
        example = example.stylize("bold $primary", start, stop)
    also = [other for other in card.also if other != f"{card.prefix} {card.answer}"]
    others = Content("   ").join(_labelled("Also", also) + _labelled("Like", card.synonyms))
    return list(
        filter(None, [answer + "  " + text.meaning(card.question, "bold"), example, others])
    )


def _labelled(label: str, words: Sequence[str]) -> list[Content]:
    return [text.muted(f"{label}  ") + ", ".join(words)] if words else []


def prompt(session: StudySession) -> Content:
    """The line over the board, when there is no news."""
    if session.stage is Stage.ANSWERED:
        return Content.styled(f"{session.slip} {session.verdict}".lstrip(), "$success")
    if session.stage is Stage.LESSON:
        verdict = Content.styled(session.advice or session.verdict, "$error")
        task = text.muted("Type it once, to go on.")
        if session.game.won:
            task = text.key_tip("enter", "goes on.")
        return Content(" ").join((verdict, task)) if session.is_miss else task
    if session.is_unseen and not session.rows:
        return text.muted("Type it if you know it, or ") + text.key_tip("enter", "to learn it.")
    return Content(session.slip)


def day_done(dealer: StudyDealer) -> PanelText:
    offers = {"more": ("m", "brings more new words."), "drill": ("d", "drills the hardest.")}
    allowed = {"more": dealer.has_more_words, "drill": dealer.can_drill}
    tips = [
        text.clickable(text.key_tip(*tip), f"screen.{action}")
        for action, tip in offers.items()
        if allowed[action]
    ]
    summary = Content("\n").join(map(Content, dealer.summary()))
    paragraphs = [Content("\n").join(tips), summary, text.muted(dealer.progress.tally)]
    return PanelText("Done for today", list(filter(None, paragraphs)))


def remarks(dealer: StudyDealer) -> tuple[str, ...]:
    """What to say as a deck is opened."""
    left_out = counted(len(dealer.deck.left_out), "row is no card", "rows are no cards")
    said = {
        f"{left_out}; ^l shows why.": dealer.deck.left_out and not dealer.is_first_time,
        f"{dealer.backlog} ^g asks for them.": dealer.backlog,
    }
    return tuple(sentence for sentence, applies in said.items() if applies)


def trouble(cause: str) -> PanelText:
    return PanelText("Nothing to study", [Content(cause), text.key_tip("^o", "chooses a deck.")])
