"""Timing the installed command on a pseudo-terminal. Linux only: it reads /proc."""

import os
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.processes import Terminal

WORDLE = str(Path(sys.executable).with_name("wordle"))


@contextmanager
def scratch_data():
    """A data folder of its own for everything started inside."""
    with TemporaryDirectory() as folder:
        # Not WORDLE_DATA_DIR, which would spare the game the look-up that players pay for.
        os.environ.pop("WORDLE_DATA_DIR", None)
        os.environ |= {
            "XDG_DATA_HOME": folder,
            "TERM": "xterm-256color",
            "COLORTERM": "truecolor",
        }
        yield Path(folder)


class Timed(Terminal):
    def __init__(self, command, drawn="help"):
        """Start the command, and time it until it has written `drawn`."""
        super().__init__(command)
        self.start_ms = self.ms_until("", drawn)

    def ms_until(self, keys, text):
        """The raw output is searched, so that emulating the screen is not timed."""
        started, written = time.perf_counter(), b""
        self.type(keys)
        while text.encode() not in written:
            written += self.child.read_nonblocking(1 << 16, 60)
        self.output += written
        return (time.perf_counter() - started) * 1000

    def megabytes(self, field="VmHWM"):
        status = Path(f"/proc/{self.child.pid}/status").read_text()
        return int(status.partition(f"{field}:")[2].split()[0]) / 1024

    def cpu_seconds(self):
        threads = Path(f"/proc/{self.child.pid}/task").glob("*/schedstat")
        return sum(int(path.read_text().split()[0]) for path in threads) / 1e9
