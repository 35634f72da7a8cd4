"""Copying through the system's own clipboard program."""

import os
import shutil
import subprocess
from contextlib import suppress

# Each with the variable that shows there is a desktop for it to talk to, and its encoding.
PROGRAMS = (
    ("pbcopy", "PATH", "utf-8"),
    ("wl-copy", "WAYLAND_DISPLAY", "utf-8"),
    ("xclip -selection clipboard", "DISPLAY", "utf-8"),
    ("xsel --clipboard --input", "DISPLAY", "utf-8"),
    ("clip.exe", "PATH", "utf-16-le"),  # it would paste a byte order mark too
)
OVER_SSH = ("SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY")


def copy(text: str) -> bool:
    """Whether a program took the text. Over SSH none is asked: it is on the wrong machine."""
    if any(map(os.environ.get, OVER_SSH)):
        return False
    for command, desktop, encoding in PROGRAMS:
        program, *arguments = command.split()
        if os.environ.get(desktop) and (path := shutil.which(program)):
            with suppress(OSError, subprocess.SubprocessError):
                subprocess.run(
                    [path, *arguments],
                    input=text.encode(encoding),
                    stdout=subprocess.DEVNULL,
                    stderr=subprocess.DEVNULL,
                    env=os.environ | {"LC_ALL": "en_US.UTF-8"},  # pbcopy decodes by the locale
                    timeout=2,
                    start_new_session=True,  # xclip serves the text, and must outlive the terminal
                    check=True,
                )
                return True
    return False
