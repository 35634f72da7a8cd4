"""The command line: its flags, grouped by job, and which of them go together."""

import argparse
import os
import re
import sys
from collections.abc import Sequence
from typing import NoReturn

from wordle_tui import __version__
from wordle_tui.cli import values
from wordle_tui.core.row_text import has_marks
from wordle_tui.core.rules import ANY_LENGTH, BOARDS, Difficulty
from wordle_tui.play.options import PLAY_FLAGS
from wordle_tui.play.settings import Accents, Theme
from wordle_tui.store.codec import MAX_NUMBER
from wordle_tui.study.reviews import Ask
from wordle_tui.words.lists import BUNDLED, list_meant

CHOOSE_THE_GAME = ("daily", "date", "seed", "answer", "code", "challenge")
REPORTS = ("words", "review", "export", "import", "stats", "define", "challenge")
OF_A_DECK = ("ask", "by", "deck", "language")
FLAGS_LIKE_COMMANDS = ("daily", "study", "solve", "help", "version", *REPORTS)
CLASHES = {
    **dict.fromkeys(REPORTS, REPORTS),
    "daily": ("seed", "answer", "code"),
    "code": ("difficulty", "attempts", "length", "accents"),
    "challenge": CHOOSE_THE_GAME,
    "study": (*CHOOSE_THE_GAME, "solve", "review", "length", "difficulty"),
    "solve": ("daily", "date", "seed", "code", *REPORTS),
    "json": ("answer",),
}
"""Each flag that settles something, and those that would settle it another way."""


