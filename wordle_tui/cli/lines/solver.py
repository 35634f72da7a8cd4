"""The solver, for rows on the command line or typed one at a time."""

import json
from argparse import Namespace

from wordle_tui.cli.arguments import UsageError
from wordle_tui.cli.lines import speech
from wordle_tui.cli.lines.options import choose, options_command
from wordle_tui.cli.lines.prompt import GOING, Command, ask, obey, slashed, tell_notices
from wordle_tui.cli.lines.review import print_review
from wordle_tui.coach.lexicon import Fitting
from wordle_tui.coach.solver import Solution
from wordle_tui.coach.work import unwatched
from wordle_tui.core.boards import Games, longest
from wordle_tui.core.position import Position
from wordle_tui.core.row_text import MalformedRow, parse_rows
from wordle_tui.core.rules import ANY_LENGTH
from wordle_tui.core.solver_rows import SolverRows
from wordle_tui.core.text import counted, listed, percent
from wordle_tui.play.player import Player
from wordle_tui.play.solver import Solver
from wordle_tui.streams import note

GOAL = "Type each guess with its marks, such as crane:-yy--, where g is green, y yellow and - gray."
SEVERAL = "Give the marks of each open board in order, with / between them."
FEW = 8
"""The words that are named unasked, since a list of hundreds would help nobody."""


def solve_once(player: Player, args: Namespace, in_words: bool) -> int:
    solver = Solver(player, None if args.rows else args.length, args.boards or 1)
    typed, answer = map(solver.words.typed, args.rows), solver.words.typed(args.answer or "")
    try:
        rows = solver.rows(
            parse_rows(typed, solver.start.position.spelling, answer, solver.start.boards)
        )
        games = rows.games_of(answer) if answer else None
    except MalformedRow as error:
        raise UsageError(error) from None
    length = rows.position.length
    if args.length not in (None, ANY_LENGTH, length):
        raise UsageError(f"row 1, {args.rows[0]!r}, has {length} letters; leave out --length")
    tell_notices(player)
    if games:
        _print_game(solver, games)
        return 0
    solution = solver.solution(rows, unwatched)
    if args.json:
        print(json.dumps(solution.as_json()))
        if not solution.fits:
            note(solution.why_none_fits)
    else:
        _report(solver, rows, solution, in_words, "--json")
        if rows.is_lost:
            print("No attempts are left. Add --answer and the word, to review the game.")
    return int(not solution.fits)


def solve(solver: Solver, in_words: bool) -> int:
    """Returns 1 if no word fits the rows as they are left."""
    conversation = _Conversation(solver, in_words)
    tell_notices(solver.player)
    print(f"{conversation.goal} Type /help for help.")
    while not conversation.is_over:
        line = conversation.ask()
        if line is None:
            break
        if line and not obey(slashed(line), conversation.goal, conversation.commands):
            conversation.add(line)
    return int(not conversation.fits)


