"""The cache of where each card stands saves time, and is never the truth."""

from datetime import timedelta

import pytest

from tests.examples import TODAY, begin, history, on, review, start, studied
from tests.store.files import beside_the_file, execute, locked
from wordle_tui.play import progress, schedule
from wordle_tui.study.reviews import Grade

WORDS = ["abate", "acrid", "laconic"]


@pytest.fixture
def memories():
    history().merge([review("abate"), review("acrid"), studied("laconic", "laconic")])
    return start("--study").progress.memories


@pytest.fixture
def replayed(monkeypatch):
    """Starts study, and gives the words that had to be scheduled again."""

    def watched(reviews, today):
        words.append(reviews[0].answer)
        return replay(reviews, today)

    def replayed():
        words.clear()
        start("--study")
        return sorted(words)

    words, replay = [], schedule.replay
    monkeypatch.setattr(schedule, "replay", watched)
    return replayed


def test_only_a_word_with_a_new_review_is_replayed(memories, replayed):
    assert sorted(memories) == WORDS
    assert replayed() == []
    history().merge([review("acrid", Grade.MISS), studied("laconic", gave_up=True)])
    assert replayed() == ["acrid", "laconic"]
    assert replayed() == []


def test_another_scheduler_uses_none_of_it(memories, replayed, monkeypatch):
    monkeypatch.setattr(progress, "SCHEDULING", ("fsrs", "wordle_tui.study.reviews"))
    monkeypatch.setattr(progress, "_maker", progress._maker.__wrapped__)
    assert replayed() == WORDS


@pytest.mark.parametrize(
    "nonsense",
    [
        ["DROP TABLE schedule"],
        ["DELETE FROM schedule WHERE answer = 'abate'"],
        ["UPDATE schedule SET memory = replace(memory, '2026', '2099') WHERE answer = 'abate'"],
        ["UPDATE schedule SET answer = 'other' WHERE answer = 'abate'"],
        ["UPDATE schedule SET memory = NULL, checksum = NULL"],
        ["UPDATE schedule SET memory = CAST(x'ff' AS TEXT) WHERE answer = 'abate'"],
        ["UPDATE schedule SET memory = x'00', checksum = 'none'"],
        ["ALTER TABLE schedule ADD COLUMN more", "DELETE FROM schedule"],
        ["DROP TABLE schedule", "CREATE TABLE schedule (x)"],
    ],
    ids=" ".join,
)
def test_a_spoilt_cache_is_rebuilt_without_a_word(memories, nonsense, replayed):
    execute(*nonsense)
    player, dealer = begin("--study")
    assert dealer.progress.memories == memories
    assert player.notices.take() == beside_the_file() == replayed() == []


def test_failing_to_write_the_cache_is_no_trouble(memories):
    execute("DELETE FROM schedule")
    with locked("IMMEDIATE"):
        player, dealer = begin("--study")
    assert dealer.progress.memories == memories
    assert (player.notices.take(), player.history.problem) == ([], None)


def test_the_cache_counts_the_words_due(memories):
    def due(days):
        return progress.due_count(begin(clock=on(TODAY + timedelta(days)))[0])

    assert [due(0), due(2), due(8)] == [0, 2, 3]
