"""Random input, kills and damaged files, through real processes in every line mode.

No guess that was shown may be lost, and there may be no traceback.
"""

import os
import random
import re
import shutil
import subprocess
import sys
import time
from argparse import ArgumentParser
from collections import Counter
from contextlib import contextmanager, suppress
from datetime import date, datetime, timedelta
from pathlib import Path
from string import ascii_lowercase
from tempfile import TemporaryDirectory, TemporaryFile

from tests.examples import history, record, review, start
from tests.processes import WORDLE, run
from tests.store.files import install
from wordle_tui import Game, load_words
from wordle_tui.core.challenge import Challenge
from wordle_tui.core.record import Record, covers
from wordle_tui.store.database import PAGE_SIZE, data_file
from wordle_tui.study.reviews import Review, further

SAVED_MODES = ["daily", "practice", "study"]
MODES = [*SAVED_MODES * 3, "set word", "challenge", "solve"]
WORDS = [word for word in load_words("common-words") if len(word) == 5]
COMMANDS = ["?", "/hint", "/show", "/board", "/stats", "/help", "/undo", "a", "/learn"]
"""Not /letters, whose reply reads like a guess's marks."""
RUBBISH = ["", " ", "12345", "\x1b[A", "\0", "ça va", "İß", "λογος", "🟩", "a" * 3000, "\udcff"]
REPORTS = [["--stats"], ["--study", "--stats"], ["--export", os.devnull]]
STUDIED = re.compile(r"^Guess (\d+), (\w+):", re.MULTILINE)
PLAYED = re.compile(
    r"^Guess (\d+) of \d+:\n(?:Board \d: )?(?:Correct|Wrong place|Incorrect|All incorrect)",
    re.MULTILINE,
)
RUNS_TO_A_FILE = 20
IDLE = 0.3
"""Seconds of silence after which a process has nothing more to show."""
FAULTS = ("tracebacks", "guesses shown and lost", "games saved and lost", "false alarms")

chance = random.Random(0)
counts = Counter()


@contextmanager
def data_folder(copy_of=None):
    """A scratch data folder, for this process and those that it starts."""
    before = os.environ.get("WORDLE_DATA_DIR", "")
    with TemporaryDirectory() as folder:
        if copy_of:
            shutil.copytree(copy_of, folder, dirs_exist_ok=True)
        os.environ["WORDLE_DATA_DIR"] = folder
        try:
            yield Path(folder)
        finally:
            os.environ["WORDLE_DATA_DIR"] = before


def saved_games():
    """Read from a copy, so that it is the next real process that meets what was left behind."""
    with data_folder(copy_of=data_file().parent):
        return history().everything()


def guesses_of(saved):
    return saved.guesses if isinstance(saved, Review) else saved.game.guesses


def flags_for(mode):
    word, difficulty = chance.choice(WORDS), chance.choice(["easy", "easy", "normal", "hard"])
    rules = ["common-words", "--length", 5, "--difficulty", difficulty]
    boards = ["--boards", chance.choice([1, 1, 2, 4, 8])]
    return {
        "daily": [*rules, *boards, "--date", date.today() - timedelta(chance.randrange(30))],
        "practice": [*rules, *boards, "--seed", chance.randrange(30)],
        "study": ["gre-words", "--study", "--ask", chance.choice(["word", "word", "both"])],
        "set word": [*rules, "--answer", word],
        "challenge": Challenge(Game(word)).command.split()[1:],
        "solve": ["common-words", "--solve", *boards],
    }[mode]


def answer_to(mode, flags):
    if mode not in SAVED_MODES:
        return chance.choice(WORDS)
    with data_folder(copy_of=data_file().parent):
        opening = start(*flags, clock=datetime.now)
        if mode == "study":
            return session.card.answer if (session := opening.deal()) else ""
        return opening.game.answer


def random_line(mode, answer):
    marks = ":" + "".join(chance.choices("gy--", k=5)) if mode == "solve" else ""
    letters = "".join(chance.choices(ascii_lowercase, k=chance.randint(3, 7)))
    lines = [
        chance.choice(WORDS) + marks,
        letters,
        answer,
        *map(chance.choice, (RUBBISH, COMMANDS)),
    ]
    return chance.choices(lines, weights=[10, 4, 2, 3, 1])[0]


def play(is_killed):
    """One run in a random mode. Returns the games saved afterwards, and the output."""
    mode = chance.choice(MODES)
    flags = flags_for(mode)
    answer = answer_to(mode, flags)
    lines = [random_line(mode, answer) for _ in range(chance.randint(4, 14))]
    typed = os.fsencode("\n".join(lines) + "\n")
    output = output_of([*flags, "--screen-reader"], typed, is_killed)
    counts.update({f"runs: {mode}": 1, "lines sent": len(lines)})
    check("tracebacks", "Traceback" in output, flags, output)
    saved = saved_games()
    if mode in ("daily", "practice") and (numbers := PLAYED.findall(output)):
        games = [each for each in saved if isinstance(each, Record) and answer in each.answers]
        kept = len(guesses_of(max(games, key=lambda each: each.updated))) if games else 0
        counts["guesses shown in play"] += len(numbers)
        check("guesses shown and lost", max(0, int(numbers[-1]) - kept), flags, output)
    for game in output.split("-letter word means:") if mode == "study" else ():
        shown = {(int(number), guess) for number, guess in STUDIED.findall(game)}
        missing = min(
            (shown - set(enumerate(guesses_of(r), 1)) for r in saved), key=len, default=shown
        )
        counts["guesses shown in study"] += len(shown)
        check("guesses shown and lost", len(missing), flags, output)
    return saved, output


