from hypothesis import given
from hypothesis import strategies as st

from tests.examples import played, words
from wordle_tui import Difficulty, score
from wordle_tui.coach.scorer import Scorer, meeting, reply_code, spell
from wordle_tui.core.rules import STUDY_LENGTHS, demands
from wordle_tui.core.spelling import AS_WRITTEN


@st.composite
def tables(draw):
    """A length, guesses that may be short or have gaps, and answers."""
    length = draw(st.sampled_from(STUDY_LENGTHS))
    alphabet = draw(st.sampled_from(["ab", "abcde", "ñéßa", "кнёга", "さくら𐐨"]))
    guess = st.text(alphabet + "_", min_size=1, max_size=length).filter(lambda g: g.strip("_"))
    guesses = draw(st.lists(guess | words(length, alphabet), min_size=1, max_size=6))
    return length, guesses, draw(st.lists(words(length, alphabet), min_size=1, max_size=6))


@given(tables())
def test_the_vector_scorer_is_the_core_s(table):
    length, guesses, answers = table
    codes = Scorer(spell(guesses, length)).codes(spell(answers, length))
    assert codes.tolist() == [[reply_code(score(g, a)) for a in answers] for g in guesses]


@given(tables())
def test_with_the_reveal_codes_are_equal_exactly_where_the_player_sees_the_same(table):
    length, guesses, answers = table
    codes = Scorer(spell(guesses, length)).codes(spell(answers, length), reveals=True)
    for guess, row in zip(guesses, codes.tolist(), strict=True):
        seen = [(score(guess, answer), played(answer, guess).reveal) for answer in answers]
        assert len(set(row)) == len(set(seen)) == len(set(zip(row, seen, strict=True)))


@given(words(5), words(5), st.lists(words(5), min_size=1), st.sampled_from(Difficulty))
def test_the_vector_rules_are_the_core_s(answer, first, others, difficulty):
    rules = list(demands(first, score(first, answer), difficulty))
    expected = [not any(rule.refusal(word, AS_WRITTEN) for rule in rules) for word in others]
    assert meeting(rules, spell(others, 5)).tolist() == expected
