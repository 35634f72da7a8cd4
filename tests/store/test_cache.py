"""The cache of where each card stands saves time, and is never the truth."""

from datetime import timedelta

import pytest

from tests.examples import TODAY, begin, history, on, review, start
from tests.play.student import all_right, write_deck
from tests.store.files import beside_the_file, execute, locked
from wordle_tui.play import progress
from wordle_tui.store import cache, study
from wordle_tui.study.reviews import Grade

WORDS = ["abate", "acrid", "laconic"]


@pytest.fixture
def standings():
    history().merge([review("abate"), review("acrid"), review("laconic", Grade.EASY)])
    return start("--study").progress.standings


@pytest.fixture
def replayed(monkeypatch):
    """Starts study, and gives the words that had to be scheduled again."""

    def watched(reviews, today):
        words.append(reviews[0].card.answer)
        return replay(reviews, today)

    def replayed():
        words.clear()
        start("--study")
        return sorted(words)

    words, replay = [], study.replay
    monkeypatch.setattr(study, "replay", watched)
    return replayed


def test_only_a_word_with_a_new_review_is_replayed(standings, replayed):
    assert sorted(standings) == WORDS
    assert replayed() == []
    history().merge([review("acrid", Grade.MISS), review("laconic", Grade.MISS)])
    assert replayed() == ["acrid", "laconic"]
    assert replayed() == []


def test_another_version_uses_none_of_it(standings, replayed, monkeypatch):
    monkeypatch.setattr(cache, "VERSION", cache.VERSION + 1)
    assert replayed() == WORDS


@pytest.mark.parametrize(
    "nonsense",
    [
        ["DROP TABLE schedule"],
        ["DELETE FROM schedule WHERE answer = 'abate'"],
        ["UPDATE schedule SET standing = replace(standing, '2026', '2099') WHERE answer = 'abate'"],
        ["UPDATE schedule SET answer = 'other' WHERE answer = 'abate'"],
        ["UPDATE schedule SET standing = NULL, checksum = NULL"],
        ["UPDATE schedule SET standing = CAST(x'ff' AS TEXT) WHERE answer = 'abate'"],
        ["UPDATE schedule SET standing = x'00', checksum = 'none'"],
        ["ALTER TABLE schedule ADD COLUMN more", "DELETE FROM schedule"],
        ["DROP TABLE schedule", "CREATE TABLE schedule (x)"],
    ],
    ids=" ".join,
)
def test_a_spoilt_cache_is_rebuilt_without_a_word(standings, nonsense, replayed):
    execute(*nonsense)
    dealer = start("--study")
    assert dealer.progress.standings == standings
    assert dealer.player.notices.take() == beside_the_file() == replayed() == []


def test_failing_to_write_the_cache_is_no_trouble(standings):
    execute("DELETE FROM schedule")
    with locked("IMMEDIATE"):
        dealer = start("--study")
    assert dealer.progress.standings == standings
    assert (dealer.player.notices.take(), dealer.player.history.problem) == ([], None)


def test_the_cache_counts_the_words_due(standings):
    def due(days):
        return progress.due_count(begin(clock=on(TODAY + timedelta(days)))[0])

    assert [due(0), due(2), due(8)] == [0, 2, 3]


def test_the_count_follows_an_import_and_a_file_that_changes(tmp_path):
    def due():
        return progress.due_count(begin(clock=on(TODAY + timedelta(30)))[0])

    deck = write_deck(tmp_path / "deck.tsv", "fig=sweet, lime=sour")
    all_right(start(deck, "--study"))
    assert due() == 2
    write_deck(deck, "fig=sweet")
    assert due() == 1
    deck.rename(tmp_path / "renamed.tsv")
    assert due() == 0
    history().merge([review("abate")])
    assert due() == 1