def output_of(flags, typed, is_killed):
    command = [sys.executable, "-u", *WORDLE[1:], *map(str, flags)]
    with (
        TemporaryFile() as output,
        subprocess.Popen(
            command, bufsize=0, stdin=subprocess.PIPE, stdout=output, stderr=output
        ) as game,
    ):
        with suppress(BrokenPipeError):
            game.stdin.write(typed)
        if is_killed:
            kill(game, output)
        game.stdin.close()
        game.wait(timeout=120)
        output.seek(0)
        return output.read().decode(errors="replace")


def kill(game, output):
    """Just after a guess is shown, or else in the first write, which may be a migration."""
    journal, guesses = Path(f"{data_file()}-journal"), chance.randrange(5)
    written, last_heard = "", None
    while game.poll() is None and not (last_heard and time.monotonic() - last_heard > IDLE):
        now = os.pread(output.fileno(), 1 << 20, 0).decode(errors="replace")
        shown = len(STUDIED.findall(now) + PLAYED.findall(now))
        is_time = shown >= guesses if guesses else journal.exists()
        if is_time:
            break
        if now != written:
            written, last_heard = now, time.monotonic()
        time.sleep(0.0005)
    time.sleep(chance.uniform(0, 0.003))
    game.kill()
    if game.wait() < 0:
        counts.update({"kills": 1, "kills that left a journal": journal.exists()})


def check(fault, count, *evidence):
    counts[fault] += count
    if count:
        print(f"{fault}:", *evidence, sep="\n", file=sys.stderr)


def kills(count):
    while counts["kills"] < count:
        with data_folder():
            if chance.random() < 0.5:
                install(f"format-{chance.randint(1, 3)}.db")
            before = saved_games()
            for _ in range(min(RUNS_TO_A_FILE, count - counts["kills"])):
                after, output = play(is_killed=True)
                check("games saved and lost", len(lost(before, after)), output)
                check("false alarms", "damaged" in output or "not saving" in output, output)
                before = after


def lost(before, after):
    def is_kept(old, new):
        return further(old, new) == new if isinstance(old, Review) else covers(new, old)

    by_id = {game.id: game for game in after}
    return [game for game in before if not (game.id in by_id and is_kept(game, by_id[game.id]))]


def spoil(file):
    """Damage the bytes in one of the ways that disks and copies do, and return its name."""
    kind = chance.choice(["cut short", "page zeroed", "page of noise", "bits flipped", "header"])
    page = chance.randrange(0, len(file), PAGE_SIZE)
    if kind == "cut short":
        del file[chance.randrange(1, len(file)) :]
    elif kind == "page zeroed":
        file[page : page + PAGE_SIZE] = bytes(PAGE_SIZE)
    elif kind == "page of noise":
        file[page : page + PAGE_SIZE] = chance.randbytes(PAGE_SIZE)
    elif kind == "bits flipped":
        for _ in range(20):
            file[chance.randrange(len(file))] ^= 1 << chance.randrange(8)
    else:
        file[:100] = chance.randbytes(100)
    return kind


def long_history():
    studied_words = list(load_words("gre-words"))[:100]
    for ago in range(330, 30, -1):
        day, word = date.today() - timedelta(ago), chance.choice(WORDS)
        yield record(word, "qqqqq", word, day=day)
        yield record(word, "zzzzz", word)
        yield review(chance.choice(studied_words), day=day)


def damage(count):
    with data_folder() as healthy:
        history().merge(long_history())
        start("--study", clock=datetime.now)  # so that the file has a cache
        before = history().everything()
        for _ in range(count):
            with data_folder(copy_of=healthy):
                file = bytearray(data_file().read_bytes())
                kind = spoil(file)
                data_file().write_bytes(file)
                after, _ = play(is_killed=False)
                report = run(*chance.choice(REPORTS))
                check("tracebacks", "Traceback" in report.stderr, report.args, report.stderr)
                counts[f"damaged files: {kind}"] += 1
                counts[f"games before damage: {kind}"] += len(before)
                counts[f"games intact after damage: {kind}"] += len(before) - len(
                    lost(before, after)
                )


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=1000)
    parser.add_argument("--damaged", type=int, default=300, help="files")
    args = parser.parse_args()
    kills(args.kills)
    damage(args.damaged)
    for name in [*sorted(counts.keys() - FAULTS), *FAULTS]:
        print(f"{name:44}{counts[name]:10,}")
    return any(counts[fault] for fault in FAULTS)


if __name__ == "__main__":
    sys.exit(main())
