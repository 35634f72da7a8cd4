"""Read the words of an unpacked npm package: a JSON array, or a Hunspell dictionary."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

SYMBOL = "||"
"""The French dictionary's flag for symbols such as "mmol"."""


class Affix(NamedTuple):
    """A rule of a Hunspell dictionary. The format is in the manual page hunspell(5)."""

    is_prefix: bool
    dropped: str
    added: str
    flags: list[str]
    """The rules that may follow it."""
    condition: re.Pattern[str]


def read_package(folder: Path) -> set[str]:
    """Return its words as it writes them, with their capitals."""
    if (folder / "index.dic").exists():
        return set(read_hunspell(folder))
    (array,) = (path for path in folder.glob("*.json") if path.name != "package.json")
    return set(json.loads(array.read_text("utf-8")))


def read_hunspell(folder: Path) -> Iterator[str]:
    """Yield every form of every entry, names aside. Hunspell's unmunch cannot read these flags."""
    rules = (folder / "index.aff").read_text("utf-8")
    flag = re.compile(".." if "\nFLAG long" in rules else ".")
    affixes = defaultdict(list)
    for kind, name, dropped, added, condition in re.findall(
        r"^(PFX|SFX) (\S+) (\S+) (\S+) (\S+)", rules, re.MULTILINE
    ):
        added, _, flags = added.partition("/")
        is_prefix = kind == "PFX"
        pattern = re.compile(f"^{condition}" if is_prefix else f"{condition}$")
        if "'" not in added:  # French joins l' and d' to most words
            affix = Affix(
                is_prefix, dropped.strip("0"), added.strip("0"), flag.findall(flags), pattern
            )
            affixes[name].append(affix)
    for entry in (folder / "index.dic").read_text("utf-8").splitlines():
        stem, _, flags = entry.strip().partition("/")
        if stem.islower() and SYMBOL not in flags:
            yield from forms(stem, flag.findall(flags), affixes)


def forms(stem: str, flags: list[str], affixes: dict[str, list[Affix]]) -> set[str]:
    rules = [rule for flag in flags for rule in affixes[flag]]
    words = {stem}
    for suffix in rules:
        if not suffix.is_prefix and suffix.condition.search(stem):
            words |= forms(stem.removesuffix(suffix.dropped) + suffix.added, suffix.flags, affixes)
    return words | {
        prefix.added + word.removeprefix(prefix.dropped)
        for prefix in rules
        if prefix.is_prefix and prefix.condition.search(stem)
        for word in words
    }
