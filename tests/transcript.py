"""Running the commands of a release's transcript, in this process and under a set clock.

`python tests/transcript.py FILE` writes into FILE what the installed release prints for them.
"""

import io
import os
import shlex
import shutil
import sys
from contextlib import chdir, redirect_stderr, redirect_stdout
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import time_machine

from wordle_tui.cli import main

SAMPLES = Path(__file__).parent / "store" / "samples"
TODAY = "2026-05-03"
"""Until a `date` command. The sample histories end on the day before."""


def scenes(transcript):
    """Each `# heading`, to its commands and the lines under each."""
    found = {}
    for line in transcript.read_text("utf-8").splitlines():
        if line.startswith("# "):
            scene = found[line] = []
        elif line.startswith(("$ ", ">>> ")):
            scene.append((line, []))
        else:
            scene[-1][1].append(line)
    return found


def outputs(commands):
    """The lines that each command prints, starting with no history in a copy of the samples."""
    with (
        TemporaryDirectory() as folder,
        chdir(shutil.copytree(SAMPLES, folder, dirs_exist_ok=True)),
        patch.dict(os.environ, WORDLE_DATA_DIR=folder),
        time_machine.travel(_noon(TODAY)) as clock,
    ):
        names, printed = {}, []
        for command in commands:
            with redirect_stdout(io.StringIO()) as output, redirect_stderr(io.StringIO()):
                if command.startswith(">>> "):
                    _python(command.removeprefix(">>> "), names)
                else:
                    _shell(command.removeprefix("$ "), clock)
            printed.append(output.getvalue().splitlines())
        return printed


def _shell(command, clock):
    match shlex.split(command):
        case ["cp", source, target]:
            shutil.copy(source, target)
        case ["date", "-s", day]:
            clock.move_to(_noon(day))
        case ["printf", typed, "|", "wordle", *arguments]:
            _wordle(arguments, typed.replace(r"\n", "\n"))
        case ["wordle", *arguments]:
            _wordle(arguments, "")
        case _:
            raise ValueError(f"a transcript cannot run {command}")


def _wordle(arguments, typed):
    with patch("sys.stdin", io.StringIO(typed)):
        try:
            status = main(arguments)
        except SystemExit as stop:
            status = stop.code
    print(f"[exit {status}]")


def _python(statement, names):
    try:
        exec(compile(statement, "<transcript>", "single"), names)
    except (ValueError, AttributeError) as error:
        print("[raises ValueError]" if isinstance(error, ValueError) else "[raises AttributeError]")


def _noon(day):
    return datetime.fromisoformat(f"{day}T12:00").timestamp()


def record(transcript):
    lines = []
    for heading, scene in scenes(transcript).items():
        commands = [command for command, _ in scene]
        lines.append(heading)
        for command, printed in zip(commands, outputs(commands), strict=True):
            lines += [command, *printed]
    transcript.write_text("\n".join(lines) + "\n", "utf-8", newline="\n")


if __name__ == "__main__":
    record(Path(sys.argv[1]))
