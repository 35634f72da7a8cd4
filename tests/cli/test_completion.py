"""Tab, in real shells that are set up as the docs say."""

import shlex
import shutil

import pytest

from tests.processes import WORDLE, Terminal
from wordle_tui.words.lists import BUNDLED

SHELLS = {
    "bash": ("--norc", 'eval "$(wordle --completion bash)"'),
    "zsh": ("-f", 'autoload compinit; compinit -uD; eval "$(wordle --completion zsh)"'),
    "fish": ("--no-config", "set fish_autosuggestion_enabled 0; wordle --completion fish | source"),
}
COMPLETED = {
    "--diff": "--difficulty",
    "--no-s": "--no-screen-reader",
    "--daily --difficulty u": "--daily --difficulty ultra",
    "--import hist": "--import history.json",
    "--study my": r"--study my\ words.csv",
    "dec": "decks/",
    **{name[:-1]: name for name in BUNDLED},
}


@pytest.mark.parametrize("shell", SHELLS)
def test_tab_completes_flags_choices_lists_and_files(shell, tmp_path, monkeypatch):
    if not shutil.which(shell):
        pytest.skip(f"needs {shell}")
    monkeypatch.chdir(tmp_path)
    for name in ("history.json", "my words.csv"):
        (tmp_path / name).touch()
    (tmp_path / "decks").mkdir()
    # Or fish would start making completions from every manual page.
    (tmp_path / "fish" / "generated_completions").mkdir(parents=True)
    (tmp_path / "wordle").write_text(f'#!/bin/sh\nexec {shlex.join(WORDLE)} "$@"\n')
    (tmp_path / "wordle").chmod(0o755)
    homes = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(tmp_path))
    monkeypatch.setenv("PATH", str(tmp_path), prepend=":")
    no_settings, setting_up = SHELLS[shell]
    with Terminal([shell, no_settings], (120, 40), **homes) as terminal:
        terminal.type(f"{setting_up}; echo ready | tr r R\r")
        terminal.wait("Ready")
        for typed, completed in COMPLETED.items():
            terminal.type(f"\x15wordle {typed}\t")
            terminal.wait(f"wordle {completed}")
