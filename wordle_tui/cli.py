"""The `wordle` command: choose a report or a front end, and turn errors into one line."""

import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from contextlib import closing, suppress
from datetime import date

from wordle_tui import plain
from wordle_tui.arguments import UsageError, parse
from wordle_tui.session import Request, Session
from wordle_tui.settings import Settings
from wordle_tui.store.database import Unavailable, data_file
from wordle_tui.store.history import History
from wordle_tui.streams import note, prepare_streams
from wordle_tui.words.deck import Deck
from wordle_tui.words.errors import WordListError
from wordle_tui.words.lists import BUNDLED, DEFAULT_LIST, open_list

FAILED, BAD_INPUT, INTERRUPTED, CLOSED_PIPE = 1, 2, 130, 141


def main(argv: Sequence[str] | None = None) -> int:
    prepare_streams()
    try:
        args = parse(argv)
        with closing(History(data_file())) as history:
            status = _run(args, history)
        sys.stdout.flush()
    except (UsageError, WordListError) as error:
        return _fail(error, BAD_INPUT)
    except (EOFError, Unavailable) as error:
        return _fail(error, FAILED)
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # Python flushes again at exit, and would complain of the same stream.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return CLOSED_PIPE if isinstance(error, BrokenPipeError) else _fail(error, FAILED)
    return status


def _fail(error: Exception, status: int) -> int:
    with suppress(OSError):
        note(f"wordle: {error}")
    return status


def _run(args: Namespace, history: History) -> int:
    settings = Settings().updated(history.options()).updated(vars(args))
    if args.words or args.stats or args.review or args.export is not None or args.merge is not None:
        _report(args, history, settings)
        return 0
    deck = _deck(args, settings, history)
    day = args.date or (date.today() if args.daily else None)
    request = Request(args.answer, day, args.seed, args.difficulty, args.attempts)
    session = Session(history, settings._replace(word_list=deck.words.name), deck, request)
    if args.length is None and not args.answer and deck.words.name not in BUNDLED:
        _point_out_other_lengths(session)
    if args.plain or not _full_screen_works():
        plain.play(session)
        return 0
    from wordle_tui.ui import launch  # late: line mode never loads Textual

    return launch.play(session)


def _report(args: Namespace, history: History, settings: Settings) -> None:
    from wordle_tui import reports

    try:
        if args.words:
            reports.words(_deck(args, settings, history))
        elif args.stats:
            reports.stats(history, args.json)
        elif args.review:
            reports.review(history, settings)
        elif args.export is not None:
            reports.export(history, args.export)
        else:
            reports.merge(history, args.merge)
    finally:
        if not history.problem:
            plain.tell_notices(history)


def _deck(args: Namespace, settings: Settings, history: History) -> Deck:
    try:
        words = open_list(settings.word_list)
    except WordListError as error:
        if args.word_list is not None:
            raise
        # A remembered list that has gone must not lock the player out of the options.
        history.notices.append(f"Playing {DEFAULT_LIST} instead of {error}")
        words = open_list(DEFAULT_LIST)
    if args.answer and len(args.answer) in words.lengths:
        return Deck(words, len(args.answer))
    if args.answer or args.length is None:
        return Deck.preferring(words, settings.length)
    return Deck(words, args.length)


def _point_out_other_lengths(session: Session) -> None:
    """Few of a study list's words have five letters, and the rest must not go unnoticed."""
    deck = session.deck
    in_play, total = len(deck.answers), len(deck.words.meanings)
    if 2 * in_play < total:
        session.history.notices.append(
            f"Playing {in_play:,} of the list's {total:,} words; --length any plays them all."
        )


def _full_screen_works() -> bool:
    # Textual draws on standard error, and does not look at TERM.
    on_terminal = all(stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr))
    return on_terminal and os.environ.get("TERM") != "dumb"
