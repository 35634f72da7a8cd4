"""The solver, for rows on the command line or typed one at a time."""

import json
from argparse import Namespace

from wordle_tui.cli.arguments import UsageError
from wordle_tui.cli.lines import speech
from wordle_tui.cli.lines.prompt import Command, ask, obey, tell_notices
from wordle_tui.cli.lines.review import print_review
from wordle_tui.coach.progress import unwatched
from wordle_tui.coach.solver import Solution
from wordle_tui.core.position import Position
from wordle_tui.core.rules import ANY_LENGTH
from wordle_tui.core.solver_rows import MalformedRow, SolverRows, parse_rows
from wordle_tui.core.text import counted, percent
from wordle_tui.play.player import Player
from wordle_tui.play.solver import Solver
from wordle_tui.streams import note
from wordle_tui.words.language import ENGLISH

GOAL = "Type each guess with its marks, such as crane:-yy--, where g is green, y yellow and - gray."
HEARD = 12
"""The words read out after each row, where a list of hundreds would help nobody."""


def solve_once(player: Player, args: Namespace, in_words: bool) -> int:
    solver = Solver(player, None if args.rows else args.length)
    try:
        rows = SolverRows.of(solver.start, parse_rows(args.rows, solver.start.spelling))
    except MalformedRow as error:
        raise UsageError(error) from None
    length = rows.position.length
    if args.length not in (None, ANY_LENGTH, length):
        raise UsageError(f"row 1, {args.rows[0]!r}, has {length} letters; leave out --length")
    solution = solver.solution(rows.position, unwatched)
    tell_notices(player)
    if args.json:
        print(json.dumps(solution.as_json()))
        if not solution.count:
            note(solution.why_none_fits)
    else:
        _report(solver, rows, solution, in_words)
    return int(not solution.count)


def solve(solver: Solver, in_words: bool) -> int:
    """Returns 1 if no word fits the rows as they are left."""
    conversation = _Conversation(solver, in_words)
    tell_notices(solver.player)
    print(f"{GOAL} Type /help for help.")
    while not conversation.rows.game:
        number = len(conversation.rows.position.scored) + 1
        line = ask(f"Row {number}:", end="\n" if in_words else " ")
        if line is None:
            break
        if line and not obey(line, GOAL, conversation.commands):
            conversation.add(line)
    return int(not conversation.fits)


class _Conversation:
    """The rows so far, and what is said after each line."""

    def __init__(self, solver: Solver, in_words: bool) -> None:
        self._solver, self._in_words = solver, in_words
        self.rows = SolverRows.of(solver.start)
        self.fits = True
        self.commands = {
            "/board": Command("repeats the rows", lambda: print(speech.board(self.rows.position))),
            "/letters": Command("sorts the alphabet by mark", self._letters),
            "/hint": Command("gives the best guesses, as ? does", lambda: self._tell(HEARD)),
            "/words": Command("lists every word that fits", lambda: self._tell(None)),
            "/undo": Command("removes the last row; to mend a row, type it again", self._undo),
        }

    def add(self, line: str) -> None:
        before = self.rows.position.scored
        try:
            self.rows = self.rows.read(line)
        except MalformedRow as error:
            print(error)
            return
        for number, row in enumerate(self.rows.position.scored, 1):
            if self._in_words and row not in before:
                print(speech.row(self.rows.position, number))
        self._tell(HEARD)

    def _undo(self) -> None:
        self.rows = SolverRows.of(self._solver.start, self.rows.position.scored[:-1])
        self._tell(HEARD)

    def _letters(self) -> None:
        print(speech.letters(self.rows.position, self._solver.words.letters))

    def _tell(self, most: int | None) -> None:
        solution = self._solver.solution(self.rows.position, unwatched)
        self.fits = solution.typo is None
        _report(self._solver, self.rows, solution, self._in_words, most)


def _report(
    solver: Solver, rows: SolverRows, solution: Solution, in_words: bool, most: int | None = None
) -> None:
    if not solution.count:
        print(solution.why_none_fits)
        return
    game = rows.game
    if not game or game.scored != rows.position.scored:
        _print_words(solution, most)
        # These come last, so that a long list does not push them off the screen.
        _print_suggestions(solution, rows.position, in_words)
    if game:
        print(f"Solved in {counted(len(game.guesses), 'guess', 'guesses')}.")
        print_review(solver.words, game)


def _print_words(solution: Solution, most: int | None) -> None:
    print(f"{counted(solution.count, 'word fits', 'words fit')}.")
    unlikely = list(map(ENGLISH.veiled, solution.unlikely))
    for title, words in (("Likely", solution.likely), ("Unlikely", unlikely)):
        if shown := words[:most]:
            more = f", and {len(words) - len(shown):,} more (/words)" * (shown != words)
            print(f"{title}: {', '.join(shown)}{more}.")


def _print_suggestions(solution: Solution, position: Position, in_words: bool) -> None:
    if in_words:
        for word, left, chance in solution.suggestions:
            print(
                f"{word} should leave {left:.1f} words, and wins now {percent(chance)} of the time."
            )
    elif solution.suggestions:
        for word, figures in solution.suggestion_table(position):
            print(f"{word}  {figures}")
