"""The solver, for rows on the command line or typed one at a time."""

import json
import sys
from argparse import Namespace

from wordle_tui.cli.arguments import UsageError
from wordle_tui.cli.lines import speech
from wordle_tui.cli.lines.prompt import Command, ask, obey, tell_notices
from wordle_tui.cli.lines.review import print_review
from wordle_tui.coach.solver import Solution
from wordle_tui.coach.work import unwatched
from wordle_tui.core.game import Game
from wordle_tui.core.position import Position
from wordle_tui.core.rules import ANY_LENGTH
from wordle_tui.core.solver_rows import MalformedRow, SolverRows, parse_rows
from wordle_tui.core.text import counted, percent
from wordle_tui.play.player import Player
from wordle_tui.play.solver import Solver
from wordle_tui.streams import note

GOAL = "Type each guess with its marks, such as crane:-yy--, where g is green, y yellow and - gray."
HEARD = 12
"""The words read out after each row, where a list of hundreds would help nobody."""


def solve_once(player: Player, args: Namespace, in_words: bool) -> int:
    solver = Solver(player, None if args.rows else args.length)
    typed, answer = map(solver.words.typed, args.rows), solver.words.typed(args.answer or "")
    try:
        rows = SolverRows.of(solver.start, parse_rows(typed, solver.start.spelling, answer))
    except MalformedRow as error:
        raise UsageError(error) from None
    length = rows.position.length
    if args.length not in (None, ANY_LENGTH, length):
        raise UsageError(f"row 1, {args.rows[0]!r}, has {length} letters; leave out --length")
    tell_notices(player)
    if answer:
        _print_game(solver, rows.game_of(answer))
        return 0
    solution = solver.solution(rows.position, unwatched)
    if args.json:
        print(json.dumps(solution.as_json()))
        if not solution.count:
            note(solution.why_none_fits)
    else:
        _report(solver, rows, solution, in_words)
        if rows.is_lost:
            print("No attempts are left. Add --answer and the word, to review the game.")
    return int(not solution.count)


def solve(solver: Solver, in_words: bool) -> int:
    """Returns 1 if no word fits the rows as they are left."""
    conversation = _Conversation(solver, in_words)
    tell_notices(solver.player)
    print(f"{GOAL} Type /help for help.")
    while not conversation.is_over:
        line = conversation.ask()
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
        self.fits, self.is_over = True, False
        self.commands = {
            "/board": Command("repeats the rows", lambda: print(speech.board(self.rows.position))),
            "/letters": Command("sorts the alphabet by mark", self._letters),
            "/hint": Command("gives the best guesses, as ? does", self._tell),
            "/words": Command("lists every word that fits", self._all_words),
            "/answer": Command("asks for the answer, and reviews the game", self._ask_answer),
            "/undo": Command("removes the last row; to mend a row, type it again", self._undo),
        }

    def ask(self, for_answer: bool = False) -> str | None:
        for_answer |= self.rows.is_lost and sys.stdout.isatty()
        prompt = "The answer:" if for_answer else f"Row {len(self.rows.position.scored) + 1}:"
        return ask(prompt, end="\n" if self._in_words else " ")

    def add(self, line: str) -> None:
        if self.rows.is_lost and line.isalpha():
            self._review(line)
            return
        before = self.rows.position.scored
        try:
            self.rows = self.rows.read(self._solver.words.typed(line))
        except MalformedRow as error:
            print(error)
            return
        for number, row in enumerate(self.rows.position.scored, 1):
            if self._in_words and row not in before:
                print(speech.row(self.rows.position, number))
        self._tell()

    def _undo(self) -> None:
        self.rows = SolverRows.of(self._solver.start, self.rows.position.scored[:-1])
        self._tell()

    def _letters(self) -> None:
        print(speech.letters(self.rows.position, self._solver.words.letters))

    def _ask_answer(self) -> None:
        if answer := self.ask(for_answer=True):
            self._review(answer)

    def _review(self, answer: str) -> None:
        try:
            game = self.rows.game_of(self._solver.words.typed(answer))
        except MalformedRow as error:
            print(error)
            return
        _print_game(self._solver, game)
        self.fits = self.is_over = True

    def _all_words(self) -> None:
        solution = self._solver.solution(self.rows.position, unwatched)
        _report(self._solver, self.rows, solution, self._in_words, rare=True)

    def _tell(self) -> None:
        solution = self._solver.solution(self.rows.position, unwatched)
        self.fits, self.is_over = solution.typo is None, self.rows.game is not None
        _report(self._solver, self.rows, solution, self._in_words, most=HEARD)
        if self.rows.is_lost:
            print("No attempts are left. Type the answer, to review the game.")


