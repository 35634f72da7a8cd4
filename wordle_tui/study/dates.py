"""Which day it is for study, and what becomes of reviews that a wrong clock dated."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date, datetime, timedelta
from typing import NamedTuple

from wordle_tui.study.reviews import Kind, Review

DAY_STARTS = timedelta(hours=4)
"""So that a late night belongs to the day before."""
LAST_DAY = date(9000, 1, 1)
"""Beyond this, an interval could run off the calendar."""
EPOCH, SECONDS_A_DAY, DAYS_A_MONTH = date(1970, 1, 1), 86_400, 30


class Sitting(NamedTuple):
    """The answers that have one date, by the times at which the first and the last were saved."""

    day: date
    first: float
    last: float


class Calendar(NamedTuple):
    """What is known of the clock."""

    today: date
    ahead: tuple[date, ...] = ()
    """The days studied that are still to come: the clock was fast then, or it is slow now."""
    fast: tuple[tuple[date, float], ...] = ()
    """Each day that a fast clock gave, with the time up to which its reviews were saved."""
    slow: tuple[date, ...] = ()
    """The days on which the clock fell behind."""

    def dated(self, answers: Sequence[Review]) -> list[Review]:
        """One card's answers, in the order given, less those that a wrong clock dated.

        If a card was first met under a slow clock, that day's answers stay, and count on the last
        date known to be right. The gap after a false first day would pass for a feat of memory.
        """
        kept: list[Review] = []
        for review in answers:
            if any(review.day == day and review.updated <= until for day, until in self.fast):
                continue
            saved = _day_saved(review.updated)
            if not (saved in self.slow and is_ahead(saved, review.day)):
                kept.append(review)
            elif all(earlier.day == saved for earlier in kept):
                kept.append(review._replace(day=saved))
        return kept


def study_day(now: datetime) -> date:
    return min((max(now.replace(tzinfo=None), datetime(2, 1, 1)) - DAY_STARTS).date(), LAST_DAY)


def is_ahead(day: date, today: date) -> bool:
    """A day's lead is a change of time zone. More was a wrong clock."""
    return (day - today).days > 1


def calendar_of(sittings: Sequence[Sitting], decisions: Iterable[Review], today: date) -> Calendar:
    """Work out which side was wrong, wherever the dates of the history run backwards.

    The store never lets its times run backwards, so after the clock has gone back, each review
    is saved at a time that is later than its own date. Where the player has not said which date
    was right, the side with fewer days of study is taken for the wrong one.
    """
    fast = [(said.day, said.updated) for said in decisions if said.kind is Kind.WRONG_DATE]
    settled = {_day_saved(until) for _, until in fast}
    behind = defaultdict(list)
    for sitting in sittings:
        if is_ahead(saved := _day_saved(sitting.last), sitting.day):
            behind[saved].append(sitting)
    slow = []
    for saved, after in sorted(behind.items()):
        if saved in settled or is_ahead(saved, today):  # today's clock agrees with them
            continue
        went_back = min(after)
        before = [
            s for s in sittings if s.first < went_back.last and is_ahead(s.day, went_back.day)
        ]
        before = [s for s in before if not is_ahead(_day_saved(s.first), s.day)]
        # A leap forward again is how a slow clock ends, so each month of it counts as a day.
        leap = (saved - max(after).day).days // DAYS_A_MONTH
        if len(after) > max(1, len(before), leap):
            fast += [(sitting.day, went_back.last) for sitting in before]
        else:
            slow.append(saved)
    ahead = [
        sitting.day
        for sitting in sittings
        if is_ahead(sitting.day, today)
        and not any(sitting.day == day and sitting.last <= until for day, until in fast)
    ]
    return Calendar(today, tuple(sorted(ahead)), tuple(sorted(fast)), tuple(slow))


def _day_saved(updated: float) -> date:
    """In UTC, which is within a day of the player's date."""
    days = min(max(0, int(updated // SECONDS_A_DAY)), (LAST_DAY - EPOCH).days)
    return EPOCH + timedelta(days)
