"""A forgetful student's daily load, readiness for an exam, and the check of a level."""

import random
from datetime import UTC, datetime, time, timedelta
from statistics import mean

import fsrs

from tests.benchmarks.measuring import scratch_data
from tests.examples import TODAY
from tests.play.student import study, study_days
from tests.study.test_choices import checked
from wordle_tui.study.reviews import Ask

WEEKS, EXAM, STUDENTS = 6, 60, 200
AWAY = range(21, 26)


def weeks():
    with scratch_data():
        studied = [day for day in range(7 * WEEKS) if day not in AWAY]
        days = dict(zip(studied, study_days(studied), strict=True))
    print(
        f"{'week':>4}{'due a day':>11}{'answers a day':>15}{'most':>6}"
        f"{'met':>6}{'known':>7}{'not asked':>11}"
    )
    for week in range(WEEKS):
        seven = [days[day] for day in studied if day // 7 == week]
        games = [len(day.asked) for day in seven]
        print(
            f"{week + 1:4}{mean(len(day.due) for day in seven):11.0f}{mean(games):15.0f}"
            f"{max(games):6}{seven[-1].counts['words'] - seven[-1].counts['new']:6}"
            f"{seven[-1].counts['known']:7}"
            f"{sum(len(day.due - set(day.asked)) for day in seven):11}"
        )
    back = days[AWAY.stop]
    print(f"The first day back had {len(back.due)} words due, and {len(back.asked)} answers.")


def exam(ask):
    """Sixty days for gre-words, five of them away."""
    days = [day for day in range(EXAM) if day not in AWAY]
    with scratch_data():
        options = study("--ask", ask).player.options
        options.change("by", TODAY + timedelta(EXAM))
        print(f"\n{ask}: {study().forecast(options.exam)}")
        done = dict(zip(days, study_days(days), strict=True))
        memories = [
            m for each in study(days=EXAM).progress.standings.values() for m in each.memories(ask)
        ]
    met_by = next(day for day in days if not done[day].counts["new"])
    answers = [len(day.asked) for day in done.values()]
    print(
        f"every word met with {EXAM - met_by} days to go; {mean(answers):.0f} answers a day, "
        f"at most {max(answers)}; FSRS expects {mean(map(recall, memories)):.1%} on the day"
    )


def recall(memory):
    last, today = (
        datetime.combine(day, time(12), UTC) for day in (memory.last, TODAY + timedelta(EXAM))
    )
    card = fsrs.Card(0, fsrs.State.Review, stability=memory.strength.stability, last_review=last)
    return fsrs.Scheduler().get_card_retrievability(card, today)


def levels():
    for knows in (0, 300, 1200):
        chance = random.Random(knows + 1)
        near = sum(abs(checked(knows, chance) - knows) <= 200 for _ in range(STUDENTS))
        print(
            f"of {STUDENTS} students who know about {knows:,} cards, {near} are placed within 200"
        )


if __name__ == "__main__":
    weeks()
    for ask in Ask:
        exam(ask)
    levels()