class _Conversation:
    """The rows so far, and what is said after each line."""

    def __init__(self, solver: Solver, in_words: bool) -> None:
        self._solver, self._in_words = solver, in_words
        self.rows = solver.start
        self.fits, self.is_over = True, False
        self.commands = {
            "/board": Command("repeats the rows", self._boards),
            "/letters": Command("sorts the alphabet by mark", self._letters),
            "/hint": Command("gives the best guesses, as ? does", self._tell),
            "/words": Command("lists every word that fits", self._all_words),
            "/answer": Command("takes the answer, and reviews the game", self._answer, "[WORD]"),
            "/undo": Command("removes the last row; to mend a row, type it again", self._undo),
            "/new": Command("removes every row", self._start_again),
            "/difficulty": Command("says or sets the other game's", self._difficulty, "[LEVEL]"),
            "/options": options_command(solver.player, self._follow_options),
            **{name: command for name, command in GOING.items() if name != "/solve"},
        }

    @property
    def goal(self) -> str:
        return GOAL if self.rows.boards == 1 else f"{GOAL} {SEVERAL}"

    def ask(self, for_answer: bool = False) -> str | None:
        row = f"Row {len(self.rows.position.scored) + 1}:"
        prompt = "The answer:" if for_answer or self.rows.is_lost else row
        return ask(prompt, end="\n" if self._in_words else " ")

    def add(self, line: str) -> None:
        if (
            self.rows.is_lost
            and line.replace(" ", "").isalpha()
            and len(line.split()) <= self.rows.boards
        ):
            self._answer(line)
            return
        before = self.rows.position.scored
        try:
            self.rows = self.rows.read(self._solver.words.typed(line))
        except MalformedRow as error:
            print(error)
            return
        for turn, row in enumerate(self.rows.position.scored if self._in_words else (), 1):
            for name, position in _named(self.rows):
                if row not in before and turn <= len(position.scored):
                    print(name + speech.row(position, turn))
        self._tell()

    def _undo(self) -> None:
        self.rows = self._solver.rows(self.rows.position.scored[:-1])
        self._tell()

    def _start_again(self) -> None:
        self.rows, self.fits = self._solver.start, True

    def _difficulty(self, typed: str) -> None:
        choose(self._solver.player, "solver_difficulty", typed, self._follow_options)

    def _follow_options(self, _: str) -> None:
        self._solver, self.rows = self._solver.following_the_options(self.rows)

    def _boards(self) -> None:
        for name, position in _named(self.rows):
            print(name + speech.board(position))

    def _letters(self) -> None:
        for name, position in _named(self.rows):
            print(name + speech.letters(position, self._solver.words.letters))

    def _answer(self, typed: str) -> None:
        if not (answer := typed or self.ask(for_answer=True)):
            return
        try:
            games = self.rows.games_of(self._solver.words.typed(answer))
        except MalformedRow as error:
            print(error)
            return
        _print_game(self._solver, games)
        self.fits = self.is_over = True

    def _all_words(self) -> None:
        solution, veiled = (
            self._solver.solution(self.rows, unwatched),
            self._solver.words.language.veiled,
        )
        for (name, _), words in zip(_named(self.rows), solution.boards, strict=True):
            print(f"{name}{words.headline}{': ' if words.likely else ''}{', '.join(words.likely)}.")
            for title, more in (("Less likely", words.less_likely), ("Rare", words.rare)):
                if more:
                    print(f"{title}: {', '.join(map(veiled, more))}.")

    def _tell(self) -> None:
        solution = self._solver.solution(self.rows, unwatched)
        self.fits, self.is_over = solution.typo is None, self.rows.games is not None
        _report(self._solver, self.rows, solution, self._in_words, "/words")
        if self.rows.is_lost:
            print("No attempts are left. Type the answer, to review the game.")


def _named(rows: SolverRows) -> list[tuple[str, Position]]:
    """Each board, with what starts a line about it."""
    return [(f"Board {n}: " if rows.boards > 1 else "", p) for n, p in enumerate(rows.positions, 1)]


def _report(
    solver: Solver, rows: SolverRows, solution: Solution, in_words: bool, for_all: str
) -> None:
    """The advice, and then a few of the words. `for_all` is how to ask for the others."""
    if not solution.fits:
        print(solution.why_none_fits)
    if games := rows.games:
        _print_game(solver, games)
    elif solution.fits:
        if solution.suggestions and not rows.is_lost:
            _print_suggestions(solution, rows.position, in_words)
        for (name, position), words in zip(_named(rows), solution.boards, strict=True):
            if not position.won:
                print(name + _a_few(words, for_all))


def _a_few(words: Fitting, for_all: str) -> str:
    likely, less_likely = words.likely[:FEW], words.less_likely[: max(0, FEW - len(words.likely))]
    said = [f"{words.headline}: {', '.join(likely)}." if likely else f"{words.headline}."]
    if less_likely:
        said.append(f"Less likely: {', '.join(less_likely)}.")
    if others := words.total - len(likely) - len(less_likely):
        said.append(
            f"{counted(others, 'more word fits', 'more words fit')}; {for_all} lists them all."
        )
    return " ".join(said)


def _print_game(solver: Solver, games: Games) -> None:
    game = longest(games)
    guesses = counted(len(game.guesses), "guess", "guesses")
    answers = (
        f"{'word was' if len(games) == 1 else 'words were'} {listed([g.answer for g in games])}"
    )
    print(f"Solved in {guesses}." if game.won else f"Lost after {guesses}. The {answers}.")
    print_review(solver.words, games, elsewhere=True)


def _print_suggestions(solution: Solution, position: Position, in_words: bool) -> None:
    if in_words:
        for word, _, chance, to_go in solution.suggestions:
            wins = f"wins now {percent(chance)} of the time"
            print(f"{word} should finish in {to_go:.2f} guesses, and {wins}.")
    else:
        for word, figures in solution.suggestion_table(position):
            print(f"{word}  {figures}")
