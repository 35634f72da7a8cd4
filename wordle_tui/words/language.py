"""The languages that the game knows: how each is spelled and typed, and which words it has."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import islice
from pathlib import Path
from unicodedata import normalize

from wordle_tui.core.rules import LENGTHS
from wordle_tui.core.spelling import AS_WRITTEN, WITHOUT_ACCENTS, Spelling

_PACKAGE = Path(__file__).parent.parent
# A wheel has dict/ inside the package; a checkout has it beside the package.
DICT = _PACKAGE / "dict" if (_PACKAGE / "dict").is_dir() else _PACKAGE.parent / "dict"

FIRST_WORD = re.compile(r"\w+(?:'|(?= ))")
SAMPLE = 60
SHORT_LIST = 200
FEWEST_TO_JUDGE = 3
USUAL_LENGTHS = range(4, 9)


@dataclass(frozen=True, eq=False)
class Language:
    name: str
    spelling: Spelling = AS_WRITTEN
    keyboard: str = "QWERTY"
    folder: Path | None = None
    """Where its words, meanings and familiarity are, if it has any."""
    lengths: range = USUAL_LENGTHS
    """Those of its legal guesses."""
    letters: str = ""
    """Those beyond A to Z that its words are written with."""
    ligatures: Mapping[str, str] = field(default_factory=dict)
    """Letters that play as two."""
    articles: tuple[str, ...] = ()
    meanings: tuple[str, ...] = ("answers", "course")
    """The files in its folder that explain its words, the best first."""
    inflections: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """What each regular ending makes of each part of speech."""

    def has(self, word: str, spelling: Spelling = AS_WRITTEN) -> bool:
        """Whether a folded word is one of its legal guesses, as that spelling compares them."""
        word = spelling.compared(self.without_ligatures(word))
        return f"\n{word}\n" in _guesses(self, len(word), spelling)

    def guesses(self, length: int) -> list[str]:
        """As they are written. There are none for a length that it has no file for."""
        return self.read(f"guesses/{length}").split()

    def article_of(self, answer: str) -> str:
        """`la` for `la casa`, `l'` for `l'eau`, and nothing if it starts with no article."""
        start = FIRST_WORD.match(answer)
        return start[0] if start and start[0] in self.articles else ""

    def without_ligatures(self, text: str) -> str:
        for ligature, letters in self.ligatures.items():
            text = text.replace(ligature, letters)
        return text

    def written(self, word: str) -> str:
        """A folded word as its files have it, without accents that it does not use: `jalapeno`."""
        if word.isascii():
            return word
        letters = self.without_ligatures(word)
        return "".join(c if c in self.letters else normalize("NFD", c)[0] for c in letters)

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
    folder=DICT,
    lengths=LENGTHS,
    # WordNet has a file for each length of word, so that a look-up reads little.
    meanings=("gre-words", "gre-extended", "meanings/model-written", "meanings/wordnet/{length}"),
    inflections={
        "s": {"n.": "plural", "v.": "-s form"},
        "ed": {"v.": "past"},
        "ing": {"v.": "-ing form"},
        "er": {"adj.": "comparative"},
        "est": {"adj.": "superlative"},
    },
)
LANGUAGES = (
    ENGLISH,
    Language(
        "Spanish",
        WITHOUT_ACCENTS,
        folder=DICT / "spanish",
        letters="ñáéíóúü",
        articles=("el", "la", "los", "las"),
    ),
    Language(
        "French",
        WITHOUT_ACCENTS,
        keyboard="AZERTY",
        folder=DICT / "french",
        letters="àâçéèêëîïôùûü",
        ligatures={"œ": "oe", "Œ": "OE", "æ": "ae", "Æ": "AE"},
        articles=("le", "la", "les", "l'"),
    ),
    Language(
        "German",
        keyboard="QWERTZ",
        folder=DICT / "german",
        letters="äöü",
        ligatures={"ß": "ss", "ẞ": "SS"},
        articles=("der", "die", "das"),
    ),
)
"""Those that are bundled. A challenge code holds a place in this list, so add only at its end."""
TURKISH = Language("Turkish", Spelling(turkish=True), keyboard="Turkish", lengths=range(0))
UNKNOWN = Language("", lengths=range(0))


def language_of(words: Sequence[str]) -> Language:
    """The bundled language whose legal guesses hold enough of an even sample of a list."""
    sample = sorted(words[:: max(1, len(words) // SAMPLE)], key=len)
    # Half the words of a beginner's German or French list can be English too.
    most = max(2, len(sample) // 4) if len(words) < SHORT_LIST else len(sample)
    if _lacks_at_most(min(most, len(sample) // 2), sample, ENGLISH, AS_WRITTEN):
        return ENGLISH
    # Spanish has half of an Italian or Portuguese list's words, so the others need far more.
    sample = [word for word in sample if len(word) in USUAL_LENGTHS]
    for language in LANGUAGES[1:] if len(sample) >= FEWEST_TO_JUDGE else ():
        if _lacks_at_most(len(sample) // 6, sample, language, language.spelling):
            return language
    return UNKNOWN


def _lacks_at_most(count: int, words: list[str], language: Language, spelling: Spelling) -> bool:
    lacking = (word for word in words if not language.has(word, spelling))
    return next(islice(lacking, count, None), None) is None


@lru_cache(maxsize=1)
def _guesses(language: Language, length: int, spelling: Spelling) -> str:
    """One string, which searches fast enough and takes a tenth of a set's memory."""
    text = "\n" + language.read(f"guesses/{length}")
    for letter in language.letters:
        text = text.replace(letter, spelling.compared(letter))
    return text
