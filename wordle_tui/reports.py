"""The commands that print or move something instead of playing."""

import json
import sys
from datetime import date
from pathlib import Path

from wordle_tui.arguments import UsageError
from wordle_tui.core.stats import Stats, missed
from wordle_tui.core.text import counted
from wordle_tui.plain import spoken
from wordle_tui.session import share
from wordle_tui.settings import Settings
from wordle_tui.store.database import Unavailable
from wordle_tui.store.history import RECENT, History
from wordle_tui.store.transfer import TransferError, read_export, write_export
from wordle_tui.streams import note
from wordle_tui.words.deck import Deck
from wordle_tui.words.lists import list_title, open_list

BAR_WIDTH = 30
LISTED = 10
"""Recent games and missed words printed."""


def words(deck: Deck) -> None:
    meanings, skipped = deck.words.meanings, deck.words.skipped.copy()
    sys.stdout.writelines(f"{word}\t{meanings[word]}".rstrip() + "\n" for word in deck.answers)
    sys.stdout.flush()
    skipped["of another length"] = len(meanings) - len(deck.answers)
    reasons = ", ".join(f"{count:,} {reason}" for reason, count in skipped.items() if count)
    kept, left = counted(len(deck.answers), "word"), counted(skipped.total(), "entry", "entries")
    note(f"{kept}; {left} skipped{': ' if reasons else ''}{reasons}")


def stats(history: History, as_json: bool) -> None:
    kinds = {kind: history.stats(kind == "daily", date.today()) for kind in ("daily", "practice")}
    recent = history.recent(RECENT)
    _require_the_file(history)
    if as_json:
        print(json.dumps({kind: figures._asdict() for kind, figures in kinds.items()}))
        return
    sections = [[kind.capitalize(), *_figures(figures)] for kind, figures in kinds.items()]
    if recent:
        games = [
            f"{r.began}  {r.tally}  {r.game.answer}  {r.title}, {list_title(r.word_list)}"
            for r in recent[:LISTED]
        ]
        sections.append(["Recent games", *games])
    if misses := missed(recent)[:LISTED]:
        sections.append(["Missed words", ", ".join(record.game.answer for record in misses)])
    print("\n\n".join("\n  ".join(section) for section in sections))


def review(history: History, settings: Settings) -> None:
    from wordle_tui.coach import advice

    finished = history.recent(1)
    _require_the_file(history)
    if not finished:
        raise Unavailable("there is no finished game to review; play one first")
    (record,) = finished
    steps = advice.review(open_list(record.word_list), record.game, lambda _: None)
    print(f"Review of {record.title}. The word was {record.game.answer}.")
    for number, step in enumerate(steps, 1):
        print(f"\n{number}. {step.guess}: {spoken(step.guess, step.reply)}")
        print(f"   Words possible: {step.before:,} before, {step.after:,} after.")
        if step.choice:
            print(f"   Skill {step.skill}, luck {step.luck}. Coach's choice: {step.choice}.")
        if step.remaining:
            print(f"   Remaining: {', '.join(step.remaining)}.")
    print(f"\n{share(record, settings)}")


def export(history: History, file: str) -> None:
    records = history.everything()
    _require_the_file(history)
    try:
        write_export(Path(file), records)
    except TransferError as error:
        raise UsageError(error) from None
    note(f"Exported {counted(len(records), 'game')} to {file}")


def merge(history: History, file: str) -> None:
    try:
        records = read_export(Path(file))
    except TransferError as error:
        raise UsageError(error) from None
    fates = ", ".join(f"{count:,} {fate}" for fate, count in history.merge(records).items())
    print(f"Read {counted(len(records), 'game')}{': ' if fates else ''}{fates}.")


def _require_the_file(history: History) -> None:
    """A game can play on without its history, but a report would be false."""
    if history.problem:
        raise Unavailable(history.problem)


def _figures(figures: Stats) -> list[str]:
    lines = [
        f"Played {figures.played:,}, win rate {figures.win_percent}%, "
        f"current streak {figures.current_streak:,}, best streak {figures.best_streak:,}"
    ]
    most = max(figures.distribution.values())
    for attempts, wins in figures.distribution.items() if most else ():
        bar = "█" * -(-BAR_WIDTH * wins // most)
        lines.append(f"{attempts:>2} " + f"{bar} {wins:,}".lstrip())
    return lines
