"""What the header and the panel say about a game."""

from collections.abc import Callable, Sequence

from textual.content import Content
from textual.geometry import Size

from wordle_tui.core.game import Game
from wordle_tui.core.knowledge import Knowledge
from wordle_tui.core.marks import score
from wordle_tui.core.position import Position
from wordle_tui.core.rules import Difficulty
from wordle_tui.core.stats import Stats
from wordle_tui.core.text import GAP, counted, ordinal
from wordle_tui.play.dealers import Dealer
from wordle_tui.play.session import Session
from wordle_tui.ui import text
from wordle_tui.ui.screens.result_text import ending, figures, title
from wordle_tui.ui.themes import uses_symbols
from wordle_tui.ui.widgets.charts import distribution
from wordle_tui.ui.widgets.panel import PanelText
from wordle_tui.words.lists import DEFAULT_LIST, list_title

ROOM_FOR_FIGURES = 17
"""The rows of a panel that has room for the statistics too."""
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
    names = [] if record.word_list == DEFAULT_LIST else [list_title(record.word_list)]
    if names := names + ([f"{record.boards} boards"] if record.boards > 1 else []):
        wordings = [*([*names, *each] for each in wordings), *wordings]
    return [" · ".join(each) for each in wordings]


def panel(
    dealer: Dealer,
    news: list[Content],
    stats: Stats | None,
    is_first_game: bool,
    is_quiet: bool,
    room: Size,
) -> PanelText:
    """`is_quiet` says that no notice is taking up room."""
    session, settings = dealer.session, dealer.player.settings
    record, game = session.record, session.game
    streak = (
        f"{dealer.mode} streak {stats.current_streak:,}" if stats and stats.current_streak else ""
    )
    if record.over:
        ended = [*ending(session), *filter(None, [text.muted(dealer.wait_for_next())])]
        return PanelText(
            title(record), news, ended, footnote=streak, must_be_seen=record.boards == 1
        )
    news = news + [Content(f"{h.sentence}.") for h in session.hints.get(len(game.guesses), [])[-1:]]
    said = PanelText(title(record), news, footnote=streak)
    if not settings.panel:
        return said._replace(is_bare=True)
    more = [text.key_tip("1", "plays today's daily.")] if dealer.has_newer else []
    if stats and stats.played and room.height >= ROOM_FOR_FIGURES:
        more.append(figures(stats))
        if record.boards == 1 and room.height >= ROOM_FOR_FIGURES + len(stats.distribution):
            more.append(distribution(stats, room.width - 5))
    if game.guesses:
        body = [knowledge(session), tip(game.difficulty), *more]
        return said._replace(body=body, brief=[] if news else briefly(session, room.width - 2))
    rules = [difficulty(game.difficulty, dealer.follows_options, is_first_game)]
    rules += filter(None, [text.muted(dealer.rule_set_aside)])
    if news or not is_first_game:
        return said._replace(body=[*rules, *more], brief=[] if news else rules, must_be_seen=True)
    legends = (first_minute(game, uses_symbols(settings), roomy) for roomy in (is_quiet, False))
    body, brief = ([legend, *rules] for legend in legends)
    return said._replace(body=body, brief=brief, must_be_seen=True)


def knowledge(session: Session) -> Content:
    """What the marks and the hints have said, as a table."""
    first, *others = positions = session.positions
    table = {
        **(_of_each_board(positions) if others else _of_one_board(first)),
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


def _of_one_board(position: Position) -> dict[str, list[Content]]:
    known, capitals = Knowledge.of(position), position.spelling.capitals
    return {
        "In place": [_in_place(known, capitals)],
        "Somewhere": [_letter(capitals(f.letter), f.not_there) for f in known.somewhere],
        "Repeats": [_letter(capitals(f.letter), f.how_many) for f in known.found if f.how_many],
    }


def _of_each_board(positions: Sequence[Position]) -> dict[str, list[Content]]:
    table = {}
    for number, position in enumerate(positions, 1):
        known, capitals = Knowledge.of(position), position.spelling.capitals
        loose = " ".join(capitals(each.letter) for each in known.somewhere)
        line = _in_place(known, capitals) + (
            text.muted("  has ") + text.strong(loose) if loose else ""
        )
        table[f"Board {number}"] = [] if position.won else [line]
    return table


def briefly(session: Session, width: int) -> list[Content]:
    """The same in a line or two, with no labels, and with no fact broken between them."""
    if session.record.boards > 1:
        left = counted(sum(not game.won for game in session.games), "board")
        line = Content.assemble(text.muted(f"{title(session.record)}.  "), f"{left} to go.")
        return [line.pad_left(max(0, width - line.cell_length) // 2)]
    known, capitals = Knowledge.of(session.position), session.game.spelling.capitals
    lines = [_in_place(known, capitals)]
    for fact in (_letter(capitals(each.letter), each.not_there, " ") for each in known.somewhere):
        longer = Content("  ").join((lines[-1], fact))
        lines[-1:] = [longer] if longer.cell_length <= width else [lines[-1], fact]
    return lines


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


def explanation(game: Game, boards: int, symbols: bool) -> list[Content]:
    words = f"the {game.length}-letter word" if boards == 1 else f"all {boards} words"
    goal = text.strong(f"Guess {words} in {counted(game.attempts, 'attempt')}.")
    if boards > 1:
        goal += " Each guess is played on every open board, and under a key are its marks on each."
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


def difficulty(level: Difficulty, can_change: bool, warns: bool = False) -> Content:
    summary = Content.assemble(text.strong(f"{level.capitalize()}: "), level.summary)
    if warns and level.warning:
        summary = Content(level.warning)
    if not can_change:
        return summary
    offer = Content.assemble(summary, " ", text.key_tip("tab", "changes it."))
    return text.clickable(offer, "screen.next_difficulty")


def thinking(done: float) -> Content:
    return Content.assemble(f"Thinking… {done:.0%}  ", text.key_tip("esc", "stops."))
