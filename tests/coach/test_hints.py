from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.benchmarks.coach import Player, hinted
from tests.examples import played
from wordle_tui import Difficulty
from wordle_tui.coach import lexicon
from wordle_tui.coach.hints import count_hint, guess_hint
from wordle_tui.coach.work import unwatched
from wordle_tui.core.position import Position
from wordle_tui.core.spelling import Spelling
from wordle_tui.words.language import LANGUAGES

MADE_UP = "aqx bqx cqx dqx abc"


def both_steps(words, game):
    return [hint(words, [game.position], unwatched).sentence for hint in (count_hint, guess_hint)]


def test_a_hint_counts_and_then_suggests(list_of):
    words = list_of(MADE_UP)
    assert both_steps(words, played("aqx", difficulty="normal")) == [
        "5 answers are still possible. Ask again for more",
        "Try ABC",
    ]
    assert both_steps(words, played("aqx", "abc")) == [
        "1 answer is still possible. Ask again for more",
        "Try AQX",
    ]
    assert both_steps(words, played("dqx", "zqx"))[1] == "Try ABC to narrow it down"


def test_an_answer_from_outside_the_list(common, list_of):
    game = played("guano", "giant", "gland", difficulty="normal")
    assert both_steps(common, game) == ["No word of this list fits", "Try GUANO"]
    assert both_steps(list_of(MADE_UP), played("zzz", "zzy"))[1] == "No word I know fits"


def test_words_are_compared_as_the_game_does_and_shown_as_the_list_writes_them(list_of):
    words = list_of("żółć żółw")
    game = played("żółć", "zołw", difficulty="hard", spelling=Spelling(ignores_accents=True))
    assert both_steps(words, game)[1] == "Try ŻÓŁĆ"
    assert both_steps(list_of("λόγος νόμος"), played("λόγος", "σσγσσ"))[1] == "Try ΛΌΓΟΣ"
    assert both_steps(list_of("izmık"), played("izmık", spelling=Spelling(turkish=True)))[1] == (
        "Try İZMIK"
    )


def test_words_that_differ_only_in_ignored_accents_are_one_guess(list_of):
    words, spelling = list_of("zéq zèq zeq zaq"), Spelling(ignores_accents=True)
    assert both_steps(words, played("zèq", "zaq", spelling=spelling)) == [
        "3 answers are still possible. Ask again for more",
        "Try ZÉQ",
    ]


def test_only_everyday_words_are_probes(common):
    probes = set(lexicon.lexicon_for(common, Position(), unwatched).probes.words)
    assert {"crane", "films"} <= probes
    assert probes.isdisjoint({"caron", "doilt", "pight", "bitch", "rapes"})


@pytest.mark.parametrize("difficulty", [Difficulty.HARD, Difficulty.ULTRA])
def test_following_the_hints_escapes_the_families_of_words(common, difficulty):
    answers = [word for word in common.meanings if len(word) == 5]
    answers = [word for word in answers if word.endswith(("ight", "atch", "aste"))]
    assert 0 not in Player(hinted(common)).play_all(answers, difficulty)


def test_a_hint_never_names_an_obscenity(common):
    assert both_steps(common, played("fucks", "fucky", "ducks"))[1] == "No word I know fits"


@pytest.mark.parametrize("language", LANGUAGES, ids=lambda language: language.name)
def test_every_graded_word_is_a_legal_guess(language):
    for length in (4, 5, 8):
        lines = language.read(f"familiarity/{length}").splitlines()
        graded = {word for line in lines for word in line.split()[2:]}
        assert set() < graded < set(language.guesses(length))


def test_preparing_a_list_can_be_stopped_and_begun_again(list_of, monkeypatch):
    monkeypatch.setattr(lexicon, "BATCH", 2)
    words, calls = list_of(MADE_UP), []

    def stop_at_the_third(done):
        calls.append(done)
        if len(calls) == 3:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        count_hint(words, [Position(3)], stop_at_the_third)
    assert count_hint(words, [Position(3)], unwatched).sentence.startswith("5 answers")


def test_calls_may_overlap(common):
    games = [played(*pair) for pair in [("major", "slate"), ("cold", "part"), ("toady", "crane")]]
    with ThreadPoolExecutor(3) as threads:
        together = list(threads.map(lambda game: both_steps(common, game), games))
    assert together == [both_steps(common, game) for game in games]
