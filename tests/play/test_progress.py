"""Progress belongs to the card, through any move, split, merge and edit."""

import tempfile
from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from tests.examples import history, review
from tests.play.student import all_right, answer, study, write_deck
from wordle_tui.store.database import data_file
from wordle_tui.study.card import Name
from wordle_tui.study.reviews import Grade, Kind

OTHERS = "uno=one, dos=two, tres=three, cuatro=four"


def known(deck, *flags):
    return set(study(deck, *flags, days=1).progress.standings)


def titles(dealer):
    return [question.title for question in dealer.questions()]


@pytest.fixture
def after_edit(tmp_path):
    def after_edit(old, new, name="deck.tsv"):
        all_right(study(write_deck(tmp_path / "deck.tsv", f"{OTHERS}, {old}")))
        edited = write_deck(tmp_path / name, f"{OTHERS}, {new}")
        assert titles(study(edited)) == []
        return known(edited) - {"uno", "dos", "tres", "cuatro"}

    return after_edit


@pytest.mark.parametrize("name", ["deck.tsv", "moved.tsv"])
@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Haus=house", "das Haus=House."),
        ("que tal=how are you", "¿qué tal?=How are you?"),
        ("el perro=dog", "el perro=a hound"),
        ("nesesario=needed", "necesario=needed"),
        ("darse cuenta=to realize", "darse cuenta de=to realize"),
        ("die Tisch=table", "der Tisch=table"),
        ("banco=bank", "banco=bank, banco=bench"),
    ],
)
def test_a_card_keeps_its_progress_when_one_side_changes(after_edit, old, new, name):
    assert after_edit(old, new, name) == {new.partition("=")[0]}


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("guten Abend=good evening", "der Abend=evening"),
        ("der See=lake", "die See=sea"),
        ("Essen=food", "essen=to eat"),
        ("empezar=to begin", "iniciar=to begin"),
        ("cat=pet", "rat=pet"),
        ("gris=grey", "grise=grey, grist=grey"),
    ],
)
def test_another_card_gets_nothing(after_edit, old, new):
    assert after_edit(old, new) == set()


def test_a_deleted_card_leaves_nothing_to_one_that_stood_beside_it(tmp_path):
    deck = write_deck(tmp_path / "deck.tsv", f"effect=result, {OTHERS}, affect=result")
    answer(study(deck))
    assert known(write_deck(deck, f"{OTHERS}, affect=result")) == set()


def test_one_studied_card_among_many_new_ones_survives_an_edit(tmp_path):
    deck = write_deck(tmp_path / "deck.tsv", f"perro=dog, {OTHERS}")
    answer(study(deck))
    assert known(write_deck(tmp_path / "moved.tsv", f"perro=hound, {OTHERS}")) == {"perro"}


def test_a_link_is_saved_once_and_outlasts_further_edits(tmp_path):
    deck = write_deck(tmp_path / "deck.tsv", f"pero=dog, {OTHERS}")
    answer(study(deck))
    for edit in ("perro=dog", "perro=hound", "perro=hound", "pero=dog"):
        assert known(write_deck(deck, f"{edit}, {OTHERS}")) == {edit.partition("=")[0]}
    assert [saved.kind for saved in history().everything()].count(Kind.LINK) == 3
    assert known(write_deck(tmp_path / "alone.tsv", "perro=hound, gato=cat")) == {"perro"}


@pytest.mark.parametrize("are_the_same", [True, False])
def test_a_file_s_name_used_again_is_asked_about_until_the_player_answers(tmp_path, are_the_same):
    deck = write_deck(tmp_path / "deck.tsv", "coin=metal money, pain=hurt, fig=sweet")
    all_right(study(deck))
    write_deck(deck, "coin=corner, pain=bread, chien=dog")
    assert known(deck) == set()
    (question,) = study(deck).questions()
    assert question.unasked.startswith("2 cards here were studied before with one side different.")
    list(question.answers.values())[0 if are_the_same else 1]()
    assert titles(study(deck)) == []
    assert known(deck) == ({"coin", "pain"} if are_the_same else set())


