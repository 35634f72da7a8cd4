"""What is saved comes back, in order, however long the history and whatever the clock."""

from datetime import UTC, datetime, timedelta
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.examples import TODAY, history, on, played, record, review, start
from tests.store.files import beside_the_file, on_every_connection
from wordle_tui.core.game import Game, InvalidGuess
from wordle_tui.core.record import COUNTED, Mode, Puzzle
from wordle_tui.core.rules import Difficulty
from wordle_tui.core.spelling import Spelling
from wordle_tui.core.stats import Scope
from wordle_tui.store.codec import END_OF_TIME, decode, encode
from wordle_tui.store.database import data_file
from wordle_tui.store.transfer import read_export, write_export

YESTERDAY = TODAY - timedelta(1)
QUESTIONS = {
    "options": (),
    "is_empty": (),
    "find": ("nothing",),
    "unfinished": (Puzzle("common-words", 5),),
    "recent": (2,),
    "lap": (Puzzle("gre-words", 0),),
    "dailies": (Puzzle("common-words", 5), YESTERDAY, TODAY),
}


def test_the_default_place_is_the_platform_s_data_folder(monkeypatch):
    monkeypatch.delenv("WORDLE_DATA_DIR")
    assert data_file().parts[-2:] == ("wordle-tui", "wordle.db")


def test_on_macos_a_history_from_before_xdg_was_honoured_is_found(monkeypatch, tmp_path):
    monkeypatch.delenv("WORDLE_DATA_DIR")
    monkeypatch.setattr("platformdirs.user_data_path", lambda name, **_: tmp_path / "xdg" / name)
    monkeypatch.setattr("pathlib.Path.home", lambda: tmp_path)
    monkeypatch.setattr("sys.platform", "darwin")
    usual = data_file()
    assert usual == tmp_path / "xdg/wordle-tui/wordle.db"
    for file in (tmp_path / "Library/Application Support/wordle-tui/wordle.db", usual):
        file.parent.mkdir(parents=True)
        file.touch()
        assert data_file() == file


def test_reading_makes_no_file(data_dir):
    assert history().is_empty()
    assert history().lap(Puzzle("common-words", 5)) == (1, set())
    assert not data_dir.exists()


def test_each_question_keeps_to_its_modes():
    saved = history()
    daily, practice, begun = map(
        saved.save,
        [
            record("major", "major", day=TODAY),
            record("plant", "plant"),
            record("lemon", "crane"),
        ],
    )
    assert saved.everything() == [daily, practice, begun]
    assert saved.recent(5) == [practice, daily]
    assert saved.unfinished(Puzzle("common-words", 5)) == [begun]
    assert saved.dailies(Puzzle("common-words", 5), YESTERDAY, TODAY) == [daily]
    assert saved.lap(Puzzle("common-words", 5)) == (1, {("plant",), ("lemon",)})
    assert saved.outcomes.stats(Mode.PRACTICE, Scope(), TODAY)[:4] == (1, 1, 1, 1)
    assert saved.lists_played() == ["common-words"]


def test_no_question_takes_more_steps_as_the_history_grows(monkeypatch):
    def grow(days):
        for day in (TODAY - timedelta(ago) for ago in days):
            yield record("major", "major", day=day, began=TODAY)
            yield record("major", "major", updated=0.0)
            yield record("major", "crane", word_list="/another")
            yield review("abate", day=day)

    def steps_of_each():
        steps = {}
        for name, arguments in QUESTIONS.items():
            before = len(taken)
            getattr(history(), name)(*arguments)
            steps[name] = len(taken) - before
        before = len(taken)
        history().save(record("plant", "crane", gave_up=True))
        history().study.save([review("abate", day=YESTERDAY)])
        for mode, name in product(COUNTED, ("common-words", "spanish")):
            history().outcomes.streak(mode, Scope(name, 5), TODAY)
        return steps, len(taken) - before

    history().merge([*grow(range(5)), *(record("plant", gave_up=True) for _ in range(3))])
    taken = []
    on_every_connection(monkeypatch, lambda c: c.set_progress_handler(lambda: taken.append(1), 1))
    few = steps_of_each()
    history().merge(grow(range(5, 50)))
    assert steps_of_each() == few


