from tests.examples import TODAY, played, record
from wordle_tui.core.challenge import challenge_of
from wordle_tui.core.record import Mode
from wordle_tui.core.share import share_text


def shared(game_record, title="common words", squares="⬛🟨🟩"):
    return share_text(game_record, title, squares, 0).splitlines()


def test_a_practice_win_ends_with_its_command():
    assert shared(record("major", "arise", "car", "major")) == [
        "Wordle practice #7 3/6",
        "easy, common words",
        "",
        "🟨🟨⬛⬛⬛",
        "⬛🟩🟨⬛⬛",
        "🟩🟩🟩🟩🟩",
        "",
        "wordle common-words --length 5 --seed 7",
    ]


def test_a_lost_daily_with_hints():
    assert shared(record("major", "arise", day=TODAY, gave_up=True, hints=(0, 1))) == [
        "Wordle daily #7 X/6",
        "easy, common words, 2 hints",
        "",
        "🟨🟨⬛⬛⬛",
    ]


def test_the_command_carries_the_rules():
    game = played("major", "major", difficulty="hard", attempts=3)
    command = shared(record("major", game=game, length=0))[-1]
    assert command == "wordle common-words --length any --seed 7 --difficulty hard --attempts 3"


def test_a_set_word_ends_with_its_challenge_and_is_not_given_away():
    lines = shared(record("major", "major", mode=Mode.SET_WORD))
    assert lines[0] == "Wordle set word 1/6"
    assert challenge_of(lines[-1].removeprefix("wordle --code ")).game == played("major")
    assert "major" not in "".join(lines)


def test_boards_stand_side_by_side():
    game = record("major crane plant spine", "crane", "spine", "major", gave_up=True)
    assert shared(game) == [
        "Wordle practice #7 X/9",
        "4 boards, easy, common words",
        "",
        "⬛🟨🟨⬛⬛ 🟩🟩🟩🟩🟩",
        "⬛⬛⬛⬛⬛",
        "🟩🟩🟩🟩🟩",
        "",
        "⬛⬛🟩🟩⬛ ⬛⬛⬛🟩🟩",
        "⬛🟨⬛🟩⬛ 🟩🟩🟩🟩🟩",
        "⬛🟨⬛⬛⬛",
        "",
        "wordle common-words --length 5 --seed 7 --boards 4",
    ]
    assert shared(game, squares=None)[5:7] == ["Board 3: not solved.", "Board 4: solved in 2."]


def test_a_board_stays_in_line_beside_a_solved_one():
    assert shared(record("major crane", "major", "crane"))[4] == "➖➖➖➖➖ 🟩🟩🟩🟩🟩"


def test_a_private_list_is_never_named():
    private = {"word_list": "/srv/ann/birds.csv"}
    for day in (None, TODAY):
        lines = shared(record("robin", "robin", day=day, **private), title=None)
        assert lines[1] == "easy, own list"
        assert challenge_of(lines[-1].removeprefix("wordle --code ")).game == played("robin")
    several = "\n".join(shared(record("robin crane", "robin", "crane", **private), title=None))
    assert "wordle" not in several
    assert "birds" not in several
