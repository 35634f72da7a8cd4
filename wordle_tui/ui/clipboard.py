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
    ("clip.exe", "PATH", "utf-16"),
)


def copy(text: str) -> bool:
    """Whether a program took the text."""
    for command, desktop, encoding in PROGRAMS:
        program, *arguments = command.split()
        if os.environ.get(desktop) and (path := shutil.which(program)):
            with suppress(OSError, subprocess.SubprocessError):
                quiet = subprocess.DEVNULL
                data = text.encode(encoding)
                subprocess.run(
                    [path, *arguments],
                    input=data,
                    stdout=quiet,
                    stderr=quiet,
                    timeout=2,
                    check=True,
                )
                return True
    return False
