import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordle_tui import Difficulty, Game
from wordle_tui.core.challenge import SYMBOLS, Challenge, challenge_of
from wordle_tui.core.spelling import Spelling

GAMES = st.builds(
    Game,
    st.text("abzñßжλ語𐐨", min_size=3, max_size=12),
    st.integers(1, 12),
    st.sampled_from(Difficulty),
    spelling=st.builds(Spelling, st.booleans(), st.booleans(), st.just(False)),
)


@pytest.mark.parametrize(
    ("code", "challenge"),
    [
        ("b6ts6ngwp95m", Challenge(Game("major", spelling=Spelling(ignores_accents=True)))),
        ("c697n64pgk8kw2t46hgwzvpg", Challenge(Game("книга", 12, Difficulty.ULTRA))),
        ("c3s3nmfjpc9pw4", Challenge(Game("tisch"), language=3)),
    ],
)
def test_released_codes_never_change(code, challenge):
    assert (challenge.code, challenge_of(code)) == (code, challenge)


@given(st.builds(Challenge, GAMES, st.integers(0, 5)))
def test_a_code_carries_the_game_through_a_chat_message(challenge):
    code = challenge.code
    assert challenge_of(f"`{code[:4].upper()} {code[4:]}`.") == challenge
    assert challenge.game.answer not in code


@pytest.mark.parametrize(
    ("word", "language"), [("cat", 0), ("major", 0), ("книга", 0), ("niño", 1)]
)
def test_no_single_slip_plays_another_word(word, language):
    code = Challenge(Game(word), language).code
    slips = {""}
    for at in range(len(code) + 1):
        head, tail = code[:at], code[at:]
        slips |= {head, head + tail[1:], head + tail[1:2] + tail[:1] + tail[2:]}
        slips |= {head + typo + rest for typo in SYMBOLS + "0o1é" for rest in (tail, tail[1:])}
    for slip in slips - {code}:
        with pytest.raises(ValueError):  # noqa: PT011 - the command words the message
            challenge_of(slip)
