"""List the inflected forms of the words that a language explains, for --define.

A line of `forms` is a word of the glossary, a tab, and its forms.
"""

from collections import defaultdict

from simplemma import lemmatize
from wordfreq import top_n_list

from wordle_tui.words.glossary import FORMS, cards_for
from wordle_tui.words.language import ENGLISH, Language

COMMONEST = 100_000
"""Rarer forms than these would double the files, and few people meet them."""


def write_forms(language: Language, code: str) -> None:
    """`code` is the language's in wordfreq and simplemma."""
    assert language.folder
    used = [language.written(word) for word in top_n_list(code, COMMONEST) if word.isalpha()]
    bases = {word: language.written(lemmatize(word, code).lower()) for word in used}
    explained = cards_for({*bases, *bases.values()}, language)
    forms = defaultdict(list)
    for word, base in sorted(bases.items()):
        # The glossary traces regular English forms itself, and names their endings.
        is_traced = language is ENGLISH and word in explained
        if word != base and base in explained and not is_traced:
            forms[base].append(word)
    lines = (f"{base}\t{' '.join(forms[base])}\n" for base in sorted(forms))
    (language.folder / FORMS).write_bytes("".join(lines).encode())
