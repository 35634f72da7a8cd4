"""What the study screen says about a card, and about the day."""

import re

from textual.content import Content

from wordle_tui.core.text import counted
from wordle_tui.play.cards import CardSession, Stage, headword, other_words
from wordle_tui.play.study import StudyDealer
from wordle_tui.study.card import Card
from wordle_tui.study.level import MOST_QUESTIONS
from wordle_tui.ui import text
from wordle_tui.ui.widgets.panel import PanelText
from wordle_tui.words.clue import BLANK, answer_spans

EXPLANATION = (
    "Type the word that has this meaning, with its article if it has one. Spaces and punctuation "
    "need not be typed. The marks of a wrong guess lead you on.",
    "Right at once is good. One letter or accent off, or the article left out, is hard. Anything "
    "else is a miss. A missed word, like a new one, is taught, and comes back after a few others.",
    "Each day brings the words that are due, and then some new ones. The better you know a word, "
    "the longer it waits. In the options, a deck can ask you to choose meanings as well.",
)


def explanation(symbols: bool) -> list[Content]:
    first, *rest = map(Content, EXPLANATION)
    return [first, text.legend(symbols), *rest]


def details(dealer: StudyDealer) -> list[str]:
    """For the header, from the fullest wording to the briefest."""
    if dealer.checked is not None:
        return [f"{dealer.title} · finding your level", "finding your level"]
    left = f"{dealer.progress.plan.left:,} due · {dealer.new_words:,} new"
    wordings = [f"{dealer.title} · {left}", left, "{}/{}".format(*dealer.done_of)]
    if exam := dealer.countdown:
        return [f"{wordings[0]} · {exam}", f"{dealer.title} · {exam}", exam, *wordings[1:]]
    return wordings


def progress(dealer: StudyDealer) -> tuple[float, str]:
    """The share of the day that is done, and a caption."""
    if dealer.checked is not None:
        return dealer.checked / MOST_QUESTIONS, f"{dealer.checked} of at most {MOST_QUESTIONS}"
    done, total = dealer.done_of
    caption = f"{dealer.drill_left} to drill" if dealer.drill_left else f"{done:,} of {total:,}"
    return done / max(1, total), caption


def card(session: CardSession) -> PanelText:
    if not session.is_open:
        return PanelText(session.heading, lesson(session.card))
    if session.stage is Stage.CHOOSING:
        word = Content.styled(headword(session.card), "bold $primary")
        asked = [word + text.muted(f"  {session.card.part_of_speech}"), _example(session.card)]
    else:
        example = Content(session.example).highlight_regex(re.escape(BLANK), style="$primary")
        asked = [text.meaning(session.question, "bold"), example]
    footnote = "" if session.is_unseen else session.last_time
    return PanelText(session.heading, list(filter(None, asked)), footnote=footnote)


def lesson(card: Card) -> list[Content]:
    """The answer as it is written, its meaning, its example and words like it."""
    answer = Content.styled(headword(card), "bold $primary")
    if card.note:
        answer += text.muted(f" ({card.note})")
    example = Content("\n").join(
        filter(None, (_example(card), text.muted(card.example_in_english)))
    )
    others = (text.muted(f"{label}  ") + words for label, words in other_words(card).items())
    meaning = answer + "  " + text.meaning(card.question, "bold")
    return list(filter(None, [meaning, example, Content("   ").join(others)]))


def _example(card: Card) -> Content:
    example = Content(card.example)
    for start, stop in answer_spans(card.example, card):
        example = example.stylize("bold $primary", start, stop)
    return example


def prompt(session: CardSession) -> Content:
    """The line over the board, when there is no news."""
    if session.is_right:
        return Content.styled(f"{session.slip} {session.verdict}".lstrip(), "$success")
    if not session.is_open:
        verdict = Content.styled(session.advice or session.verdict, "$error")
        task = text.key_tip("enter", "goes on.")
        if session.stage is Stage.LESSON and not session.game.won:
            task = text.muted("Type it once, to go on.")
        return Content(" ").join((verdict, task)) if session.is_miss else task
    if session.is_unseen and session.stage is Stage.ASKING and not session.rows:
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
    figures = (text.strong(f"{n:,}") + text.muted(f" {name}") for name, n in dealer.figures.items())
    paragraphs = [
        Content("   ").join(figures),
        Content("\n").join(map(Content, dealer.summary())),
        Content("\n").join(tips),
        text.muted(dealer.words.tally),
    ]
    return PanelText("Done for today", list(filter(None, paragraphs)))


def remarks(dealer: StudyDealer) -> tuple[str, ...]:
    """What to say as a deck is opened."""
    said = dealer.remarks()
    if dealer.deck.left_out:
        left_out = counted(len(dealer.deck.left_out), "row is no card", "rows are no cards")
        said.append(f"{left_out}; ^l shows why.")
    if dealer.backlog:
        said.append(f"{dealer.backlog} ^g asks for them.")
    return tuple(said)


def trouble(cause: str) -> PanelText:
    return PanelText("Nothing to study", [Content(cause), text.key_tip("^o", "chooses a deck.")])
