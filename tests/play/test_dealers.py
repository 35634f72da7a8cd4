from datetime import date, timedelta

import pytest

from tests.examples import TODAY, begin, dealer_for, history, on, start
from wordle_tui import Difficulty, InvalidGuess
from wordle_tui.core.position import Hint
from wordle_tui.core.record import Mode
from wordle_tui.core.rules import ANY_LENGTH
from wordle_tui.core.stats import Scope
from wordle_tui.play.dealers import DailyDealer, PracticeDealer
from wordle_tui.play.opening import dealt
from wordle_tui.play.session import MovedOn, Session
from wordle_tui.play.settings import Settings

HINT = Hint("Try CRANE", "try CRANE")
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


def stats(mode):
    return history().outcomes.stats(mode, Scope(), TODAY)


def test_the_number_of_a_random_game_replays_its_word():
    first = start()
    assert start("--seed", first.record.number).game.answer == first.game.answer


@pytest.mark.parametrize("flags", [(), ("--length", 5)])
def test_a_game_resumes_under_its_own_rules_though_the_list_has_changed(fruit, flags):
    first = start(fruit, "--difficulty", "hard", "--attempts", 4)
    first.guess("fuzzy")
    fruit.write_text("fig\nbanana")
    dealer = dealer_for(fruit, *flags)
    assert dealer.session.game == first.game
    win(dealer.session)
    dealer.come_back()
    assert dealer.session.game.answer in ("fig", "banana")


@pytest.mark.parametrize(
    "flags",
    [
        "--seed 2",
        "--length 6",
        "gre-words",
        "--difficulty hard",
        "--attempts 3",
        "--daily",
        "--answer major",
    ],
)
def test_asking_for_something_else_keeps_the_other_game(flags):
    start("--seed", 1).guess("arise")
    assert start(*flags.split()).game.guesses == ()
    assert start().game.guesses == start("--seed", 1).game.guesses == ("arise",)


def test_a_set_answer_and_an_untouched_game_leave_no_trace(data_dir):
    win(start("--answer", "major"))
    untouched = start()
    untouched.took_hint(HINT)
    untouched.give_up()
    assert not data_dir.exists()


def test_giving_up_is_a_loss():
    session = start()
    lose(session)
    assert stats(Mode.PRACTICE)[:2] == (1, 0)
    with pytest.raises(InvalidGuess, match="over"):
        win(session)


def test_practice_repeats_no_word_until_the_list_is_used_up(fruit):
    for play in (win, lose):
        assert sorted(play(start(fruit)) for _ in FRUIT) == sorted(FRUIT)


def test_a_list_of_one_word_keeps_playing(fruit):
    fruit.write_text("lemon - a sour fruit")
    dealer = dealer_for(fruit)
    lose(dealer.session)
    dealer.deal_another()
    assert win(dealer.session) == "lemon"


def test_the_daily_is_played_once_whatever_the_difficulty():
    first = start("--daily")
    win(first)
    again = dealer_for("--daily", "--difficulty", "hard")
    assert again.session.record == first.record
    assert again.wait_for_next() == "Next daily in 5 h 30 min."
    assert stats(Mode.DAILY).played == 1


def test_a_daily_that_spans_midnight_belongs_to_the_day_it_began():
    tomorrow, now = TODAY + timedelta(1), [on(TODAY, 23)]
    dealer = dealer_for("--daily", clock=lambda: now[0]())
    now[0] = on(tomorrow, 0)
    win(dealer.session)
    assert dealer.wait_for_next() == "Today's daily is ready to play."
    dealer.come_back()
    win(dealer.session)
    assert (dealer.session.record.day, dealer.streak()) == (tomorrow, 2)


def test_a_past_daily_does_not_mend_a_streak():
    for day, played_on in ((-2, -2), (0, 0), (-1, 0)):
        win(start("--date", TODAY + timedelta(day), clock=on(TODAY + timedelta(played_on))))
    assert stats(Mode.DAILY)[:4] == (3, 3, 1, 1)


def test_a_clock_before_the_first_daily_plays_the_first():
    session = start("--daily", clock=on(date(1970, 1, 2)))
    win(session)
    assert history().everything()[0].number == 1


