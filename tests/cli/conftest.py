import io

import pytest

from wordle_tui.cli import main


@pytest.fixture
def play(monkeypatch, capsys):
    def play(typed, *arguments):
        """The exit status and the lines of standard output."""
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        return main(list(map(str, arguments))), capsys.readouterr().out.splitlines()

    return play
