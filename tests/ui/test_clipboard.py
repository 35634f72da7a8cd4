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


@pytest.fixture
def programs(monkeypatch):
    """Only the program named is installed, and what it is run with is kept."""

    def install(name):
        monkeypatch.setattr("shutil.which", lambda program: program == name and program)
        monkeypatch.setattr("subprocess.run", lambda _, **options: runs.append(options))
        return runs

    runs = []
    return install


def test_windows_gets_no_byte_order_mark(programs):
    runs = programs("clip.exe")
    assert copy("W🟩")
    assert runs[0]["input"] == b"W\0=\xd8\xe9\xdf"


def test_macos_gets_a_utf_8_locale(programs, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")
    runs = programs("pbcopy")
    assert copy("🟩")
    assert runs[0]["env"]["LC_ALL"].endswith("UTF-8")


def test_the_program_that_serves_the_text_outlives_the_terminal(programs, monkeypatch):
    monkeypatch.setenv("DISPLAY", ":0")
    runs = programs("xclip")
    assert copy("🟩")
    assert runs[0]["start_new_session"]


def test_over_ssh_the_remote_machine_s_clipboard_is_left_alone(programs, monkeypatch):
    monkeypatch.setenv("SSH_TTY", "/dev/pts/1")
    runs = programs("pbcopy")
    assert (copy("🟩"), runs) == (False, [])
