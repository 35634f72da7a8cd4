"""The script that lets a shell complete the flags, their choices, the bundled lists and files."""

from argparse import ArgumentParser

import shtab

from wordle_tui.words.lists import BUNDLED

NAMES = " ".join(BUNDLED)
# shtab offers either words or files, and a list may be both. In bash it quotes the results as
# files only if the function's name has "_file" in it.
LIST_OR_FILE = {
    "bash": "_wordle_list_or_file",
    "zsh": "_wordle_list_or_file",
    "fish": f"{NAMES} (__fish_complete_path (commandline -ct))",
    "preamble": {
        "bash": f'_wordle_list_or_file() {{ compgen -f -W "{NAMES}" -- "$1"; }}',
        "zsh": f'_wordle_list_or_file() {{ _alternative "lists::({NAMES})" files::_files }}',
    },
}
BY_METAVAR = {"FILE": shtab.FILE, "LIST": LIST_OR_FILE}


def completion_script(parser: ArgumentParser, shell: str) -> str:
    for action in parser._actions:
        if action.metavar in BY_METAVAR:
            action.complete = BY_METAVAR[action.metavar]  # type: ignore[attr-defined]
    return shtab.complete(parser, shell)
