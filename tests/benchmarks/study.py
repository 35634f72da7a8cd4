"""The daily load of a forgetful student, over six weeks of gre-words."""

from statistics import mean

from tests.benchmarks.measuring import scratch_data
from tests.play.student import study_days

WEEKS = 6


def main():
    with scratch_data():
        days = list(study_days(7 * WEEKS))
    print(
        f"{'week':>4}{'due a day':>11}{'games a day':>13}{'most':>6}{'known':>7}{'not asked':>11}"
    )
    for week in range(WEEKS):
        seven = days[7 * week : 7 * week + 7]
        games = [len(day.asked) for day in seven]
        print(
            f"{week + 1:4}{mean(len(day.due) for day in seven):11.0f}{mean(games):13.0f}"
            f"{max(games):6}{seven[-1].counts['known']:7}"
            f"{sum(len(day.due - set(day.asked)) for day in seven):11}"
        )


if __name__ == "__main__":
    main()
