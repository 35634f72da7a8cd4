import os

import pytest

from wordle_tui.ui.clipboard import copy


@pytest.mark.skipif(os.name != "posix", reason="the stand-in programs are shell scripts")
def test_the_first_program_that_works_takes_the_text(tmp_path, monkeypatch):
    for name, script in (("wl-copy", "exit 1"), ("xclip", f"/bin/cat > '{tmp_path}/copied'")):
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("WAYLAND_DISPLAY", "wayland-0")
    monkeypatch.delenv("DISPLAY", raising=False)
    assert not copy("🟩")
    monkeypatch.setenv("DISPLAY", ":0")
    assert copy("🟩")
    assert (tmp_path / "copied").read_text("utf-8") == "🟩"