def test_a_chance_likeness_to_another_deck_is_not_worth_a_question(tmp_path):
    all_right(study(write_deck(tmp_path / "en.tsv", "coin=metal money, fig=sweet")))
    french = write_deck(tmp_path / "fr.tsv", "coin=corner, chien=dog")
    assert (titles(study(french)), known(french)) == ([], set())


def test_a_bundled_card_is_the_same_in_a_file_but_not_in_another_language(tmp_path):
    spanish = study("spanish").progress
    card = spanish.cards["dormir"]
    spanish.mark(card, Kind.SET_ASIDE)
    deck = write_deck(tmp_path / "deck.tsv", f"dormir={card.question}, gato=cat")
    assert (known(deck), known("french"), known(deck, "--language", "fr")) == (
        {"dormir"},
        set(),
        set(),
    )


def test_each_direction_has_its_own_progress_and_a_studied_file_keeps_its_side(tmp_path):
    deck = write_deck(tmp_path / "deck.tsv", OTHERS)
    answer(study(deck, "--columns", "2,1"))
    assert "uno" in study(deck).player.options.open(str(deck)).meanings
    assert known(deck, "--columns", "1,2") == set()
    saved = history().everything()
    data_file().unlink()
    history().merge(saved)  # an export has no options
    assert known(deck) == {"one"}


def test_what_an_earlier_release_read_otherwise_keeps_its_progress(tmp_path):
    deck = write_deck(tmp_path / "deck.tsv", "un café por favor=a coffee please, gato=cat")
    old = {"word_list": str(deck.resolve()), "deck": "5ca1ab1e"}
    history().merge([review("", card=Name("un café", "a coffee"), **old)])
    assert known(deck) == {"un café por favor"}


def test_a_clock_that_is_behind_is_asked_about(tmp_path):
    deck = write_deck(tmp_path / "deck.tsv", OTHERS)
    answer(study(deck))
    dealer = study(deck, days=-400)
    (question,) = dealer.questions()
    assert not dealer.deal().is_unseen
    next(iter(question.answers.values()))()
    assert (answer(dealer), titles(dealer)) == ("dos", [])
    assert study(deck, days=1).words.word(dealer.progress.cards["dos"]).detail == "due in 7 days"


WORDS = "apple brick cloud dream eagle flame grape house igloo joker knife lemon".split()
CHANGES = st.tuples(
    st.sampled_from(["move", "split", "merge", "reword", "correct"]), st.integers(0, 99)
)


@settings(
    max_examples=15,
    phases=[Phase.generate],
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(st.lists(CHANGES, max_size=6))
def test_after_any_edits_every_card_has_its_own_reviews_and_no_other_s(monkeypatch, changes):
    def opened(cards):
        rows = ", ".join(f"{sides[number][0]}={sides[number][1]}" for number in cards)
        return study(write_deck(Path(folder, f"{names[cards]}.tsv"), rows))

    with tempfile.TemporaryDirectory() as folder:
        monkeypatch.setenv("WORDLE_DATA_DIR", str(Path(folder, "data")))
        sides = [[word, f"meaning of {word[::-1]}"] for word in WORDS]
        names = {tuple(range(len(WORDS))): "first"}
        progress = opened(*names).progress
        for number, word in enumerate(WORDS):
            for _ in range(number % 4):  # the count of its answers tells whose reviews a card has
                progress.save(
                    progress.cards[word],
                    progress.review(progress.cards[word])._replace(grade=Grade.GOOD),
                )
        for step, (change, pick) in enumerate(changes):
            cards = list(names)[pick % len(names)]
            side = sides[cards[pick % len(cards)]]
            if change == "move":
                names[cards] = f"moved {step}"
            elif change == "split" and len(cards) > 5:
                names |= {cards[::2]: names.pop(cards), cards[1::2]: f"half {step}"}
            elif change == "merge":
                names = {tuple(number for each in names for number in each): names[cards]}
            elif change == "reword":
                side[1] = f"{side[0][::-1]} in other words {'x' * step}"
            elif change == "correct":
                side[0] += "z"
            for cards in names:
                progress = opened(cards).progress
                if progress.unsure:  # a small deck that has had many edits
                    progress.settle_edits(are_the_same=True)
                answers = [progress.standing(progress.cards[sides[n][0]]).answers for n in cards]
                assert answers == [number % 4 for number in cards]
