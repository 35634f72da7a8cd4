import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordle_tui import Difficulty, Game
from wordle_tui.core.challenge import SYMBOLS, code_of, game_of
from wordle_tui.core.spelling import Spelling

GAMES = st.builds(
    Game,
    st.text("abzñßжλ語𐐨", min_size=3, max_size=12),
    st.integers(1, 12),
    st.sampled_from(Difficulty),
    spelling=st.builds(Spelling, st.booleans(), st.booleans()),
)


@pytest.mark.parametrize(
    ("code", "game"),
    [
        ("b6ts6ngwp95m", Game("major", spelling=Spelling(ignores_accents=True))),
        ("c697n64pgk8kw2t46hgwzvpg", Game("книга", 12, Difficulty.ULTRA)),
    ],
)
def test_released_codes_never_change(code, game):
    assert (code_of(game), game_of(code)) == (code, game)


@given(GAMES)
def test_a_code_carries_the_game_through_a_chat_message(game):
    code = code_of(game)
    assert game_of(f"`{code[:4].upper()} {code[4:]}`.") == game
    assert game.answer not in code


@pytest.mark.parametrize("word", ["cat", "major", "книга"])
def test_no_single_slip_plays_another_word(word):
    code = code_of(Game(word))
    slips = {""}
    for at in range(len(code) + 1):
        head, tail = code[:at], code[at:]
        slips |= {head, head + tail[1:], head + tail[1:2] + tail[:1] + tail[2:]}
        slips |= {head + typo + rest for typo in SYMBOLS + "0o1é" for rest in (tail, tail[1:])}
    for slip in slips - {code}:
        with pytest.raises(ValueError):  # noqa: PT011 - the command words the message
            game_of(slip)
