"""Progress belongs to the deck and the direction, wherever the file is and however it changes."""

import pytest

from tests.examples import history, studied
from tests.play.student import all_right, answer, study, write_deck
from wordle_tui.store.transfer import read_export, write_export

SPANISH = "perro=dog, gato=cat, casa=house, agua=water, leche=milk, queso=cheese"


@pytest.fixture
def spanish(tmp_path):
    path = write_deck(tmp_path / "spanish.tsv", SPANISH)
    all_right(study(path))
    return path


def new_in(*arguments):
    return sorted(study(*arguments).day.new)


@pytest.mark.parametrize("is_moved", [False, True])
@pytest.mark.parametrize(
    ("cards", "new"),
    [
        (f"vino=wine, {SPANISH}", ["vino"]),
        ("leche=milk, perro=a dog, vino=wine, gato=feline", ["vino"]),
        ("perro=hound, gato=feline, casa=home, agua=liquid, leche=dairy drink", []),
        ("el perro=dog, el gato=cat, la casa=house, el agua=water, la leche=milk", []),
        ("el perro=the dog, el gato=a cat, la casa=house (building), Agua=fresh water", []),
        (SPANISH.replace("queso", "quesso"), []),
        (SPANISH.replace("perro", "chucho"), ["chucho"]),
    ],
)
def test_editing_and_moving_lose_nothing(spanish, cards, new, is_moved):
    path = spanish.rename(spanish.with_name("other.txt")) if is_moved else spanish
    assert new_in(write_deck(path, cards)) == new


def test_a_card_keeps_its_reviews_through_one_edit_after_another(tmp_path):
    for days, card in ((0, "der Haus=house"), (8, "das Haus=house"), (47, "das Haus=a house")):
        path = write_deck(tmp_path / "german.tsv", f"{card}, der Hund=dog, die Katze=cat")
        all_right(study(path, days=days))
    assert study(path, days=47).progress.memories["das Haus"].reviews == 3


def test_a_deleted_card_leaves_nothing_to_one_with_the_same_noun(tmp_path):
    path = write_deck(tmp_path / "german.tsv", "der See=lake, essen=to eat, der Hund=dog")
    all_right(study(path))
    write_deck(path, "die See=sea, das Essen=food, der Hund=dog")
    assert new_in(path) == ["das Essen", "die See"]


def test_a_deck_that_was_moved_can_then_be_edited(spanish):
    moved = spanish.rename(spanish.with_name("other.tsv"))
    all_right(study(moved, days=8))
    write_deck(moved, "perro=Hund, gato=Katze, casa=Haus")
    assert [memory.reviews for memory in study(moved).progress.memories.values()] == [2, 2, 2]


@pytest.mark.parametrize("is_gone", [False, True])
def test_decks_that_spell_an_answer_alike_do_not_share_it(tmp_path, is_gone):
    english = write_deck(tmp_path / "english.tsv", "pain=an ache, abate=lessen, terse=brief")
    assert answer(study(english)) == "pain"
    if is_gone:
        english.unlink()
    french = write_deck(tmp_path / "french.tsv", "pain=bread, chien=dog, lait=milk")
    assert "pain" in new_in(french)


@pytest.mark.parametrize("is_gone", [False, True])
def test_each_direction_has_its_own_progress(spanish, tmp_path, is_gone):
    assert len(all_right(study(spanish, "--columns", "2,1"))) == 6
    assert new_in(spanish, "--columns", "1,2") == []
    if is_gone:
        spanish.unlink()
    german = write_deck(tmp_path / "german.tsv", "Hund=dog, Katze=cat, Haus=house, Milch=milk")
    assert len(new_in(german, "--columns", "2,1")) == 4


def test_so_has_each_column_of_questions(tmp_path):
    path = tmp_path / "three.csv"
    path.write_text("dog,perro,Hund\ncat,gato,Katze\nmilk,leche,Milch\n")
    all_right(study(path, "--columns", "1,2"))
    assert len(new_in(path, "--columns", "1,3")) == 3


def test_a_deck_begun_on_two_machines_is_one_after_an_import(tmp_path, monkeypatch):
    here = write_deck(tmp_path / "here.tsv", SPANISH)
    assert answer(study(here)) == "perro"
    write_export(tmp_path / "out.json", history().everything())
    monkeypatch.setenv("WORDLE_DATA_DIR", str(tmp_path / "another machine"))
    there = write_deck(tmp_path / "there.tsv", ", ".join(reversed(SPANISH.split(", "))))
    assert answer(study(there)) == "queso"
    history().merge(read_export(tmp_path / "out.json"))
    assert new_in(there) == ["agua", "casa", "gato", "leche"]


def test_a_game_of_format_2_counts_for_its_word_in_every_deck(tmp_path):
    history().save(studied("see", "see"))
    german = write_deck(tmp_path / "german.tsv", "der See=lake, die See=sea, das Haus=house")
    assert new_in(german) == ["das Haus"]
    assert new_in(write_deck(tmp_path / "english.tsv", "see=to look, hear=to listen")) == ["hear"]
