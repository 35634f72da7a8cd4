"""When a card is due, whatever the clock said and in whatever order histories are merged."""

from datetime import timedelta
from itertools import accumulate

from hypothesis import given
from hypothesis import strategies as st

from tests.examples import TODAY, history, review, studied
from tests.play.student import all_right, answer, study, write_deck
from wordle_tui.play.schedule import replay
from wordle_tui.study.reviews import Grade, Kind, from_format_2

GRADES = st.sampled_from(Grade)
GAPS = st.lists(st.tuples(st.integers(1, 20), GRADES), min_size=2, max_size=6)


def day(number):
    return TODAY + timedelta(number)


def made_in_turn(answers):
    """The reviews that one machine saves, from the day and grade of each."""
    reviews = []
    for number, grade in answers:
        ahead = replay(reviews, day(number)).ahead
        reviews.append(review("abate", grade, day(number), ahead=ahead))
    return reviews


def dated(gaps):
    return list(zip(accumulate(gap for gap, _ in gaps), (grade for _, grade in gaps), strict=True))


def standing(reviews, today):
    return replay(reviews, day(today))._replace(reviews=0, ahead=())


def test_better_grades_wait_longer():
    dues = [standing(made_in_turn([(0, Grade.EASY), (8, grade)]), 8).due for grade in Grade]
    assert day(8) == dues[0] < dues[1] < dues[2] < dues[3]


@given(GAPS, st.integers(1, 6), st.integers(200, 20_000), st.booleans(), GRADES, st.integers(0, 40))
def test_a_wrong_clock_costs_its_own_review_and_no_more(gaps, at, error, is_back, grade, later):
    right = dated(gaps)
    today = right[-1][0] + later
    wrong = [*right[:at], (-error if is_back else error, grade), *right[at:]]
    assert standing(made_in_turn(wrong), today) == standing(made_in_turn(right), today)


@given(GAPS, GRADES)
def test_a_review_from_the_future_does_not_count_even_when_its_date_comes(gaps, grade):
    right = dated(gaps)
    wrong = [(365, grade), *right]
    assert standing(made_in_turn(wrong), 400) == standing(made_in_turn(right), 400)


@given(GAPS, st.integers(0, 6), st.integers(-30, 30), GRADES)
def test_a_clock_that_is_a_little_wrong_loses_no_more_than_one_other_day(gaps, at, error, grade):
    right = [(number, Grade.MISS) for number, _ in dated(gaps)]
    wrong = [*right[:at], (right[: at + 1][-1][0] + error, grade), *right[at:]]
    assert standing(made_in_turn(wrong), 200).misses >= len(right) - 2


@given(GAPS, GAPS, st.randoms())
def test_a_machine_whose_clock_was_once_ahead_merges_like_any_other(ours, theirs, chance):
    here = [(2 * number, grade) for number, grade in dated(ours)]
    there = [(2 * number + 1, grade) for number, grade in dated(theirs)]
    merged = made_in_turn(here) + made_in_turn([(900, Grade.MISS), *there])
    chance.shuffle(merged)
    assert standing(merged, 250) == standing(made_in_turn(sorted(here + there)), 250)


def test_format_2_s_games_are_mended_too():
    games = [studied("abate", "abate", day=day(number)) for number in (0, 8, -357, 47)]
    expected = standing(from_format_2([*games[:2], games[3]]), 47)
    assert standing(from_format_2(games), 47) == expected
    assert (expected.first, expected.last) == (day(0), day(47))


def test_a_day_studied_with_the_year_wrong_leaves_the_schedule_as_it_was(tmp_path):
    deck = write_deck(tmp_path / "deck.tsv", "abate=to lessen")
    answer(study(deck))
    for days in (-365, 365):
        dealer = study(deck, days=days)
        assert not dealer.deal().is_new
        answer(dealer, right=False)
        assert all_right(dealer) == ["abate"]
        progress = study(deck, days=1).progress
        assert progress.entries()[0].detail == "due in 7 days"


def test_setting_aside_and_overruling_merge_in_any_order():
    missed = review("abate", Grade.MISS)
    steps = [
        missed,
        review("abate", Grade.EASY, kind=Kind.OVERRULE, id=missed.overrule_id),
        review("abate", None, kind=Kind.SET_ASIDE),
        review("abate", None, day(-400), kind=Kind.BRING_BACK),
    ]
    history().merge(reversed(steps))
    memory = study().progress.memories["abate"]
    assert memory == replay(steps, TODAY)
    assert (memory.due, memory.is_set_aside) == (day(8), False)
