"""Spanish, French and German from the command line."""

import io
import json

import pytest

from tests.examples import begin, start
from wordle_tui import InvalidGuess, load_words
from wordle_tui.cli import main
from wordle_tui.coach import solve
from wordle_tui.core.challenge import Challenge
from wordle_tui.core.game import Game


@pytest.fixture
def wordle(capsys, monkeypatch):
    def wordle(command, typed=""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(typed.encode()), "utf-8"))
        return main(command.split()), *capsys.readouterr()

    return wordle


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.mark.parametrize(
    ("game", "typed", "meaning"),
    [
        ("spanish --answer limón", "casas\nLIMON", "limón: n. lemon"),
        ("spanish --answer información", "informacion", "información: information"),
        ("french --answer coeur", "aimes\nCŒUR", "coeur: n. heart"),
        ("german --answer Straße", "häuser\nstraße", "strasse: n. street"),
    ],
)
def test_a_game_is_won_as_a_speaker_types_and_shows_its_meaning(wordle, game, typed, meaning):
    status, out, _ = wordle(f"{game} --difficulty normal --screen-reader", typed)
    assert (status, meaning in out, "Not in the word list" in out) == (0, True, False)


@pytest.mark.parametrize(("game", "guess"), [("spanish niño", "nino"), ("german schön", "schon")])
def test_a_language_s_own_letters_are_not_accents(game, guess):
    name, answer = game.split()
    assert not start(name, "--answer", answer).check(guess)[0].won


def test_a_word_that_is_too_long_once_spelled_out_is_refused(wordle):
    status, out, err = wordle("german --challenge Fußballspiel")
    assert (status, out, "fussballspiel, which has 13 letters" in err) == (2, "", True)


@pytest.mark.parametrize(
    ("command", "line"),
    [
        ("french --define cœur", "cœur: n. heart"),
        ("spanish --define ARBOL", "arbol: n. tree (written árbol)"),
        ("spanish --define ir", "ir: to go"),
        ("german --define Straße", "straße: n. street"),
    ],
)
def test_define(wordle, command, line):
    assert wordle(command)[1].startswith(line)


def test_the_solver_knows_the_language(wordle):
    assert solve(["cœur:ggggg"], "french")["candidates"] == ["coeur"]
    found = json.loads(wordle("--solve german hunde:gggg- --json")[1])
    assert "hunds" in found["candidates"]


def test_a_file_of_that_name_wins_where_it_is_typed(wordle, folder):
    (folder / "spanish").write_text("lemon")
    (folder / "french").mkdir()
    assert wordle("spanish --words")[1] == "lemon\n"
    assert list(load_words("spanish")) == solve(["lemon:ggggg"], "spanish")["candidates"]
    assert "coeur" in load_words("french")


def test_a_remembered_language_stays_the_bundled_one_beside_such_a_file(folder):
    player, dealer = begin("spanish")
    player.options.change("word_list", "spanish")
    dealer.session.guess("xxxxx")
    (folder / "spanish").write_text("lemon")
    resumed = start()
    assert (resumed.words.name, resumed.game.guesses) == ("spanish", ("xxxxx",))


def test_a_friend_gets_the_language_of_a_challenge(wordle):
    code = wordle("spanish --challenge limón --difficulty normal")[1].split()[-1]
    session = start("--code", code)
    assert (session.meaning, session.words.language.name) == ("n. lemon", "Spanish")
    with pytest.raises(InvalidGuess, match="Not in the word list"):
        session.guess("house")
    assert wordle(f"--code {code}", "tiene\nlimon")[0] == 0


def test_the_shared_result_of_a_challenge_has_the_same_code(wordle):
    command = wordle("german --challenge tisch")[1].strip()
    player, dealer = begin(*command.split()[1:])
    dealer.session.guess("tisch")
    assert player.share(dealer.session.record).endswith(command)


def test_an_english_word_is_an_english_challenge_whatever_the_list(wordle):
    assert wordle("spanish --challenge house") == wordle("--challenge house")


def test_a_code_in_a_later_release_s_language_says_so(wordle):
    status, _, err = wordle(f"--code {Challenge(Game('pizza'), 99).code}")
    assert (status, "upgrade" in err) == (2, True)


def test_a_player_s_own_list_gains_its_language_and_keeps_its_rules(folder):
    (folder / "mine").write_text("limón\nperro\nárbol\nventana\nciudad", "utf-8")
    session = start("mine", "--answer", "limón", "--difficulty", "normal")
    assert session.meaning == "n. lemon"
    assert not session.check("limon")[0].won
    assert session.check("xxxxx")[0].guesses == ("xxxxx",)
    assert "tiene" in solve(["tienx:gggg-"], "mine")["candidates"]


def test_a_player_s_own_german_list_keeps_its_sharp_s(wordle, folder):
    (folder / "mine").write_text("größe\nfenster\nwolke\ntisch\nstraße", "utf-8")
    assert wordle("mine --answer größe", "größe")[0] == 0
