from datetime import datetime, timedelta

import pytest

from tests.examples import TODAY, history, start
from wordle_tui import Difficulty, InvalidGuess
from wordle_tui.core.rules import ANY_LENGTH
from wordle_tui.session import MovedOn, share
from wordle_tui.settings import Settings, Theme

FRUIT = ["apple", "grape", "lemon", "mango", "peach", "melon", "guava", "olive"]


@pytest.fixture
def fruit(tmp_path):
    path = tmp_path / "fruit.txt"
    path.write_text("\n".join(FRUIT))
    return path


def win(session):
    session.guess(session.game.answer)
    return session.game.answer


def lose(session):
    session.guess("zzzzz")
    session.give_up()
    return session.game.answer


def on(day, hour=12):
    return lambda: datetime(day.year, day.month, day.day, hour)


def test_the_number_of_a_random_game_replays_its_word():
    first = start()
    assert start(seed=first.record.number).game.answer == first.game.answer


def test_a_game_resumes_under_its_own_rules_though_the_list_has_changed(fruit):
    first = start(word_list=str(fruit), difficulty=Difficulty.HARD, attempts=4)
    first.guess("fuzzy")
    fruit.write_text("fig\nbanana")
    resumed = start(word_list=str(fruit))
    assert resumed.game == first.game
    win(resumed)
    resumed.new_game()
    assert resumed.game.answer in ("fig", "banana")


@pytest.mark.parametrize(
    "flags",
    [
        {"seed": 2},
        {"length": 6},
        {"word_list": "gre-words"},
        {"difficulty": Difficulty.HARD},
        {"attempts": 3},
        {"day": TODAY},
        {"answer": "major"},
    ],
)
def test_asking_for_something_else_keeps_the_other_game(flags):
    start(seed=1).guess("arise")
    assert start(**flags).game.guesses == ()
    assert start().game.guesses == start(seed=1).game.guesses == ("arise",)


def test_a_set_answer_and_an_untouched_game_leave_no_trace(data_dir):
    win(start(answer="major"))
    untouched = start()
    untouched.took_hint()
    untouched.give_up()
    untouched.new_game()
    assert not data_dir.exists()


def test_giving_up_is_a_loss():
    session = start()
    lose(session)
    assert session.stats(daily=False)[:2] == (1, 0)
    with pytest.raises(InvalidGuess, match="over"):
        win(session)


def test_practice_repeats_no_word_until_the_list_is_used_up(fruit):
    for _ in range(3):
        assert sorted(win(start(word_list=str(fruit))) for _ in FRUIT) == sorted(FRUIT)


def test_a_list_of_one_word_keeps_playing(fruit):
    fruit.write_text("lemon - a sour fruit")
    session = start(word_list=str(fruit))
    lose(session)
    session.new_game()
    assert win(session) == "lemon"


def test_missed_words_come_back_within_ten_games_until_they_are_won():
    missed = {lose(start(word_list="gre-words")) for _ in range(3)}
    following = [win(start(word_list="gre-words")) for _ in range(20)]
    assert missed <= set(following[:8])
    assert len(set(following)) == 20


def test_missed_words_do_not_come_back_without_meanings():
    missed = lose(start())
    assert missed not in [win(start()) for _ in range(10)]


def test_the_daily_is_played_once_whatever_the_difficulty():
    first = start(day=TODAY)
    win(first)
    again = start(day=TODAY, difficulty=Difficulty.HARD)
    assert again.record == first.record
    assert again.next_daily() == "Next daily in 5 h 30 min."
    assert again.stats(daily=True).played == 1


def test_a_daily_that_spans_midnight_belongs_to_the_day_it_began():
    tomorrow, now = TODAY + timedelta(1), [on(TODAY, 23)]
    session = start(lambda: now[0](), day=TODAY)
    now[0] = on(tomorrow, 0)
    win(session)
    assert session.next_daily() == "Today's daily is ready to play."
    session.play_daily()
    win(session)
    assert (session.record.day, session.streak()) == (tomorrow, 2)


def test_a_past_daily_does_not_mend_a_streak():
    for day, played_on in ((-2, -2), (0, 0), (-1, 0)):
        session = start(on(TODAY + timedelta(played_on)), day=TODAY + timedelta(day))
        win(session)
    assert session.stats(daily=True)[:4] == (3, 3, 1, 1)


def test_the_daily_and_practice_wait_for_each_other():
    session = start()
    session.guess("xxxxx")
    session.play_daily()
    session.guess("zzzzz")
    session.play_practice()
    assert session.game.guesses == ("xxxxx",)
    session.play_daily()
    assert session.game.guesses == ("zzzzz",)


def test_hints_are_saved_and_shared():
    session = start(day=TODAY)
    for _ in range(3):
        session.took_hint()
    session = start(day=TODAY)
    win(session)
    assert "2 hints" in share(session.record, Settings())
    assert "🟧🟧🟧🟧🟧" in share(session.record, Settings(theme=Theme.COLOUR_BLIND))


def test_a_second_window_takes_up_the_game_instead_of_overwriting_it():
    first, second = start(day=TODAY), start(day=TODAY)
    first.guess("xxxxx")
    with pytest.raises(MovedOn):
        second.guess("zzzzz")
    win(second)
    first.give_up()
    assert first.game.guesses == second.game.guesses == ("xxxxx", first.game.answer)
    assert first.stats(daily=True)[:2] == (1, 1)


def test_options_apply_at_once_only_before_the_first_guess():
    session = start()
    session.change("length", 6)
    session.change("difficulty", Difficulty.NORMAL)
    session.apply_rules()
    assert (session.game.length, session.game.difficulty) == (6, Difficulty.NORMAL)
    session.guess("zigzag")
    session.change("attempts", 3)
    session.apply_rules()
    assert session.game.attempts == 6
    session.new_game()
    assert session.game.attempts == 3


def test_only_the_options_that_were_changed_are_remembered(fruit):
    session = start(difficulty=Difficulty.HARD, length=7)
    session.change("animation", False)
    session.change("word_list", str(fruit))
    assert session.deck.length == ANY_LENGTH
    assert Settings().updated(history().options()) == Settings(str(fruit), animation=False)


def test_unknown_options_are_ignored():
    assert Settings().updated({"theme": "neon", "length": 99, "later": 1}) == Settings()


def test_a_hint_alone_does_not_keep_a_daily_open_for_the_streak():
    yesterday = TODAY - timedelta(1)
    start(on(yesterday), day=yesterday).took_hint()
    late = start(day=yesterday)
    win(late)
    assert late.record.hints == (0,)
    assert late.stats(daily=True)[:4] == (1, 1, 0, 0)
