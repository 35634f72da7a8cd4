"""What the header and the panel say about a game."""

from collections.abc import Callable

from textual.content import Content

from wordle_tui.core.game import Game
from wordle_tui.core.knowledge import Knowledge
from wordle_tui.core.marks import score
from wordle_tui.core.record import Record
from wordle_tui.core.rules import Difficulty
from wordle_tui.core.text import GAP, counted, ordinal
from wordle_tui.play.dealers import Dealer
from wordle_tui.play.session import Session
from wordle_tui.play.settings import LISTS, value_text
from wordle_tui.ui import text
from wordle_tui.ui.themes import uses_symbols
from wordle_tui.ui.widgets.panel import PanelText
from wordle_tui.ui.widgets.result import Offers
from wordle_tui.words.lists import DEFAULT_LIST, list_title

PRAISE = ("Astonishing", "Superb", "Splendid", "Well played", "Good going")
"""For a win at the first attempt, the second, and so on."""
LABEL_WIDTH = 11
EXAMPLES = (
    ("crane", "cloak", "For CLOAK: C is right, and A belongs elsewhere."),
    ("geese", "those", "For THOSE: it has one E, so only one is marked."),
)


def details(dealer: Dealer) -> list[str]:
    """From the fullest wording to the briefest."""
    record = dealer.session.record
    parts = [record.game.difficulty.value]
    if dealer.is_counted:
        parts.append(f"#{record.number}")
    if record.day:
        parts.append(f"{record.day.day} {record.day:%b}")
    wordings = [parts, [parts[0], *parts[2:]], parts[:1]]
    if record.word_list != DEFAULT_LIST:
        name = list_title(record.word_list)
        wordings = [*([name, *each] for each in wordings), *wordings]
    return [" · ".join(each) for each in wordings]


def title(record: Record) -> str:
    game = record.game
    if not record.over:
        return f"Guess {len(game.guesses) + 1} of {game.attempts}"
    if not record.result:
        return "Better luck next time!"
    if record.result == game.attempts > 1:
        return "Just in time"
    return PRAISE[min(record.result, len(PRAISE)) - 1]


def panel(
    dealer: Dealer, news: list[Content], wins: int | None, is_first_game: bool, is_quiet: bool
) -> PanelText:
    """`wins` is the streak. `is_quiet` says that no notice is taking up room."""
    session, symbols = dealer.session, uses_symbols(dealer.player.settings)
    game, streak = session.game, f"{dealer.mode} streak {wins:,}" if wins else ""
    if session.record.over:
        ended = [*ending(session), *filter(None, [text.muted(dealer.wait_for_next())])]
        return PanelText(title(session.record), news, ended, footnote=streak, must_be_seen=True)
    news = news + [Content(f"{h.sentence}.") for h in session.hints.get(len(game.guesses), [])[-1:]]
    said = PanelText(title(session.record), news, footnote=streak)
    is_past = session.record.day and dealer.another
    newer = [text.key_tip("1", "plays today's daily.")] if is_past else []
    if game.guesses:
        body = [knowledge(session), *newer, tip(game.difficulty)]
        return said._replace(body=body, brief=[] if news else briefly(session))
    rule = difficulty(game.difficulty, dealer.follows_options)
    if news or not is_first_game:
        body = [rule, *newer]
        return said._replace(body=body, brief=[] if news else [rule], must_be_seen=True)
    body, brief = ([first_minute(game, symbols, roomy), rule] for roomy in (is_quiet, False))
    return said._replace(body=body, brief=brief, must_be_seen=True)


def knowledge(session: Session) -> Content:
    """What the marks and the hints have said, as a table."""
    known, capitals = Knowledge.of(session.position), session.game.spelling.capitals
    table = {
        "In place": [_in_place(known, capitals)],
        "Somewhere": [_letter(capitals(f.letter), f.not_there) for f in known.somewhere],
        "Repeats": [_letter(capitals(f.letter), f.how_many) for f in known.found if f.how_many],
        "Hints": [
            text.muted(f"{ordinal(turn + 1)}: ") + ", ".join(hint.gist for hint in given)
            for turn, given in session.hints.items()
            if turn < len(session.game.guesses)
        ],
    }
    return Content("\n").join(
        text.muted(f"{'' if index else label:{LABEL_WIDTH}}") + line
        for label, lines in table.items()
        for index, line in enumerate(lines)
    )


def briefly(session: Session) -> list[Content]:
    """The same in a line or two, with no labels."""
    known, capitals = Knowledge.of(session.position), session.game.spelling.capitals
    loose = (_letter(capitals(each.letter), each.not_there, " ") for each in known.somewhere)
    return [Content("  ").join((_in_place(known, capitals), *loose))]


def _in_place(known: Knowledge, capitals: Callable[[str], str]) -> Content:
    return Content(" ").join(
        text.muted(GAP) if letter == GAP else Content.styled(capitals(letter), "bold $success")
        for letter in known.in_place
    )


def _letter(capital: str, fact: str, space: str = "  ") -> Content:
    return Content.assemble(text.strong(capital), space, text.muted(fact))


def tip(level: Difficulty) -> Content:
    if level.reveals:
        return text.muted("The line under the board reveals the letters you have found.")
    return text.key_tip("^t", "asks the coach for a hint.")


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
    return text.clickable(offer, "screen.next_difficulty")


def thinking(done: float) -> Content:
    return Content.assemble(f"Thinking… {done:.0%}  ", text.key_tip("esc", "stops."))


def ending(session: Session) -> list[Content]:
    """How the game ended, and its answer, once."""
    game, attempts = session.game, session.record.result
    word = text.definition(game.spelling.capitals(game.answer), session.meaning)
    if not attempts:
        return [Content("The word was ") + word]
    tally = Content.assemble(
        ("Success!", "bold $success"), f" {attempts} of {game.attempts} attempts."
    )
    return [tally, word] if session.meaning else [tally]


def offers(dealer: Dealer) -> Offers:
    unsaved = dealer.player.options.unsaved if dealer.follows_options else {}
    flags = (
        f"--{name} " * (name not in LISTS) + value_text(name, unsaved[name]) for name in unsaved
    )
    return Offers(dealer.another or "Practice", dealer.wait_for_next(), " ".join(flags))
