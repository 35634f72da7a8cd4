import os
import subprocess
import sys
from collections import Counter

import pytest

from wordle_tui import load_words
from wordle_tui.words.language import ENGLISH
from wordle_tui.words.lists import DICT, list_meant, list_name, open_list
from wordle_tui.words.reading import read
from wordle_tui.words.reading.files import MAX_BYTES
from wordle_tui.words.report import WordListError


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


@pytest.mark.parametrize("name", ["common-words", "gre-words"])
def test_the_general_reader_agrees_on_the_bundled_lists(name):
    words = read("list", (DICT / name).read_bytes())
    assert words.meanings == load_words(name)
    assert "Skipped" not in words.how_it_was_read()


def test_a_file_is_the_bundled_list_only_if_it_is_a_copy_of_it(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert open_list(str(DICT / "gre-words")).name == "gre-words"
    (tmp_path / "gre-words").write_text("lemon")
    assert load_words(tmp_path / "gre-words") == load_words("gre-words") == {"lemon": ""}


@pytest.mark.parametrize(
    ("name", "others"),
    [
        ("spanish", "español espan\u0303ol Espanol es Spanish"),
        ("french", "français FRANÇAIS francais fr"),
        ("german", "deutsch Deutsch de"),
        ("common-words", "english en"),
    ],
)
def test_a_bundled_list_has_its_language_s_own_names_unless_a_file_does(
    name, others, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    assert set(map(list_meant, others.split())) == {name}
    (tmp_path / others.split()[0]).write_text("lemon")
    assert load_words(others.split()[0]) == {"lemon": ""}


def test_the_bundled_lists_start_without_the_reader_and_text_without_calamine(tmp_path):
    (tmp_path / "mine").write_text("lemon")
    code = (
        "import sys; from wordle_tui import load_words;"
        "load_words('gre-words'); assert 'wordle_tui.words.reading' not in sys.modules;"
        "load_words(sys.argv[1]); assert 'python_calamine' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code, tmp_path / "mine"], check=True, cwd=DICT.parent)


def test_a_bundled_list_has_no_columns():
    with pytest.raises(WordListError, match=r"gre-words: .* leave out --columns"):
        open_list("gre-words", "2,1")


def test_a_list_is_named_without_being_read(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    words = own_list(tmp_path, "lemon")
    assert list_name("mine.txt") == list_name(words.name) == words.name
    assert list_name(str(DICT / "gre-words")) == "gre-words"
    assert list_name("missing") == str(tmp_path.resolve() / "missing")


@pytest.mark.skipif(sys.platform != "linux", reason="others refuse such names")
def test_a_name_that_is_not_utf8_finds_its_file_again(tmp_path):
    path = tmp_path / os.fsdecode(b"\xe9t\xe9/caf\xe9.txt")
    path.parent.mkdir()
    path.write_text("lemon")
    name = open_list(str(path)).name
    assert name.endswith("\ufffdt\ufffd/caf\ufffd.txt")
    assert (open_list(name).name, load_words(name)) == (name, {"lemon": ""})


@pytest.mark.parametrize(
    "name", ["a\0b", "~\0/b", *["\ud800"] * (sys.platform != "win32")], ids=ascii
)
@pytest.mark.parametrize("use", [list_name, open_list])
def test_a_name_that_no_file_can_have(use, name):
    with pytest.raises(WordListError, match="no file can have that name"):
        use(name)


def test_a_list_of_long_words_can_only_be_studied(tmp_path):
    words = own_list(tmp_path, "sesquipedalian")
    assert (words.meanings, list(words.entries)) == ({}, ["sesquipedalian"])
    assert words.language is ENGLISH
    with pytest.raises(WordListError, match="--study"):
        load_words(words.name)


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
