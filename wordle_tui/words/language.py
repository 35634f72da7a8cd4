"""The languages that the game knows: how each is spelled and typed, and which words it has."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

from wordle_tui.core.spelling import AS_WRITTEN, WITHOUT_ACCENTS, Spelling

_PACKAGE = Path(__file__).parent.parent
# A wheel has dict/ inside the package; a checkout has it beside the package.
DICT = _PACKAGE / "dict" if (_PACKAGE / "dict").is_dir() else _PACKAGE.parent / "dict"

SHORT_LIST = 200
SAMPLE = 60


@dataclass(frozen=True, eq=False)
class Language:
    name: str
    spelling: Spelling = AS_WRITTEN
    folder: Path | None = None
    """Where its legal guesses, meanings and familiarity are, if it has any."""
    meanings: tuple[str, ...] = ()
    """The files in that folder that explain its words, the best first."""

    def has(self, word: str, spelling: Spelling = AS_WRITTEN) -> bool:
        """Whether a folded word is one of its legal guesses, as that spelling compares them."""
        return f"\n{spelling.compared(word)}\n" in _guesses(self, len(word))

    def guesses(self, length: int) -> list[str]:
        """As they are written. There are none for a length that it has no file for."""
        return _guesses(self, length).split()

    @cached_property
    def offensive(self) -> frozenset[str]:
        """Legal guesses that are never suggested or spelled out."""
        _comment, _, words = self.read("offensive").partition("\n")
        return frozenset(words.split())

    def veiled(self, word: str) -> str:
        """A word as it may be shown to someone who did not ask for it."""
        return word[0] + "*" * (len(word) - 1) if word in self.offensive else word

    def read(self, file: str) -> str:
        """The text of a file in its folder, or nothing if it has no such file."""
        path = self.folder and self.folder / file
        return path.read_text("utf-8") if path and path.exists() else ""


ENGLISH = Language(
    "English",
    WITHOUT_ACCENTS,
    DICT,
    # WordNet has a file for each length of word, so that a look-up reads little.
    ("gre-words", "meanings/model-written", "meanings/wordnet/{length}"),
)
TURKISH = Language("Turkish", Spelling(turkish=True))
UNKNOWN = Language("an unknown language")


def language_of(words: Sequence[str]) -> Language:
    """The language whose legal guesses hold enough of an even sample of a list."""
    sample = sorted(words[:: max(1, len(words) // SAMPLE)], key=len)
    strangers = sum(not ENGLISH.has(word) for word in sample)
    # Half the words of a beginner's German or French list can be English too.
    most = max(2, len(sample) // 4) if len(words) < SHORT_LIST else len(sample)
    return ENGLISH if strangers <= min(most, len(sample) / 2) else UNKNOWN


@lru_cache(maxsize=1)
def _guesses(language: Language, length: int) -> str:
    """One string, which searches fast enough and takes a tenth of a set's memory."""
    return "\n" + language.read(f"guesses/{length}")
