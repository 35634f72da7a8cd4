import pytest

from wordle_tui.words.lists import open_list


@pytest.fixture
def common():
    return open_list("common-words")


@pytest.fixture
def list_of(tmp_path):
    """Opens a file of these words. Unless they are English, they are its only known guesses."""

    def opened(words):
        path = tmp_path / "words.txt"
        path.write_text("\n".join(words.split()), "utf-8")
        return open_list(str(path))

    return opened