def test_the_daily_and_practice_wait_for_each_other():
    player, dealer = begin()
    dealer.session.guess("xxxxx")
    dealt(DailyDealer(player)).session.guess("zzzzz")
    assert dealt(PracticeDealer(player)).session.game.guesses == ("xxxxx",)
    assert dealt(DailyDealer(player)).session.game.guesses == start().game.guesses == ("zzzzz",)


def test_hints_are_saved_and_shared():
    session = start("--daily")
    for _ in range(5):
        session.took_hint(HINT)
    player, dealer = begin("--daily", "--theme", "colour-blind")
    win(session := dealer.session)
    assert "4 hints\n\n🟧🟧🟧🟧🟧" in player.share(session.record)


def test_a_hint_alone_does_not_keep_a_daily_open_for_the_streak():
    yesterday = TODAY - timedelta(1)
    start("--daily", clock=on(yesterday)).took_hint(HINT)
    late = start("--date", yesterday)
    win(late)
    assert late.record.hints == (0,)
    assert stats(Mode.DAILY)[:4] == (1, 1, 0, 0)


@pytest.mark.parametrize(
    "step", [lambda s: s.guess("zzzzz"), Session.give_up, lambda s: s.took_hint(HINT)]
)
def test_any_step_in_a_second_window_takes_up_the_game_instead_of_overwriting_it(step):
    first, second = start("--daily"), start("--daily")
    first.guess("xxxxx")
    with pytest.raises(MovedOn):
        step(second)
    win(second)
    assert history().everything()[0].game.guesses == ("xxxxx", first.game.answer)


def test_options_apply_at_once_only_before_the_first_guess():
    player, dealer = begin()
    player.options.change("length", 6)
    player.options.change("difficulty", Difficulty.NORMAL)
    dealer.follow_options()
    session = dealer.session
    assert (session.game.length, session.game.difficulty) == (6, Difficulty.NORMAL)
    session.guess("zigzag")
    assert not dealer.is_outdated
    player.options.change("attempts", 3)
    assert dealer.is_outdated
    dealer.follow_options()
    assert dealer.session.game.attempts == 6
    dealer.deal_another()
    assert dealer.session.game.attempts == 3


def test_a_set_word_survives_the_options_and_a_challenge_keeps_its_rules():
    for flags, attempts in (
        (("--answer", "cat", "--length", 3), 2),
        (("--code", "b6ts6ngwp95m"), 6),
    ):
        player, dealer = begin(*flags)
        answer = dealer.session.game.answer
        player.options.change("attempts", 2)
        player.options.change("word_list", "gre-words")
        dealer.follow_options()
        game = dealer.session.game
        assert (game.answer, game.attempts) == (answer, attempts)


def test_only_the_options_that_were_changed_are_remembered(fruit):
    player, _ = begin("--difficulty", "hard", "--length", 7)
    player.options.change("animation", False)
    player.options.change("word_list", str(fruit))
    assert player.options.puzzles.length == ANY_LENGTH
    assert Settings().updated(history().options()) == Settings(str(fruit), animation=False)


def test_unknown_options_are_ignored():
    assert Settings().updated({"theme": "neon", "length": 99, "later": 1}) == Settings()


@pytest.mark.parametrize(
    ("words", "answer", "flags", "wins"),
    [
        ("naïve apple brave", "naïve", (), True),
        ("naïve apple brave", "naïve", ("--accents", "count"), False),
        ("limón nubes silla", "limón", (), False),
        ("limón nubes silla", "limón", ("--accents", "ignore"), True),
        ("apple brave crane", "größe", (), False),
    ],
)
def test_accents_count_except_in_english(fruit, words, answer, flags, wins):
    fruit.write_text(words.replace(" ", "\n"), "utf-8")
    session = start(fruit, "--answer", answer, *flags)
    session.guess(answer.translate(str.maketrans("ïóö", "ioo")))
    assert session.game.won == wins


def test_a_saved_game_keeps_its_rule_for_accents(fruit):
    fruit.write_text("limón", "utf-8")
    start(fruit, "--accents", "ignore").guess("zzzzz")
    resumed = start(fruit, "--accents", "count")
    resumed.guess("limon")
    assert resumed.game.guesses == ("zzzzz", "limón")


def test_a_daily_with_only_a_hint_still_takes_the_flags():
    start("--daily").took_hint(HINT)
    assert start("--daily", "--difficulty", "hard").game.difficulty == "hard"
