"""The game as a screen reader hears it."""

from datetime import date, datetime, timedelta

import pytest

from tests.examples import history, record, start
from wordle_tui import Difficulty

STINT = ("--seed", 1)
FOUR = ("--seed", 1, "--boards", 4, "--difficulty", "normal")


@pytest.fixture
def hear(play, monkeypatch):
    """At a terminal with a clipboard. Gives what is said after each line, less the prompt."""
    copied = []
    monkeypatch.setattr("wordle_tui.cli.lines.spoken_game.at_a_terminal", lambda: True)
    monkeypatch.setattr("wordle_tui.ui.clipboard.copy", lambda text: not copied.append(text))

    def hear(typed, *flags):
        status, lines = play("\n".join([*typed, "/quit\n"]), "--screen-reader", *flags)
        assert status == 0
        replies = [[]]
        for line in lines:
            if line.endswith(":") and line.startswith(("Guess ", "Command", "Type /new", "Row")):
                replies.append([])
            else:
                replies[-1].append(line)
        return ["\n".join(reply) for reply in replies]

    hear.copied = copied
    return hear


@pytest.mark.parametrize("difficulty", Difficulty)
def test_a_whole_game_is_in_words(play, difficulty):
    _, lines = play("sixth\nstint\n", *STINT, "--screen-reader", "--difficulty", difficulty)
    so_far = "S, T, I, blank, T" if difficulty == "easy" else "S, blank, blank, blank, blank"
    first = lines.index("Guess 1 of 6:")
    assert lines[first + 1 : first + 4] == [
        f"Correct: S. Wrong place: I, T. Incorrect: X, H. So far: {so_far}.",
        "Guess 2 of 6:",
        "Success! You guessed the word in 2 attempts.",
    ]
    assert "Your practice streak is 1." in lines
    assert "Guess 2: correct, correct, correct, correct, correct." in lines
    assert "".join(lines).isascii()


def test_only_news_is_said_and_a_repeated_letter_has_its_place(hear):
    said = hear(["geese", "mouse", "cabin"], "--answer", "those", "--difficulty", "normal")
    assert said[1:4] == [
        "Correct: S, E 5th. Incorrect: G, E 2nd, E 3rd. So far: blank, blank, blank, S, E.",
        "Correct: S, E. Wrong place: O. Incorrect: M, U.",
        "All incorrect.",
    ]


@pytest.mark.parametrize("difficulty", ["easy", "normal"])
def test_a_guess_of_the_wrong_length_costs_nothing(hear, difficulty):
    said = hear(["stinted", "sti", "help", "QUIT", "stint"], *STINT, "--difficulty", difficulty)
    assert said[1:5] == [
        "That has 7 letters, and a guess needs 5.",
        "That has 3 letters, and a guess needs 5.",
        "For help, type /help.",
        "To leave, type /quit.",
    ]
    assert "in 1 attempt." in said[5]


@pytest.mark.parametrize(
    ("typed", "played"),
    [
        ("rain rain", "rain"),
        ("rain rain RAIN", "rain rain"),
        ("rain rain rain rain", "rain rain"),
        ("rain rain snow", "rain snow"),
        ("rain rain /board rain", "rain"),
        ("rain rain storm rain", "rain"),
        ("help quit rain", "rain"),
        ("help help quit quit", "help quit"),
    ],
)
def test_a_doubtful_guess_is_played_only_if_it_is_typed_again_at_once(hear, typed, played):
    hear(typed.split(), *STINT, "--length", 4)
    (saved,) = history().everything()
    assert saved.game.guesses == tuple(played.split())


def test_only_the_open_boards_are_heard(hear):
    answers = start(*FOUR).record.answers
    said = hear([answers[1], "crane", "/board", "/board 2", "/board 5", "/giveup"], *FOUR)
    assert "Board 2: Solved." in said[1].splitlines()
    for reply in (said[2], said[3].partition("\n")[2]):
        assert [line[:7] for line in reply.splitlines()] == ["Board 1", "Board 3", "Board 4"]
    assert "Incorrect:" not in said[2]
    assert said[4].startswith(f"Guess 1, {answers[1]}: ")
    assert said[5] == "The boards are 1 to 4."
    assert f"Board 3 was {answers[2]}: " in said[6]
    assert "Board 2 was" not in said[6]
    assert all(f"\n{answer}: " in said[6] for answer in answers)


def test_the_rules_change_until_the_first_guess(hear):
    typed = ["/difficulty hard", "/options length 6", "planet", "/difficulty easy", "/new"]
    said = hear(typed, *STINT)
    assert "on hard." in said[1]
    assert "a 6-letter word" in said[2]
    assert said[4] == "Difficulty: easy.\nThe new rules start with the next game."
    assert said[5] == "Finish this game first, or type /giveup."


def test_after_a_game_commands_need_no_slash(hear):
    said = hear(["/share", "stint", "stats", "review", "what", "share grid", "new"], *STINT)
    assert said[1] == "The game is not over yet."
    assert "Wins by guesses: 1 in 1" in said[3]
    assert "1. stint: " in said[4]
    assert said[5].startswith("Unknown command /what.")
    assert "🟩🟩🟩🟩🟩" in hear.copied[0]
    assert said[7].startswith("Wordle, practice #")


def test_each_tab_and_each_day_is_a_command_away(hear):
    yesterday = date.today() - timedelta(1)
    answer = start("--date", yesterday, clock=datetime.now).game.answer
    typed = ["zzzzz", "/daily", "/daily 1999", "/daily yesterday", answer]
    said = hear([*typed, f"/calendar {yesterday:%Y-%m}", "/practice", "/solve"], *STINT)
    assert said[2].startswith("Wordle, daily #")
    assert "is not a date" in said[3]
    assert f"{yesterday.day} {yesterday:%B %Y}" in said[4]
    assert f"\nWon: {yesterday.day}." in said[6]
    assert said[7].startswith("Wordle, practice #1, resumed after 1 guess")
    assert "crane:-yy--" in said[8]


def test_the_calendar_gives_runs_of_days(hear):
    endings = {2: "major", 3: "major", 4: "major", 9: "major", 5: "crane"}
    history().merge(record("major", endings[n], day=date(2024, 2, n)) for n in endings)
    said = hear(["/calendar 2024-02", "/calendar soon"])
    assert (
        said[1].splitlines()[1] == "Won: 2 to 4 and 9. Begun: 5. Unplayed: 1, 6 to 8 and 10 to 29."
    )
    assert said[2].startswith("Give a month from 2000-01 to ")


def test_a_recent_game_is_reviewed_by_its_number(hear):
    history().merge([record("major", "moral", "major"), record("plant", "plant")])
    said = hear(["/recent", "/review 2", "/review 3"])
    assert "2. 2026-03-14  2/6  major" in said[1]
    assert "1. moral: " in said[2]
    assert said[3].startswith("No recent game has that number.")


def test_a_challenge_is_made_and_played(hear):
    said = hear(["/challenge", "/challenge Major", "/code oops", "/code b6ts6ngwp95m", "major"])
    assert said[1].startswith("Give a word of 3 to 12 letters")
    assert hear.copied == ["wordle --code b6ts6ngwp95m"]
    assert "mistyped" in said[3]
    assert said[5].startswith("Success!")
