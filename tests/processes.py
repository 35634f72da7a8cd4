"""Running the real command: through pipes, or on a pseudo-terminal."""

import os
import re
import signal
import subprocess
import sys
import time

import pyte
import pytest

if sys.platform != "win32":
    import pexpect

WORDLE = [sys.executable, "-m", "wordle_tui"]
# Keyboard-protocol and mode queries, which pyte would print.
UNKNOWN_TO_PYTE = re.compile(rb"\x1b\[(?:[<>]\d*u|\?\d+\$p)")


def run(*arguments, typed="", **options):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    options = {"input": typed, "encoding": "utf-8", "timeout": 60} | pipes | options
    return subprocess.run([*WORDLE, *map(str, arguments)], check=False, **options)


def closed_pipe():
    """The writing end of a pipe whose reader has left."""
    reading, writing = os.pipe()
    os.close(reading)
    return os.fdopen(writing, "wb")


class Terminal:
    """A program on a pseudo-terminal, and what it has drawn there."""

    def __init__(self, command, size=(80, 24), cwd=None, **variables):
        if sys.platform == "win32":
            pytest.skip("needs a Unix terminal")
        environment = os.environ | {"LC_ALL": "C.UTF-8", "COLUMNS": None, "LINES": None} | variables
        self.screen = pyte.Screen(*size)
        self.output = b""
        self._stream = pyte.ByteStream(self.screen)
        self._held = b""
        self._lines = {}
        self.child = pexpect.spawn(
            command[0],
            list(map(str, command[1:])),
            cwd=cwd,
            dimensions=size[::-1],
            env={name: value for name, value in environment.items() if value is not None},
            # A shell's background job inherits a Ctrl+C that is ignored.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        self.child.delaybeforesend = self.child.delayafterread = None
        self.child.ptyproc.delayafterclose = 0.01

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.child.close(force=True)

    @property
    def text(self):
        screen = self.screen
        for y in screen.dirty:  # only these, since waiting asks for the text again and again
            row = screen.buffer[y]
            self._lines[y] = "".join(row[x].data for x in range(screen.columns))
        screen.dirty.clear()
        return "\n".join(self._lines[y] for y in range(screen.lines))

    def type(self, keys):
        """Send the keys in one write."""
        os.write(self.child.child_fd, keys if isinstance(keys, bytes) else keys.encode())

    def click_on(self, text):
        """What the terminal sends for a click on the first letter of this text."""
        y, line = next(row for row in enumerate(self.text.splitlines(), 1) if text in row[1])
        return "".join(f"\x1b[<0;{line.index(text) + 1};{y}{end}" for end in "Mm")

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        self.child.setwinsize(rows, columns)

    def read(self, seconds):
        """Take in the next output, if any comes in time."""
        try:
            data = self.child.read_nonblocking(1 << 16, seconds)
        except (pexpect.TIMEOUT, pexpect.EOF):
            return b""
        self.output += data
        whole, escape, rest = (self._held + data).rpartition(b"\x1b")
        finished = not escape or re.search(rb"[a-zA-Z\a]", rest)
        self._held = b"" if finished else escape + rest
        self._stream.feed(UNKNOWN_TO_PYTE.sub(b"", whole + escape + rest if finished else whole))
        return data

    def settle(self, quiet=0.3):
        while self.read(quiet):
            pass

    def wait(self, condition):
        """Read until the text is on the screen, or the function returns true."""
        deadline = time.monotonic() + 20
        while not (condition() if callable(condition) else condition in self.text):
            assert time.monotonic() < deadline, f"waited in vain for {condition!r}:\n{self.text}"
            self.read(0.02)

    def exit_status(self):
        self.wait(lambda: not self.child.isalive())
        self.settle(0.01)
        return self.child.exitstatus
