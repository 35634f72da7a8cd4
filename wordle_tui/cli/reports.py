"""The commands that print or move something instead of playing."""

import json
import sys
from argparse import Namespace
from pathlib import Path

from wordle_tui.cli.arguments import UsageError
from wordle_tui.cli.lines.prompt import tell_notices
from wordle_tui.cli.lines.statistics import print_report
from wordle_tui.core.record import COUNTED
from wordle_tui.core.stats import Scope
from wordle_tui.core.text import counted, listed
from wordle_tui.play.my_words import MyWords
from wordle_tui.play.opening import dealt
from wordle_tui.play.player import Player, challenge_from
from wordle_tui.play.progress import Progress
from wordle_tui.play.questions import open_questions
from wordle_tui.play.set_word import SetWordDealer
from wordle_tui.play.statistics import recent_games, statistics
from wordle_tui.store.codec import amount
from wordle_tui.store.errors import Unavailable
from wordle_tui.store.history import History
from wordle_tui.store.transfer import TransferError, read_export, write_export
from wordle_tui.streams import note
from wordle_tui.words.glossary import definition, meaning_of
from wordle_tui.words.lists import list_name, list_title
from wordle_tui.words.puzzles import Puzzles


def report(args: Namespace, player: Player) -> int:
    """Run the report that the flags ask for, and return the exit status."""
    history = player.history
    try:
        if args.define is not None:
            return _define(player, args.study_list, args.define)
        if args.challenge:
            record = dealt(SetWordDealer(player, args.challenge)).session.record
            print(challenge_from(record).command)
        elif args.words:
            _cards(player, args.json) if args.study else _words(player, args)
        elif args.stats:
            _study_stats(player, args.json) if args.study else _stats(player, args)
        elif args.review:
            _review(player)
        elif args.export is not None:
            _export(history, args.export)
        else:
            _merge(history, vars(args)["import"])
    except TransferError as error:
        raise UsageError(error) from None
    finally:
        if not history.problem:
            tell_notices(player)
    return 0


def _define(player: Player, word_list: str | None, given: str) -> int:
    words = player.options.open(word_list) if word_list else player.options.puzzles.words
    word = player.options.spelling(words.spelling).fold(given.strip())
    if lines := definition(word, words):
        print("\n".join(lines))
        return 0
    note(f"wordle: no meaning is known for {given!r}; check its spelling, or try its base form")
    return 1


def _words(player: Player, args: Namespace) -> None:
    puzzles = player.options.puzzles
    words = puzzles.words
    if args.answer and len(args.answer) in words.lengths:
        puzzles = Puzzles(words, len(args.answer))
    elif args.length is not None and not args.answer:
        puzzles = Puzzles(words, args.length)
    _print_entries(puzzles.answers, words.meanings)
    others = len(words.meanings) - len(puzzles.answers)
    left_out = f" Left out {counted(others, 'word')} of another length; --length any has them all."
    note(words.how_it_was_read() + (left_out if others else ""))


def _cards(player: Player, as_json: bool) -> None:
    deck = player.options.deck
    if as_json:
        keys = ("answer", "also", "question", "example")
        print(json.dumps([{key: getattr(card, key) for key in keys} for card in deck.cards]))
    else:
        questions = {card.answer: card.question for card in deck.cards}
        _print_entries(sorted(questions), questions)
    note(deck.how_it_was_read(in_full=True))


def _print_entries(words: list[str], meanings: dict[str, str]) -> None:
    sys.stdout.writelines(f"{word}\t{meanings[word]}".rstrip() + "\n" for word in words)
    sys.stdout.flush()


def _stats(player: Player, args: Namespace) -> None:
    """Only the flags narrow it, so that what is remembered changes no script's figures."""
    outcomes, word_list = player.history.outcomes, args.word_list and list_name(args.word_list)
    if word_list and word_list not in player.history.lists_played():
        player.options.open(args.word_list)  # refuses a mistyped name
    scope = Scope(word_list, args.length, args.boards or 1)
    modes = {mode: statistics(outcomes, mode, scope, player.today) for mode in COUNTED}
    recent = [] if args.json else recent_games(outcomes, scope)
    _require_the_file(player.history)
    if args.json:
        print(json.dumps({mode: each.as_json() for mode, each in modes.items()}))
    else:
        print_report(scope, modes, recent)


def _study_stats(player: Player, as_json: bool) -> None:
    progress = Progress(player)
    words = MyWords(progress)
    if as_json:
        print(json.dumps(words.counts()))
    else:
        print(f"{list_title(progress.name)}: {words.tally}")
    if progress.deck.left_out:
        note(progress.deck.how_it_was_read())
    for question in open_questions(progress):
        note(question.unasked)


def _review(player: Player) -> None:
    from wordle_tui.cli.lines.review import print_review  # late: it loads numpy

    finished = player.history.recent(1)
    _require_the_file(player.history)
    if not finished:
        raise Unavailable("there is no finished game to review; play one first")
    (record,) = finished
    words, were = (
        player.options.open(record.word_list),
        "word was" if record.boards == 1 else "words were",
    )
    print(f"Review of {record.title}. The {were} {listed(record.answers)}.")
    for answer in record.answers:
        if meaning := meaning_of(answer, words):
            print(f"{answer}: {meaning}")
    print_review(words, record.games)
    print(f"\n{player.share(record, player.settings.screen_reader)}")


def _export(history: History, file: str) -> None:
    records = history.everything()
    write_export(Path(file), records)
    note(f"Exported {amount(records)} to {file}")


def _merge(history: History, file: str) -> None:
    records = read_export(Path(file))
    fates = ", ".join(f"{count:,} {fate}" for fate, count in history.merge(records).items())
    print(f"Read {amount(records)}{': ' if fates else ''}{fates}.")


def _require_the_file(history: History) -> None:
    """A game can play on without its history, but a report would be false."""
    if history.problem:
        raise Unavailable(history.problem)