def _report(
    solver: Solver,
    rows: SolverRows,
    solution: Solution,
    in_words: bool,
    *,
    most: int | None = None,
    rare: bool = False,
) -> None:
    """A person is told what matters, and a pipe gets every line that a script may look for."""
    game, position = rows.game, rows.position
    if not solution.count:
        print(solution.why_none_fits)
    elif not sys.stdout.isatty() and not (game and game.scored == position.scored):
        _print_for_script(solver, solution, position, in_words, most)
    elif not game:
        _print_words(solver, solution, most, rare)
        # These come last, so that a long list does not push them off the screen.
        if solution.suggestions and not rows.is_lost:
            _print_suggestions(solution, position, in_words)
    if game:
        _print_game(solver, game)


def _print_game(solver: Solver, game: Game) -> None:
    guesses = counted(len(game.guesses), "guess", "guesses")
    print(
        f"Solved in {guesses}."
        if game.won
        else f"Lost after {guesses}. The word was {game.answer}."
    )
    print_review(solver.words, game, elsewhere=True)


def _print_words(solver: Solver, solution: Solution, most: int | None, rare: bool) -> None:
    words = solution.words
    _print_list(solution.headline, words.likely, most)
    _print_list("Less likely", words.less_likely, most)
    if rare:
        _print_list("Rare", list(map(solver.words.language.veiled, words.rare)), None)
    elif words.rare:
        how = "/words" if most else "--json"
        count = counted(len(words.rare), "rare word fits", "rare words fit")
        print(f"{count} too; {how} lists them all.")


def _print_list(title: str, words: list[str], most: int | None) -> None:
    if shown := words[:most]:
        more = f", and {len(words) - len(shown):,} more (/words)" * (shown != words)
        print(f"{title}: {', '.join(shown)}{more}.")


def _print_suggestions(solution: Solution, position: Position, in_words: bool) -> None:
    if in_words:
        for word, _, chance, to_go in solution.suggestions:
            print(f"{word} should finish in {to_go:.2f} guesses, and {_wins_now(chance)}.")
    else:
        for word, figures in solution.suggestion_table(position):
            print(f"{word}  {figures}")


def _print_for_script(
    solver: Solver, solution: Solution, position: Position, in_words: bool, most: int | None
) -> None:
    print(f"{solution.whole_count}.")
    _print_list("Likely", solution.words.likely, most)
    _print_list("Unlikely", list(map(solver.words.language.veiled, solution.words.unlikely)), most)
    print(f"{solution.headline}.")
    if not solution.suggestions:
        return
    to_go = (f"{each.word} {each.expected_guesses:.2f}" for each in solution.suggestions)
    print(f"Guesses to go: {', '.join(to_go)}.")
    column = max(position.length, len("Best next")) + 2
    if not in_words:
        print(f"{'Best next':{column}}  leaves  wins now")
    for word, left, chance, _ in solution.suggestions:
        if in_words:
            print(f"{word} should leave {left:.1f} words, and {_wins_now(chance)}.")
        else:
            print(f"{position.spelling.capitals(word):{column}}{left:8.1f}{percent(chance):>10}")


def _wins_now(chance: float) -> str:
    return f"wins now {percent(chance)} of the time"