@pytest.mark.parametrize("times", [(3e9, 2e9, 1e9), (5, 5, 5), (0, -1e9, -2e9), (2e11, 2e11, 1)])
def test_the_order_of_play_survives_a_wrong_clock(times, tmp_path):
    for time, word in zip(times, ("plant", "major", "crane"), strict=True):
        history().save(record(word, word, updated=time))
        history().study.save([review(word, updated=time)])
    write_export(tmp_path / "export.json", history().everything())
    for _ in ("here", "after an import"):
        assert [game.game.answer for game in history().recent(2)] == ["crane", "major"]
        assert [r.card.answer for r in history().everything()[3:]] == ["plant", "major", "crane"]
        data_file().unlink()
        history().merge(read_export(tmp_path / "export.json"))


def test_a_loss_with_the_clock_set_back_ends_the_streak():
    start("--seed", 1, clock=on(TODAY, 18)).guess(start("--seed", 1).game.answer)
    start("--seed", 2, "--attempts", 1, clock=on(TODAY, 17)).guess("zzzzz")
    assert history().outcomes.streak(Mode.PRACTICE, Scope(), TODAY) == 0


def test_a_daily_won_a_year_early_does_not_pin_the_streak():
    for day in (TODAY + timedelta(365), YESTERDAY, TODAY):
        history().save(record("major", "major", day=day))
    assert history().outcomes.streak(Mode.DAILY, Scope(), TODAY) == 2


@settings(max_examples=12)
@given(st.datetimes(timezones=st.just(UTC)))
def test_the_game_never_writes_what_it_cannot_read_by_any_clock(moment):
    for now in (moment, datetime.max.replace(tzinfo=UTC)):
        for flags in (["--daily"], ["--seed", 1]):
            session = start(*flags, clock=lambda now=now: now)
            if not session.record.over:
                session.guess("zzz")
        dealer = start("--study", clock=lambda now=now: now)
        dealer.deal().show()
        assert dealer.words.outlook().finish
    assert all(0 <= game.updated <= END_OF_TIME for game in history().everything())
    assert beside_the_file() == []


@settings(max_examples=40)
@given(
    st.text("aIıİiσςΣßẞéÉǅŉ", min_size=3, max_size=16),
    st.lists(st.text("aIıİiσςΣßẞeé\u0301_ ", max_size=16) | st.text(max_size=4), max_size=8),
    st.sampled_from(Difficulty),
    st.builds(Spelling, st.booleans(), st.booleans(), st.just(False)),
)
def test_any_game_that_can_be_played_can_be_read(answer, typed, difficulty, spelling):
    game = Game(answer, difficulty=difficulty, spelling=spelling)
    for word in (*typed, answer):
        try:
            game = game.guess(word)
        except InvalidGuess:
            continue
    saved = record("any", game=game, length=0)
    assert decode(encode(saved)) == saved


def test_a_record_that_could_not_be_read_is_never_written():
    with pytest.raises(ValueError, match="mode"):
        history().save(record("major", "major", mode=Mode.SET_WORD))
    assert history().is_empty()
    assert beside_the_file() == []


@pytest.mark.parametrize(
    "path",
    ["/caf\udce9", "/it's \"; DROP TABLE games --", "/a\nb\t%?:", "/🟩", "/x" * 2000],
    ids=len,
)
def test_any_text_that_a_path_can_have_comes_back(path):
    game = history().save(record("major", "crane", word_list=path))
    history().remember(f"guesses:{path}", path)
    assert history().unfinished(Puzzle(path, 5)) == [game]
    assert history().lap(Puzzle(path, 5)) == (1, {("major",)})
    assert history().lists_played() == [path]
    assert history().options() == {f"guesses:{path}": path}


def test_the_first_guess_saved_stands():
    begun = history().save(record("major", "crane"))
    first = history().save(begun._replace(games=(played("major", "crane", "plant"),)))
    assert history().save(begun._replace(games=(played("major", "crane", "lemon"),))) == first
    assert history().save(begun._replace(gave_up=True)) == first


def test_a_commit_is_synced_to_its_very_end(monkeypatch):
    def settings_of(connection):
        names = ("synchronous", "fullfsync", "journal_mode")
        return [connection.execute(f"PRAGMA {name}").fetchone()[0] for name in names]

    on_every_connection(monkeypatch, lambda c: c.set_authorizer(None))  # tests skip syncing
    extra = 3
    assert history().write("settings", settings_of) == [extra, True, "delete"]
