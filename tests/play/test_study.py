from datetime import timedelta

import pytest

from tests.examples import TODAY, history, on, start, studied
from tests.play.student import study_days
from wordle_tui.core.record import Mode
from wordle_tui.core.study import Grade
from wordle_tui.play.schedule import replay
from wordle_tui.play.session import MovedOn
from wordle_tui.store.transfer import read_export, write_export


def study(*arguments, days=0):
    return start(*arguments, "--study", clock=on(TODAY + timedelta(days)))


def answer(dealer, right=True):
    session = dealer.deal()
    session.guess(session.game.answer) if right else session.give_up()
    return session.game.answer


def all_right(dealer):
    words = []
    while dealer.deal():
        words.append(answer(dealer))
    return words


@pytest.fixture
def deck(tmp_path):
    path = tmp_path / "deck.txt"
    path.write_text(
        "".join(f"{word} - a fruit\n" for word in "fig lime mango melon peach plum".split())
    )
    return path


def test_a_day_has_twenty_new_words_out_of_order_and_more_on_request():
    dealer = study()
    words = all_right(dealer)
    assert len(set(words)) == 20
    assert words != sorted(words)
    assert study().deal() is None
    dealer.add_new_words()
    assert len(dealer.day.new) == 20
    assert history().stats(Mode.PRACTICE, TODAY).played == 0
    assert history().recent(5) == []


def test_a_missed_word_returns_after_three_others_until_it_is_got():
    dealer = study()
    words = [answer(dealer, right=turn not in (0, 4)) for turn in range(14)]
    assert [turn for turn, word in enumerate(words) if word == words[0]] == [0, 4, 8]
    assert (len(dealer.day.got), dealer.day.total) == (12, 20)


def test_words_that_are_never_got_keep_no_other_from_being_asked(deck):
    dealer = study(deck)
    assert len({answer(dealer, right=False) for _ in range(12)}) == 6


def test_due_words_come_before_new_ones():
    dealer = study()
    missed = {answer(dealer, right=False) for _ in range(3)}
    dealer = study(days=1)
    assert {answer(dealer) for _ in range(3)} == missed


def test_a_hint_survives_a_restart_and_makes_a_miss():
    study().deal().took_hint()
    dealer = study()
    session = dealer.deal()
    word = session.game.answer
    assert session.position.reveal == word[0].ljust(len(word), "_")
    session.guess(word)
    assert dealer.verdict(session) == (
        Grade.MISS,
        "A miss, with a hint. It will come back shortly.",
    )


def test_progress_belongs_to_the_word_and_travels(deck, tmp_path, monkeypatch):
    all_right(study(deck))
    assert study().standing.words.name == str(deck)
    moved = deck.rename(tmp_path / "other.csv")
    moved.write_text("word,meaning\nplum,purple\nkiwi,green\nfig,soft\n")
    assert study().standing.words.name == "gre-words"
    write_export(tmp_path / "out.json", history().everything())
    monkeypatch.setenv("WORDLE_DATA_DIR", str(tmp_path / "another machine"))
    history().merge(read_export(tmp_path / "out.json"))
    dealer = study(moved)
    assert all_right(dealer) == ["kiwi"]
    assert dealer.standing.counts() == {"words": 3, "new": 0, "learning": 0, "known": 3, "due": 0}


def test_two_windows_share_the_day(deck):
    first, second = study(deck), study(deck)
    first.deal().guess("zzz")
    one, other = first.deal(), second.deal()
    one.guess(one.game.answer)
    with pytest.raises(MovedOn):
        other.give_up()
    assert second.verdict(other)[0] is Grade.HARD
    assert len({one.game.answer, answer(second), *all_right(first)}) == 6


def test_a_drill_asks_the_hardest_first_and_stretches_no_interval(deck):
    dealer = study(deck)
    hardest = answer(dealer, right=False)
    all_right(dealer)
    before = {word: card.due for word, card in dealer.standing.cards.items()}
    dealer.drill_hardest()
    drilled = all_right(dealer)
    assert (drilled[0], len(drilled)) == (hardest, 6)
    assert {word: card.due for word, card in dealer.standing.cards.items()} == before


def test_better_grades_wait_longer_and_a_replay_is_always_the_same():
    def waits(*guesses):
        later = TODAY + timedelta(8)
        games = [studied("abate", "abate"), studied("abate", *guesses, "abate", day=later)]
        assert replay(games) == replay(games)
        return (replay(games).due - later).days

    assert waits() > waits("zzz") > waits("zzz", "xxx") == 0


def test_a_clock_a_year_ahead_hides_no_word(deck):
    word = answer(study(deck, days=365))
    dealer = study(deck)
    assert answer(dealer) == word
    assert dealer.standing.cards[word].due < TODAY + timedelta(30)


def test_in_42_days_every_due_word_is_asked_on_its_day():
    history().remember("new_words", 5)  # the benchmark has the full twenty
    seen = set()
    for due, asked, counts in study_days(42):
        assert due <= set(asked)
        assert len(set(asked) - seen) == 5
        assert set(asked) & seen == due
        assert counts["due"] == 0
        seen |= set(asked)
