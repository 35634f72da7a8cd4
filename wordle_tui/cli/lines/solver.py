"""The solver, for rows on the command line or typed one at a time."""

import json
from argparse import Namespace
from collections.abc import Sequence

from wordle_tui.cli.arguments import UsageError
from wordle_tui.cli.lines import speech
from wordle_tui.cli.lines.prompt import Command, ask, obey, tell_notices
from wordle_tui.cli.lines.review import print_review
from wordle_tui.coach.progress import unwatched
from wordle_tui.coach.rows import MalformedRow, parse_rows
from wordle_tui.coach.solver import Solution
from wordle_tui.core.position import Position, Scored
from wordle_tui.core.rules import ANY_LENGTH
from wordle_tui.core.text import counted, percent
from wordle_tui.play.player import Player
from wordle_tui.play.solver import Solver, solved_game
from wordle_tui.streams import note
from wordle_tui.words.dictionary import veiled

GOAL = "Type each guess with its marks, such as crane:-yy--, where g is green, y yellow and - gray."
HEARD = 12
"""The words read out after each row, where a list of hundreds would help nobody."""


def solve_once(player: Player, args: Namespace, in_words: bool) -> int:
    solver = Solver(player, None if args.rows else args.length)
    scored = _parsed(args.rows, solver.start)
    length = len(scored[0][0]) if scored else solver.start.length
    if args.length not in (None, ANY_LENGTH, length):
        raise UsageError(f"row 1, {args.rows[0]!r}, has {length} letters; leave out --length")
    position = solver.start._replace(length=length, scored=scored)
    solution = solver.solution(position, unwatched)
    tell_notices(player)
    if args.json:
        print(json.dumps(solution.as_json()))
        if not solution.count:
            note(_no_fit(solution))
    else:
        _report(solver, position, solution, in_words)
    return int(not solution.count)


def solve(solver: Solver, in_words: bool) -> int:
    """Returns 1 if no word fits the rows as they are left."""
    rows = _Rows(solver, in_words)
    tell_notices(solver.player)
    print(f"{GOAL} Type /help for help.")
    while not rows.position.won or rows.solution.doubt:
        line = ask(f"Row {len(rows.position.scored) + 1}:", end="\n" if in_words else " ")
        if line is None:
            break
        if line and not obey(line, GOAL, rows.commands):
            rows.add(line)
    return int(bool(rows.position.scored and rows.solution.doubt))


class _Rows:
    def __init__(self, solver: Solver, in_words: bool) -> None:
        self._solver, self._in_words = solver, in_words
        self.position = solver.start
        self.commands = {
            "/board": Command("repeats the rows", lambda: print(speech.board(self.position))),
            "/letters": Command("sorts the alphabet by mark", self._letters),
            "/hint": Command("gives the best guesses, as ? does", lambda: self._tell(HEARD)),
            "/words": Command("lists every word that fits", lambda: self._tell(None)),
            "/undo": Command("removes the last row; to mend a row, type it again", self._undo),
        }

    @property
    def solution(self) -> Solution:
        return self._solver.solution(self.position, unwatched)

    def add(self, line: str) -> None:
        try:
            (new,) = _parsed([line], self.position)
        except UsageError as error:
            print(error)
            return
        scored, length = dict(self.position.scored), len(new[0])
        if scored and length != self.position.length:
            print(f"{new[0]} has {length} letters, and the rows above have {self.position.length}.")
            return
        scored[new[0]] = new[1]
        self.position = self.position._replace(length=length, scored=tuple(scored.items()))
        if self._in_words:
            print(speech.row(self.position, list(scored).index(new[0]) + 1))
        self._tell(HEARD)

    def _undo(self) -> None:
        kept = self.position.scored[:-1]
        self.position = self.position._replace(scored=kept) if kept else self._solver.start
        self._tell(HEARD)

    def _letters(self) -> None:
        print(speech.letters(self.position, self._solver.words.letters))

    def _tell(self, most: int | None) -> None:
        _report(self._solver, self.position, self.solution, self._in_words, most)


def _parsed(rows: Sequence[str], position: Position) -> Scored:
    try:
        return parse_rows(rows, position.spelling)
    except MalformedRow as error:
        raise UsageError(error) from None


def _no_fit(solution: Solution) -> str:
    return f"{solution.doubt or 'No word has that length'}."


def _report(
    solver: Solver, position: Position, solution: Solution, in_words: bool, most: int | None = None
) -> None:
    if not solution.count:
        print(_no_fit(solution))
        return
    if position.won and (game := solved_game(position)):
        print(f"Solved in {counted(len(game.guesses), 'guess', 'guesses')}.")
        print_review(solver.words, game)
        return
    print(f"{counted(solution.count, 'word fits', 'words fit')}.")
    unlikely = list(map(veiled, solution.unlikely))
    for title, words in (("Likely", solution.likely), ("Unlikely", unlikely)):
        if shown := words[:most]:
            more = f", and {len(words) - len(shown):,} more (/words)" * (shown != words)
            print(f"{title}: {', '.join(shown)}{more}.")
    # These come last, so that a long list does not push them off the screen.
    column = max(position.length, len("Best next")) + 2
    if solution.suggestions and not in_words:
        print(f"{'Best next':{column}}  leaves  wins now")
    for word, left, chance in solution.suggestions:
        if in_words:
            print(
                f"{word} should leave {left:.1f} words, and wins now {percent(chance)} of the time."
            )
        else:
            print(f"{position.spelling.capitals(word):{column}}{left:8.1f}{percent(chance):>10}")
