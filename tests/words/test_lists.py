import os
import re
from collections import Counter

import pytest

from wordle_tui import load_words
from wordle_tui.core.rules import LENGTHS
from wordle_tui.words.errors import MAX_BYTES, WordListError
from wordle_tui.words.lists import BUNDLED, DICT, LegalGuesses, open_list
from wordle_tui.words.reader import read


def own_list(tmp_path, text):
    (tmp_path / "mine.txt").write_text(text, "utf-8")
    return open_list(str(tmp_path / "mine.txt"))


def test_common_words_are_many_and_fair():
    words = load_words("common-words")
    lengths = Counter(map(len, words))
    assert set(lengths) == {4, 5, 6, 7, 8}
    assert lengths[5] >= 2000
    assert {"major", "chess", "bleed", "bonus"} <= words.keys()
    assert not {"abler", "cakes", "baked", "tried", "james", "bitch", "whore"} & words.keys()


def test_gre_words_have_short_meanings_that_do_not_use_the_word():
    words = load_words("gre-words")
    assert len(words) >= 600
    assert sum(len(word) == 5 for word in words) >= 150
    for word, meaning in words.items():
        assert re.fullmatch(r"(n|v|adj|adv)\. .{3,60}", meaning)
        assert word not in meaning


@pytest.mark.parametrize("length", LENGTHS)
def test_every_answer_is_in_the_dictionary(length):
    dictionary = set((DICT / "guesses" / str(length)).read_text().split())
    assert {len(word) for word in dictionary} == {length}
    assert {
        word for name in BUNDLED for word in load_words(name) if len(word) == length
    } <= dictionary


@pytest.mark.parametrize("name", BUNDLED)
def test_the_general_reader_agrees_on_the_bundled_lists(name):
    assert read((DICT / name).read_bytes()) == (load_words(name), {})


def test_a_dict_path_is_the_bundled_list_from_any_folder_unless_it_is_another_file(
    tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    assert open_list("dict/gre-words").name == "gre-words"
    assert open_list(str(DICT / "gre-words")).name == "gre-words"
    (tmp_path / "dict").mkdir()
    (tmp_path / "dict/gre-words").write_text("lemon")
    assert load_words(tmp_path / "dict/gre-words") == load_words("dict/gre-words") == {"lemon": ""}


def test_an_english_list_also_accepts_the_dictionary(tmp_path):
    legal = LegalGuesses(own_list(tmp_path, "lemon\nmango\ncafé\nzorbl"), 5)
    assert [word in legal for word in ("crane", "zorbl", "xxxxx")] == [True, True, False]
    assert {"crane", "zorbl"} <= set(legal)


@pytest.mark.parametrize("text", ["niñez\nárbol\nplaza", "gatto\nfiume\nzucca", "книга\nрека"])
def test_a_short_list_in_another_language_accepts_any_letters(tmp_path, text):
    legal = LegalGuesses(own_list(tmp_path, text), 5)
    assert "crane" in legal
    assert text[:5] in legal
    assert set(legal) <= set(text.split())


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "no such file"),
        (b"", "empty"),
        (bytes(range(256)), "binary"),
        (b"PK\x03\x04sheet", "workbook"),
        (b"\xd0\xcf\x11\xe0sheet", "workbook"),
        (b"\xff\xfea\x00b", "cut off"),
    ],
)
def test_a_bad_file_is_named_with_its_cause(tmp_path, content, cause):
    path = tmp_path / "list[old].txt"
    if content is not None:
        path.write_bytes(content)
    with pytest.raises(WordListError, match=rf"list\[old\]\.txt: .*{cause}"):
        load_words(path)


def test_what_is_not_a_small_readable_file(tmp_path):
    huge = tmp_path / "huge"
    huge.touch()
    os.truncate(huge, MAX_BYTES + 1)
    causes = {tmp_path: "folder", huge: "over 64 MB", huge / "inside": "cannot be read|no such"}
    if os.name == "posix":
        causes["/dev/zero"] = "over 64 MB"
    for path, cause in causes.items():
        with pytest.raises(WordListError, match=cause):
            load_words(path)


def test_a_file_name_cannot_reach_the_terminal():
    with pytest.raises(WordListError, match=r"^a\[2J b: no such file"):
        load_words("a\x1b[2J\nb")