class UsageError(Exception):
    """A bad argument. The message is one line."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message}; see wordle --help")


def parse(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = _parser()
    argv = sys.argv[1:] if argv is None else argv
    # Rows may stand among the flags, but that way of parsing mishandles "--" in Python 3.11.
    args = parser.parse_args(argv) if "--" in argv else parser.parse_intermixed_args(argv)
    if args.completion:
        from wordle_tui.cli.completion import completion_script  # late: it loads shtab

        print(completion_script(parser, args.completion))
        parser.exit()
    has_list = args.rows and not (args.solve and _is_row(args.rows[0]))
    args.study_list = list_meant(args.rows.pop(0)) if has_list else None
    args.word_list = None if args.study else args.study_list
    if args.study_list in FLAGS_LIKE_COMMANDS and not os.path.lexists(args.study_list):
        raise UsageError(
            f"{args.study_list}: no such file; you may mean wordle --{args.study_list}"
        )
    if args.rows and not args.solve:
        parser.error(f"unrecognized arguments: {' '.join(args.rows)}")
    given = {name for name, value in vars(args).items() if value is not None and value is not False}
    for flag, others in CLASHES.items():
        if flag in given and (other := next((o for o in others if o in given - {flag}), None)):
            parser.error(f"--{flag} cannot go with --{other}")
    if args.json and not (args.stats or args.solve or (args.study and args.words)):
        parser.error("--json goes with --stats, --solve or --study --words")
    for flag in OF_A_DECK:
        if flag in given and not args.study:
            parser.error(f"--{flag} goes with --study")
    if args.solve and args.answer and not args.rows:
        parser.error("--solve with --answer needs the guesses, as in --solve crane --answer guano")
    word = args.answer or args.challenge
    if (word or args.code) and not args.solve and args.boards not in (None, 1):
        parser.error("a set word is played on one board, so leave out --boards")
    if word and args.length not in (None, ANY_LENGTH, len(word)):
        parser.error(f"the word has {len(word)} letters, so leave out --length {args.length}")
    if args.remember and given.isdisjoint(("study_list", *PLAY_FLAGS)):
        parser.error("--remember goes with a list, or with an option such as --difficulty")
    if args.solve:  # it has a difficulty of its own, and no other game has easy's reveal
        args.solver_difficulty = "normal" if args.difficulty == "easy" else args.difficulty
        args.difficulty = None
    args.chooses_game = not given.isdisjoint((*CHOOSE_THE_GAME, "study", "solve"))
    args.chooses_rules = not given.isdisjoint(
        ("word_list", "difficulty", "length", "attempts", "boards")
    )
    args.is_report = not given.isdisjoint(REPORTS)
    return args


def _is_row(text: str) -> bool:
    """Rather than a list, which comes first."""
    is_list = list_meant(text) in BUNDLED or os.path.lexists(text)
    return has_marks(text) or (
        bool(re.match(r"\w*(?::(?![\\/])|$)|\w+ [^.]*$|\w+[-gybx]+$", text)) and not is_list
    )


def _parser() -> _Parser:
    parser = _Parser(
        prog="wordle",
        usage="wordle [LIST] [options]",
        description="Wordle for the terminal: play, study words, or solve a game from elsewhere.",
        epilog="Options chosen in the game are remembered; a flag overrides them for one run,\n"
        "or with --remember for good.",
        # A fixed width saves importing shutil, a tenth of line mode's start.
        formatter_class=lambda prog: argparse.RawDescriptionHelpFormatter(prog, width=79),
        # A flag added later would break an abbreviation that a script relies on.
        allow_abbrev=False,
    )
    add = parser.add_argument
    lists = ", ".join(BUNDLED).replace(",", " (default),", 1) + " or a file"
    add("rows", nargs="*", metavar="LIST", help=lists)
    add("--version", action="version", version=f"wordle-tui {__version__}")
    add("--completion", choices=("bash", "zsh", "fish"), help="print a shell's completion script")
    for add_group in (_play, _study, _solve, _lists, _data, _display):
        add_group(parser)
    return parser


def _play(parser: _Parser) -> None:
    group = parser.add_argument_group("play", "example: wordle --daily --difficulty normal")
    add = group.add_argument
    add("--difficulty", choices=[d.value for d in Difficulty], help="default: easy")
    add("--length", type=values.length, metavar="N", help="3 to 12 letters, or any (default: 5)")
    add(
        "--attempts",
        type=values.number_in(range(MAX_NUMBER + 1)),  # the limits depend on the boards
        metavar="N",
        help="1 to 12 (default: 6); each further board adds one",
    )
    add("--boards", type=int, choices=BOARDS, help="words to find at once (default: 1)")
    add("--remember", action="store_true", help="keep the list and the options given with it")
    add("--daily", action="store_true", help="today's puzzle")
    one_of, seeds = group.add_mutually_exclusive_group().add_argument, range(MAX_NUMBER)
    one_of("--date", type=values.past_date, help="a past puzzle: YYYY-MM-DD, or yesterday")
    one_of("--seed", type=values.number_in(seeds), metavar="N", help="the practice game numbered N")
    one_of("--answer", type=values.word, metavar="WORD", help="this word, unsaved and uncounted")
    one_of("--code", type=values.challenge, help="a friend's challenge")
    add("--challenge", type=values.word, metavar="WORD", help="print a challenge to send a friend")


def _study(parser: _Parser) -> None:
    example = "example: wordle gre-words --study\nEach deck remembers what is chosen for it."
    add = parser.add_argument_group("study", example).add_argument
    add("--study", action="store_true", help="learn words by meaning; also with --stats, --words")
    add("--ask", choices=[a.value for a in Ask], help="type the word, or choose its meaning")
    add("--by", type=values.exam_date, metavar="DATE", help="be ready by YYYY-MM-DD, or 'none'")
    add("--deck", type=values.or_auto(str), metavar="NAME", help="one deck of an Anki package")
    add("--language", type=values.or_auto(values.language), help="that of a list with no meanings")
    add("--define", metavar="WORD", help="print a word's meaning")


def _solve(parser: _Parser) -> None:
    example = (
        "example: wordle --solve crane:-yy-- solar:-y-yg\n"
        "to review a game: wordle --solve crane slate --answer guano"
    )
    add = parser.add_argument_group("solve", example).add_argument
    add(
        "--solve", action="store_true", help="help with a game elsewhere: g green, y yellow, - gray"
    )


def _lists(parser: _Parser) -> None:
    example = "example: wordle mine.csv --columns 2,1 --words"
    add = parser.add_argument_group("lists", example).add_argument
    add("--words", action="store_true", help="print the words in play, and how they were read")
    add(
        "--columns",
        type=values.or_auto(str),
        metavar="WORD[,MEANING[,EXAMPLE]]",
        help="numbers from 1, or header names; remembered until 'auto'",
    )
    add(
        "--guesses",
        type=values.or_auto(values.lasting_path),
        metavar="FILE",
        help="the list's legal guesses; remembered until 'auto'",
    )
    add("--accents", choices=[a.value for a in Accents], help="auto: as the list's language does")


def _data(parser: _Parser) -> None:
    add = parser.add_argument_group("data", "example: wordle --export history.json").add_argument
    add("--stats", action="store_true", help="print the statistics")
    add("--review", action="store_true", help="print the coach's review of the last game")
    add("--export", metavar="FILE", help="write the history to a file")
    add("--import", metavar="FILE", help="merge an exported history into this one")
    add("--json", action="store_true", help="with --stats, --solve or --study --words")


def _display(parser: _Parser) -> None:
    add = parser.add_argument_group("display", "example: wordle --screen-reader").add_argument
    add("--theme", type=values.theme, choices=[t.value for t in Theme], help="default: dark")
    add("--plain", action="store_true", help="line by line, for scripts; /help lists the commands")
    add(
        "--screen-reader",
        action=argparse.BooleanOptionalAction,
        help="line by line and all in words; remembered",
    )
