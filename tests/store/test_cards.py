"""The cache of cards saves time, and is never the truth."""

import pytest

from tests.examples import history, studied
from tests.store.files import beside_the_file, execute, locked
from wordle_tui.play.schedule import replay

WORDS = ["abate", "acrid", "laconic"]


@pytest.fixture
def cards():
    history().merge(studied(word, word) for word in WORDS)
    return history().cards(replay)


def replayed(saved):
    """The words whose cards had to be made again."""
    words = []

    def watched(games):
        words.append(games[0].game.answer)
        return replay(games)

    saved.cards(watched)
    return words


def test_only_a_word_with_a_new_game_is_replayed(cards):
    assert list(cards) == WORDS
    assert history().cards(None) == cards
    history().save(studied("acrid", gave_up=True))
    history().save(studied("abate", "crane"))
    assert replayed(history()) == ["acrid"]
    assert replayed(history()) == []


def test_a_word_s_games_are_replayed_in_the_order_played_whatever_the_clock():
    games = [history().save(studied("abate", "abate", updated=time)) for time in (9e9, 2e9, 1e9)]
    seen = []
    history().cards(lambda played: seen.extend(played) or replay(played))
    assert seen == games


@pytest.mark.parametrize(
    "nonsense",
    [
        ["DROP TABLE cards"],
        ["DELETE FROM cards"],
        ["DELETE FROM cards WHERE word = 'abate'"],
        ["UPDATE cards SET card = replace(card, '2026', '2099') WHERE word = 'abate'"],
        ["UPDATE cards SET word = 'other' WHERE word = 'abate'"],
        ["UPDATE cards SET card = NULL, checksum = NULL"],
        ["UPDATE cards SET card = CAST(x'ff' AS TEXT) WHERE word = 'abate'"],
        ["UPDATE cards SET card = x'00', checksum = 'none'"],
        ["INSERT INTO cards VALUES ('never', 1, 2), (7, 8.5, x'')"],
        ["ALTER TABLE cards ADD COLUMN more", "DELETE FROM cards WHERE word = 'abate'"],
        ["DROP TABLE cards", "CREATE TABLE cards (x)", "INSERT INTO cards VALUES ('abate')"],
    ],
    ids=" ".join,
)
def test_a_spoilt_cache_is_rebuilt_without_a_word(cards, nonsense):
    execute(*nonsense)
    assert history(notices := []).cards(replay) == cards
    assert notices == beside_the_file() == replayed(history()) == []


def test_failing_to_write_the_cache_is_no_trouble(cards):
    execute("DELETE FROM cards")
    saved = history(notices := [])
    with locked("IMMEDIATE"):
        assert saved.cards(replay) == cards
        saved.close()
    assert (notices, saved.problem) == ([], None)


def test_cards_follow_games_that_are_waiting_to_be_saved(cards):
    saved = history()
    with locked("IMMEDIATE"):
        saved.save(studied("abate", gave_up=True))
        assert saved.cards(replay)["abate"].games == 2
        assert replayed(saved) == []
