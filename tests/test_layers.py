"""Imports run down the layers, never up."""

import ast
import subprocess
import sys
from graphlib import CycleError, TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import pytest

import wordle_tui

PACKAGE = Path(wordle_tui.__file__).parent
LAYERS = ["core", "study", "words", "store", "coach", "play", "streams", "ui", "cli", "__main__"]
ONLY_IN = {
    "textual": "ui",
    "rich": "ui",
    "numpy": "coach",
    "fsrs": "study",
    "python_calamine": "words",
    "chardet": "words",
    "sqlite3": "store",
    "platformdirs": "store",
    "shtab": "cli",
}
PURE_LAYERS = ("core", "study")
PURE = {
    "bisect",
    "collections",
    "dataclasses",
    "datetime",
    "enum",
    "fsrs",
    "functools",
    "hashlib",
    "heapq",
    "itertools",
    "math",
    "re",
    "typing",
    "unicodedata",
    "wordle_tui",
    "zlib",
}
NETWORK = {"socket", "http", "urllib", "ssl", "webbrowser"}


def imports(source, package):
    """Each name imported, in full, by a module of that package."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from ([*module.split("."), alias.name] for alias in node.names)


def trespasses(source, *parts):
    """The imports that the module at that path in the package may not make."""
    layer = parts[0].removesuffix(".py")

    def is_allowed(top, below="", *_):
        if (top, parts[-1]) == ("sqlite3", "unpack.py"):  # an Anki package holds a database
            return True
        if top == "wordle_tui":
            return below == "__version__" or below in LAYERS[: LAYERS.index(layer) + 1]
        is_pure = top in PURE or layer not in PURE_LAYERS
        return top not in NETWORK and ONLY_IN.get(top, layer) == layer and is_pure

    package = ".".join(("wordle_tui", *parts[:-1]))
    return [".".join(name) for name in imports(source, package) if not is_allowed(*name)]


def test_every_module_keeps_to_its_layer():
    for path in set(PACKAGE.rglob("*.py")) - {PACKAGE / "__init__.py"}:
        assert trespasses(path.read_text("utf-8"), *path.relative_to(PACKAGE).parts) == [], path


@pytest.mark.parametrize(
    "line",
    [
        "from ..ui.app import WordleApp",
        "from .. import ui",
        "import wordle_tui.play",
        "import rich",
    ],
)
def test_an_import_from_above_is_caught_however_it_is_written(line):
    assert trespasses(line, "store", "games.py")


def order_of(sources):
    """The modules, each after those that it imports anywhere. A circle raises `CycleError`."""

    def module_of(name):
        return next(filter(sources.__contains__, (".".join(name), ".".join(name[:-1]))), None)

    graph = {
        module: set(map(module_of, imports(source, module.rpartition(".")[0]))) - {None, module}
        for module, source in sources.items()
    }
    return list(TopologicalSorter(graph).static_order())


def test_no_modules_import_each_other_in_a_circle():
    sources = {}
    for path in PACKAGE.rglob("*.py"):
        parts = path.relative_to(PACKAGE.parent).with_suffix("").parts
        sources[".".join(parts).removesuffix(".__init__")] = path.read_text("utf-8")
    order = order_of(sources)
    assert order.index("wordle_tui.core.game") < order.index("wordle_tui.ui.app")


@pytest.mark.parametrize("hidden", ["def late():\n    import a", "if TYPE_CHECKING:\n    import a"])
def test_a_circle_is_caught_however_it_is_hidden(hidden):
    with pytest.raises(CycleError):
        order_of({"a": "from b import name", "b": hidden})


@pytest.mark.parametrize("layer", PURE_LAYERS)
def test_a_pure_layer_never_reads_the_clock(layer):
    source = "".join(path.read_text("utf-8") for path in (PACKAGE / layer).glob("*.py"))
    assert not any(call in source for call in (".now(", ".today(", " open(", "print("))


def test_the_library_and_line_mode_load_nothing_heavy():
    code = (
        "import sys, wordle_tui.cli as cli; cli.main(['--answer', 'major']);"
        "heavy = {'textual', 'rich', 'numpy', 'fsrs', 'python_calamine', 'shtab'};"
        "print('loaded', heavy & set(sys.modules))"
    )
    result = subprocess.run(
        [sys.executable, "-c", code], input=b"major\n", capture_output=True, check=True
    )
    assert result.stdout.split()[-2:] == [b"loaded", b"set()"]
