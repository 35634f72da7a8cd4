"""When a card is due, whatever the clock said and in whatever order histories are merged."""

from datetime import UTC, datetime, time, timedelta
from functools import reduce
from itertools import accumulate, groupby

import fsrs
from hypothesis import given
from hypothesis import strategies as st

from tests.examples import TODAY, review
from wordle_tui.study.dates import Calendar, Sitting, calendar_of
from wordle_tui.study.reviews import NO_CARD, Ask, Grade, Kind, Way
from wordle_tui.study.schedule import NEW, Standing, replay

GRADES = st.sampled_from(Grade)
GAPS = st.lists(st.tuples(st.integers(1, 20), GRADES), min_size=2, max_size=6)


def day(number):
    return TODAY + timedelta(number)


def noon(number):
    return datetime.combine(day(number), time(12), UTC)


def made_in_turn(answers):
    """The reviews that one machine saves, from the day and grade of each. Its times only rise."""
    reviews, now = [], 0
    for number, grade, *word in answers:
        now = max(now + 0.001, noon(number).timestamp())
        reviews.append(review(*word or ["abate"], grade, day(number), updated=now))
    return reviews


def dated(gaps):
    return list(zip(accumulate(gap for gap, _ in gaps), (grade for _, grade in gaps), strict=True))


def memory(reviews, today, decisions=()):
    by_day = groupby(sorted(reviews, key=lambda r: (r.day, r.updated)), key=lambda r: r.day)
    times = {on: [each.updated for each in same] for on, same in by_day}
    sittings = [Sitting(on, saved[0], saved[-1]) for on, saved in times.items()]
    own = [each for each in reviews if each.card.answer == "abate"]
    return replay(own, calendar_of(sittings, decisions, day(today))).word._replace(answers=0)


def test_better_grades_wait_longer():
    dues = [memory(made_in_turn([(0, Grade.EASY), (8, grade)]), 8).due for grade in Grade]
    assert day(8) == dues[0] < dues[1] < dues[2] < dues[3]


@given(GAPS)
def test_the_schedule_is_that_of_fsrs(gaps):
    scheduler = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
    card = fsrs.Card(card_id=0)
    for number, grade in dated(gaps):
        card, _ = scheduler.review_card(card, fsrs.Rating(grade), noon(number))
    assert memory(made_in_turn(dated(gaps)), 200).strength.due == card.due.date()


@given(st.lists(st.tuples(st.integers(0, 3), GRADES, st.sampled_from(Way)), max_size=8))
def test_going_on_step_by_step_is_the_same_as_replaying(steps):
    days = accumulate(gap for gap, *_ in steps)
    reviews = [review("abate", g, day(n), way=w) for n, (_, g, w) in zip(days, steps, strict=True)]
    assert reduce(Standing.after, reviews, NEW) == replay(reviews, Calendar(day(30)))


@given(GAPS, st.integers(1, 6), st.integers(200, 20_000), st.booleans(), GRADES, st.integers(0, 40))
def test_a_wrong_clock_costs_its_own_review_and_no_more(gaps, at, error, is_back, grade, later):
    right = dated(gaps)
    today = right[-1][0] + later
    wrong = [*right[:at], (-error if is_back else error, grade), *right[at:]]
    assert memory(made_in_turn(wrong), today) == memory(made_in_turn(right), today)


@given(st.integers(30, 9000), st.integers(1, 3))
def test_a_card_first_met_under_a_slow_clock_waits_as_long_as_any(error, days):
    slow = [(n - error, Grade.GOOD, "other") for n in range(1, days)] if error > 90 else []
    answers = [(0, Grade.GOOD, "other"), (-error, Grade.EASY), *slow, (8, Grade.GOOD)]
    assert memory(made_in_turn(answers), 8).due == day(8 + 39)


def test_a_review_from_the_future_does_not_count_even_when_its_date_comes():
    right = [(number, Grade.GOOD) for number in range(0, 100, 7)]
    assert memory(made_in_turn([(120, Grade.MISS), *right]), 130) == memory(
        made_in_turn(right), 130
    )


def test_the_player_s_word_settles_which_date_was_wrong():
    reviews = made_in_turn([(120, Grade.MISS), (0, Grade.EASY)])
    said = review("", None, day(120), Kind.WRONG_DATE, card=NO_CARD, updated=reviews[0].updated)
    assert memory(reviews, 130, [said]) == memory(made_in_turn([(0, Grade.EASY)]), 130)


@given(GAPS, GAPS, st.randoms())
def test_a_machine_whose_clock_was_once_ahead_merges_like_any_other(ours, theirs, chance):
    here = [(2 * number, grade) for number, grade in dated(ours)]
    there = [(2 * number + 1, grade) for number, grade in dated(theirs)]
    merged = made_in_turn(here) + made_in_turn([(900, Grade.MISS), *there])
    chance.shuffle(merged)
    assert memory(merged, 250) == memory(made_in_turn(sorted(here + there)), 250)


def test_setting_aside_and_overruling_merge_in_any_order():
    missed = review("abate", Grade.MISS)
    steps = [
        missed,
        review("abate", Grade.EASY, kind=Kind.OVERRULE, id=missed.overrule_id),
        review("abate", None, kind=Kind.SET_ASIDE),
        review("abate", None, day(-400), kind=Kind.BRING_BACK),
    ]
    assert replay(steps[::-1], Calendar(TODAY)).due(Ask.WORD) == day(8)
    assert replay(steps[2::-1], Calendar(TODAY)).due(Ask.WORD) is None
