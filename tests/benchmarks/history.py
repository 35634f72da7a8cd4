"""What a long history costs: 50,000 games played, and 50,000 more studied over 5,000 words."""

import os
import random
import time
from datetime import date, datetime, timedelta
from operator import attrgetter
from statistics import median

from tests.benchmarks.lists import made_up_words
from tests.benchmarks.measuring import WORDLE, Timed, scratch_data
from tests.examples import history, record, review, start
from wordle_tui import load_words
from wordle_tui.core.record import Mode, Puzzle
from wordle_tui.core.stats import Scope
from wordle_tui.study.card import Name
from wordle_tui.study.reviews import Grade
from wordle_tui.ui.screens import study_text

GAMES = 50_000
DAILIES = 5_000
STUDY_WORDS = 5_000
ROUNDS = 15
TODAY = date.today()
PUZZLE = Puzzle("common-words", 5)
QUESTIONS = {
    "options": (),
    "is_empty": (),
    "unfinished": (PUZZLE,),
    "recent": (10,),
    "lap": (PUZZLE,),
    "dailies": (PUZZLE, TODAY - timedelta(31), TODAY),
    "study.graded_between": (TODAY, TODAY),
    "outcomes.streak": (Mode.PRACTICE, Scope(*PUZZLE), TODAY),
    "outcomes.stats": (Mode.PRACTICE, Scope(*PUZZLE), TODAY),
    "outcomes.breakdown": (Mode.PRACTICE, Scope(*PUZZLE)),
    "study.overview": (),
}


def games(count):
    chance, words = random.Random(0), [w for w in load_words("common-words") if len(w) == 5]
    for n in range(count):
        answer, lost = words[n % len(words)], chance.random() < 0.05
        guesses = ["zzzzz"] * chance.randint(1, 5) + [answer] * (not lost)
        when = {"day": TODAY - timedelta(n)} if 0 < n <= DAILIES else {"lap": 1 + n // len(words)}
        yield record(answer, *guesses, gave_up=lost, **when)


def reviews(count, cards, deck):
    """A hundred a day until yesterday, one in five of them a miss."""
    chance, words = random.Random(0), list(cards)
    for n in range(count):
        word, grade = words[n % len(words)], Grade.MISS if chance.random() < 0.2 else Grade.GOOD
        day = TODAY - timedelta(1 + (count - n) // 100)
        card = Name(word, cards[word])
        yield review(word, grade, day, card=card, deck="0123abcd", word_list=str(deck))


def fill(folder, count):
    words = random.Random(0).sample(sorted(load_words("common-words")), STUDY_WORDS)
    study_list = folder / "study.tsv"
    cards = {word: f"the meaning of entry {n}" for n, word in enumerate(words)}
    study_list.write_text("".join(f"{word}\t{meaning}\n" for word, meaning in cards.items()))
    history().remember("study_list", str(study_list))
    history().remember(f"study columns:{study_list}", "")
    history().merge([*games(count), *reviews(count, cards, study_list)])
    start("--study", clock=datetime.now)  # fills the cache


def questions():
    """CPU time."""
    for name, arguments in QUESTIONS.items():
        saved, started = history(), time.process_time()
        attrgetter(name)(saved)(*arguments)
        yield f"History.{name}", (time.process_time() - started) * 1000


def answering():
    """CPU time."""
    dealer = start("--study", clock=datetime.now)
    session, started = dealer.deal(), time.process_time()
    session.enter(session.card.answer)
    dealer.deal()
    yield "an answer, and the next card", (time.process_time() - started) * 1000


def line_mode():
    with Timed([WORDLE, "--plain"], "_____") as plain:
        yield "line mode to its prompt", plain.start_ms
        yield "  CPU", plain.cpu_seconds() * 1000
    with Timed([WORDLE, "--study", "--plain"], "___") as study:
        yield "study to its prompt", study.start_ms
        yield "  CPU of study", study.cpu_seconds() * 1000


def full_screen():
    history().remember("tab", "practice")  # the game opens on the last one used
    with Timed([WORDLE]) as app:
        yield "start to a drawn board", app.start_ms
        yield "  CPU of the start", app.cpu_seconds() * 1000
        app.settle()
        yield "statistics open", app.ms_until("\x13", "by month")
    with Timed([WORDLE, "--study"]) as study:
        yield "study to a drawn board", study.start_ms
        yield "  CPU of study", study.cpu_seconds() * 1000
    with Timed([WORDLE, "gre-extended", "--study"]) as study:
        yield "  CPU of a bundled deck", study.cpu_seconds() * 1000
    with Timed([WORDLE, "german", "--study"], "A new word") as study:
        yield "  CPU of a course", study.cpu_seconds() * 1000


def one_round(measure, folder):
    os.environ["XDG_DATA_HOME"] = str(folder)
    return dict(measure())


def compare(*measures):
    with scratch_data() as small:
        fill(small, 1)
        with scratch_data() as large:
            fill(large, GAMES)
            print(f"{'ms, with this many of each':28}{1:>10}{GAMES:>10,}")
            for measure in measures:
                rounds = [[one_round(measure, f) for f in (small, large)] for _ in range(ROUNDS)]
                for name in rounds[0][0]:
                    few, many = (median(pair[side][name] for pair in rounds) for side in (0, 1))
                    print(f"{name:28}{few:10.1f}{many:10.1f}")


def large_deck():
    """CPU time, in a deck of 50,000 cards of which half are due."""
    with scratch_data() as folder:
        cards = {word: f"meaning {n}" for n, word in enumerate(made_up_words(GAMES, [9]))}
        deck = folder / "large.tsv"
        deck.write_text("".join(f"{word}\t{meaning}\n" for word, meaning in cards.items()))
        history().merge(reviews(GAMES // 2, cards, deck))
        dealer, times = start(deck, "--study", clock=datetime.now), []
        session = dealer.deal()
        for _ in range(ROUNDS):
            started = time.process_time()
            session.enter(session.card.answer)
            session = dealer.deal()
            study_text.details(dealer), session.alphabet
            times.append((time.process_time() - started) * 1000)
        print(f"the next card of {GAMES:,}: {median(times):.0f} ms, at most {max(times):.0f}")


if __name__ == "__main__":
    large_deck()
    compare(questions, answering, line_mode, full_screen)
