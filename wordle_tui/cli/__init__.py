"""The `wordle` command: choose a report or a front end, and turn errors into one line."""

import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from contextlib import closing

from wordle_tui.cli.arguments import UsageError, parse
from wordle_tui.cli.opening import first_screen, make_player, opening
from wordle_tui.play.player import Player
from wordle_tui.store.errors import Unavailable
from wordle_tui.streams import is_closed_pipe, note, prepare_streams, silence
from wordle_tui.words.report import WordListError

FAILED, BAD_INPUT, INTERRUPTED, CLOSED_PIPE = 1, 2, 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    prepare_streams()
    try:
        try:
            args = parse(argv)
            player = make_player(args)
            with closing(player.history):
                return _run(args, player)
        finally:
            sys.stdout.flush()  # while a failure can still be handled, even after --help
    except (UsageError, WordListError) as error:
        return _fail(error, BAD_INPUT)
    except (EOFError, Unavailable) as error:
        return _fail(error, FAILED)
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        silence(sys.stdout)
        if not is_closed_pipe(error):
            return _fail(error, FAILED)
        silence(sys.stderr)  # it may be the same pipe
        return CLOSED_PIPE


def _fail(error: Exception, status: int) -> int:
    try:
        note(f"wordle: {error}")
    except OSError:
        silence(sys.stderr)
    return status


def _run(args: Namespace, player: Player) -> int:
    """Each way to go is loaded on first use, so that none waits for the others' modules."""
    if args.is_report:
        from wordle_tui.cli.reports import report

        return report(args, player)
    # --plain alone is a script's, and its output must not depend on what is remembered.
    in_words = player.settings.screen_reader and (args.screen_reader or not args.plain)
    if args.rows or args.json:
        from wordle_tui.cli.lines.solver import solve_once

        return solve_once(player, args, in_words)
    if args.plain or player.settings.screen_reader or not _full_screen_works():
        from wordle_tui.cli import lines

        return lines.play(player, opening(args, player), in_words)
    # asyncio does without ssl if it must, which saves a game with no network 4 MB.
    sys.modules.setdefault("ssl", None)  # type: ignore[arg-type]
    from wordle_tui.ui import launch

    return launch.play(player, first_screen(args, player))


def _full_screen_works() -> bool:
    # Textual draws on standard error, and does not look at TERM.
    on_terminal = all(stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr))
    return on_terminal and os.environ.get("TERM") != "dumb"
