"""Imports run down the layers, never up."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

import wordle_tui

PACKAGE = Path(wordle_tui.__file__).parent
LAYERS = [
    "core",
    "words",
    "settings",
    "store",
    "coach",
    "session",
    "streams",
    "plain",
    "ui",
    "arguments",
    "reports",
    "cli",
    "__main__",
]
ONLY_IN = {
    "textual": "ui",
    "rich": "ui",
    "numpy": "coach",
    "sqlite3": "store",
    "platformdirs": "store",
}
PURE = {"collections", "dataclasses", "datetime", "enum", "typing", "unicodedata", "wordle_tui"}
NETWORK = {"socket", "http", "urllib", "ssl", "webbrowser"}


def imports(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


@pytest.mark.parametrize(
    "path", sorted(set(PACKAGE.rglob("*.py")) - {PACKAGE / "__init__.py"}), ids=lambda p: p.stem
)
def test_a_module_keeps_to_its_layer(path):
    layer = path.relative_to(PACKAGE).parts[0].removesuffix(".py")
    for top, *rest in imports(path):
        assert top not in NETWORK
        assert ONLY_IN.get(top, layer) == layer
        assert top in PURE or layer != "core"
        if top == "wordle_tui" and rest != ["__version__"]:
            assert LAYERS.index(rest[0]) <= LAYERS.index(layer)


def test_the_core_never_reads_the_clock():
    source = "".join(path.read_text("utf-8") for path in (PACKAGE / "core").glob("*.py"))
    assert not any(call in source for call in (".now(", ".today(", "open(", "print("))


def test_the_library_and_line_mode_load_nothing_heavy():
    code = (
        "import sys, wordle_tui.cli as cli; cli.main(['--answer', 'major']);"
        "print('loaded', {'textual', 'rich', 'numpy'} & set(sys.modules))"
    )
    result = subprocess.run(
        [sys.executable, "-c", code], input=b"major\n", capture_output=True, check=True
    )
    assert result.stdout.split()[-2:] == [b"loaded", b"set()"]
