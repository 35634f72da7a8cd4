"""What the result says: the answers, how the player is doing, and what is left of today."""

from collections.abc import Sequence
from statistics import mean

from textual.content import Content

from wordle_tui.core.record import Record
from wordle_tui.core.stats import Stats
from wordle_tui.play.dealers import Dealer
from wordle_tui.play.session import Session
from wordle_tui.play.settings import value_text
from wordle_tui.play.today import Task, next_task
from wordle_tui.ui import text
from wordle_tui.ui.widgets.charts import distribution
from wordle_tui.ui.widgets.result import ResultText

PRAISE = ("Astonishing", "Superb", "Splendid", "Well played", "Good going")
"""For a win with no attempt wasted, with one, and so on."""
OF_LATE = 30
"""The games whose average is set against that of the earlier ones."""
HABITS = {
    "word_list": "{}",
    "difficulty": "on {}",
    "length": "with words of {} letters",
    "boards": "on {} boards",
    "attempts": "with {} attempts",
    "accents": "with accents on {}",
    "theme": "in the {} theme",
}
"""What follows "always play", for each option that a flag can set."""


def title(record: Record) -> str:
    game = record.game
    if not record.over:
        return f"Guess {len(game.guesses) + 1} of {game.attempts}"
    if not record.result:
        return "Better luck next time!"
    if record.result == game.attempts > record.boards:
        return "Just in time"
    return PRAISE[min(record.result - record.boards, len(PRAISE) - 1)]


def ending(session: Session) -> list[Content]:
    """How the game ended, and each answer, once."""
    record, attempts = session.record, session.record.result
    words = [
        text.definition(game.spelling.capitals(game.answer), session.meaning_of(game))
        for game in record.games
    ]
    if record.boards > 1:
        signs = (("✓ ", "$success") if game.won else ("✗ ", "$error") for game in record.games)
        words = [Content.assemble(*pair) for pair in zip(signs, words, strict=True)]
    if not attempts:
        return words if record.boards > 1 else [Content("The word was ") + words[0]]
    tally = Content.assemble(
        ("Success!", "bold $success"), f" {attempts} of {record.game.attempts} attempts."
    )
    return [tally, *words] if session.meaning or record.boards > 1 else [tally]


def result(dealer: Dealer, today: Sequence[Task], news: str, width: int) -> ResultText:
    """`news` is the answer to the last key."""
    record, stats, following = dealer.session.record, dealer.stats(), next_task(today)
    paragraphs = [Content("\n").join(ending(dealer.session))]
    if news:
        paragraphs.append(Content.styled(news, "$success"))
    elif not record.result:
        which = "this word" if record.boards == 1 else "the missed words"
        paragraphs.append(
            text.clickable(text.key_tip("l", f"adds {which} to your study."), "screen.learn")
        )
    if habit := _habit(dealer):
        paragraphs.append(text.clickable(text.key_tip("k", habit), "screen.keep_options"))
    if stats:
        paragraphs.append(figures(stats, dealer.recent(OF_LATE)))
    if following or len(today) > 1:
        paragraphs.append(_today(today))
    return ResultText(
        title(record),
        tuple(paragraphs),
        stats and distribution(stats, width, record.result),
        next_game=dealer.another or (following.short_title if following else "Practice"),
        wait=dealer.wait_for_next(),
    )


def figures(stats: Stats, last_games: Sequence[Record] = ()) -> Content:
    rows = {
        "Played": (f"{stats.played:,}", f"{stats.win_percent}% won"),
        "Streak": (f"{stats.current_streak:,}", f"best {stats.best_streak:,}"),
    }
    if stats.average:
        rows["Average"] = f"{stats.average:.1f}", "guesses in a win"
        recent = [record.result for record in last_games if record.result]
        if recent and (earlier := stats.won - len(recent)):
            before = (stats.tally.guesses - sum(recent)) / earlier
            rows["Average"] = f"{mean(recent):.1f}", f"last {OF_LATE}; {before:.1f} before"
    width = max(len(figure) for figure, _ in rows.values())
    return Content("\n").join(
        Content.assemble(
            text.muted(f"{label:9}"), text.strong(f"{figure:{width}}  "), text.muted(more)
        )
        for label, (figure, more) in rows.items()
    )


def _today(tasks: Sequence[Task]) -> Content:
    following, width = next_task(tasks), max(len(task.title) for task in tasks)
    lines = [text.muted("Today")]
    for task in tasks:
        sign = (
            ("✓ ", "$success")
            if task.is_done
            else ("▸ " if task is following else "  ", "$primary")
        )
        name = f"{task.title:{width}}  ", "bold" if task is following else ""
        lines.append(Content.assemble(sign, name, text.muted(task.status)))
    return Content("\n").join(lines)


def _habit(dealer: Dealer) -> str:
    """`always play Spanish, on normal`, if flags have set options that are not remembered."""
    unsaved = dealer.player.options.unsaved if dealer.follows_options else {}
    habits = [
        HABITS[name].format(value_text(name, unsaved[name])) for name in unsaved if name in HABITS
    ]
    said = ", ".join(habits).replace("1 boards", "1 board").replace("any letters", "any length")
    return f"always play {said}" if habits else ""
