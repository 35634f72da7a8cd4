"""What the header and the panel say about a game."""

from textual.content import Content
from textual.style import Style

from wordle_tui.core.game import Game
from wordle_tui.core.marks import score
from wordle_tui.core.record import Record
from wordle_tui.core.rules import Difficulty
from wordle_tui.core.text import counted
from wordle_tui.play.dealers import Dealer
from wordle_tui.play.session import Session
from wordle_tui.ui import text
from wordle_tui.ui.themes import uses_symbols
from wordle_tui.ui.widgets.panel import PanelText
from wordle_tui.words.lists import list_title

PRAISE = ("Astonishing", "Superb", "Splendid", "Well played", "Good going")
"""For a win at the first attempt, the second, and so on."""
EXAMPLES = (
    ("crane", "cloak", "For CLOAK: C is right, and A belongs elsewhere."),
    ("geese", "those", "For THOSE: it has one E, so only one is marked."),
)


def details(dealer: Dealer) -> list[str]:
    """From the fullest wording to the briefest."""
    record = dealer.session.record
    words, difficulty = list_title(record.word_list), record.game.difficulty
    if not dealer.is_counted:
        return [f"{words} · {difficulty}", difficulty]
    number = f"#{record.number}"
    briefer = [
        f"{words} · {difficulty} · {number}",
        f"{difficulty} · {number}",
        f"{difficulty} {number}",
        difficulty,
    ]
    if record.day:
        day = f"{record.day.day} {record.day:%b}"
        return [f"{briefer[0]} · {day}", f"{briefer[1]} · {day}", *briefer[1:]]
    return briefer


def title(record: Record) -> str:
    game = record.game
    if not record.over:
        return f"Guess {len(game.guesses) + 1} of {game.attempts}"
    if not record.result:
        return "Not this time"
    if record.result == game.attempts > 1:
        return "Just in time"
    return PRAISE[min(record.result, len(PRAISE)) - 1]


def panel(
    dealer: Dealer, news: list[Content], wins: int | None, is_first_game: bool, is_quiet: bool
) -> PanelText:
    """`wins` is the streak. `is_quiet` says that no notice is taking up room."""
    record, symbols = dealer.session.record, uses_symbols(dealer.player.settings)
    game, streak = record.game, f"{dealer.mode} streak {wins:,}" if wins else ""
    said = PanelText(title(record), news, footnote=streak)
    if record.over:
        return said._replace(body=ending(dealer.session))
    if game.guesses:
        tips = reminders(record)
        # A small header has no room for the game's number either.
        number = text.muted(" · ".join(filter(None, (record.title, streak))))
        return said if news else said._replace(body=[tips], brief=[tips, number])
    rule = difficulty(game.difficulty, dealer.follows_options)
    if news or not is_first_game:
        return said._replace(body=[rule], brief=[] if news else None, must_be_seen=True)
    body, brief = ([first_minute(game, symbols, roomy), rule] for roomy in (is_quiet, False))
    return said._replace(body=body, brief=brief, must_be_seen=True)


def explanation(game: Game, symbols: bool) -> list[Content]:
    goal = text.strong(
        f"Guess the {game.length}-letter word in {counted(game.attempts, 'attempt')}."
    )
    examples = (
        Content.assemble(text.tiles(guess.upper(), score(guess, answer), symbols), "  ", lesson)
        for guess, answer, lesson in EXAMPLES
    )
    levels = Content("\n").join(difficulty(level, can_change=False) for level in Difficulty)
    return [goal, text.legend(symbols), *examples, levels]


def first_minute(game: Game, symbols: bool, roomy: bool) -> Content:
    if not roomy:
        return text.legend(symbols)
    goal = text.strong(f"Type a {game.length}-letter word, then Enter.")
    return Content("\n").join(
        (goal, Content("Each letter will be marked as"), text.legend(symbols))
    )


def difficulty(level: Difficulty, can_change: bool) -> Content:
    summary = Content.assemble(text.strong(f"{level.capitalize()}: "), level.summary)
    if not can_change:
        return summary
    offer = Content.assemble(summary, " ", text.key_tip("tab", "changes it."))
    return offer.stylize(Style.from_meta({"@click": "screen.next_difficulty"}))


def reminders(record: Record) -> Content:
    tips = [text.key_tip("^t", "asks the coach for a hint.")]
    if record.day:
        tips.append(text.key_tip("^l", "opens the calendar."))
    return Content("\n").join(tips)


def thinking(done: float) -> Content:
    return Content.assemble(f"Thinking… {done:.0%}  ", text.key_tip("esc", "stops."))


def ending(session: Session) -> list[Content]:
    """How the game ended, and its answer."""
    record, game = session.record, session.game
    if record.result:
        tally = f" {record.result} of {game.attempts} attempts."
        headline = Content.assemble(("Success!", "bold $success"), tally)
    else:
        headline = Content.assemble(
            text.strong("Better luck next time!"), f" The word was {game.answer}."
        )
    if not session.meaning:
        return [headline]
    return [headline, text.definition(game.spelling.capitals(game.answer), session.meaning)]
