"""Grade a language's legal guesses by how often people use them, for the coach.

A file of familiarity/ has a line to a grade: the figure, a role, and the words that have both.
The figure is wordfreq's Zipf value, where 3 is once in a million words and 4 ten times as often.
"""

from collections import defaultdict
from collections.abc import Container, Sequence
from pathlib import Path

from wordfreq import zipf_frequency

UNGRADED = 0.5
"""The grade that the coach gives to a word that is in no line."""
WELL_KNOWN = 3.0
FAMILIAR = 2.7
"""The least for a word that most people know, however seldom they write it."""


def write_familiarity(
    folder: Path,
    code: str,
    *,
    flaws: Sequence[Container[str]],
    everyday: Container[str],
    familiar: Container[str] = (),
    obscene: Container[str] = (),
) -> None:
    """`code` is wordfreq's for the language, and `everyday` words may be suggested as probes.

    Few games pick a plural or a name, however common. So a word loses a grade, from well known
    at most, for each of the sets in `flaws` that it is in.
    """
    (folder / "familiarity").mkdir(exist_ok=True)
    for guesses in (folder / "guesses").iterdir():
        grades = defaultdict(list)
        for word in guesses.read_text("utf-8").split():
            zipf = zipf_frequency(word, code)
            if word in familiar:
                zipf = max(zipf, FAMILIAR)
            if lost := sum(word in flawed for flawed in flaws):
                zipf = min(zipf, WELL_KNOWN) - lost
            role = "obscene" if word in obscene else "everyday" if word in everyday else "other"
            grades[f"{max(zipf, UNGRADED):.1f} {role}"].append(word)
        grades.pop(f"{UNGRADED} other", None)
        lines = (f"{grade} {' '.join(grades[grade])}\n" for grade in sorted(grades, reverse=True))
        (folder / "familiarity" / guesses.name).write_bytes("".join(lines).encode())
