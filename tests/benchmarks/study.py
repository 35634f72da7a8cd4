"""The daily load of a forgetful student, over six weeks of gre-words with five days away."""

from statistics import mean

from tests.benchmarks.measuring import scratch_data
from tests.play.student import study_days

WEEKS = 6
AWAY = range(21, 26)


def main():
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


if __name__ == "__main__":
    main()
