"""Several boards, from the deal to the saved game."""

import pytest

from tests.examples import TODAY, dealer_for, history, record, start
from wordle_tui.core.boards import play
from wordle_tui.core.game import Game, InvalidGuess
from wordle_tui.core.record import covers
from wordle_tui.core.spelling import WITHOUT_ACCENTS
from wordle_tui.play.session import MovedOn
from wordle_tui.store.codec import decode, encode


def test_a_solved_board_stops_and_the_game_is_won_when_all_are():
    half = record("major crane", "slate", "crane", "plant")
    assert [len(game.guesses) for game in half.games] == [3, 2]
    assert half.under_way
    won = half._replace(games=play(half.games, "major"))
    assert (won.result, won.tally) == (4, "4/7")
    with pytest.raises(InvalidGuess, match="over"):
        play(won.games, "crane")


def test_solving_one_board_with_the_last_attempt_is_a_loss():
    for answers in ("major crane", "crane major"):
        assert record(answers, *["slate"] * 6, "crane").result == 0


def test_a_guess_takes_the_accents_of_the_board_that_it_solves():
    games = tuple(Game(answer, 7, spelling=WITHOUT_ACCENTS) for answer in ("plume", "école"))
    saved = record("plume école")._replace(games=play(games, "ecole"))
    assert [(game.guesses, game.won) for game in saved.games] == [
        (("école",), False),
        (("école",), True),
    ]
    assert decode(encode(saved)) == saved


@pytest.mark.parametrize(("boards", "attempts"), [(1, 6), (2, 7), (4, 9), (8, 13)])
def test_the_attempts_follow_the_boards_unless_chosen(boards, attempts):
    assert start("--boards", boards).game.attempts == attempts
    assert start("--boards", boards, "--attempts", 10).game.attempts == 10


def test_remembered_attempts_go_with_their_number_of_boards():
    assert start("--boards", 4, "--attempts", 6).game.attempts == 6
    dealer_for().player.options.change("attempts", 8)
    assert (start().game.attempts, start("--boards", 8).game.attempts) == (8, 13)
    dealer_for().player.options.change("boards", 4)
    assert (start().game.attempts, start("--boards", 1).game.attempts) == (9, 6)


def test_hard_plays_as_normal_and_says_so():
    dealer = dealer_for("--boards", 4, "--difficulty", "hard")
    assert dealer.session.game.difficulty == "normal"
    assert dealer.rule_set_aside == "Hard is for one board, so 4 boards play as normal."
    assert not dealer_for("--difficulty", "hard").rule_set_aside


@pytest.mark.parametrize("mode", [(), ("--daily",)])
def test_each_number_of_boards_resumes_its_own_game(mode):
    sessions = {boards: start("--boards", boards, *mode) for boards in (1, 2, 8)}
    for session in sessions.values():
        session.guess("zzzzz")
    sessions[8].guess(sessions[8].record.answers[3])
    for boards, session in sessions.items():
        assert start("--boards", boards, *mode).record == session.record


def test_practice_uses_up_the_list_before_a_word_comes_again(tmp_path):
    words = "apple grape lemon mango peach melon".split()
    (fruit := tmp_path / "fruit.txt").write_text("\n".join(words))
    dealer = dealer_for(fruit, "--boards", 2)
    for _ in range(2):
        dealt = []
        for _ in range(3):
            for answer in dealer.session.record.answers:
                dealer.session.guess(answer)
                dealt.append(answer)
            dealer.deal_another()
        assert sorted(dealt) == sorted(words)


def test_a_stale_window_cannot_finish_over_the_other_one():
    first, stale = start("--daily"), start("--daily")
    first.guess("zzzzz")
    with pytest.raises(MovedOn):
        stale.guess(stale.game.answer)
    assert stale.record == first.record


@pytest.mark.parametrize("is_finished_here", [False, True])
def test_finished_wins_over_unfinished_on_either_machine(is_finished_here):
    finished = record("plant", "plant", day=TODAY)
    begun = record("plant", "crane", "slate", day=TODAY, hints=(2,))
    here, there = (finished, begun) if is_finished_here else (begun, finished)
    history().save(here)
    assert history().merge([there]) == {"already here" if is_finished_here else "continued": 1}
    assert history().find(here.id).games == finished.games
    assert covers(finished, begun)


@pytest.mark.parametrize(
    "damage",
    [
        {"boards": 4},
        {"answer": "major major"},
        {"answer": "major cranes"},
        {"guesses": "major crane slate"},
        {"attempts": 1},
        {"difficulty": "hard"},
    ],
)
def test_boards_that_no_game_could_have(damage):
    with pytest.raises(ValueError, match="no game could have"):
        decode(encode(record("major crane", "slate")) | damage)
